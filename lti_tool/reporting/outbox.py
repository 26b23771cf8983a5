"""Delivering what is owed. The rows are the truth, and the queue only says when to look."""

import logging
from collections import defaultdict
from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

import requests
from sqlalchemy import ColumnElement, Row, Select, bindparam, null, select, update
from sqlalchemy.orm import Session

from engine.errors import N_
from lti_tool.reporting.lanes import DESTINATIONS, Lanes
from lti_tool.store.base import now
from lti_tool.store.database import Database, get_or_create
from lti_tool.store.leases import Leases
from lti_tool.store.tables import Delivery

log = logging.getLogger(__name__)

# Renewed while a send lasts. It outlasts the timeout of a killed worker's last call.
LEASE = timedelta(seconds=30)
LONGEST_WAIT = timedelta(minutes=30)
_UNREACHABLE = N_("The other system could not be reached.")


class Undelivered(Exception):
    """Why a send failed, in words for an instructor."""

    def __init__(self, problem: str, *, strikes: int | None = None) -> None:
        """After so many tries in a row that meet it, it waits for a person."""
        super().__init__(problem)
        self.problem = problem
        self.strikes = strikes


Sender = Callable[[Delivery], None]
Served = Callable[[Session], list[UUID] | None]
"""The workspaces that a kind can be sent for, or None for all."""


def owe(
    db: Session,
    workspace_id: UUID,
    kind: str,
    key: str,
    payload: dict[str, Any],
    link_id: UUID | None = None,
    attempt_id: UUID | None = None,
    due_at: datetime | None = None,
) -> None:
    """One row holds the latest of what a key is owed, so that nothing can arrive out of order."""
    new: dict[str, Any] = {
        "workspace_id": workspace_id,
        "kind": kind,
        "link_id": link_id,
        "payload": payload,
    }
    new["owed_at"] = due_at or now()
    row = get_or_create(
        db, Delivery, {"key": key}, attempt_id=attempt_id, due_at=due_at or now(), **new
    )
    db.refresh(row, with_for_update=True)
    if row.payload != payload:
        row.owed_at = due_at or now()
        row.attempt_id, row.payload, row.revision = attempt_id, payload, row.revision + 1
        row.state, row.tries, row.problem, row.due_at = "owed", 0, None, due_at or now()


# Built once, and on the table: with mapped objects the bookkeeping costs more than the send.
_ROWS = Delivery.metadata.tables[Delivery.__tablename__]
_DUE = (
    select(_ROWS)
    .filter_by(state="owed", kind=bindparam("kind"))
    .where(_ROWS.c.due_at <= bindparam("now"))
    .where(_ROWS.c.leased_until.is_(None) | (_ROWS.c.leased_until < bindparam("now")))
    .order_by(_ROWS.c.due_at)
    .limit(1)
)
_NEXT = _DUE.with_for_update(skip_locked=True)
_ONE = _ROWS.c.id == bindparam("row")
_STANDING = select(_ROWS.c.revision, _ROWS.c.leased_at).where(_ONE).with_for_update()
_CHANGE = update(_ROWS).where(_ONE)


def save_memo(database: Database, delivery: Delivery) -> None:
    """For what must outlast a kill during the send. Otherwise it is saved with the outcome."""
    with database.writing() as db:
        db.execute(_CHANGE, {"row": delivery.id, "memo": delivery.memo})


class Outbox:
    def __init__(
        self, database: Database, senders: dict[str, Sender], served: Mapping[str, Served]
    ) -> None:
        """What has no sender, or belongs to a workspace that is not served, stays owed."""
        self._database = database
        self.senders = senders
        self._served = served
        self._leases = Leases(database, Delivery.leased_at, Delivery.leased_until, LEASE)
        self._lanes = defaultdict(Lanes, {kind: Lanes() for kind in DESTINATIONS})

    def kinds_due(self) -> list[str]:
        with self._database.reading() as db:
            return [k for k in self.senders if self._first(db, _DUE, k)]

    def _first(
        self, db: Session, due: Select[*tuple[Any, ...]], kind: str
    ) -> Row[*tuple[Any, ...]] | None:
        only = self._served[kind](db) if kind in self._served else None
        if only == []:
            return None
        query = due.where(_ROWS.c.workspace_id.in_(only)) if only else due
        lane = DESTINATIONS.get(kind, null())
        if full := self._lanes[kind].full():
            query = query.where(lane.is_(None) | lane.not_in(full))
        query = query.add_columns(lane.label("lane"))
        return db.execute(query, {"kind": kind, "now": now()}).first()

    def deliver_due(self, kind: str, stopped: Callable[[], bool] = lambda: False) -> None:
        """Sends everything of this kind that is due. Any number of workers may do so at once."""
        sent, failure = None, None
        while kind in self.senders:
            lanes, lane = self._lanes[kind], None
            try:
                with self._database.writing() as db:
                    if sent:
                        _record(db, sent, failure)
                    row = None if stopped() else self._first(db, _NEXT, kind)
                    while row and not lanes.enter(row.lane):
                        row = self._first(db, _NEXT, kind)
                    if row is None:
                        return
                    lane = row.lane
                    sent = _claim(db, row)
                with self._leases.renewing(sent.id, sent.leased_at):
                    failure = self._send(sent)
            finally:
                lanes.leave(lane, reached=not failure or failure.problem != _UNREACHABLE)
            if failure:
                log.warning("Delivery %s of a %s: %s", sent.id, kind, failure.problem)

    def _send(self, delivery: Delivery) -> Undelivered | None:
        try:
            self.senders[delivery.kind](delivery)
        except Undelivered as failure:
            return failure
        except requests.RequestException as error:
            log.warning("Delivery %s met %s", delivery.id, type(error).__name__)
            return Undelivered(_UNREACHABLE)
        except Exception:
            log.exception("Delivery %s failed", delivery.id)
            return Undelivered(N_("Something went wrong here. The server's log says what."))
        return None

    def send_again(self, which: ColumnElement[bool]) -> None:
        """Makes these due now, whatever became of them before."""
        fresh = {"state": "owed", "tries": 0, "strikes": 0, "due_at": now(), "owed_at": now()}
        with self._database.writing() as db:
            db.execute(
                update(Delivery).where(which).values(revision=Delivery.revision + 1, **fresh)
            )


def _claim(db: Session, row: Row[*tuple[Any, ...]]) -> Delivery:
    """A copy of the row, which belongs to no session."""
    lease = {"leased_at": now(), "leased_until": now() + LEASE}
    db.execute(_CHANGE, {"row": row.id, **lease})
    return Delivery(**{column.name: getattr(row, column.name) for column in _ROWS.c} | lease)


def _record(db: Session, sent: Delivery, failure: Undelivered | None) -> None:
    # Its attempt may have been erased meanwhile.
    if (row := db.execute(_STANDING, {"row": sent.id}).first()) is None:
        return
    # A newer grade that arrived during the send is owed, whatever became of this one.
    changes = _outcome(sent, failure) if row.revision == sent.revision else {"state": "owed"}
    if row.leased_at == sent.leased_at:
        changes |= {"leased_at": None, "leased_until": None, "memo": sent.memo}
    db.execute(_CHANGE, {"row": sent.id, **changes})


def _outcome(sent: Delivery, failure: Undelivered | None) -> dict[str, Any]:
    problem = failure.problem if failure else None
    tries, strikes = sent.tries + 1, sent.strikes + 1 if problem == sent.problem else 1
    counts = {"tries": tries, "strikes": strikes, "problem": problem}
    if failure is None:
        return counts | {"state": "sent"}
    if failure.strikes and strikes >= failure.strikes:
        return counts | {"state": "refused"}
    return counts | {"due_at": now() + min(timedelta(seconds=2 ** min(tries, 20)), LONGEST_WAIT)}
