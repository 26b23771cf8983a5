"""Delivering what is owed. The rows are the truth, and the queue only says when to look."""

import logging
from collections.abc import Callable
from datetime import timedelta
from typing import Any
from uuid import UUID

import requests
from sqlalchemy import ColumnElement, Select, select, update
from sqlalchemy.orm import Session

from engine.errors import N_
from lti_tool.store.base import now
from lti_tool.store.database import Database, get_or_create
from lti_tool.store.tables import Delivery

log = logging.getLogger(__name__)

# Longer than a send can take: a read and a post, each with its token, at their timeouts.
LEASE = timedelta(seconds=150)
LONGEST_WAIT = timedelta(minutes=30)


class Undelivered(Exception):
    """Why a send failed, in words for an instructor."""

    def __init__(self, problem: str, *, strikes: int | None = None) -> None:
        """After so many tries in a row that meet it, it waits for a person."""
        super().__init__(problem)
        self.problem = problem
        self.strikes = strikes


Sender = Callable[[Delivery], None]


def owe(
    db: Session,
    workspace_id: UUID,
    kind: str,
    key: str,
    payload: dict[str, Any],
    link_id: UUID | None = None,
    attempt_id: UUID | None = None,
) -> None:
    """One row holds the latest of what a key is owed, so that nothing can arrive out of order."""
    new = {"workspace_id": workspace_id, "kind": kind, "link_id": link_id, "payload": payload}
    row = get_or_create(db, Delivery, {"key": key}, attempt_id=attempt_id, **new)
    db.refresh(row, with_for_update=True)
    if row.payload != payload:
        row.attempt_id, row.payload, row.revision = attempt_id, payload, row.revision + 1
        row.state, row.tries, row.problem, row.due_at = "owed", 0, None, now()


def _due(kind: str) -> Select[Delivery]:
    free = Delivery.leased_until.is_(None) | (Delivery.leased_until < now())
    return select(Delivery).filter_by(state="owed", kind=kind).where(Delivery.due_at <= now(), free)


class Outbox:
    def __init__(self, database: Database, senders: dict[str, Sender]) -> None:
        """A kind that has no sender stays owed until it gets one."""
        self._database = database
        self.senders = senders

    def kinds_due(self) -> list[str]:
        with self._database.reading() as db:
            return [kind for kind in self.senders if db.scalar(_due(kind).limit(1))]

    def deliver_due(self, kind: str) -> None:
        """Sends everything of this kind that is due. Any number of workers may do so at once."""
        while kind in self.senders and (delivery := self._claim(kind)):
            self._record(delivery, self._send(delivery))

    def _claim(self, kind: str) -> Delivery | None:
        due = _due(kind).order_by(Delivery.due_at)
        with self._database.writing() as db:
            delivery = db.scalar(due.limit(1).with_for_update(skip_locked=True))
            if delivery:
                delivery.leased_until = now() + LEASE
        return delivery

    def _send(self, delivery: Delivery) -> Undelivered | None:
        try:
            self.senders[delivery.kind](delivery)
        except Undelivered as failure:
            return failure
        except requests.RequestException as error:
            log.warning("Delivery %s met %s", delivery.id, type(error).__name__)
            return Undelivered(N_("The other system could not be reached."))
        except Exception:
            log.exception("Delivery %s failed", delivery.id)
            return Undelivered(N_("Something went wrong here. The server's log says what."))
        return None

    def _record(self, sent: Delivery, failure: Undelivered | None) -> None:
        with self._database.writing() as db:
            # Its attempt may have been erased meanwhile.
            if (row := db.get(Delivery, sent.id, with_for_update=True)) is None:
                return
            if row.leased_until == sent.leased_until:
                row.leased_until = None
            # A newer grade arrived during the send, and is owed whatever became of this one.
            if row.revision != sent.revision:
                row.state = "owed"
                return
            row.tries += 1
            problem = failure.problem if failure else None
            row.strikes, row.problem = row.strikes + 1 if problem == row.problem else 1, problem
            if failure is None:
                row.state = "sent"
            elif failure.strikes and row.strikes >= failure.strikes:
                row.state = "refused"
            else:
                row.due_at = now() + min(timedelta(seconds=2 ** min(row.tries, 20)), LONGEST_WAIT)
        if failure:
            log.warning("Delivery %s of a %s: %s", sent.id, sent.kind, failure.problem)

    def send_again(self, which: ColumnElement[bool]) -> None:
        """Makes these due now, whatever became of them before."""
        fresh = {"state": "owed", "tries": 0, "strikes": 0, "due_at": now()}
        with self._database.writing() as db:
            db.execute(
                update(Delivery).where(which).values(revision=Delivery.revision + 1, **fresh)
            )
