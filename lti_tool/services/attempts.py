"""Starting attempts, and opening them for those who may see them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.orm import Session

from config.settings import Settings
from engine import formats
from engine.errors import N_, NotAllowedNow
from engine.play import Play
from engine.scenario import Scenario
from lti_tool.reporting import grades
from lti_tool.reporting.statements import Statements
from lti_tool.reporting.worker import Worker
from lti_tool.services.errors import NotFound
from lti_tool.services.library import Library
from lti_tool.store.database import Database
from lti_tool.store.tables import Attempt, Content, Delivery, Event, Person, Version, Visit

GRADED_ATTEMPTS = 3


@dataclass(frozen=True)
class Standing:
    """Where one person stands with one link."""

    attempts: Sequence[Attempt]
    limit: int | None
    """None where no grade depends on it."""
    delivery: Delivery | None
    version_id: UUID
    scenario: Scenario
    """The case that is under way, or else the one that comes next."""

    @property
    def under_way(self) -> Attempt | None:
        return next((attempt for attempt in self.attempts if attempt.ended_at is None), None)

    @property
    def left(self) -> int | None:
        return None if self.limit is None else max(self.limit - len(self.attempts), 0)

    @property
    def counting(self) -> Attempt | None:
        return grades.counting(self.attempts) if self.limit else None


@dataclass(frozen=True)
class Opened:
    attempt: Attempt
    scenario: Scenario
    play: Play
    keys: list[str]
    """The key of each event in the log."""


class Attempts:
    def __init__(
        self, database: Database, settings: Settings, library: Library, worker: Worker
    ) -> None:
        self._database = database
        self._settings = settings
        self._library = library
        self._worker = worker

    def standing(self, visit: Visit) -> Standing:
        with self._database.reading() as db:
            return self._standing(db, visit)

    def linked(self, visit: Visit) -> Scenario:
        with self._database.reading() as db:
            return self._library.scenario(db, self._linked(db, visit).id)

    def start(self, visit: Visit) -> Attempt:
        """The attempt that is under way, or else a new one."""
        with self._database.writing() as db:
            db.get_one(Person, visit.person_id, with_for_update={"key_share": True})
            standing = self._standing(db, visit)
            if standing.under_way:
                return standing.under_way
            if standing.left == 0:
                raise NotAllowedNow(N_("You have used all your attempts."))
            attempt = Attempt(
                workspace_id=visit.workspace_id,
                link_id=visit.link_id,
                person_id=visit.person_id,
                content_id=visit.link.content_id,
                version_id=standing.version_id,
                number=len(standing.attempts) + 1,
                is_trial=visit.role != "learner",
            )
            db.add(attempt)
            db.flush()
            Statements(self._settings, attempt, standing.scenario).owe_attempted(db)
        self._worker.nudge()
        return attempt

    def own(self, db: Session, visit: Visit, attempt_id: UUID, *, lock: bool = False) -> Attempt:
        return self._find(db, visit, lock, id=attempt_id, person_id=visit.person_id)

    def taught(self, db: Session, visit: Visit, attempt_id: UUID, *, lock: bool = False) -> Attempt:
        """A student's attempt on the link that this instructor launched."""
        if visit.role != "instructor":
            raise NotFound
        return self._find(db, visit, lock, id=attempt_id, is_trial=False)

    def open(self, db: Session, attempt: Attempt) -> Opened:
        log = db.execute(
            select(Event.key, Event.data).filter_by(attempt_id=attempt.id).order_by(Event.position)
        ).all()
        scenario = self._library.scenario(db, attempt.version_id)
        play = formats.replay(scenario, [event.data for event in log])
        return Opened(attempt, scenario, play, [event.key for event in log])

    def resume(self, visit: Visit, attempt_id: UUID) -> Opened:
        with self._database.reading() as db:
            return self.open(db, self.own(db, visit, attempt_id))

    def _find(self, db: Session, visit: Visit, lock: bool, **where: object) -> Attempt:
        query = select(Attempt).filter_by(link_id=visit.link_id, **where)
        if attempt := db.scalar(query.with_for_update(key_share=True) if lock else query):
            return attempt
        raise NotFound

    def _standing(self, db: Session, visit: Visit) -> Standing:
        link, is_student = visit.link, visit.role == "learner"
        mine = select(Attempt).filter_by(
            link_id=link.id,
            person_id=visit.person_id,
            content_id=link.content_id,
            is_trial=not is_student,
        )
        attempts = db.scalars(mine.order_by(Attempt.number)).all()
        under_way = attempts and attempts[-1].ended_at is None
        version_id = attempts[-1].version_id if under_way else self._next_case(db, visit, attempts)
        cell = select(Delivery).filter_by(key=grades.cell(link.id, visit.person_id))
        return Standing(
            attempts=attempts,
            limit=GRADED_ATTEMPTS if link.line_item_url and is_student else None,
            delivery=db.scalar(cell),
            version_id=version_id,
            scenario=self._library.scenario(db, version_id),
        )

    def _next_case(self, db: Session, visit: Visit, attempts: Sequence[Attempt]) -> UUID:
        """The case that this person has met least, so that memory cannot pass for skill."""
        first = self._linked(db, visit)
        variants = self._library.scenario(db, first.id).variants
        others = (self._library.published(db, visit.workspace_id, other) for other in variants)
        met = Counter(db.get_one(Version, attempt.version_id).content_id for attempt in attempts)
        return min([first, *filter(None, others)], key=lambda case: met[case.content_id]).id

    def _linked(self, db: Session, visit: Visit) -> Version:
        slug = db.get_one(Content, visit.link.content_id).slug
        if version := self._library.published(db, visit.workspace_id, slug):
            return version
        raise NotFound
