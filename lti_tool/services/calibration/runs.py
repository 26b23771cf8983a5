"""Runs of a judge over samples: what one would cost, making it, and reading it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from sqlalchemy import Select, delete, func, select
from sqlalchemy.orm import Session

from config.settings import Settings
from engine import files
from engine.ai import lineup
from engine.errors import N_, NotAllowedNow
from evaluators.calibration import moves
from evaluators.calibration.measures import Measures, measure
from evaluators.calibration.samples import Case, Sample, digest_of, rubric_digest
from evaluators.evaluation import Evaluation
from lti_tool.authoring import cost
from lti_tool.services import budget
from lti_tool.services.calibration.bench import Bench, Piece, Purpose
from lti_tool.services.errors import NotFound
from lti_tool.store.database import Database, exclusively
from lti_tool.store.tables import Calibration, CalibrationCase

EMBEDDED = "embedded"
MOST_REPEATS = 5
RUNS_KEPT = 20


@dataclass(frozen=True)
class Quote:
    model: str
    pieces: int
    unfit: int
    """Left out, since they were written in fields that the rubric no longer has."""
    repeats: int
    to_judge: int
    bill: cost.Bill

    @property
    def reused(self) -> int:
        return self.pieces * self.repeats - self.to_judge


@dataclass(frozen=True)
class Progress:
    row: Calibration
    done: int
    total: int

    @property
    def is_complete(self) -> bool:
        return self.done == self.total

    @property
    def is_running(self) -> bool:
        return self.row.is_running and not self.is_complete

    @property
    def spent(self) -> cost.Bill:
        return cost.Bill(tuple(cost.Use(**each) for each in self.row.usage))


@dataclass(frozen=True)
class Run:
    progress: Progress
    rows: Sequence[CalibrationCase]

    @cached_property
    def cases(self) -> list[Case]:
        repeats = self.progress.row.repeats
        return [
            Case(
                Sample.model_validate(row.sample),
                [Evaluation.model_validate(each) for each in row.results[:repeats]],
            )
            for row in self.rows
        ]

    @cached_property
    def measures(self) -> Measures:
        return measure(self.cases)


@dataclass(frozen=True)
class Since:
    """Against the last run that had another rubric, model or prompt, on the work that both had."""

    earlier: Calibration
    shared: int
    before: Measures
    after: Measures
    moves: list[moves.Move]


def _runs(bench: Bench) -> Select[Calibration]:
    here = select(Calibration).filter_by(workspace_id=bench.workspace_id, place=bench.place)
    return here.order_by(Calibration.created_at.desc())


def one(db: Session, bench: Bench, run_id: UUID, *, lock: bool = False) -> Calibration:
    query = _runs(bench).filter_by(id=run_id)
    if row := db.scalar(query.with_for_update(key_share=True) if lock else query):
        return row
    raise NotFound


def paid_for(db: Session, workspace_id: UUID, keys: Sequence[str]) -> dict[str, CalibrationCase]:
    """For each key, the case that has been judged most often."""
    found = select(CalibrationCase).filter_by(workspace_id=workspace_id)
    found = found.where(CalibrationCase.key.in_(keys), CalibrationCase.judged > 0)
    return {row.key: row for row in sorted(db.scalars(found), key=lambda row: len(row.results))}


def _progress(db: Session, bench: Bench, row: Calibration) -> Progress:
    counts = select(func.sum(CalibrationCase.judged), func.count()).where(
        CalibrationCase.calibration_id == row.id, bench.visible
    )
    done, cases = db.execute(counts).one()
    return Progress(row, done or 0, cases * row.repeats)


def _run(db: Session, bench: Bench, row: Calibration) -> Run:
    cases = select(CalibrationCase).filter_by(calibration_id=row.id).where(bench.visible)
    return Run(_progress(db, bench, row), db.scalars(cases.order_by(CalibrationCase.number)).all())


class Runs:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings

    def quote(self, bench: Bench, pieces: Sequence[Piece], repeats: int) -> Quote:
        """No model is called."""
        fit, (model, judge) = _fitting(bench, pieces), self._judge(bench)
        work, rubric = {_key(judge, each): each.sample for each in fit}, bench.rubric
        with self._database.reading() as db:
            known = paid_for(db, bench.workspace_id, list(work))
        owed = [
            sample.turns(rubric)
            for key, sample in work.items()
            for _ in range(len(known[key].results) if key in known else 0, repeats)
        ]
        bill = cost.of_judging(rubric, [] if model == EMBEDDED else owed, self._settings)
        return Quote(model, len(fit), len(pieces) - len(fit), repeats, len(owed), bill)

    def make(self, bench: Bench, purpose: Purpose, pieces: Sequence[Piece], repeats: int) -> UUID:
        """It begins with whatever this judge has already said of the same work."""
        fit, (model, judge) = _fitting(bench, pieces), self._judge(bench)
        if not fit:
            raise NotAllowedNow(N_("There is no work to judge."))
        ours = {"workspace_id": bench.workspace_id}
        with self._database.writing() as db:
            exclusively(db, bench.place)
            budget.check(db, bench.workspace_id, None)
            going = db.scalars(_runs(bench).filter_by(is_running=True)).all()
            if any(_progress(db, bench, each).is_running for each in going):
                raise NotAllowedNow(N_("A run is under way here. Wait for it, or pause it first."))
            run = Calibration(
                place=bench.place,
                purpose=purpose,
                document=files.dump(bench.rubric),
                model=model,
                judge=judge,
                repeats=repeats,
                **ours,
            )
            db.add(run)
            db.flush()
            keys = [_key(judge, each) for each in fit]
            known = paid_for(db, bench.workspace_id, keys)
            for number, (piece, key) in enumerate(zip(fit, keys, strict=True)):
                results = known[key].results if key in known else []
                db.add(
                    CalibrationCase(
                        calibration_id=run.id,
                        number=number,
                        key=key,
                        results=results,
                        usage=known[key].usage if key in known else [],
                        judged=min(len(results), repeats),
                        **ours | vars(piece) | {"sample": piece.sample.model_dump(mode="json")},
                    )
                )
            old = db.scalars(_runs(bench).with_only_columns(Calibration.id).offset(RUNS_KEPT))
            db.execute(delete(Calibration).where(Calibration.id.in_(old.all())))
        return run.id

    def listing(self, bench: Bench) -> list[Progress]:
        with self._database.reading() as db:
            every = [_progress(db, bench, row) for row in db.scalars(_runs(bench)).all()]
        return [each for each in every if each.total]

    def progress(self, bench: Bench, run_id: UUID) -> Progress:
        with self._database.reading() as db:
            return _progress(db, bench, one(db, bench, run_id))

    def open(self, bench: Bench, run_id: UUID) -> Run:
        with self._database.reading() as db:
            return _run(db, bench, one(db, bench, run_id))

    def since(self, bench: Bench, run: Run) -> Since | None:
        row = run.progress.row
        others = _runs(bench).filter_by(purpose=row.purpose)
        others = others.where(
            Calibration.judge != row.judge, Calibration.created_at < row.created_at
        )
        with self._database.reading() as db:
            for earlier in db.scalars(others).all():
                was = {c.sample.digest: c for c in _run(db, bench, earlier).cases if c.results}
                if now := [c for c in run.cases if c.results and c.sample.digest in was]:
                    then = [Case(c.sample, was[c.sample.digest].results) for c in now]
                    every = (
                        moves.between(new.sample.name, old.results[0], new.results[0])
                        for old, new in zip(then, now, strict=True)
                    )
                    moved = [each for each in every if each.moved]
                    return Since(earlier, len(now), measure(then), measure(now), moved)
        return None

    def _judge(self, bench: Bench) -> tuple[str, str]:
        rubric, settings = bench.rubric, self._settings
        if not settings.has_claude:
            return EMBEDDED, digest_of([rubric_digest(rubric), EMBEDDED])
        model = rubric.grading.model or settings.judge_model
        maker = lineup.gated(settings.model_copy(update={"judge_model": model}))["judge"]
        return model, digest_of([rubric_digest(rubric), maker])


def _fitting(bench: Bench, pieces: Sequence[Piece]) -> list[Piece]:
    rubric = bench.rubric
    return [each for each in pieces if each.sample.fits(rubric)]


def _key(judge: str, piece: Piece) -> str:
    return digest_of([judge, piece.sample.digest])
