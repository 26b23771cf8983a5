"""Counting requests in fixed windows: in PostgreSQL for all processes, or beside SQLite in one."""

import threading
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import bindparam, case, delete
from sqlalchemy.dialects.postgresql import insert

from lti_tool.lti.tokens import digest
from lti_tool.store.base import Base, now
from lti_tool.store.database import Database
from lti_tool.store.tables import RateWindow

DRAWS_PER_WINDOW = 50
"""A process draws this share of a limit at a time, so most requests ask the database nothing."""
_TIDY_EVERY = timedelta(minutes=1)

_ROWS = Base.metadata.tables[RateWindow.__tablename__]
_NEW = insert(_ROWS)
_IS_OVER = _ROWS.c.ends_at <= bindparam("now")
_DRAW = _NEW.on_conflict_do_update(
    index_elements=["key"],
    set_={
        "used": case((_IS_OVER, 0), else_=_ROWS.c.used) + _NEW.excluded.used,
        "ends_at": case((_IS_OVER, _NEW.excluded.ends_at), else_=_ROWS.c.ends_at),
    },
).returning(_ROWS.c.used, _ROWS.c.ends_at)


@dataclass(frozen=True)
class Rate:
    requests: int
    window: timedelta


@dataclass
class _Share:
    """What this process has drawn of one window, and not yet used."""

    ends_at: datetime
    left: int = 0
    was_the_last: bool = False


class Allowances:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._shares: dict[tuple[Rate, str], _Share] = {}
        self._lock = threading.Lock()
        self._tidied_at = now()

    def wait(self, rate: Rate, who: str) -> timedelta | None:
        """Counts one request. If it is one too many, says how long until the next is allowed."""
        while True:
            with self._lock:
                at = now()
                self._tidy(at)
                if (share := self._shares.get((rate, who))) and share.ends_at > at:
                    if share.left:
                        share.left -= 1
                        return None
                    if share.was_the_last:
                        return share.ends_at - at
                elif self._database.is_sqlite:
                    self._shares[rate, who] = _Share(at + rate.window, rate.requests, True)
                    continue
            self._draw(rate, who)

    def _draw(self, rate: Rate, who: str) -> None:
        at, wanted = now(), max(rate.requests // DRAWS_PER_WINDOW, 1)
        key = digest(f"{rate.requests} {rate.window} {who!a}")
        values = {"key": key, "used": wanted, "ends_at": at + rate.window, "now": at}
        with self._database.engine.begin() as connection:
            used, ends_at = connection.execute(_DRAW, values).one()
        with self._lock:
            share = self._shares.get((rate, who))
            if share is None or share.ends_at < ends_at:
                share = self._shares[rate, who] = _Share(ends_at)
            if share.ends_at == ends_at:
                share.left += max(wanted - max(used - rate.requests, 0), 0)
                # Only once a draw has come back empty, since earlier ones may be on their way.
                share.was_the_last |= used - wanted >= rate.requests

    def _tidy(self, at: datetime) -> None:
        if at - self._tidied_at > _TIDY_EVERY:
            self._shares = {key: s for key, s in self._shares.items() if s.ends_at > at}
            self._tidied_at = at

    def expire(self) -> None:
        with self._database.writing() as db:
            db.execute(delete(RateWindow).where(RateWindow.ends_at <= now()))
