"""Registrations with an LMS, and the invitations that let an LMS's administrator make one."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.orm import Session

from engine.errors import N_, Refusal
from lti_tool.lti.registration import Registration
from lti_tool.lti.tokens import digest, new_token
from lti_tool.services.errors import NotFound
from lti_tool.store.base import now
from lti_tool.store.database import Database, exclusively, get_or_create
from lti_tool.store.tables import Invitation, Platform

INVITATION_LIFETIME = timedelta(days=7)


class Platforms:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> Sequence[Platform]:
        with self._database.reading() as db:
            return db.scalars(select(Platform).order_by(Platform.created_at)).all()

    def add(self, workspace: UUID, registration: Registration) -> Platform:
        """Registering again adds the deployment and replaces the addresses."""
        with self._database.writing() as db:
            return _add(db, workspace, registration)

    def invite(self, workspace: UUID) -> str:
        token, expires_at = new_token(), now() + INVITATION_LIFETIME
        with self._database.writing() as db:
            db.add(
                Invitation(workspace_id=workspace, token_hash=digest(token), expires_at=expires_at)
            )
        return token

    def check_invitation(self, token: str) -> None:
        with self._database.reading() as db:
            _invitation(db, token)

    def accept(self, token: str, register: Callable[[], Registration]) -> Platform:
        """A try that fails leaves the invitation to be used again."""
        self.check_invitation(token)
        registration = register()
        with self._database.writing() as db:
            exclusively(db)
            db.delete(invitation := _invitation(db, token))
            # An invitation must not let its holder point someone else's registration elsewhere.
            key = registration.model_dump(include={"issuer", "client_id"})
            if db.scalar(select(Platform).filter_by(**key)):
                raise Refusal(N_("That issuer and client id are registered already."))
            return _add(db, invitation.workspace_id, registration)


def _invitation(db: Session, token: str) -> Invitation:
    query = select(Invitation).filter_by(token_hash=digest(token))
    if invitation := db.scalar(query.where(Invitation.expires_at > now())):
        return invitation
    raise NotFound(N_("This invitation has been used, or has expired. Please ask for another."))


def _add(db: Session, workspace: UUID, registration: Registration) -> Platform:
    key = registration.model_dump(include={"issuer", "client_id"})
    urls = registration.model_dump(exclude={*key, "deployment_id"}, exclude_none=True)
    platform = get_or_create(db, Platform, key, workspace_id=workspace, deployment_ids=[], **urls)
    if platform.workspace_id != workspace:
        raise Refusal("That issuer and client id are registered in another workspace.")
    if registration.deployment_id is None:
        platform.any_deployment = True
    else:
        platform.deployment_ids = sorted({*platform.deployment_ids, registration.deployment_id})
    for name, url in urls.items():
        setattr(platform, name, url)
    return platform
