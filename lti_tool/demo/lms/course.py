"""The one course: its links, its gradebook's columns, and what the instructor has set for each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from secrets import token_hex
from typing import Any

import sqlalchemy as sa

from lti_tool.demo.lms.database import Records

COURSE_TITLE = "Practice course"
CONTEXT = {"id": "1", "label": "PRACTICE", "title": COURSE_TITLE}
MAXIMUM_GRADE = 100


@dataclass(frozen=True)
class Link:
    """A link to the tool. `activity`, if there is one, is sent beside the `custom` parameters."""

    id: str
    title: str
    description: str
    activity: str = ""
    graded: bool = True
    custom: Mapping[str, str] = field(default_factory=dict)
    url: str | None = None


@dataclass(frozen=True)
class Column:
    """A line item. A link's own column has the link's id; any other was created by the tool."""

    id: str
    label: str
    maximum: float = MAXIMUM_GRADE
    link_id: str | None = None
    resource_id: str | None = None
    tag: str | None = None
    review_url: str | None = None
    review_custom: Mapping[str, str] = field(default_factory=dict)
    text_only: bool = False

    @property
    def created_by_tool(self) -> bool:
        return self.id != self.link_id


@dataclass(frozen=True)
class Settings:
    """Of a link or a column. Each LMS heeds only some of them."""

    published: bool = True
    locked: bool = False
    pass_fail: bool = False
    due: datetime | None = None
    attempt_limit: int | None = None


def new_id(kind: str) -> str:
    return f"{kind}-{token_hex(4)}"


class Course:
    def __init__(self, engine: sa.Engine, links: Sequence[Link]) -> None:
        # These are given afresh on every run, so only what is added to them is stored.
        self._given_links = {link.id: link for link in links}
        self._given_columns = {
            link.id: Column(link.id, link.title, link_id=link.id) for link in links if link.graded
        }
        self._links = Records(engine, "link", Link)
        self._columns = Records(engine, "column", Column)
        self._settings = Records(engine, "settings", Settings)

    @property
    def links(self) -> dict[str, Link]:
        return self._given_links | self._links.all()

    @property
    def columns(self) -> dict[str, Column]:
        return self._given_columns | self._columns.all()

    def columns_of(self, link: Link) -> list[Column]:
        return [column for column in self.columns.values() if column.link_id == link.id]

    def add_column(self, column: Column) -> None:
        self._columns.put(column.id, column)

    def add_link(self, link: Link, column: Column | None, settings: Settings) -> None:
        self._settings.put(link.id, settings)
        if column:
            self.add_column(replace(column, id=link.id, link_id=link.id, label=link.title))
        self._links.put(link.id, link)

    def duplicate(self, link: Link, *, published: bool) -> None:
        copy = replace(link, id=new_id("link"), title=f"{link.title} (copy)")
        settings = replace(self.settings(link.id), published=published, locked=False)
        self.add_link(copy, self.columns.get(link.id), settings)

    def settings(self, of: str) -> Settings:
        return self._settings.get(of, Settings())

    def configure(self, of: str, **changes: Any) -> None:
        self._settings.change(of, Settings(), lambda settings: replace(settings, **changes))
