"""Which attempts a visit may reach. Every look-up of an attempt goes through here."""

from functools import cache
from uuid import UUID

from sqlalchemy import BindParameter, ColumnElement, Select, bindparam, exists, select
from sqlalchemy.orm import Session

from engine.errors import N_, NotAllowedNow
from lti_tool.services.errors import NotFound
from lti_tool.services.studio import rights
from lti_tool.store.tables import Attempt, Content, Part, Person, Version, Visit

WHOLE = "whole"
IS_PREVIEW = exists().where(Version.id == Attempt.version_id, Version.number < 0)
_IS_ASKED_FOR = Attempt.id == bindparam("attempt")


def previewed(visit: Visit) -> dict[str, UUID]:
    """The versions that a preview shows: that of the whole, and each part's by its kind."""
    return {name: UUID(id_) for name, id_ in (visit.embed or {})["versions"].items()}


def previews(visit: Visit) -> Select[Attempt]:
    """Its author's, on any snapshot of its content."""
    theirs = select(Attempt).filter_by(content_id=visit.content_id, person_id=visit.person_id)
    return theirs.filter_by(link_id=None).where(IS_PREVIEW)


def own(visit: Visit) -> Select[Attempt]:
    if visit.is_preview:
        return previews(visit).filter_by(version_id=previewed(visit)[WHOLE])
    return _own(bool(visit.session_id), bool(visit.link_id), bool(visit.person_id)).params(
        workspace=visit.workspace_id,
        session=visit.session_id,
        link=visit.link_id,
        person=visit.person_id,
        content=visit.content_id,
        trial=visit.role != "learner",
    )


@cache
def _own(in_session: bool, has_link: bool, has_person: bool) -> Select[Attempt]:
    theirs = select(Attempt).filter_by(
        link_id=bindparam("link") if has_link else None,
        person_id=bindparam("person") if has_person else None,
    )
    here = theirs.where(_holding(bindparam("content")))
    if in_session:
        return here.filter_by(workspace_id=bindparam("workspace"), session_id=bindparam("session"))
    return (theirs if has_link else here.where(~IS_PREVIEW)).filter_by(is_trial=bindparam("trial"))


def taught(visit: Visit) -> Select[Attempt]:
    """An instructor has their link's attempts, and an account has those made outside any LMS."""
    if visit.role != "instructor":
        raise NotFound
    attempts = _here(visit).filter_by(is_trial=False)
    if visit.link_id or not visit.person_id:
        return attempts
    # A result shows the inside of every part, and of the case that was met in place of one.
    allowed = reviewable(visit.workspace_id, visit.person_id)
    parts = select(Part.id).join(Version).where(Part.attempt_id == Attempt.id).correlate(Attempt)
    closed = parts.where(Version.content_id.not_in(allowed)).exists()
    return attempts.where(Attempt.content_id.in_(allowed), ~closed)


def reviewable(workspace_id: UUID, person_id: UUID) -> Select[UUID]:
    """Whose results from outside any LMS they may see: a designer, only what they may open."""
    role = select(Person.staff_role).filter_by(id=person_id).correlate(None).scalar_subquery()
    content = select(Content.id).filter_by(workspace_id=workspace_id).correlate(None)
    return content.where(role.in_(["reviewer", "admin"]) | rights.shared_with(person_id))


def one(db: Session, among: Select[Attempt], attempt_id: UUID, *, lock: bool = False) -> Attempt:
    query = (among.with_for_update(key_share=True) if lock else among).where(_IS_ASKED_FOR)
    if attempt := db.scalar(query, {"attempt": attempt_id}):
        return attempt
    raise NotFound


def workable(
    db: Session, among: Select[Attempt], attempt_id: UUID, *, to_rule: bool = False
) -> Attempt:
    """Locked, so that it can be changed."""
    if (attempt := one(db, among, attempt_id, lock=True)).voided_at:
        raise NotAllowedNow(N_("This attempt has been voided."))
    if attempt.is_cancelled and not to_rule:
        raise NotAllowedNow(N_("This attempt has been cancelled."))
    return attempt


def _here(visit: Visit) -> Select[Attempt]:
    """A link keeps its attempts if it is pointed at other content, since it keeps its grades."""
    attempts = select(Attempt).filter_by(link_id=visit.link_id)
    return attempts if visit.link_id else attempts.where(of_content(visit))


def of_content(visit: Visit) -> ColumnElement[bool]:
    return _holding(visit.content_id)


def _holding(content: UUID | BindParameter[UUID] | None) -> ColumnElement[bool]:
    """As the whole, or as one part of an activity."""
    as_part = exists().where(Part.attempt_id == Attempt.id, Part.content_id == content)
    return (Attempt.content_id == content) | as_part
