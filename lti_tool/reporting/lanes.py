"""Sharing a worker's threads, so that an LMS or LRS that is silent holds only a few of them."""

import threading
from collections import Counter
from typing import Any
from uuid import UUID

from sqlalchemy import ColumnElement, select

from lti_tool.store.tables import Delivery, Link

# Canvas throttles at about twelve calls at once, from all workers together.
AT_ONCE = 3
AT_ONCE_IF_UNREACHABLE = 1

_ROWS = Delivery.metadata.tables[Delivery.__tablename__]
_LINKS = Link.metadata.tables[Link.__tablename__]
_LMS = select(_LINKS.c.platform_id).where(_LINKS.c.id == _ROWS.c.link_id).scalar_subquery()
DESTINATIONS: dict[str, ColumnElement[Any]] = {
    "grade": _LMS,
    "course": _LMS,
    "statement": _ROWS.c.workspace_id,
}


class Lanes:
    """Of one kind of delivery. What has no destination is never held back."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._sending: Counter[UUID] = Counter()
        self._unreachable: set[UUID] = set()

    def full(self) -> list[UUID]:
        with self._lock:
            return [lane for lane in self._sending if self._is_full(lane)]

    def enter(self, lane: UUID | None) -> bool:
        with self._lock:
            if lane is not None:
                if self._is_full(lane):
                    return False
                self._sending[lane] += 1
            return True

    def leave(self, lane: UUID | None, *, reached: bool) -> None:
        if lane is not None:
            with self._lock:
                self._sending[lane] -= 1
                (self._unreachable.discard if reached else self._unreachable.add)(lane)

    def _is_full(self, lane: UUID) -> bool:
        most = AT_ONCE_IF_UNREACHABLE if lane in self._unreachable else AT_ONCE
        return self._sending[lane] >= most
