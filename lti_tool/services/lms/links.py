"""Choosing activities for a course, and changing how a link counts and what it allows."""

from collections.abc import Sequence
from uuid import UUID

from sqlalchemy import select

from engine.content import Content
from engine.errors import N_, Refusal
from lti_tool.lti import deep_linking
from lti_tool.lti.deep_linking import Picking
from lti_tool.reporting.policy import Policy
from lti_tool.reporting.worker import Worker
from lti_tool.services.errors import NotFound
from lti_tool.services.lms import courses
from lti_tool.services.playing.plans import Plans
from lti_tool.services.playing.settlement import Settlement
from lti_tool.services.reviewing import recounts
from lti_tool.services.tool import Tool
from lti_tool.store.tables import Link, Member, Person, Preset, Visit, Workspace


class Links:
    def __init__(self, tool: Tool, settlement: Settlement, worker: Worker) -> None:
        self._tool = tool
        self._database = tool.database
        self._settlement = settlement
        self._worker = worker

    def scores_allowed(self, visit: Visit) -> bool:
        with self._database.reading() as db:
            return db.get_one(Workspace, visit.workspace_id).scores_allowed

    def pick(self, visit: Visit, ids: Sequence[str], policy: Policy) -> str:
        """The signed answer for the LMS. Each item gets settings of its own."""
        picking = Picking.model_validate(visit.picking)
        chosen: list[Content] = [
            c
            for c in self._tool.library.catalogue(visit.workspace_id, hidden_too=False)
            if c.id in ids
        ]
        if not chosen:
            raise Refusal(N_("Please choose an activity."))
        if len(chosen) > 1 and not picking.settings.accept_multiple:
            raise Refusal(N_("Your LMS takes one activity at a time here."))
        self._check(visit, policy)
        with self._database.writing() as db:
            for content in chosen if policy.release != "practice" else ():
                row = self._tool.library.row(db, visit.workspace_id, content.id)
                if Plans(self._tool.library).next(db, row.id).awaits_sign_off:
                    raise Refusal(
                        N_("“%(title)s” needs a sign-off to count. Add it as practice first."),
                        title=content.title,
                    )
            presets = [
                Preset(workspace_id=visit.workspace_id, policy=policy.model_dump()) for _ in chosen
            ]
            db.add_all(presets)
        graded = policy.release != "practice" and picking.settings.accept_lineitem
        items = [
            deep_linking.item(self._tool.settings.base_url, content, preset.id, graded=graded)
            for content, preset in zip(chosen, presets, strict=True)
        ]
        return deep_linking.response(self._tool.keys.current(), picking, items)

    def change(self, visit: Visit, policy: Policy) -> None:
        """Work that is already done is counted again by the new settings."""
        self._check(visit, policy)
        with self._database.writing() as db:
            link = db.get_one(Link, visit.link_id, with_for_update={"key_share": True})
            was, link.policy = Policy.of(link), policy.model_dump()
            courses.owe_columns(db, link)
            recounts.begin(db, self._settlement, link, was)
        self._worker.nudge()

    def sign_off(self, visit: Visit, slug: str) -> None:
        with self._database.reading() as db:
            person = db.get_one(Person, visit.person_id)
        self._tool.library.sign_off(visit.workspace_id, slug, person.name or person.subject)
        self._worker.nudge()

    def allow(self, visit: Visit, person_id: UUID, extra_attempts: int, extra_minutes: int) -> None:
        with self._database.writing() as db:
            member = db.scalar(select(Member).filter_by(link_id=visit.link_id, person_id=person_id))
            if member is None:
                raise NotFound
            member.extra_attempts, member.extra_minutes = extra_attempts, extra_minutes

    def _check(self, visit: Visit, policy: Policy) -> None:
        scored = policy.release != "practice" and policy.grade != "completion"
        if scored and not self.scores_allowed(visit):
            raise Refusal(N_("Scores are not allowed here, so only completion can be sent."))
