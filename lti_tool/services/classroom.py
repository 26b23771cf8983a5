"""What an instructor or a reviewer sees: the attempts, what was delivered, and the export."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from lti_tool.reporting.worker import Worker
from lti_tool.services import access
from lti_tool.store.database import Database
from lti_tool.store.tables import Attempt, Delivery, Person, Visit

PER_PAGE = 100


@dataclass
class Student:
    person: Person | None
    attempts: list[Attempt] = field(default_factory=list)
    delivery: Delivery | None = None


@dataclass(frozen=True)
class Page:
    """Newest first."""

    number: int
    rows: Sequence[object]
    has_older: bool

    @classmethod
    def of(cls, number: int, rows: Sequence[object]) -> "Page":
        return cls(number, rows[:PER_PAGE], len(rows) > PER_PAGE)


class Classroom:
    def __init__(self, database: Database, worker: Worker) -> None:
        self._database = database
        self._worker = worker

    def students(self, visit: Visit) -> list[Student]:
        """Everyone on the link who has started, by name."""
        query = (
            access.taught(visit)
            .add_columns(Person, Delivery)
            .join(Person, Person.id == Attempt.person_id)
            .outerjoin(Delivery, (Delivery.attempt_id == Attempt.id) & (Delivery.kind == "grade"))
        )
        students: dict[Person, Student] = {}
        with self._database.reading() as db:
            for attempt, person, delivery in db.execute(query.order_by(Attempt.number)):
                student = students.setdefault(person, Student(person))
                student.attempts.append(attempt)
                student.delivery = delivery or student.delivery
        return [
            students[p]
            for p in sorted(students, key=lambda p: ((p.name or "").casefold(), p.subject))
        ]

    def sessions(self, visit: Visit, page: int) -> Page:
        """Work from outside any LMS that has a result."""
        query = access.taught(visit).where(Attempt.ended_at.is_not(None) | Attempt.needs_review)
        newest = query.order_by(Attempt.created_at.desc()).offset((page - 1) * PER_PAGE)
        with self._database.reading() as db:
            return Page.of(page, db.scalars(newest.limit(PER_PAGE + 1)).all())

    def awaiting_review(self, visit: Visit) -> list[Attempt]:
        """The longest waiting first."""
        with self._database.reading() as db:
            waiting = db.scalars(access.taught(visit).filter_by(needs_review=True))
            return sorted(waiting, key=attrgetter("created_at"))

    def statements(self, visit: Visit, page: int) -> Page:
        query = (
            access.taught(visit)
            .add_columns(Person, Delivery)
            .outerjoin(Person, Person.id == Attempt.person_id)
            .join(Delivery, (Delivery.attempt_id == Attempt.id) & (Delivery.kind == "statement"))
            .order_by(Delivery.created_at.desc(), Delivery.id)
            .offset((page - 1) * PER_PAGE)
        )
        with self._database.reading() as db:
            return Page.of(page, db.execute(query.limit(PER_PAGE + 1)).all())

    def send_again(self, visit: Visit) -> None:
        self._worker.outbox.send_again(access.taught(visit).with_only_columns(Attempt.id))
        self._worker.nudge()
