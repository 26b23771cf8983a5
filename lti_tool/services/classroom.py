"""What an instructor sees of one link: the class's attempts, and what has been delivered."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from sqlalchemy import select

from lti_tool.reporting import grades
from lti_tool.reporting.worker import Worker
from lti_tool.store.database import Database
from lti_tool.store.tables import Attempt, Delivery, Link, Person

STATEMENTS_PER_PAGE = 100


@dataclass(frozen=True)
class Student:
    person: Person
    attempts: list[Attempt]
    delivery: Delivery | None


def awaiting_review(students: Sequence[Student]) -> list[Attempt]:
    """Provisional results, the longest waiting first."""
    attempts = (attempt for student in students for attempt in student.attempts)
    provisional = (attempt for attempt in attempts if attempt.ended_at and not attempt.is_final)
    return sorted(provisional, key=attrgetter("ended_at"))


class Classroom:
    def __init__(self, database: Database, worker: Worker) -> None:
        self._database = database
        self._worker = worker

    def students(self, link: Link) -> list[Student]:
        """Everyone who has started, by name."""
        attempts = defaultdict[Person, list[Attempt]](list)
        query = grades.students_attempts(link).join(Person).add_columns(Person)
        with self._database.reading() as db:
            for attempt, person in db.execute(query.order_by(Attempt.number)):
                attempts[person].append(attempt)
            owed = db.scalars(select(Delivery).filter_by(link_id=link.id, kind="grade"))
            cells = {delivery.key: delivery for delivery in owed}
        return [
            Student(person, attempts[person], cells.get(grades.cell(link.id, person.id)))
            for person in sorted(attempts, key=lambda p: ((p.name or "").casefold(), p.subject))
        ]

    def statements(self, link: Link, page: int) -> Sequence[tuple[Delivery, Person]]:
        """Newest first, and one more than a page holds if there are older ones."""
        query = (
            select(Delivery, Person)
            .where(Delivery.link_id == link.id, Delivery.kind == "statement")
            .join(Attempt, Attempt.id == Delivery.attempt_id)
            .join(Person, Person.id == Attempt.person_id)
            .order_by(Delivery.created_at.desc(), Delivery.id)
            .offset((page - 1) * STATEMENTS_PER_PAGE)
            .limit(STATEMENTS_PER_PAGE + 1)
        )
        with self._database.reading() as db:
            return [(delivery, person) for delivery, person in db.execute(query)]

    def send_again(self, link: Link) -> None:
        self._worker.outbox.send_again(link.id)
        self._worker.nudge()
