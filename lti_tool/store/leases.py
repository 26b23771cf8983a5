"""Holding a row for as long as this process lives and works on it, and little longer."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import select, update
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import InstrumentedAttribute

from lti_tool.store.base import now
from lti_tool.store.database import Database

log = logging.getLogger(__name__)

RENEWALS_PER_LEASE = 5
Time = InstrumentedAttribute[datetime | None]


class Leases:
    """A lease is known by its row and by when it was taken. One statement renews them all."""

    def __init__(self, database: Database, since: Time, until: Time, length: timedelta) -> None:
        self._database = database
        self._since, self._until, self._length = since, until, length
        self._held: set[tuple[UUID, datetime | None]] = set()
        self._lock = threading.Lock()
        self._is_renewing = False

    @contextmanager
    def renewing(self, row_id: UUID, since: datetime | None) -> Iterator[None]:
        with self._lock:
            self._held.add((row_id, since))
            if not self._is_renewing:
                threading.Thread(target=self._renew_while_held, name="leases", daemon=True).start()
                self._is_renewing = True
        try:
            yield
        finally:
            with self._lock:
                self._held.discard((row_id, since))

    def _renew_while_held(self) -> None:
        while True:
            time.sleep(self._length.total_seconds() / RENEWALS_PER_LEASE)
            with self._lock:
                if not (held := dict(self._held)):
                    self._is_renewing = False
                    return
            try:
                self._renew(held)
            except SQLAlchemyError as error:
                log.warning("Leases could not be renewed: %s", type(error).__name__)

    def _renew(self, held: dict[UUID, datetime | None]) -> None:
        table = self._since.class_.__table__
        ours = select(table.c.id).where(table.c.id.in_(held), self._since.in_(held.values()))
        # Waiting for one locked row would hold up the rest, and could deadlock.
        free = table.c.id.in_(ours.with_for_update(skip_locked=True, key_share=True).correlate())
        with self._database.writing() as db:
            db.execute(update(table).where(free).values({self._until.key: now() + self._length}))
