"""What a verified launch opens, and what it tells of its link and its person."""

from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import parse_qs, urlsplit
from uuid import UUID

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from engine.errors import N_
from lti_tool.lti.claims import DEEP_LINKING, Launch
from lti_tool.lti.deep_linking import Picking
from lti_tool.lti.errors import LaunchRefused
from lti_tool.lti.tokens import digest
from lti_tool.reporting.policy import Policy
from lti_tool.reporting.worker import Worker
from lti_tool.services.content.library import Library
from lti_tool.services.lms import courses
from lti_tool.services.playing.settlement import Settlement
from lti_tool.services.reviewing import recounts
from lti_tool.store.database import Database, get_or_create
from lti_tool.store.tables import Attempt, Link, Member, Person, Platform, Preset, Visit

_SET_ACTIVITY = N_(
    "The instructor can mend this by choosing the activity again, or with the custom parameter "
    "activity=<id of a published activity>."
)


@dataclass(frozen=True)
class Opening:
    visit: Visit
    attempt_id: UUID | None = None
    """From Canvas's SpeedGrader."""
    student_id: UUID | None = None
    """From Moodle's gradebook."""


def _uuid(text: str | None) -> UUID | None:
    with suppress(ValueError):
        return UUID(text or "")
    return None


class Launches:
    def __init__(
        self, database: Database, library: Library, settlement: Settlement, worker: Worker
    ) -> None:
        self._database = database
        self._library = library
        self._settlement = settlement
        self._worker = worker

    def open(self, platform: Platform, launch: Launch, browser: str) -> Opening:
        with self._database.writing() as db:
            if launch.family and launch.family != platform.family:
                db.get_one(Platform, platform.id).family = launch.family
            person = courses.person(db, platform, launch.subject, launch.name)
            # On a shared computer, one person's launch ends the visits of whoever was there before.
            others = (
                select(Person.id).filter_by(platform_id=platform.id).where(Person.id != person.id)
            )
            earlier = delete(Visit).filter_by(browser_hash=digest(browser))
            db.execute(earlier.where(Visit.person_id.in_(others)))
            visit = Visit(
                workspace_id=platform.workspace_id,
                person_id=person.id,
                role=launch.role,
                locale=launch.locale,
                preferences=person.preferences,
                browser_hash=digest(browser),
            )
            opening = self._open(db, platform, launch, visit)
        if launch.role == "instructor":
            self._worker.nudge()
        return opening

    def _open(self, db: Session, platform: Platform, launch: Launch, visit: Visit) -> Opening:
        teaches = launch.role == "instructor"
        not_yours = LaunchRefused(N_("Only the student and their instructors may open this."))
        if launch.message_type == DEEP_LINKING and launch.deep_linking:
            if launch.role == "learner" or not (teaches or "ContentDeveloper" in str(launch.roles)):
                raise LaunchRefused(N_("Only an instructor can add an activity."))
            visit.picking = Picking(
                issuer=platform.issuer,
                client_id=platform.client_id,
                deployment_id=launch.deployment_id,
                settings=launch.deep_linking,
            ).model_dump(mode="json")
            return Opening(visit)
        if asked := parse_qs(urlsplit(launch.target).query).get("attempt"):
            attempt = db.get(Attempt, _uuid(asked[0]) or UUID(int=0))
            link = db.get(Link, attempt.link_id) if attempt and attempt.link_id else None
            if not (attempt and link and (teaches or attempt.person_id == visit.person_id)):
                raise not_yours
            if (link.platform_id, link.context_id) != (platform.id, launch.context_id):
                raise not_yours
            visit.link_id, visit.content_id, visit.may_start = link.id, link.content_id, teaches
            return Opening(visit, attempt_id=attempt.id)
        # Moodle lets anyone who edits the address ask for another student's work.
        if launch.for_user not in (None, launch.subject) and not teaches:
            raise not_yours
        link = self._link(db, platform, launch)
        visit.link_id, visit.content_id = link.id, link.content_id
        visit.may_start = teaches or launch.for_user is None
        member = courses.member(db, link, visit.person_id, launch.role)
        member.role, member.has_launched, member.has_left = launch.role, True, False
        courses.owe_columns(db, link)
        if not teaches:
            return Opening(visit)
        courses.owe_roster(db, link)
        named = select(Member.person_id).join(Person).where(Person.subject == launch.for_user)
        return Opening(visit, student_id=db.scalar(named.where(Member.link_id == link.id)))

    def _link(self, db: Session, platform: Platform, launch: Launch) -> Link:
        slug = (launch.activity or "").strip().lower()
        if not slug:
            raise LaunchRefused(N_("This link does not say which activity to open."), _SET_ACTIVITY)
        version = self._library.published(db, platform.workspace_id, slug)
        if version is None:
            raise LaunchRefused(
                N_("No published activity has the id “%(id)s”."), _SET_ACTIVITY, id=slug
            )
        key = {
            "platform_id": platform.id,
            "deployment_id": launch.deployment_id,
            "context_id": launch.context_id or "",
            "resource_link_id": launch.resource_link_id,
        }
        new = {"workspace_id": platform.workspace_id, "content_id": version.content_id}
        link = get_or_create(db, Link, key, **new)
        was = Policy.of(link)
        is_new, link.course_title = link.course_title is None, launch.course_title or ""
        link.content_id, link.title = version.content_id, launch.link_title
        link.roster_url = launch.roster_url or link.roster_url
        link.line_items_url = launch.line_items or link.line_items_url
        link.scopes = launch.scopes or link.scopes
        recount = _inherit(db, link, launch, is_new)
        # Moodle stops naming a link's column once it has a second, and the first still works.
        if launch.line_item_url not in (None, link.line_item_url):
            link.line_item_url, recount = launch.line_item_url, True
        if recount and not is_new:
            recounts.begin(db, self._settlement, link, was)
        return link


def _inherit(db: Session, link: Link, launch: Launch, is_new: bool) -> bool:
    """A copy takes the settings that its original has now. Says whether the link took any."""
    preset = db.get(Preset, _uuid(launch.settings_id) or UUID(int=0))
    preset = preset if preset and preset.workspace_id == link.workspace_id else None
    if not is_new and (preset is None or preset.id == link.preset_id):
        return False
    link.preset_id = preset.id if preset else None
    alike = select(Link).filter_by(
        platform_id=link.platform_id, preset_id=link.preset_id, content_id=link.content_id
    )
    relatives = db.scalars(alike.where(Link.id != link.id).order_by(Link.created_at)).all()
    history = (context.strip() for context in (launch.copied_from or "").split(","))
    sources = [other for context in history for other in relatives if other.context_id == context]
    namesakes = [other for other in sources if other.title == link.title]
    duplicated = [other for other in relatives if preset and other.context_id == link.context_id]
    original = next(iter([*namesakes, *duplicated, *sources, *(relatives if preset else ())]), None)
    link.policy = original.policy if original else preset.policy if preset else None
    return True
