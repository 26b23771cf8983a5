"""One person's data: giving it to them, erasing it, and not keeping it for ever."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any
from uuid import UUID

from sqlalchemy import (
    ColumnElement,
    Select,
    delete,
    exists,
    func,
    inspect,
    or_,
    select,
    tuple_,
    update,
)
from sqlalchemy.orm import Session, aliased

from engine.errors import Refusal
from lti_tool.services.errors import NotFound
from lti_tool.store import tables
from lti_tool.store.base import Base, now
from lti_tool.store.database import Database
from lti_tool.store.tables import (
    Attempt,
    CalibrationCase,
    Delivery,
    Event,
    KeptSample,
    Member,
    Part,
    Person,
    Platform,
    StoredResult,
)

_OF_ATTEMPT = (
    tables.Mark,
    tables.Ruling,
    tables.Flag,
    tables.Comparison,
    CalibrationCase,
    Delivery,
)
_SECRET = {"session_id", "busy_key", "busy_since", "busy_until"}
_AT_A_TIME = 200


def _plain(row: Base) -> dict[str, Any]:
    names = (column.key for column in inspect(type(row)).column_attrs)
    return {name: getattr(row, name) for name in names if name not in _SECRET}


def erase_attempts(db: Session, ids: Sequence[UUID]) -> None:
    parts = select(Part.id).where(Part.attempt_id.in_(ids))
    sessions = select(Attempt.session_id).where(Attempt.id.in_(ids))
    graded = select(Delivery.link_id).filter_by(kind="grade").where(Delivery.attempt_id.in_(ids))
    links = update(tables.Link).filter_by(has_erased_grades=False)
    db.execute(links.where(tables.Link.id.in_(graded)).values(has_erased_grades=True))
    db.execute(delete(tables.Visit).where(tables.Visit.session_id.in_(sessions)))
    for of_part in (Event, StoredResult):
        db.execute(delete(of_part).where(of_part.part_id.in_(parts)))
    for table in (*_OF_ATTEMPT, Part):
        db.execute(delete(table).where(table.attempt_id.in_(ids)))
    db.execute(delete(Attempt).where(Attempt.id.in_(ids)))


def _forget(db: Session, person: Person) -> None:
    """The row stays, nameless, since others' results may say that this person reviewed them."""
    for table in (tables.Visit, tables.Member, tables.Account, tables.Editor, tables.Design):
        db.execute(delete(table).where(table.person_id == person.id))
    person.name, person.subject, person.platform_id, person.preferences = None, "", None, None
    person.staff_role = None


class Privacy:
    def __init__(self, database: Database) -> None:
        self._database = database

    def export(self, workspace: UUID, who: str, issuer: str | None) -> dict[str, Any]:
        with self._database.reading() as db:
            people, attempts = self._find(db, workspace, who, issuer)
            members = select(tables.Member).where(
                tables.Member.person_id.in_([p.id for p in people])
            )
            return {
                "people": [_plain(person) for person in people],
                "memberships": [_plain(member) for member in db.scalars(members)],
                "attempts": [self._whole(db, attempt) for attempt in attempts],
                "samples": [_plain(row) for row in db.scalars(_samples(workspace, who))],
            }

    def erase(self, workspace: UUID, who: str, issuer: str | None) -> int:
        with self._database.writing() as db:
            people, attempts = self._find(db, workspace, who, issuer)
            erase_attempts(db, [attempt.id for attempt in attempts])
            # A sheet may have had their name in place of their id.
            for row in db.scalars(_samples(workspace, who, *(each.name for each in people))).all():
                db.delete(row)
            for person in people:
                _forget(db, person)
        return len(attempts)

    def expiring(self, workspace: UUID, days: int) -> int:
        """How many attempts would go at once if work were kept for so many days."""
        with self._database.reading() as db:
            return (
                db.scalar(_expired(workspace, days).with_only_columns(func.count(Attempt.id))) or 0
            )

    def expire(self) -> None:
        """A student's attempts on a link go together, or a late poor one could replace the best."""
        with self._database.reading() as db:
            periods = db.execute(select(tables.Workspace.id, tables.Workspace.retention_days)).all()
        for workspace, days in ((id_, days) for id_, days in periods if days):
            old = _expired(workspace, days)
            while True:
                with self._database.writing() as db:
                    if not (ids := db.scalars(old.limit(_AT_A_TIME)).all()):
                        break
                    _close_graded(db, ids)
                    erase_attempts(db, ids)
            with self._database.writing() as db:
                real = delete(KeptSample).filter_by(workspace_id=workspace, is_invented=False)
                db.execute(real.where(KeptSample.created_at < now() - timedelta(days=days)))
                idle = (
                    select(Person)
                    .filter_by(workspace_id=workspace)
                    .where(
                        Person.platform_id.is_not(None),
                        Person.seen_at < now() - timedelta(days=days),
                        ~exists().where(Attempt.person_id == Person.id),
                        ~exists().where(tables.Editor.person_id == Person.id),
                    )
                )
                for person in db.scalars(idle).all():
                    _forget(db, person)

    def _find(
        self, db: Session, workspace: UUID, who: str, issuer: str | None
    ) -> tuple[Sequence[Person], Sequence[Attempt]]:
        """By the LMS's id for them, an account's address, or the id that a course gave."""
        named = (
            select(Person, Platform.issuer)
            .outerjoin(Platform)
            .where(Person.workspace_id == workspace, Person.subject == who, Person.subject != "")
        )
        found = [(person, lms or "none") for person, lms in db.execute(named)]
        unverified = db.scalars(
            select(Attempt).filter_by(workspace_id=workspace, learner=who)
        ).all()
        sources = {lms for _, lms in found} | ({"none"} if unverified else set())
        if issuer is None and len(sources) > 1:
            raise Refusal(
                f"{who} may be several people. Give --issuer: {', '.join(sorted(sources))}."
            )
        people = [person for person, lms in found if issuer in (None, lms)]
        theirs = select(Attempt).where(Attempt.person_id.in_([person.id for person in people]))
        attempts = [*db.scalars(theirs), *(unverified if issuer in (None, "none") else ())]
        if not (people or attempts or db.scalar(_samples(workspace, who).limit(1))):
            raise NotFound(f"Nobody has the id {who}.")
        return people, attempts

    def _whole(self, db: Session, attempt: Attempt) -> dict[str, Any]:
        def rows(table: Any, **where: object) -> list[dict[str, Any]]:
            return [
                _plain(row)
                for row in db.scalars(select(table).filter_by(**where).order_by(table.created_at))
            ]

        parts = [
            part
            | {
                "events": rows(Event, part_id=part["id"]),
                "results": rows(StoredResult, part_id=part["id"]),
            }
            for part in rows(Part, attempt_id=attempt.id)
        ]
        others = {table.__tablename__: rows(table, attempt_id=attempt.id) for table in _OF_ATTEMPT}
        content = db.get_one(tables.Content, attempt.content_id).slug
        return _plain(attempt) | {"content": content, "parts": parts} | others


def _samples(workspace: UUID, *names: str | None) -> Select[KeptSample]:
    return select(KeptSample).filter_by(workspace_id=workspace).where(KeptSample.name.in_(names))


def _expired(workspace: UUID, days: int) -> Select[UUID]:
    return select(Attempt.id).filter_by(workspace_id=workspace).where(~_still_needed(days))


def _still_needed(days: int) -> ColumnElement[bool]:
    """It, or another of that student's on that link, is recent or has a grade still to come."""
    other, since = aliased(Attempt), now() - timedelta(days=days)
    same_student = (other.link_id == Attempt.link_id) & (other.person_id == Attempt.person_id)
    ruled = select(tables.Ruling.attempt_id).where(tables.Ruling.created_at > since)
    spoken = select(Part.attempt_id).join(Event).where(Event.created_at > since)
    graded = select(tables.Link.id).where(tables.Link.line_item_url.is_not(None))
    owing = select(Delivery.attempt_id).filter_by(kind="grade").where(Delivery.state != "sent")
    needed = or_(
        func.coalesce(other.ended_at, other.created_at) > since,
        other.is_open & (other.id.in_(ruled) | other.id.in_(spoken)),
        (other.is_held | other.needs_review) & other.link_id.in_(graded),
        other.id.in_(owing),
    )
    return exists().where((other.id == Attempt.id) | same_student, needed)


def _close_graded(db: Session, ids: Sequence[UUID]) -> None:
    graded = select(Attempt.link_id, Attempt.person_id).join(Delivery)
    theirs = tuple_(Member.link_id, Member.person_id).in_(
        graded.where(Delivery.kind == "grade", Attempt.id.in_(ids))
    )
    db.execute(update(Member).where(theirs).values(has_expired_grade=True, extra_attempts=0))
