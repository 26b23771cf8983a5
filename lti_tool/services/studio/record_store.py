"""A workspace's own learning record store."""

from uuid import UUID

import requests

from config.settings import is_loopback
from engine.errors import N_, Refusal
from lti_tool.reporting.lrs import Lrs
from lti_tool.reporting.outbox import Undelivered
from lti_tool.services.running import Running
from lti_tool.store.tables import Delivery, Workspace


class RecordStore:
    def __init__(self, running: Running, workspace: UUID) -> None:
        self._tool = running.tool
        self._worker = running.worker
        self._workspace = workspace

    def test(self, given: Lrs) -> None:
        try:
            self._completed(given).look()
        except Undelivered as failure:
            raise Refusal(failure.problem) from None
        except requests.RequestException:
            raise Refusal(N_("Nothing answered as an LRS at that address.")) from None

    def set(self, given: Lrs | None) -> None:
        """With none, the server's applies again. What has not been sent is tried at once."""
        document = self._completed(given).model_dump() if given else None
        with self._tool.database.writing() as db:
            db.get_one(Workspace, self._workspace).lrs = document
        self._worker.outbox.send_again(
            (Delivery.workspace_id == self._workspace)
            & (Delivery.kind == "statement")
            & (Delivery.state != "sent")
        )
        self._worker.nudge()

    def _completed(self, given: Lrs) -> Lrs:
        """The saved password stands in for a blank one, for the same address and user alone."""
        if is_loopback(given.url) and not is_loopback(self._tool.settings.base_url):
            raise Refusal(N_("That address is on this server itself, which is not allowed."))
        if given.password and not given.username:
            raise Refusal(N_("Please give the user name that goes with this password."))
        if given.password or not given.username:
            return given
        saved = self._tool.workspaces.own_lrs(self._workspace)
        if saved and (saved.url, saved.username) == (given.url, given.username):
            return given.model_copy(update={"password": saved.password})
        raise Refusal(N_("Please type the password. A new address or user name needs it again."))
