"""What an instructor or a reviewer sees of many attempts at once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, cast
from uuid import UUID

from sqlalchemy import Row, case, func, select

from lti_tool.reporting import grades
from lti_tool.reporting.policy import Policy
from lti_tool.reporting.worker import Worker
from lti_tool.services import access
from lti_tool.services.errors import NotFound
from lti_tool.store.database import Database
from lti_tool.store.tables import Attempt, Delivery, Flag, Link, Mark, Member, Person, Visit

PER_PAGE = 50
BINS = 10

Plain = Row[*tuple[Any, ...]]

# Plain rows, which read like attempts and cost a fraction of what objects do to load.
_LISTED = (
    *(Attempt.id, Attempt.person_id, Attempt.number, Attempt.is_trial, Attempt.is_open),
    *(Attempt.ended_at, Attempt.voided_at, Attempt.is_held, Attempt.needs_review),
    *(Attempt.is_final, Attempt.score, Attempt.passed, Attempt.pass_mark),
)


@dataclass
class Student:
    person: Plain
    """With what the link knows of them as a member."""
    policy: Policy
    attempts: list[Attempt] = field(default_factory=list)
    delivery: Plain | None = None

    @cached_property
    def counted(self) -> list[Attempt]:
        return self.policy.counted(self.attempts)

    @property
    def has_nothing_to_send(self) -> bool:
        """Their link asks for a score, and their finished work has none."""
        wants_one = self.policy.release != "practice" and self.policy.grade != "completion"
        return wants_one and any(a.is_final and a.score is None for a in self.attempts)

    @property
    def owed(self) -> float | None:
        """The grade that Greenroom has for the gradebook."""
        return cast(float | None, self.delivery.payload["score"] if self.delivery else None)


FILTERS: dict[str, Callable[[Student], object]] = {
    "not_started": lambda student: not student.attempts,
    "in_progress": lambda student: any(a.is_open for a in student.attempts),
    "to_review": lambda student: any(a.needs_review or a.is_held for a in student.attempts),
    "passed": lambda student: any(
        a.passed and a.is_final and not a.voided_at for a in student.attempts
    ),
    "not_passed": lambda student: (
        not FILTERS["passed"](student)
        and any(a.is_final and not a.voided_at for a in student.attempts)
    ),
    "undelivered": lambda student: student.delivery and student.delivery.state != "sent",
}


@dataclass(frozen=True)
class Page:
    number: int
    rows: Sequence[Any]
    has_more: bool

    @classmethod
    def of(cls, number: int, rows: Sequence[Any]) -> "Page":
        """From the rows that begin at this page."""
        return cls(number, rows[:PER_PAGE], len(rows) > PER_PAGE)


def matching(students: Sequence[Student], name: str, state: str, page: int) -> Page:
    fits, wanted = FILTERS.get(state, bool), name.strip().casefold()
    named = (
        s for s in students if wanted in f"{s.person.name or ''} {s.person.subject}".casefold()
    )
    return Page.of(page, [student for student in named if fits(student)][(page - 1) * PER_PAGE :])


class Classroom:
    def __init__(self, database: Database, worker: Worker) -> None:
        self._database = database
        self._worker = worker

    def students(self, visit: Visit, only: UUID | None = None) -> list[Student]:
        """The link's students by name, and anyone else who has made an attempt as one."""
        if (link := visit.link) is None:
            raise NotFound
        known = (Member.role, Member.has_left, Member.extra_attempts, Member.extra_minutes)
        people = (
            select(Person.id, Person.name, Person.subject, *known)
            .join(Member)
            .where(Member.link_id == link.id)
        )
        attempts = access.taught(visit).with_only_columns(*_LISTED).order_by(Attempt.number)
        cells = select(Delivery.key, Delivery.state, Delivery.problem, Delivery.payload)
        cells = cells.filter_by(link_id=link.id, kind="grade")
        if only:
            people, attempts = people.where(Person.id == only), attempts.filter_by(person_id=only)
            cells = cells.filter_by(key=grades.cell(link.id, only))
        policy = Policy.of(link)
        with self._database.reading() as db:
            students = {person.id: Student(person, policy) for person in db.execute(people)}
            for attempt in db.execute(attempts):
                students[attempt.person_id].attempts.append(cast(Attempt, attempt))
            deliveries = {row.key: row for row in db.execute(cells)}
        for person_id, student in students.items():
            student.delivery = deliveries.get(grades.cell(link.id, person_id))
        listed = (
            s
            for s in students.values()
            if only or s.attempts or (s.person.role == "learner" and not s.person.has_left)
        )
        return sorted(listed, key=lambda s: ((s.person.name or "").casefold(), s.person.subject))

    def sessions(self, visit: Visit, page: int) -> Page:
        """Work from outside any LMS that has a result, newest first."""
        query = access.taught(visit).where(Attempt.ended_at.is_not(None) | Attempt.needs_review)
        newest = query.order_by(Attempt.created_at.desc()).offset((page - 1) * PER_PAGE)
        with self._database.reading() as db:
            return Page.of(page, db.scalars(newest.limit(PER_PAGE + 1)).all())

    def distribution(self, visit: Visit) -> list[int]:
        """How many final attempts fall in each tenth of the scale. The last includes 100."""
        final = access.taught(visit).filter_by(is_final=True, voided_at=None)
        counts = [0] * BINS
        with self._database.reading() as db:
            for score in db.scalars(final.with_only_columns(Attempt.score)):
                if score is not None:
                    counts[min(int(score * BINS // 100), BINS - 1)] += 1
        return counts

    def most_missed(self, visit: Visit) -> list[tuple[str, int, int]]:
        """Each criterion's title, with how often it was missed and how often rated."""
        final = access.taught(visit).filter_by(is_final=True, voided_at=None).join(Mark)
        missed = func.sum(case((Mark.missed, 1), else_=0))
        query = final.with_only_columns(Mark.title, missed, func.count()).group_by(
            Mark.part, Mark.title
        )
        with self._database.reading() as db:
            rows = [(title, int(times), rated) for title, times, rated in db.execute(query)]
        return sorted((row for row in rows if row[1]), key=lambda row: (-row[1] / row[2], row[0]))

    def queue(self, visit: Visit) -> Sequence[Plain]:
        """What wants a person's eye: first what holds up a grade, then flags, then the rest."""
        open_flags = select(Flag.attempt_id).filter_by(workspace_id=visit.workspace_id, answer=None)
        flagged = Attempt.id.in_(open_flags)
        sampled = Attempt.is_sampled & Attempt.is_final & Attempt.reviewed_at.is_(None)
        holds_up = Attempt.needs_review | (Attempt.is_held & ~Attempt.is_open)
        query = (
            access.taught(visit)
            .filter_by(voided_at=None)
            .where(holds_up | flagged | sampled | Attempt.has_new_reflection)
            .outerjoin(Person, Person.id == Attempt.person_id)
            .with_only_columns(
                *(
                    Attempt.id,
                    Attempt.number,
                    Attempt.learner,
                    Attempt.needs_review,
                    Attempt.is_held,
                ),
                *(Attempt.has_new_reflection, Person.name, Person.subject),
                *(flagged.label("flagged"), sampled.label("sampled"), holds_up.label("holds_up")),
            )
            .order_by(holds_up.desc(), flagged.desc(), Attempt.created_at)
        )
        with self._database.reading() as db:
            return db.execute(query).all()

    def is_recounting(self, link: Link) -> bool:
        outdated = (
            select(Attempt.id).filter_by(link_id=link.id).where(Attempt.outdated.is_not(None))
        )
        with self._database.reading() as db:
            return db.scalar(outdated.limit(1)) is not None

    def troubles(self, link: Link) -> Sequence[Delivery]:
        """The link's roster and columns, and its part columns' grades, that have not arrived."""
        troubled = select(Delivery).filter_by(link_id=link.id).where(Delivery.state != "sent")
        troubled = troubled.where(Delivery.kind != "recount")
        with self._database.reading() as db:
            return db.scalars(troubled.where(~Delivery.key.endswith(grades.WHOLE)).limit(20)).all()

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

    def send_again(self, visit: Visit, person_id: UUID | None = None) -> None:
        """All that has not arrived, or one student's grades even if they have."""
        attempts = access.taught(visit).with_only_columns(Attempt.id)
        if person_id:
            which = Delivery.attempt_id.in_(attempts.filter_by(person_id=person_id)) & (
                Delivery.kind == "grade"
            )
        else:
            on_link = (Delivery.link_id == visit.link_id) & Delivery.link_id.is_not(None)
            which = (Delivery.attempt_id.in_(attempts) | on_link) & (Delivery.state != "sent")
        self._worker.outbox.send_again(which)
        self._worker.nudge()
