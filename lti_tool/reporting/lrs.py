"""Sending a stored statement. tincan's own client has no timeout, and can mix up ids."""

from requests import Response

from config.settings import Settings
from engine.errors import N_
from lti_tool.lti.http import Http
from lti_tool.reporting.outbox import Undelivered
from lti_tool.store.tables import Delivery


class StatementSender:
    def __init__(self, url: str, settings: Settings) -> None:
        self._url = f"{url.rstrip('/').removesuffix('/statements')}/statements"
        self._http = Http()
        self._http.headers["X-Experience-API-Version"] = "1.0.3"
        if settings.lrs_username and settings.lrs_password:
            # As bytes, or requests would insist on Latin-1.
            self._http.auth = (  # type: ignore[assignment]
                settings.lrs_username.encode(),
                settings.lrs_password.get_secret_value().encode(),
            )

    def look(self) -> Response:
        """A read that writes nothing, to try the address and the password."""
        return self._http.get(self._url, params={"limit": 1})

    def __call__(self, delivery: Delivery) -> None:
        response = self._http.put(
            self._url, params={"statementId": delivery.key}, json=delivery.payload
        )
        # 409 means that the LRS holds this id, and only this statement ever has it.
        if response.ok or response.status_code == 409:
            return
        if response.status_code in (400, 413, 422):
            raise Undelivered(N_("The LRS refused the statement."), strikes=1)
        if response.status_code in (401, 403, 404):
            raise Undelivered(N_("The LRS's address, user name or password is wrong."))
        raise Undelivered(N_("The LRS is busy or down."))
