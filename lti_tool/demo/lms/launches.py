"""Launches that have been started and not yet finished."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from secrets import token_urlsafe
from typing import Literal

from lti_tool.demo.lms.course import Link
from lti_tool.demo.lms.roster import Person

LTI = "https://purl.imsglobal.org/spec/lti/claim/"
DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"


@dataclass(frozen=True)
class Launch:
    person: Person
    link: Link | None
    """None while one is being chosen."""
    url: str
    target: Literal["iframe", "window"] = "iframe"
    message_type: str = "LtiResourceLinkRequest"
    custom: Mapping[str, str] = field(default_factory=dict)
    claims: Mapping[str, object] = field(default_factory=dict)
    """Those that only this type of message has."""


class PendingLaunches:
    """Kept in memory, since a launch is over within seconds."""

    def __init__(self) -> None:
        self._by_hint: dict[str, Launch] = {}

    def add(self, launch: Launch) -> str:
        # Moodle's hint is JSON, which a tool has to hand back intact.
        module = {"cmid": launch.link.id} if launch.link else {}
        hint = json.dumps(module | {"launchid": token_urlsafe()}, separators=(",", ":"))
        self._by_hint[hint] = launch
        return hint

    def take(self, hint: str) -> Launch | None:
        """A hint works once."""
        return self._by_hint.pop(hint, None)
