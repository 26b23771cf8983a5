"""What is fetched from, or made in, an LMS's course: its roster and a column for each part."""

import time
from collections.abc import Callable
from typing import TypeVar
from uuid import UUID

import requests
from sqlalchemy import select, update
from sqlalchemy.orm import Session

from engine.errors import N_, Refusal
from lti_tool.lti.advantage import Advantage
from lti_tool.lti.claims import COLUMNS_SCOPE, RESULTS_SCOPE, role_from
from lti_tool.reporting import grades, outbox
from lti_tool.reporting.policy import Policy
from lti_tool.reporting.scores import in_plain_words
from lti_tool.services.playing.plans import Plans
from lti_tool.store.base import now
from lti_tool.store.database import Database, exclusively, get_or_create
from lti_tool.store.tables import Delivery, Link, Member, Person, Platform

ROSTER_FRESH_SECONDS = 600
_STRIKES = 6
T = TypeVar("T")


def person(db: Session, platform: Platform, subject: str, name: str | None) -> Person:
    key = {"platform_id": platform.id, "subject": subject}
    row = get_or_create(db, Person, key, workspace_id=platform.workspace_id)
    row.name, row.seen_at = name or row.name, now()
    return row


def member(db: Session, link: Link, person_id: UUID | None, role: str) -> Member:
    key = {"link_id": link.id, "person_id": person_id}
    return get_or_create(db, Member, key, workspace_id=link.workspace_id, role=role)


def job_key(link: Link, job: str) -> str:
    return f"{job}:{link.id}"


def owe_roster(db: Session, link: Link) -> None:
    if link.roster_url:
        payload = {"job": "roster", "period": int(time.time() // ROSTER_FRESH_SECONDS)}
        outbox.owe(db, link.workspace_id, "course", job_key(link, "roster"), payload, link.id)


def can_add_columns(link: Link) -> bool:
    return bool(link.line_item_url and link.line_items_url) and COLUMNS_SCOPE in link.scopes


def owe_columns(db: Session, link: Link) -> None:
    policy = Policy.of(link)
    wanted = policy.part_columns and policy.release != "practice" and policy.grade != "completion"
    if wanted and can_add_columns(link) and len(link.part_columns) < 2:
        payload = {"job": "columns", "content": link.content_id.hex}
        outbox.owe(db, link.workspace_id, "course", job_key(link, "columns"), payload, link.id)


class Courses:
    def __init__(self, database: Database, advantage: Advantage, plans: Plans) -> None:
        self._database = database
        self._advantage = advantage
        self._plans = plans

    def __call__(self, delivery: Delivery) -> None:
        """The outbox's sender. A launch never waits for these."""
        with self._database.reading() as db:
            link = db.get_one(Link, delivery.link_id)
        job = self.fetch_roster if delivery.payload["job"] == "roster" else self._add_columns
        try:
            job(link)
        except Refusal as refusal:
            raise outbox.Undelivered(refusal.message, strikes=_STRIKES) from refusal

    def fetch_roster(self, link: Link) -> None:
        if (url := link.roster_url) is None:
            raise Refusal(N_("The LMS does not share its roster with Greenroom."))
        platform = self._platform(link)
        listed = _asking(platform, lambda: self._advantage.members(platform, url))
        with self._database.writing() as db:
            db.execute(update(Member).filter_by(link_id=link.id).values(has_left=True))
            for each in sorted(listed, key=lambda each: each.user_id):
                if each.status not in (None, "Active"):
                    continue
                role = role_from(each.roles or [])
                known = person(db, platform, each.user_id, each.name)
                row = member(db, link, known.id, role)
                # Moodle lists a non-editing teacher as a learner, and launches them as they are.
                row.role, row.has_left = row.role if row.has_launched else role, False

    def gradebook(self, link: Link) -> dict[str, float]:
        """What the LMS shows, by its id for each student. Reading changes nothing."""
        if (url := link.line_item_url) is None or RESULTS_SCOPE not in link.scopes:
            raise Refusal(N_("The LMS does not let Greenroom read this link's grades."))
        platform = self._platform(link)
        return _asking(platform, lambda: self._advantage.results(platform, url))

    def _add_columns(self, link: Link) -> None:
        with self._database.reading() as db:
            plan = self._plans.next(db, link.content_id)
        for kind in plan.parts if plan.is_linked else ():
            if kind not in link.part_columns:
                label = f"{link.title or plan.content.title}: {plan.content_of(kind).title}"
                self._add_column(link, kind, label[:255])

    def _add_column(self, link: Link, kind: str, label: str) -> None:
        """One that a copied course brought, or an unanswered try made, is used and not doubled."""
        platform, url = self._platform(link), link.line_items_url or ""
        name = f"greenroom-{(link.preset_id or link.content_id).hex}-{kind}"
        there = _asking(platform, lambda: self._advantage.columns(platform, url, name))
        while True:
            with self._database.writing() as db:
                exclusively(db, name)
                course = select(Link).filter_by(platform_id=platform.id, context_id=link.context_id)
                taken = {other.part_columns.get(kind) for other in db.scalars(course)}
                if free := [column for column in there if column not in taken]:
                    row = db.get_one(Link, link.id)
                    row.part_columns = row.part_columns | {kind: free[0]}
                    grades.owe_all(db, row)
                    return
            there = [
                _asking(platform, lambda: self._advantage.add_column(platform, url, name, label))
            ]

    def _platform(self, link: Link) -> Platform:
        with self._database.reading() as db:
            return db.get_one(Platform, link.platform_id)


def _asking(platform: Platform, ask: Callable[[], T]) -> T:
    try:
        with in_plain_words(platform):
            return ask()
    except outbox.Undelivered as failure:
        raise Refusal(failure.problem) from failure
    except (requests.RequestException, ValueError, KeyError, TypeError) as error:
        raise Refusal(N_("The LMS could not be reached, or its answer made no sense.")) from error
