"""Starting attempts, and saying where someone stands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from uuid import UUID, uuid4

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from engine.asides import NO_MODEL
from engine.errors import N_, NotAllowedNow
from lti_tool.reporting import grades
from lti_tool.reporting.policy import Policy
from lti_tool.reporting.worker import Worker
from lti_tool.services import access, budget
from lti_tool.services.playing import claims
from lti_tool.services.playing.plans import Plan, Plans, is_hidden
from lti_tool.services.playing.sessions import Embed, Sessions
from lti_tool.services.playing.settlement import Settlement
from lti_tool.services.playing.voicings import Voicings
from lti_tool.store.database import Database, exclusively
from lti_tool.store.tables import Attempt, Delivery, Member, Visit

_MEMBER = select(Member).filter_by(link_id=bindparam("link"), person_id=bindparam("person"))
_CELL = select(Delivery).filter_by(key=bindparam("key"))


@dataclass(frozen=True)
class Standing:
    """Where one person stands with one activity."""

    attempts: Sequence[Attempt]
    plan: Plan
    """That of the attempt under way, or else of the one that comes next."""
    policy: Policy | None = None
    """None where no grade depends on it."""
    limit: int | None = None
    delivery: Delivery | None = None
    is_withdrawn: bool = False
    """Its designer has hidden it, or one of its parts."""

    @property
    def under_way(self) -> Attempt | None:
        return next((attempt for attempt in self.attempts if attempt.is_open), None)

    @property
    def left(self) -> int | None:
        used = sum(not attempt.voided_at for attempt in self.attempts)
        return None if self.limit is None else max(self.limit - used, 0)

    def may_cancel(self, attempt: Attempt) -> bool:
        """It still uses the attempt up. Where every attempt counts, it would dodge a poor grade."""
        dodges = self.policy and self.policy.counts in ("first", "average")
        untouched = claims.untouched(self.plan.parts.values())
        return attempt.is_open and not attempt.ended_at and untouched and not dodges

    def may_restart(self, attempt: Attempt) -> bool:
        return self.may_cancel(attempt) and self.left != 0

    @property
    def counted(self) -> list[Attempt]:
        return self.policy.counted(self.attempts) if self.policy else []


class Attempts:
    def __init__(
        self,
        database: Database,
        plans: Plans,
        sessions: Sessions,
        settlement: Settlement,
        worker: Worker,
        voicings: Voicings,
        *,
        has_model: bool,
    ) -> None:
        self._database = database
        self._settlement = settlement
        self._has_model = has_model
        self._plans = plans
        self._sessions = sessions
        self._worker = worker
        self._voicings = voicings

    def standing(self, visit: Visit) -> Standing:
        with self._database.reading() as db:
            standing = self._standing(db, visit)
        # While they read the briefing.
        if self._voicings.order(standing.plan):
            self._worker.nudge()
        return standing

    def in_session(self, visit: Visit) -> UUID | None:
        with self._database.reading() as db:
            return db.scalar(access.own(visit).with_only_columns(Attempt.id))

    def preview(self, visit: Visit) -> Plan:
        """What the session is on, or else what its key stands for."""
        with self._database.reading() as db:
            attempt = db.scalar(access.own(visit))
            return (
                self._plans.of(db, attempt) if attempt else self._plans.next(db, visit.content_id)
            )

    def start(self, visit: Visit) -> Attempt:
        """The attempt that is under way, or else a new one. A session has only the one."""
        with self._database.writing() as db:
            exclusively(db, visit.session_id or visit.person_id)
            standing = self._standing(db, visit)
            if visit.session_id and standing.attempts:
                return standing.attempts[0]
            if standing.under_way:
                return standing.under_way
            attempt = self._begin(db, visit, standing)
        self._voicings.order(standing.plan)
        self._worker.nudge()
        return attempt

    def obstacle(self, visit: Visit, standing: Standing) -> str | None:
        """Why an attempt cannot be begun, however many are left."""
        plan = standing.plan
        if visit.may_start is False:
            return N_("To start an attempt, open the activity from your course.")
        if standing.is_withdrawn:
            return N_("This has been withdrawn, so it takes no new attempts.")
        if plan.scenario and plan.scenario.needs_model and not self._has_model:
            return NO_MODEL
        if plan.awaits_sign_off and standing.policy:
            return N_("This counts for a grade, and an instructor has yet to sign it off.")
        return None

    def cancel(self, visit: Visit, attempt_id: UUID) -> None:
        with self._database.writing() as db:
            self._cancel(db, visit, attempt_id)
        self._worker.nudge()

    def restart(self, visit: Visit, attempt_id: UUID) -> Attempt:
        """In one transaction, so that nothing is given up for an attempt that cannot begin."""
        with self._database.writing() as db:
            exclusively(db, visit.person_id)
            self._cancel(db, visit, attempt_id)
            attempt = self._begin(db, visit, standing := self._standing(db, visit))
        self._voicings.order(standing.plan)
        self._worker.nudge()
        return attempt

    def _cancel(self, db: Session, visit: Visit, attempt_id: UUID) -> None:
        attempt = access.workable(db, access.own(visit), attempt_id)
        if not self._standing(db, visit).may_cancel(attempt):
            raise NotAllowedNow(N_("This attempt cannot be cancelled."))
        self._settlement.cancel(db, attempt)

    def _begin(self, db: Session, visit: Visit, standing: Standing) -> Attempt:
        if standing.left == 0:
            raise NotAllowedNow(N_("You have used all your attempts."))
        if obstacle := self.obstacle(visit, standing):
            raise NotAllowedNow(obstacle)
        plan, embed = standing.plan, Embed.of(visit)
        parts = dict(plan.parts)
        if attempt := self._sessions.conversation_to_join(db, visit, plan):
            del parts["scenario"]
            attempt.is_open = True
            attempt.ended_at, attempt.score, attempt.passed, attempt.is_final = (
                None,
                None,
                None,
                False,
            )
        else:
            # An LMS's students are stopped before a conversation, and never in the middle of one.
            if plan.scenario and not visit.session_id:
                budget.check(db, visit.workspace_id, None)
            in_course = plan.activity and plan.activity.course_url and visit.link_id
            attempt = Attempt(
                workspace_id=visit.workspace_id,
                link_id=visit.link_id,
                person_id=visit.person_id,
                session_id=visit.session_id or (uuid4() if in_course else None),
                learner=embed.learner,
                number=len(standing.attempts) + embed.try_number,
                is_trial=visit.role != "learner",
            )
        attempt.content_id, attempt.version_id = plan.content_id, plan.version_id
        db.add(attempt)
        db.flush()
        for part in parts.values():
            part.attempt_id = attempt.id
            db.add(part)
        begun = plan.activity or plan.scenario or plan.content
        self._settlement.statements(db, attempt).attempted(begun)
        return attempt

    def _standing(self, db: Session, visit: Visit) -> Standing:
        attempts = db.scalars(access.own(visit).order_by(Attempt.number)).all()
        if current := next((a for a in attempts if a.is_open or visit.session_id), None):
            return self._counted(db, visit, attempts, self._plans.of(db, current))
        if visit.is_preview:
            return Standing(attempts, self._plans.pinned(db, access.previewed(visit)))
        content_id = self._sessions.content_to_begin(db, visit)
        plan = self._plans.next(db, content_id, attempts, Embed.of(visit).try_number - 1)
        standing = self._counted(db, visit, attempts, plan)
        return replace(standing, is_withdrawn=self._is_withdrawn(db, visit, plan))

    def _is_withdrawn(self, db: Session, visit: Visit, plan: Plan) -> bool:
        """Anyone with a key can ask for a test run, so only an instructor's is let through."""
        parts = (part.content_id for part in plan.parts.values())
        return (
            visit.role != "instructor"
            and is_hidden(db, plan.content_id, *parts)
            and not self._sessions.conversation_to_join(db, visit, plan)
        )

    def _counted(
        self, db: Session, visit: Visit, attempts: Sequence[Attempt], plan: Plan
    ) -> Standing:
        link, person_id = visit.link, visit.person_id
        if not (link and person_id and visit.role == "learner") or visit.session_id:
            return Standing(attempts, plan)
        policy = Policy.of(link)
        member = db.scalar(_MEMBER, {"link": link.id, "person": person_id})
        extra = member.extra_attempts if member else 0
        limit = policy.attempts and policy.attempts + extra
        if not link.line_item_url or policy.release == "practice":
            return Standing(attempts, plan, limit=limit)
        if member and member.has_expired_grade:
            limit = extra
        cell = db.scalar(_CELL, {"key": grades.cell(link.id, person_id)})
        return Standing(attempts, plan, policy, limit, cell)
