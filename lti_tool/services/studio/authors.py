"""Who is in the Studio: someone with an account, or an instructor while their launch lasts."""

from uuid import UUID

from sqlalchemy import select

from lti_tool.services.errors import SignedOut
from lti_tool.store.base import now
from lti_tool.store.database import Database
from lti_tool.store.tables import Account, Person, Visit


def may_enter(visit: Visit) -> bool:
    return bool(visit.person_id and (visit.role == "instructor" or visit.picking))


class Authors:
    def __init__(self, database: Database) -> None:
        self._database = database

    def enter(self, visit_id: UUID) -> Visit:
        with self._database.writing() as db:
            visit = db.get(Visit, visit_id)
            if not (visit and may_enter(visit) and visit.expires_at > now()):
                raise SignedOut
            person = db.get_one(Person, visit.person_id)
            person.staff_role = person.staff_role or "designer"
        return visit

    def recognise(self, stamp: str | None, visit_id: UUID | None) -> Person | None:
        if stamp:
            query = select(Person).join(Account).where(Account.stamp == stamp)
        else:
            query = select(Person).join(Visit).where(Visit.id == visit_id, Visit.expires_at > now())
        with self._database.reading() as db:
            return db.scalar(query.where(Person.staff_role.is_not(None)))

    def prefer(self, author: Person, preferences: dict[str, str | None]) -> None:
        with self._database.writing() as db:
            db.get_one(Person, author.id).preferences = preferences
