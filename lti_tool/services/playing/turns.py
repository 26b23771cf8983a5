"""Taking an action in a conversation, exactly once."""

from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from sqlalchemy.orm import Session

from engine import play
from engine.ai.door import ModelBusy, ModelFailure, Models
from engine.errors import N_, NotAllowedNow
from engine.play import Action, Do, Line, Pick, Reflect, Say, Screen, TimeUp
from lti_tool.reporting.outbox import Undelivered
from lti_tool.reporting.worker import Worker
from lti_tool.services import access, budget
from lti_tool.services.playing import claims, clocks, logs
from lti_tool.services.playing.claims import Claims
from lti_tool.services.playing.clocks import Clock
from lti_tool.services.playing.logs import Conversation
from lti_tool.services.playing.plans import Plans
from lti_tool.services.playing.settlement import Settlement
from lti_tool.services.playing.voicings import Lines, Voicings
from lti_tool.store.base import now
from lti_tool.store.database import by_id
from lti_tool.store.tables import Attempt, Delivery, Part, Visit

_TIME_UP = "\ttime up"


@dataclass(frozen=True)
class Step:
    screen: Screen
    added: list[Line]
    aside: list[Line]
    timed: bool
    is_linked: bool


@dataclass(frozen=True)
class _Begun:
    part: Part
    conversation: Conversation
    clock: Clock | None
    key: str
    action: Action
    lines: Lines
    is_linked: bool


class Turns:
    def __init__(
        self,
        claims: Claims,
        plans: Plans,
        settlement: Settlement,
        worker: Worker,
        voicings: Voicings,
    ) -> None:
        self._claims = claims
        self._plans = plans
        self._settlement = settlement
        self._worker = worker
        self._voicings = voicings

    def clock(self, visit: Visit, attempt_id: UUID, locale: str) -> Clock | None:
        """For a learner who is being shown the conversation, which is what starts its clock."""
        with self._claims.database.writing(durable=False) as db:
            attempt = access.one(db, access.own(visit), attempt_id, lock=True)
            return clocks.keep(db, attempt, self._plans.of(db, attempt), locale)

    def act(self, visit: Visit, attempt_id: UUID, key: str, action: Action, **given: Any) -> Step:
        """A key that has been used does nothing more, and gets the answer that it got then."""
        payer = budget.key_of(visit)

        def begin(db: Session) -> _Begun:
            attempt = access.workable(db, access.own(visit), attempt_id)
            begun = self._begin(db, attempt, key, action, given.get("locale", "en"))
            if (
                payer
                and key not in begun.conversation.log
                and isinstance(begun.action, Say | Pick | Do)
            ):
                budget.check(db, visit.workspace_id, payer)
            return begun

        # A claim is of no use after a power cut, and the turn's record makes the rest durable.
        return self._run(self._claims.when_free(begin, durable=False), payer, given)

    def close_abandoned(self, delivery: Delivery) -> None:
        """The outbox's sender for a clock that should have run out."""
        locale = delivery.payload["locale"]

        def begin(db: Session) -> tuple[_Begun, UUID | None] | None:
            attempt = db.get_one(Attempt, delivery.attempt_id, with_for_update={"key_share": True})
            plan = self._plans.of(db, attempt)
            clock, part = clocks.of(db, attempt, plan), plan.part("scenario")
            if not (clock and attempt.is_open and part.clock_started_at) or part.ended_at:
                return None
            if not clock.has_run_out:
                clocks.wake_up(db, attempt, clock, locale)
                return None
            screen = Conversation.of(db, plan).replay().screen()
            spoke = screen.unread or any(line.speaker == "learner" for line in screen.lines)
            if not spoke and not attempt.ended_at and claims.untouched(plan.parts.values()):
                self._settlement.cancel(db, attempt)
                return None
            payer = None if attempt.person_id else attempt.content_id
            return self._begin(db, attempt, _TIME_UP, TimeUp(), locale), payer

        try:
            if found := self._claims.when_free(begin):
                self._run(*found, {"locale": locale})
        except (ModelFailure, NotAllowedNow) as error:
            raise Undelivered(N_("The attempt could not be closed yet.")) from error

    def _begin(
        self, db: Session, attempt: Attempt, key: str, action: Action, locale: str
    ) -> _Begun:
        plan = self._plans.of(db, attempt)
        part, conversation = plan.part("scenario"), Conversation.of(db, plan)
        claims.clear_if_lapsed(part)
        clock = clocks.keep(db, attempt, plan, locale)
        if key == _TIME_UP:
            key += f" {len(conversation.log)}"
        if key not in conversation.log:
            if claims.is_busy(part):
                raise claims.StillBusy if part.busy_key == key else NotAllowedNow(claims.BUSY)
            if clock and clock.has_run_out and not part.ended_at and not isinstance(action, TimeUp):
                raise NotAllowedNow(N_("The time is up."))
            claims.claim(part, key)
        lines = self._voicings.lines(db, plan)
        return _Begun(part, conversation, clock, key, action, lines, plan.is_linked)

    def _run(self, begun: _Begun, payer: UUID | None, given: dict[str, Any]) -> Step:
        conversation, part, started = begun.conversation, begun.part, now()
        if begun.key in conversation.log:
            # The request that recorded it may still be waiting for the disk.
            self._claims.database.sync()
            place = list(conversation.log).index(begun.key)
            return _step(conversation.replay(place).screen(), conversation.replay(place + 1), begun)
        playing = conversation.replay()
        before, passed = playing.screen(), len(playing.milestones())
        elapsed = min(begun.clock.elapsed, begun.clock.limit) if begun.clock else None

        def give_back_the_wait(db: Session) -> None:
            if part.clock_started_at:
                by_id(db, Part, part.id).clock_started_at = part.clock_started_at + (
                    now() - started
                )

        def record(db: Session, attempt: Attempt, event: play.Event | None, _: object) -> None:
            give_back_the_wait(db)
            if event is None:
                return
            logs.append(db, part, len(conversation.log), begun.key, event)
            if isinstance(begun.action, Reflect):
                attempt.has_new_reflection = True
            if len(milestones := playing.milestones()) > passed:
                self._settlement.statements(db, attempt).passed_through(
                    conversation.scenario, milestones
                )
            if playing.ended and not before.ended:
                by_id(db, Part, part.id).elapsed_seconds = elapsed
                ending = "time_up" if isinstance(begun.action, TimeUp) else playing.debrief().ending
                self._settlement.record_end(db, attempt, "scenario", playing.result(), ending)

        def failed(db: Session, attempt: Attempt, error: ModelFailure) -> None:
            give_back_the_wait(db)
            if isinstance(begun.action, play.End | TimeUp) and not isinstance(error, ModelBusy):
                self._settlement.statements(db, attempt).evaluated(
                    conversation.scenario, success=False
                )

        def work(models: Models) -> play.Event | None:
            models = replace(models, prepared=begun.lines.prepared, prepared_by=begun.lines.made_by)
            return playing.act(begun.action, replace(models, elapsed=elapsed, **given))

        self._claims.run(part, payer, work, record, failed)
        if playing.ended:
            self._worker.nudge()
        return _step(before, playing, begun)


def _step(before: Screen, playing: play.Play, begun: _Begun) -> Step:
    after = playing.screen()
    added, aside = after.lines[len(before.lines) :], after.aside[len(before.aside) :]
    return Step(after, added, aside, begun.clock is not None, begun.is_linked)
