"""A workspace's accounts, as its admin manages them."""

from dataclasses import dataclass
from typing import Annotated, Literal
from uuid import UUID

from pydantic import StringConstraints
from sqlalchemy import select

from engine.data import Data
from engine.errors import N_, NotAllowedNow
from lti_tool.services.errors import NotFound
from lti_tool.services.tool import Tool
from lti_tool.store.database import exclusively
from lti_tool.store.tables import Account, Person

Role = Literal["designer", "reviewer", "admin"]


class Invitation(Data):
    email: Annotated[
        str,
        StringConstraints(
            strip_whitespace=True, max_length=320, pattern=r"^[^@\s\p{C}]+@[^@\s\p{C}]+$"
        ),
    ]
    role: Role = "designer"


@dataclass(frozen=True)
class Colleague:
    account: Account
    role: str | None

    @property
    def is_revoked(self) -> bool:
        return not (self.account.password_hash or self.account.invitation_hash)


class People:
    def __init__(self, tool: Tool, admin: Person) -> None:
        self._tool = tool
        self._admin = admin

    def all(self) -> list[Colleague]:
        accounts = select(Account, Person.staff_role).where(
            Account.workspace_id == self._admin.workspace_id
        )
        with self._tool.database.reading() as db:
            return [
                Colleague(*row) for row in db.execute(accounts.join(Person).order_by(Account.email))
            ]

    def invite(self, invitation: Invitation) -> str:
        email = invitation.email.casefold()
        if any(each.account.email == email and not each.is_revoked for each in self.all()):
            raise NotAllowedNow(N_("%(email)s has an account already."), email=email)
        return self._tool.accounts.invite(self._admin.workspace_id, email, invitation.role)

    def invite_again(self, account_id: UUID) -> tuple[str, str]:
        """Their address, and a token with which they can choose a new password."""
        for email in (each.account.email for each in self.all() if each.account.id == account_id):
            return email, self._tool.accounts.invite(self._admin.workspace_id, email)
        raise NotFound

    def revoke(self, account_id: UUID) -> None:
        self._tool.accounts.revoke(self._admin.workspace_id, self.set_role(account_id, None).email)

    def set_role(self, account_id: UUID, role: Role | None) -> Account:
        """Never their own, and one at a time, so that two admins cannot remove each other."""
        with self._tool.database.writing() as db:
            exclusively(db)
            account, admin = db.get(Account, account_id), db.get_one(Person, self._admin.id)
            if (
                not account
                or account.workspace_id != admin.workspace_id
                or admin.staff_role != "admin"
            ):
                raise NotFound
            if account.person_id == admin.id:
                raise NotAllowedNow(N_("Another admin has to change your own access."))
            db.get_one(Person, account.person_id).staff_role = role
        return account
