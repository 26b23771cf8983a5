"""How often reviewers agree with the model: blind, on each criterion, and on each label."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import case, delete, func, select
from sqlalchemy.orm import Session

from engine.play import Labels
from evaluators.activity import PartKind
from lti_tool.services import access
from lti_tool.services.reviewing.reports import Report, Reports
from lti_tool.store.database import Database
from lti_tool.store.tables import Attempt, Comparison, Visit

LABEL = "label"


@dataclass(frozen=True)
class Tally:
    subject: str
    title: str
    compared: int
    agreed: int


def _add(db: Session, visit: Visit, report: Report, **what: str | None) -> None:
    who = {"workspace_id": visit.workspace_id, "reviewer_id": visit.person_id}
    db.add(Comparison(attempt_id=report.attempt.id, **who, **what))


def compare_labels(db: Session, visit: Visit, report: Report, corrected: Labels) -> None:
    """Each label that either gave to a turn. A reviewer's later view replaces their earlier one."""
    # Labels that a reviewer has no way to change would all count as agreement.
    if (debrief := report.debrief) is None or not debrief.can_relabel:
        return
    mine = {"attempt_id": report.attempt.id, "reviewer_id": visit.person_id, "subject": LABEL}
    db.execute(delete(Comparison).filter_by(**mine))
    for line_id, notes in debrief.notes.items():
        model, person = set(notes.first_read), set(corrected.get(line_id, notes.first_read))
        for name in () if notes.picked else (model | person).intersection(notes.offered):
            said = {"model_said": str(name in model), "reviewer_said": str(name in person)}
            _add(db, visit, report, subject=LABEL, name=name, title=debrief.labels[name], **said)


class Agreement:
    def __init__(self, database: Database, reports: Reports) -> None:
        self._database = database
        self._reports = reports

    def rate_blind(
        self, visit: Visit, attempt_id: UUID, ratings: Mapping[PartKind, Mapping[str, str]]
    ) -> None:
        """Only a first rating is blind, so a second is not kept."""
        with self._database.writing() as db:
            report = self._reports.of(
                db, access.one(db, access.taught(visit), attempt_id, lock=True)
            )
            if self._blind(db, visit, attempt_id):
                return
            for kind, result in report.originals.items():
                for each in result.criteria:
                    if (chosen := ratings[kind].get(each.id)) in {
                        rating.id for rating in each.scale
                    }:
                        said = {"model_said": each.rating_id, "reviewer_said": chosen}
                        _add(
                            db, visit, report, subject=kind, name=each.id, title=each.title, **said
                        )

    def blind_ratings(self, visit: Visit, attempt_id: UUID) -> dict[str, dict[str, str]]:
        with self._database.reading() as db:
            return self._blind(db, visit, attempt_id)

    def tallies(self, visit: Visit) -> Sequence[Tally]:
        """Where the model gave no rating there is nothing to agree with."""
        agreed = func.sum(case((Comparison.model_said == Comparison.reviewer_said, 1), else_=0))
        group = (Comparison.subject, Comparison.title)
        query = select(*group, func.count(), agreed).where(
            Comparison.attempt_id.in_(access.taught(visit).with_only_columns(Attempt.id)),
            Comparison.model_said.is_not(None),
        )
        with self._database.reading() as db:
            return [Tally(*row) for row in db.execute(query.group_by(*group).order_by(*group))]

    def _blind(self, db: Session, visit: Visit, attempt_id: UUID) -> dict[str, dict[str, str]]:
        mine = select(Comparison).filter_by(attempt_id=attempt_id, reviewer_id=visit.person_id)
        found: dict[str, dict[str, str]] = {}
        for row in db.scalars(mine.where(Comparison.subject != LABEL)):
            found.setdefault(row.subject, {})[row.name] = row.reviewer_said
        return found
