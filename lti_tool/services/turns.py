"""Taking an action in a conversation, exactly once."""

from dataclasses import dataclass
from uuid import UUID

from sqlalchemy.orm import Session

from engine import play
from engine.errors import NotAllowedNow
from engine.play import Action, Line, Pick, Reflect, Say, Screen
from lti_tool.reporting.worker import Worker
from lti_tool.services import access, budget, claims
from lti_tool.services.claims import Claims
from lti_tool.services.logs import Conversation
from lti_tool.services.plans import Plans
from lti_tool.services.settlement import Settlement
from lti_tool.store.tables import Attempt, Event, Part, Visit


@dataclass(frozen=True)
class Step:
    screen: Screen
    added: list[Line]


class Turns:
    def __init__(
        self, claims: Claims, plans: Plans, settlement: Settlement, worker: Worker
    ) -> None:
        self._claims = claims
        self._plans = plans
        self._settlement = settlement
        self._worker = worker

    def act(self, visit: Visit, attempt_id: UUID, key: str, action: Action) -> Step:
        """A key that has been used does nothing more, and gets the answer that it got then."""
        payer = budget.key_of(visit)

        def begin(db: Session) -> tuple[Part, Conversation]:
            plan = self._plans.of(db, access.workable(db, access.own(visit), attempt_id))
            part, conversation = plan.part("scenario"), Conversation.of(db, plan)
            if key not in conversation.log:
                if claims.is_busy(part):
                    raise claims.StillBusy if part.busy_key == key else NotAllowedNow(claims.BUSY)
                if payer and isinstance(action, Say | Pick):
                    budget.check(db, visit.workspace_id, payer)
                claims.claim(part, key, self._claims.models.turn_seconds)
            return part, conversation

        part, conversation = self._claims.when_free(begin)
        if key in conversation.log:
            place = list(conversation.log).index(key)
            return _step(conversation.replay(place).screen(), conversation.replay(place + 1))
        playing = conversation.replay()
        before = playing.screen()

        def record(db: Session, attempt: Attempt, event: play.Event | None, _: object) -> None:
            if event is not None:
                db.add(Event(part_id=part.id, position=len(conversation.log), key=key, data=event))
            attempt.has_new_reflection |= event is not None and isinstance(action, Reflect)
            if playing.ended and not before.ended:
                ending = playing.debrief().ending
                self._settlement.record_end(db, attempt, "scenario", playing.result(), ending)

        self._claims.run(part, payer, lambda models: playing.act(action, models), record)
        if playing.ended:
            self._worker.nudge()
        return _step(before, playing)


def _step(before: Screen, playing: play.Play) -> Step:
    after = playing.screen()
    return Step(after, after.lines[len(before.lines) :])
