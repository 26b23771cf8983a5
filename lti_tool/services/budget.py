"""Metering model use against a workspace's monthly budget, and against each embed key's cap."""

from collections.abc import Iterable
from uuid import UUID

from sqlalchemy import bindparam, func, select, update
from sqlalchemy.orm import Session

from engine.ai.catalogue import budgeted
from engine.ai.door import Usage
from engine.errors import N_
from lti_tool.services.errors import BudgetSpent
from lti_tool.store.base import now
from lti_tool.store.database import get_or_create
from lti_tool.store.tables import Content, Spending, Visit, Workspace

SIGNED_IN = "signed-in"
KEYS_SHARE = 0.5
"""Embed keys stop once this much of a budget is theirs, so that they cannot starve graded work."""

COUNTS = ("input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens")

_ROWS = Spending.metadata.tables[Spending.__tablename__]
_MONTH = _ROWS.c.workspace_id == bindparam("workspace"), _ROWS.c.month == bindparam("this_month")
_TOKENS = func.sum(budgeted(*(_ROWS.c[name] for name in COUNTS)))
_SPENT = select(_ROWS.c.payer, _TOKENS).where(*_MONTH).group_by(_ROWS.c.payer)
_CAPS = select(
    Workspace.monthly_tokens,
    select(Content.embed_monthly_tokens).filter_by(id=bindparam("key")).scalar_subquery(),
).where(Workspace.id == bindparam("workspace"))
_ADD = (
    update(_ROWS)
    .where(*_MONTH, _ROWS.c.payer == bindparam("who"), _ROWS.c.model == bindparam("used"))
    .values({name: _ROWS.c[name] + bindparam(f"more_{name}") for name in COUNTS})
)


def key_of(visit: Visit) -> UUID | None:
    """The content whose embed key pays. None for someone who is known."""
    return None if visit.person_id else visit.content_id


def this_month() -> str:
    return f"{now():%Y-%m}"


def spent(db: Session, workspace_id: UUID) -> dict[str, int]:
    """This month's tokens, by payer."""
    rows = db.execute(_SPENT, {"workspace": workspace_id, "this_month": this_month()}).all()
    return {payer: int(total or 0) for payer, total in rows}


def check(db: Session, workspace_id: UUID, key: UUID | None) -> None:
    budget, cap = db.execute(_CAPS, {"workspace": workspace_id, "key": key}).one()
    by_payer = spent(db, workspace_id)
    total = sum(by_payer.values())
    over = budget is not None and total >= budget
    if key:
        by_keys = total - by_payer.get(SIGNED_IN, 0)
        over |= budget is not None and by_keys >= budget * KEYS_SHARE
        over |= by_payer.get(key.hex, 0) >= cap
    if over:
        raise BudgetSpent(
            N_("This month's AI budget is spent. Your work is kept: please tell whoever set it.")
        )


def charge(db: Session, workspace_id: UUID, key: UUID | None, usage: Iterable[Usage]) -> None:
    payer, month = key.hex if key else SIGNED_IN, this_month()
    calls = [each for each in usage if each.tokens]
    # In order, so that two transactions never wait for each other's rows.
    for model in sorted({each.model for each in calls}):
        its = [each for each in calls if each.model == model]
        more = {f"more_{name}": sum(getattr(each, name) for each in its) for name in COUNTS}
        values = {"workspace": workspace_id, "this_month": month, "who": payer, "used": model}
        if not db.connection().execute(_ADD, values | more).rowcount:
            account = {"workspace_id": workspace_id, "month": month, "payer": payer}
            get_or_create(db, Spending, account | {"model": model})
            db.execute(_ADD, values | more)
