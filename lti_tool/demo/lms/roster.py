"""The people in the course."""

from dataclasses import dataclass
from typing import Literal

import sqlalchemy as sa

from lti_tool.demo.lms.database import Records


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    role: Literal["Learner", "Instructor"]

    @property
    def teaches(self) -> bool:
        return self.role == "Instructor"

    @property
    def role_uri(self) -> str:
        return f"http://purl.imsglobal.org/vocab/lis/v2/membership#{self.role}"

    @property
    def details(self) -> dict[str, str]:
        """Named alike in launches and in the roster service."""
        given_name, _, family_name = self.name.partition(" ")
        return {
            "name": self.name,
            "given_name": given_name,
            "family_name": family_name,
            "email": f"{self.id}@example.com",
        }


PEOPLE = (
    Person("student", "Student One", "Learner"),
    Person("student-2", "Student Two", "Learner"),
    Person("instructor", "Instructor", "Instructor"),
)


class Roster:
    def __init__(self, engine: sa.Engine, students: int) -> None:
        more = (Person(f"student-{n}", f"Student {n}", "Learner") for n in range(3, students + 1))
        self.people = {person.id: person for person in (*PEOPLE, *more)}
        """Those who have left the course too."""
        self._enrolled = Records(engine, "enrolled", bool)

    @property
    def members(self) -> list[Person]:
        return [person for person in self.people.values() if self.has(person)]

    @property
    def students(self) -> list[Person]:
        return [person for person in self.members if not person.teaches]

    def has(self, person: Person) -> bool:
        return self._enrolled.get(person.id, True)

    def student(self, person_id: str) -> Person | None:
        person = self.people.get(person_id)
        return person if person and not person.teaches and self.has(person) else None

    def set_enrolled(self, person: Person, enrolled: bool) -> None:
        self._enrolled.put(person.id, enrolled)
