"""A workspace's own learning record store."""

from collections.abc import Iterator
from uuid import UUID

import requests

from config.settings import is_loopback
from engine.errors import N_
from engine.faults import NEEDED, Fault
from lti_tool.reporting.lrs import Lrs
from lti_tool.reporting.outbox import Undelivered
from lti_tool.services.errors import NotFound
from lti_tool.services.running import Running
from lti_tool.store.tables import Delivery, Workspace


class RecordStore:
    def __init__(self, running: Running, workspace: UUID) -> None:
        self._tool = running.tool
        self._worker = running.worker
        self._workspace = workspace
        self.own = self._tool.workspaces.own_lrs(workspace)

    def trouble(self) -> str | None:
        """What trying the connection meets."""
        if self.own is None:
            raise NotFound
        try:
            self.own.look()
        except Undelivered as failure:
            return failure.problem
        except requests.RequestException:
            return N_("Nothing answered as an LRS at that address.")
        return None

    def save(self, given: Lrs) -> list[Fault]:
        """The saved password stands in for a blank one, for the same address and user alone."""
        own = self.own
        if own and not given.password and (own.url, own.username) == (given.url, given.username):
            given = given.model_copy(update={"password": own.password})
        if not (faults := list(self._faults(given))):
            self.set(given)
        return faults

    def _faults(self, lrs: Lrs) -> Iterator[Fault]:
        if is_loopback(lrs.url) and not is_loopback(self._tool.settings.base_url):
            yield Fault(
                ("url",), N_("That address is on this server itself, which is not allowed.")
            )
        if lrs.password and not lrs.username:
            yield Fault(("username",), NEEDED)
        if lrs.username and not lrs.password:
            yield Fault(("password",), N_("Type the password for this address and user name."))

    def set(self, lrs: Lrs | None) -> None:
        """With none, the server's applies again. What has not been sent is tried at once."""
        with self._tool.database.writing() as db:
            db.get_one(Workspace, self._workspace).lrs = lrs.model_dump() if lrs else None
        self._worker.outbox.send_again(
            (Delivery.workspace_id == self._workspace)
            & (Delivery.kind == "statement")
            & (Delivery.state != "sent")
        )
        self._worker.nudge()
