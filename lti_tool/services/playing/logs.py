"""Reading a part's log."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import bindparam, insert, select
from sqlalchemy.orm import Session

from engine import formats, play
from engine.ai.door import Maker, Usage, makers
from engine.scenario import Scenario
from lti_tool.services.errors import NotFound
from lti_tool.services.playing.plans import Plan
from lti_tool.store.tables import Event, Part

_ROWS = Event.metadata.tables[Event.__tablename__]
_LOG = select(_ROWS.c.key, _ROWS.c.data).filter_by(part_id=bindparam("part")).order_by("position")
_APPEND = insert(_ROWS)


def events(db: Session, part: Part) -> dict[str, play.Event]:
    """In order, by key."""
    return {event.key: event.data for event in db.execute(_LOG, {"part": part.id}).all()}


def note_judging(db: Session, part: Part, locale: str, usage: Sequence[play.Event]) -> None:
    """With the rubric's version and the conversation's log, this is the exact input."""
    place = len(events(db, part))
    judged = {"type": "judged", "locale": locale, "usage": usage, "work": part.work}
    append(db, part, place, f"judged {place}", judged)


def made_by(db: Session, part: Part) -> tuple[Maker, ...]:
    """The models and prompts behind its result. Written work rests on its last judging alone."""
    log = list(events(db, part).values())
    if part.kind == "evaluator":
        log = [event for event in log if event.get("type") == "judged"][-1:]
    named = (each for e in log for key in ("usage", "prepared_by") for each in e.get(key, ()))
    return makers(map(Usage.model_validate, named))


def append(db: Session, part: Part, position: int, key: str, event: play.Event) -> None:
    db.execute(_APPEND, {"part_id": part.id, "position": position, "key": key, "data": event})


@dataclass(frozen=True)
class Conversation:
    scenario: Scenario
    log: dict[str, play.Event]
    seed: str

    @classmethod
    def of(cls, db: Session, plan: Plan) -> "Conversation":
        if plan.scenario is None:
            raise NotFound
        part = plan.part("scenario")
        return cls(plan.scenario, events(db, part), str(part.id))

    def replay(self, length: int | None = None, labels: play.Labels | None = None) -> play.Play:
        return formats.replay(self.scenario, list(self.log.values())[:length], labels, self.seed)
