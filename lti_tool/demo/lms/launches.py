"""Launches that have been started and not yet authorised."""

import json
from dataclasses import dataclass
from secrets import token_urlsafe
from typing import Literal

from lti_tool.demo.lms.course import Link, Person


@dataclass(frozen=True)
class Launch:
    person: Person
    link: Link
    target: Literal["iframe", "window"]


class PendingLaunches:
    """Kept in memory, since a launch is over within seconds."""

    def __init__(self) -> None:
        self._by_hint: dict[str, Launch] = {}

    def add(self, launch: Launch) -> str:
        # Moodle's hint is JSON, which a tool has to hand back intact.
        hint = json.dumps(
            {"cmid": launch.link.id, "launchid": token_urlsafe()}, separators=(",", ":")
        )
        self._by_hint[hint] = launch
        return hint

    def take(self, hint: str) -> Launch | None:
        """A hint works once."""
        return self._by_hint.pop(hint, None)
