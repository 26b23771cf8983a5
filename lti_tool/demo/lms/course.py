"""The one course: its people and its links."""

from dataclasses import dataclass
from typing import Literal

COURSE_ID = "1"
COURSE_LABEL = "PRACTICE"
COURSE_TITLE = "Practice course"
MAXIMUM_GRADE = 100


@dataclass(frozen=True)
class Link:
    """A link to the tool. `activity` is sent as a custom parameter."""

    id: str
    title: str
    description: str
    activity: str
    graded: bool = True


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    role: Literal["Learner", "Instructor"]

    @property
    def teaches(self) -> bool:
        return self.role == "Instructor"


PEOPLE = (
    Person("student", "Student One", "Learner"),
    Person("student-2", "Student Two", "Learner"),
    Person("instructor", "Instructor", "Instructor"),
)
STUDENTS = tuple(person for person in PEOPLE if not person.teaches)


def find_person(person_id: str | None) -> Person | None:
    return next((person for person in PEOPLE if person.id == person_id), None)


def find_student(person_id: str) -> Person | None:
    person = find_person(person_id)
    return person if person in STUDENTS else None
