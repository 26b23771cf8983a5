"""What a workspace has used, month by month."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from datetime import date
from typing import TypeVar
from uuid import UUID

from sqlalchemy import select

from lti_tool.authoring.cost import Bill, Use
from lti_tool.services import budget
from lti_tool.store.database import Database
from lti_tool.store.tables import Content, Spending

MONTHS = 13
Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True)
class Month:
    first_day: date
    total: Bill
    by_model: dict[str, Bill]
    by_key: dict[str | None, Bill]
    """By the id of the key's content. None is for people who are signed in."""


def months(database: Database, workspace: UUID) -> list[Month]:
    """This month first, then the latest others in which anything was used."""
    used = select(Spending.month).filter_by(workspace_id=workspace).distinct()
    with database.reading() as db:
        latest = db.scalars(used.order_by(Spending.month.desc()).limit(MONTHS)).all()
        recent = (
            select(Spending).filter_by(workspace_id=workspace).where(Spending.month.in_(latest))
        )
        rows = db.scalars(recent).all()
        named = db.execute(select(Content.id, Content.slug).filter_by(workspace_id=workspace))
        slugs = {content_id.hex: slug for content_id, slug in named}
    return [
        _month(month, [row for row in rows if row.month == month], slugs)
        for month in sorted({budget.this_month(), *latest}, reverse=True)
    ]


def _month(month: str, rows: list[Spending], slugs: dict[str, str]) -> Month:
    return Month(
        first_day=date.fromisoformat(f"{month}-01"),
        total=_bill(rows),
        by_model=_split(rows, lambda row: row.model),
        by_key=_split(rows, lambda row: slugs.get(row.payer)),
    )


def _bill(rows: Iterable[Spending]) -> Bill:
    uses = (Use(row.model, **{name: getattr(row, name) for name in budget.COUNTS}) for row in rows)
    return Bill(tuple(uses))


def _split(rows: list[Spending], by: Callable[[Spending], Key]) -> dict[Key, Bill]:
    """The largest first."""
    groups = defaultdict(list)
    for row in rows:
        groups[by(row)].append(row)
    bills = ((key, _bill(group)) for key, group in groups.items())
    return dict(sorted(bills, key=lambda pair: -pair[1].tokens))
