"""The samples that are kept with a rubric."""

from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

from sqlalchemy import Select, delete, select

from engine.errors import N_, Refusal
from evaluators.calibration.samples import Sample
from lti_tool.authoring.exchange.scored import MAX_SAMPLES
from lti_tool.services.calibration.bench import TERMINAL, Bench, Piece
from lti_tool.store.base import now
from lti_tool.store.database import Database, exclusively
from lti_tool.store.tables import Calibration, KeptSample

RESUMABLE = timedelta(days=30)


def _kept(bench: Bench) -> Select[KeptSample]:
    ours = select(KeptSample).filter_by(content_id=bench.keeps_for)
    return ours.where(KeptSample.content_id.is_not(None)).order_by(KeptSample.created_at)


def _piece(row: KeptSample) -> Piece:
    return Piece(Sample.model_validate(row.data), row.id)


def _row(bench: Bench, sample: Sample, **more: object) -> KeptSample:
    data = sample.model_dump(mode="json")
    return KeptSample(workspace_id=bench.workspace_id, name=sample.name, data=data, **more)


class Samples:
    def __init__(self, database: Database) -> None:
        self._database = database

    def kept(self, bench: Bench) -> list[Piece]:
        with self._database.reading() as db:
            return list(map(_piece, db.scalars(_kept(bench))))

    def keep(self, bench: Bench, samples: Sequence[Sample], *, invented: bool) -> None:
        """The same student's same work takes its new scores, and is not kept twice."""
        with self._database.writing() as db:
            exclusively(db, bench.place)
            rows = {(r.name, _piece(r).sample.digest): r for r in db.scalars(_kept(bench))}
            for sample in samples:
                new = _row(bench, sample, content_id=bench.keeps_for)
                row = rows.setdefault((sample.name, sample.digest), new)
                row.data, row.is_invented = new.data, invented
            if len(rows) > MAX_SAMPLES:
                raise Refusal(N_("A rubric can keep up to %(most)d samples."), most=MAX_SAMPLES)
            db.add_all(rows.values())

    def hold(self, bench: Bench, samples: Sequence[Sample]) -> list[Piece]:
        """Only for as long as a command might resume."""
        rows = [_row(bench, sample) for sample in samples]
        with self._database.writing() as db:
            db.add_all(rows)
        return list(map(_piece, rows))

    def remove(self, bench: Bench, sample_id: UUID | None) -> None:
        """One, or all."""
        chosen = _kept(bench).filter_by(id=sample_id) if sample_id else _kept(bench)
        with self._database.writing() as db:
            ids = db.scalars(chosen.with_only_columns(KeptSample.id)).all()
            db.execute(delete(KeptSample).where(KeptSample.id.in_(ids)))

    def expire(self) -> None:
        since = now() - RESUMABLE
        with self._database.writing() as db:
            held = delete(KeptSample).filter_by(content_id=None)
            db.execute(held.where(KeptSample.created_at < since))
            runs = delete(Calibration).where(Calibration.place.startswith(TERMINAL))
            db.execute(runs.where(Calibration.created_at < since))
