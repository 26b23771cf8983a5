"""Which grade each gradebook cell is owed."""

from typing import Any
from uuid import UUID, uuid4

from sqlalchemy import Select, select, update
from sqlalchemy.orm import Session

from engine.formats import FORMATS
from lti_tool.reporting import outbox
from lti_tool.reporting.policy import Policy, mean
from lti_tool.store.database import exclusively
from lti_tool.store.tables import Attempt, Delivery, Link, Part, Person, Version

WHOLE = "whole"
UNREAD = "unread"
"""As a payload's `earlier`: the gradebook must be read before anything is posted."""

# Practice can be turned into graded work afterwards, by a new setting or a new column.
_AWAITS_SIGN_OFF = (
    select(Part.id)
    .join(Version, Part.version_id == Version.id)
    .where(
        Part.attempt_id == Attempt.id,
        Version.signed_off_at.is_(None),
        Version.document["format"]
        .as_string()
        .in_([name for name, each in FORMATS.items() if each.schema.needs_sign_off]),
    )
    .exists()
)


def cell(link_id: UUID, person_id: UUID, column: str = WHOLE) -> str:
    return f"grade:{link_id}:{person_id}:{column}"


def _students_attempts(link: Link) -> Select[Attempt]:
    return select(Attempt).filter_by(link_id=link.id, is_trial=False).where(~_AWAITS_SIGN_OFF)


def owe(db: Session, link: Link, person_id: UUID) -> None:
    """Brings one student's cells up to date. A grade that has not changed is not sent again."""
    policy = Policy.of(link)
    if link.line_item_url is None:
        return
    exclusively(db, cell(link.id, person_id))
    attempts = db.scalars(_students_attempts(link).filter_by(person_id=person_id)).all()
    # Old scores must not meet new ones in a grade. The recount will come back to this student.
    if any(attempt.outdated == "score" for attempt in attempts):
        return
    counted = policy.counted(attempts)
    parts_count = policy.part_columns and policy.grade != "completion"
    for column, line_item in ({WHOLE: link.line_item_url} | link.part_columns).items():
        key = cell(link.id, person_id, column)
        sent = db.scalar(select(Delivery.payload).filter_by(key=key))
        behind = [a for a in attempts if sent and a.id.hex in sent["counted"]]
        voided = any(each.voided_at for each in behind)
        # One that was reopened and awaits review again keeps its grade in the meantime.
        if not voided and not all(each.is_final for each in behind):
            continue
        payload: dict[str, Any] = {
            "line_item": line_item,
            "user": db.get_one(Person, person_id).subject,
            "column": column,
        }
        in_use = counted and (column == WHOLE or parts_count)
        if in_use and (ended_at := (attempt := counted[-1]).ended_at):
            score = policy.grade_of(counted) if column == WHOLE else _part(db, counted, column)
            if score is None:
                continue
            at = ended_at.isoformat(timespec="milliseconds")
            payload |= {"score": score, "submitted_at": at, "counted": [a.id.hex for a in counted]}
        elif voided:
            attempt = behind[-1]
            payload |= {"score": None, "submitted_at": None, "counted": []}
        else:
            continue
        earlier = sent.get("earlier") if sent else link.has_erased_grades and UNREAD
        payload = _beside(policy, payload, earlier)
        outbox.owe(db, link.workspace_id, "grade", key, payload, link.id, attempt.id)


def _beside(policy: Policy, payload: dict[str, Any], earlier: Any) -> dict[str, Any]:
    """A zero is no earlier grade, since an LMS gives one to work that is missing."""
    if not earlier or earlier == UNREAD:
        return payload | ({"earlier": earlier} if earlier else {})
    own = payload["score"]
    score = earlier if own is None else policy.after(earlier, own, len(payload["counted"]))
    stands = {"submitted_at": None} if score == earlier != own else {}
    return payload | {"earlier": earlier, "score": score} | stands


def found_earlier(db: Session, delivery: Delivery, earlier: float | None) -> None:
    """Takes in what the gradebook held before this student's first grade that is still kept."""
    link = db.get_one(Link, delivery.link_id)
    if (attempt := db.get(Attempt, delivery.attempt_id)) is None or attempt.person_id is None:
        return
    exclusively(db, cell(link.id, attempt.person_id))
    row = db.scalar(select(Delivery).filter_by(id=delivery.id))
    if row and row.payload.get("earlier") == UNREAD:
        own = {name: value for name, value in row.payload.items() if name != "earlier"}
        payload = _beside(Policy.of(link), own, earlier)
        outbox.owe(db, link.workspace_id, "grade", row.key, payload, link.id, row.attempt_id)


def _part(db: Session, counted: list[Attempt], kind: str) -> float | None:
    parts = select(Part).filter_by(kind=kind).where(Part.attempt_id.in_([a.id for a in counted]))
    scores = {part.attempt_id: part.score for part in db.scalars(parts) if part.score is not None}
    return (
        mean(counted, lambda attempt: scores[attempt.id]) if len(scores) == len(counted) else None
    )


def owe_all(db: Session, link: Link) -> None:
    """For a link whose columns, or whose way of counting, have changed."""
    lock(db, link.id)
    ended = update(Attempt).filter_by(link_id=link.id).where(Attempt.ended_at.is_not(None))
    if db.scalars(
        ended.filter_by(outdated=None).values(outdated="grade").returning(Attempt.id)
    ).all():
        owe_recount(db, link)


def lock(db: Session, link_id: UUID | None) -> Link:
    """Whoever changes many of a link's attempts takes this first, so that no two deadlock."""
    return db.scalars(select(Link).filter_by(id=link_id).with_for_update(key_share=True)).one()


def owe_recount(db: Session, link: Link) -> None:
    """The payload is new each time, so that it is owed again even while it is being worked on."""
    payload = {"job": "recount", "round": uuid4().hex}
    outbox.owe(db, link.workspace_id, "recount", f"recount:{link.id}", payload, link.id)
