"""Beginning a visit, and recognising it afterwards."""

from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from engine.errors import N_
from lti_tool.lti.claims import Launch
from lti_tool.lti.errors import LaunchRefused
from lti_tool.lti.tokens import digest, matches, new_token
from lti_tool.reporting import grades
from lti_tool.services.errors import SignedOut
from lti_tool.services.library import Library
from lti_tool.store.base import now
from lti_tool.store.database import Database, get_or_create
from lti_tool.store.tables import Link, Person, Platform, Visit

VISIT_LIFETIME = timedelta(hours=8)
_SET_ACTIVITY = N_(
    "The instructor can mend this in the link's settings, with the custom parameter "
    "activity=<id of a published activity>."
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

    def launched(self, platform: Platform, launch: Launch, browser: str) -> Visit:
        """On a shared computer, one person's launch ends the visits of whoever was there before."""
        with self._database.writing() as db:
            link = self._link(db, platform, launch)
            person = get_or_create(
                db,
                Person,
                {"platform_id": platform.id, "subject": launch.subject},
                workspace_id=platform.workspace_id,
            )
            person.name = launch.name or None
            others = (
                select(Person.id).filter_by(platform_id=platform.id).where(Person.id != person.id)
            )
            earlier = delete(Visit).filter_by(browser_hash=digest(browser))
            db.execute(earlier.where(Visit.person_id.in_(others)))
        return Visit(
            workspace_id=platform.workspace_id,
            content_id=link.content_id,
            person_id=person.id,
            link_id=link.id,
            role=launch.role,
            browser_hash=digest(browser),
            locale=launch.locale,
        )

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

    def recognise(self, shown: Pass, *, from_own_page: bool) -> Visit:
        """A visit that has no cookie is followed only from the tool's own pages."""
        query = select(Visit).filter_by(token_hash=digest(shown.token))
        with self._database.reading() as db:
            visit = db.scalar(query.where(Visit.expires_at > now()))
        if visit is None:
            raise SignedOut
        if not (matches(shown.cookie, visit.cookie_hash) if visit.cookie_hash else from_own_page):
            raise SignedOut
        return visit

    def _link(self, db: Session, platform: Platform, launch: Launch) -> Link:
        slug = (launch.activity or "").strip().lower()
        if not slug:
            raise LaunchRefused(N_("This link does not say which activity to open."), _SET_ACTIVITY)
        version = self._library.published(db, platform.workspace_id, slug)
        if version is None:
            raise LaunchRefused(
                N_("No published activity has the id “%(id)s”."), _SET_ACTIVITY, id=slug
            )
        link = get_or_create(
            db,
            Link,
            {
                "platform_id": platform.id,
                "deployment_id": launch.deployment_id,
                "context_id": launch.context_id,
                "resource_link_id": launch.resource_link_id,
            },
            workspace_id=platform.workspace_id,
            content_id=version.content_id,
            course_title="",
        )
        link.content_id, link.course_title = version.content_id, launch.course_title or ""
        # Moodle stops naming a link's column once it has a second, and the first still works.
        if launch.line_item_url not in (None, link.line_item_url):
            link.line_item_url = launch.line_item_url
            grades.owe_all(db, link)
        return link
