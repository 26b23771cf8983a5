"""Sending a stored statement. tincan's own client has no timeout, and can mix up ids."""

from functools import lru_cache
from typing import Annotated, Self
from uuid import UUID

from pydantic import AfterValidator, Field, StringConstraints
from requests import Response
from sqlalchemy import select
from sqlalchemy.orm import Session

from config.settings import Settings, secure_url
from engine.data import Data
from engine.errors import N_
from lti_tool.lti.http import Http
from lti_tool.reporting.outbox import Undelivered
from lti_tool.store.database import Database
from lti_tool.store.tables import Delivery, Workspace

_PRINTABLE = r"^[^\x00-\x1f]+$"
_Line = Annotated[str, StringConstraints(strip_whitespace=True, max_length=320, pattern=_PRINTABLE)]
_Password = Annotated[str, StringConstraints(max_length=4000, pattern=_PRINTABLE)]


class Lrs(Data):
    url: Annotated[_Line, AfterValidator(secure_url)]
    username: _Line | None = None
    password: _Password | None = Field(default=None, repr=False)
    include_quotes: bool = False

    @classmethod
    def of_server(cls, settings: Settings) -> "Lrs | None":
        if settings.lrs_url is None:
            return None
        return cls.model_construct(
            url=settings.lrs_url,
            username=settings.lrs_username,
            password=settings.lrs_password.get_secret_value() if settings.lrs_password else None,
            include_quotes=settings.lrs_include_quotes,
        )

    @classmethod
    def own(cls, workspace: Workspace) -> Self | None:
        return cls.model_validate(workspace.lrs) if workspace.lrs else None

    @classmethod
    def of(cls, workspace: Workspace, settings: Settings) -> "Lrs | None":
        return cls.own(workspace) or cls.of_server(settings)

    def look(self) -> None:
        """A read that writes nothing, to try the address and the password."""
        _raise_unless_ok(_http(self).get(self._statements, params={"limit": 1}))

    def send(self, delivery: Delivery) -> None:
        response = _http(self).put(
            self._statements, params={"statementId": delivery.key}, json=delivery.payload
        )
        if response.status_code in (400, 413, 422):
            raise Undelivered(N_("The LRS refused the statement."), strikes=1)
        # 409 means that the LRS holds this id, and only this statement ever has it.
        if response.status_code != 409:
            _raise_unless_ok(response)

    @property
    def _statements(self) -> str:
        return f"{self.url.rstrip('/').removesuffix('/statements')}/statements"


def _raise_unless_ok(response: Response) -> None:
    if response.status_code in (400, 401, 403, 404, 405):
        raise Undelivered(N_("The LRS's address, user name or password is wrong."))
    if not response.ok:
        raise Undelivered(N_("The LRS is busy or down."))


@lru_cache(maxsize=100)
def _http(lrs: Lrs) -> Http:
    http = Http()
    http.headers["X-Experience-API-Version"] = "1.0.3"
    if lrs.username and lrs.password:
        # As bytes, or requests would insist on Latin-1.
        http.auth = (lrs.username.encode(), lrs.password.encode())  # type: ignore[assignment]
    return http


class StatementSender:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings

    def workspaces(self, db: Session) -> list[UUID] | None:
        """Those that have an LRS. None stands for all."""
        if self._settings.lrs_url:
            return None
        return list(db.scalars(select(Workspace.id).where(Workspace.lrs.is_not(None))))

    def __call__(self, delivery: Delivery) -> None:
        with self._database.reading() as db:
            lrs = Lrs.of(db.get_one(Workspace, delivery.workspace_id), self._settings)
        if lrs is None:
            raise Undelivered(N_("No learning record store is set up."))
        lrs.send(delivery)
