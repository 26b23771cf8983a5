"""Delivering what is owed. The rows are the truth, and the queue only says when to look."""

import logging
from collections.abc import Callable
from datetime import timedelta
from uuid import UUID

import requests
from sqlalchemy import Select, select, update

from engine.errors import N_
from lti_tool.store.base import now
from lti_tool.store.database import Database
from lti_tool.store.tables import Delivery

log = logging.getLogger(__name__)

# Longer than a send can take: two tokens and two posts, each with a connect and a read timeout.
LEASE = timedelta(seconds=150)
LONGEST_WAIT = timedelta(minutes=30)


class Undelivered(Exception):
    """Why a send failed, in words for an instructor."""

    def __init__(self, problem: str, *, lasting: bool = False) -> None:
        super().__init__(problem)
        self.problem = problem
        self.lasting = lasting


Sender = Callable[[Delivery], None]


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
            row = db.get_one(Delivery, sent.id, with_for_update=True)
            if row.leased_until == sent.leased_until:
                row.leased_until = None
            # A newer grade arrived during the send, and is owed whatever became of this one.
            if row.revision != sent.revision:
                row.state = "owed"
                return
            row.tries += 1
            row.problem = failure.problem if failure else None
            if failure is None:
                row.state = "sent"
            elif failure.lasting:
                row.state = "refused"
            else:
                row.due_at = now() + min(timedelta(seconds=2 ** min(row.tries, 20)), LONGEST_WAIT)
        if failure:
            log.warning("Delivery %s of a %s: %s", sent.id, sent.kind, failure.problem)

    def send_again(self, attempt_ids: Select[UUID]) -> None:
        """Makes all that has not arrived for these attempts due now, refusals included."""
        with self._database.writing() as db:
            waiting = update(Delivery).where(
                Delivery.attempt_id.in_(attempt_ids), Delivery.state != "sent"
            )
            db.execute(waiting.values(state="owed", tries=0, due_at=now()))
