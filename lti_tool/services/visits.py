"""Beginning a visit, and recognising it afterwards."""

from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from sqlalchemy import bindparam, delete, select

from lti_tool.lti.tokens import digest, matches, new_token
from lti_tool.services import access
from lti_tool.services.content.library import Library
from lti_tool.services.errors import NotFound, SignedOut
from lti_tool.services.studio import rights
from lti_tool.store.base import now
from lti_tool.store.database import Database
from lti_tool.store.tables import Content, Person, Visit

VISIT_LIFETIME = timedelta(hours=8)
_LIVE = select(Visit).where(
    Visit.token_hash == bindparam("token"), Visit.expires_at > bindparam("now")
)


@dataclass(frozen=True)
class Pass:
    token: str
    """Goes in the address, which keeps two tabs apart."""
    cookie: str | None
    """Makes the address useless in another browser."""


class Visits:
    def __init__(self, database: Database, library: Library) -> None:
        self._database = database
        self._library = library

    def reviewing(self, workspace: UUID, slug: str, person_id: UUID | None = None) -> Visit:
        """For the results that some content has from outside any LMS."""
        with self._database.reading() as db:
            content_id = self._library.row(db, workspace, slug).id
        return Visit(
            workspace_id=workspace, content_id=content_id, person_id=person_id, role="instructor"
        )

    def admit(self, visit: Visit, *, has_cookies: bool) -> Pass:
        issued = Pass(new_token(), new_token() if has_cookies else None)
        visit.token_hash = digest(issued.token)
        visit.cookie_hash = issued.cookie and digest(issued.cookie)
        visit.expires_at = now() + VISIT_LIFETIME
        with self._database.writing() as db:
            db.execute(delete(Visit).where(Visit.expires_at < now()))
            db.add(visit)
        return issued

    def prefer(self, visit: Visit, preferences: dict[str, str | None]) -> None:
        with self._database.writing() as db:
            db.get_one(Visit, visit.id).preferences = preferences
            if visit.person_id:
                db.get_one(Person, visit.person_id).preferences = preferences

    def recognise(self, shown: Pass, *, from_own_page: bool) -> Visit:
        """A visit that has no cookie is followed only from the tool's own pages."""
        with self._database.reading() as db:
            visit = db.scalar(_LIVE, {"token": digest(shown.token), "now": now()})
        if visit is None:
            raise SignedOut
        if not (matches(shown.cookie, visit.cookie_hash) if visit.cookie_hash else from_own_page):
            raise SignedOut
        if visit.role == "instructor" and visit.person_id and not (visit.link_id or visit.picking):
            self._recheck(visit, visit.person_id)
        return visit

    def _recheck(self, visit: Visit, person_id: UUID) -> None:
        """A look at results stops when a role is changed or a share is taken back."""
        allowed = access.reviewable(visit.workspace_id, person_id)
        with self._database.reading() as db:
            if db.scalar(allowed.where(Content.id == visit.content_id)) is None:
                raise NotFound

    def openable(self, visit: Visit) -> str | None:
        """The id of its content, if its holder may open that in the Studio."""
        with self._database.reading() as db:
            theirs = rights.editable(db.get_one(Person, visit.person_id))
            row = db.scalar(theirs.where(Content.id == visit.content_id))
        return row.slug if row else None
