"""What the views share: the running LMS and who is looking at it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, cast
from urllib.parse import quote

from flask import abort, current_app, request, session, url_for

from lti_tool.demo.lms.course import STUDENTS, Link, Person, find_person
from lti_tool.demo.lms.gradebook import Gradebook
from lti_tool.demo.lms.keys import Keys
from lti_tool.demo.lms.launches import PendingLaunches
from lti_tool.demo.lms.registration import Tool
from lti_tool.demo.lms.tokens import Tokens

EXTENSION = "practice_lms"


@dataclass(frozen=True)
class Site:
    url: str
    tool: Tool
    links: Mapping[str, Link]
    keys: Keys
    tokens: Tokens
    gradebook: Gradebook
    launches: PendingLaunches

    @property
    def columns(self) -> dict[str, Link]:
        return {link.id: link for link in self.links.values() if link.graded}

    def link(self, link_id: str) -> Link:
        return self.links.get(link_id) or abort(404, "This course has no such activity.")

    def column(self, link_id: str) -> Link:
        return self.columns.get(link_id) or abort(404, "The gradebook has no such column.")

    def url_for(self, endpoint: str, **values: Any) -> str:
        """An absolute address under the public one, whichever host name the request used."""
        path = url_for(endpoint, **values)
        return self.url + path.removeprefix(quote(request.script_root))


def site() -> Site:
    return cast(Site, current_app.extensions[EXTENSION])


def signed_in() -> Person | None:
    return find_person(session.get("person"))


def sign_in(person: Person) -> None:
    session["person"] = person.id


def viewer() -> Person:
    """A new visitor sees the course as the first student."""
    return signed_in() or STUDENTS[0]
