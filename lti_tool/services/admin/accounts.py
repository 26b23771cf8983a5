"""Accounts, for designers, reviewers and admins who have no LMS to launch from."""

from datetime import timedelta
from functools import cache
from uuid import UUID

from sqlalchemy import delete, select
from sqlalchemy.orm import Session
from werkzeug.security import check_password_hash, generate_password_hash

from engine.errors import N_, Refusal
from lti_tool.lti.tokens import digest, new_token
from lti_tool.services.errors import NotFound
from lti_tool.store.base import now
from lti_tool.store.database import Database, exclusively
from lti_tool.store.tables import Account, Person, Visit

INVITATION_LIFETIME = timedelta(days=7)


@cache
def _nobodys_hash() -> str:
    return generate_password_hash(new_token())


def _by_email(db: Session, email: str) -> Account | None:
    address = email.strip().casefold()
    return db.scalar(select(Account).filter_by(email=address)) if address.isprintable() else None


def _sign_out(db: Session, account: Account) -> None:
    account.stamp = new_token()
    db.execute(delete(Visit).filter_by(person_id=account.person_id))


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def invite(self, workspace: UUID, email: str, role: str | None = None) -> str:
        """A token for choosing a password, once. Inviting again is how a password is reset."""
        address, token = email.strip().casefold(), new_token()
        if not all(address.partition("@")) or not address.isprintable():
            raise Refusal(f"{email!r} is not an email address.")
        with self._database.writing() as db:
            exclusively(db)
            if (account := _by_email(db, address)) is None:
                db.add(person := Person(workspace_id=workspace, subject=address, name=address))
                db.flush()
                account = Account(
                    workspace_id=workspace, person_id=person.id, email=address, stamp=new_token()
                )
                db.add(account)
            if account.workspace_id != workspace:
                raise Refusal(f"{address} has an account in another workspace.")
            person = db.get_one(Person, account.person_id)
            person.staff_role = role or person.staff_role or "designer"
            account.invitation_hash, account.invited_at = digest(token), now()
        return token

    def revoke(self, workspace: UUID, email: str) -> None:
        with self._database.writing() as db:
            account = _by_email(db, email)
            if account is None or account.workspace_id != workspace:
                raise NotFound(f"Nobody has the address {email}.")
            account.password_hash = account.invitation_hash = None
            _sign_out(db, account)

    def invited(self, token: str) -> Account:
        with self._database.reading() as db:
            return self._invited(db, token)

    def accept(self, token: str, password: str) -> Account:
        password_hash = generate_password_hash(password)
        with self._database.writing() as db:
            exclusively(db)
            account = self._invited(db, token)
            account.password_hash, account.invitation_hash = password_hash, None
            _sign_out(db, account)
        return account

    def sign_in(self, email: str, password: str) -> Account | None:
        with self._database.reading() as db:
            account = _by_email(db, email)
        # An unknown address takes as long as a known one.
        known = (account and account.password_hash) or _nobodys_hash()
        return account if check_password_hash(known, password) else None

    def signed_in(self, stamp: str) -> Account | None:
        with self._database.reading() as db:
            return db.scalar(select(Account).filter_by(stamp=stamp))

    def sign_out(self, account: Account) -> None:
        with self._database.writing() as db:
            _sign_out(db, db.get_one(Account, account.id))

    def _invited(self, db: Session, token: str) -> Account:
        query = select(Account).filter_by(invitation_hash=digest(token))
        if account := db.scalar(query.where(Account.invited_at > now() - INVITATION_LIFETIME)):
            return account
        raise NotFound(N_("This invitation has been used, or has expired. Please ask for another."))
