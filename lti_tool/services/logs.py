"""Reading a part's log."""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from engine import formats, play
from engine.scenario import Scenario
from lti_tool.services.errors import NotFound
from lti_tool.services.plans import Plan
from lti_tool.store.tables import Event, Part


def events(db: Session, part: Part) -> dict[str, play.Event]:
    """In order, by key."""
    query = select(Event.key, Event.data).filter_by(part_id=part.id).order_by(Event.position)
    return {event.key: event.data for event in db.execute(query)}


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
