"""Metering model use against a workspace's monthly budget, and against each embed key's cap."""

from collections.abc import Iterable
from uuid import UUID

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session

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


def key_of(visit: Visit) -> UUID | None:
    """The content whose embed key pays. None for someone who is known."""
    return None if visit.person_id else visit.content_id


def this_month() -> str:
    return f"{now():%Y-%m}"


def spent(db: Session, workspace_id: UUID) -> dict[str, int]:
    """This month's tokens, by payer."""
    tokens = func.sum(sum(getattr(Spending, name) for name in COUNTS))
    rows = select(Spending.payer, tokens).filter_by(workspace_id=workspace_id, month=this_month())
    return {payer: int(total or 0) for payer, total in db.execute(rows.group_by(Spending.payer))}


def check(db: Session, workspace_id: UUID, key: UUID | None) -> None:
    budget = db.get_one(Workspace, workspace_id).monthly_tokens
    by_payer = spent(db, workspace_id)
    total = sum(by_payer.values())
    over = budget is not None and total >= budget
    if key:
        by_keys = total - by_payer.get(SIGNED_IN, 0)
        over |= budget is not None and by_keys >= budget * KEYS_SHARE
        over |= by_payer.get(key.hex, 0) >= db.get_one(Content, key).embed_monthly_tokens
    if over:
        raise BudgetSpent(
            N_("This month's AI budget is spent. Your work is kept: please tell whoever set it.")
        )


def charge(db: Session, workspace_id: UUID, key: UUID | None, usage: Iterable[Usage]) -> None:
    # In order, so that two transactions never wait for each other's rows.
    for used in sorted((each for each in usage if each.tokens), key=lambda each: each.model):
        payer = key.hex if key else SIGNED_IN
        account = {"workspace_id": workspace_id, "month": this_month(), "payer": payer}
        row = get_or_create(db, Spending, account | {"model": used.model})
        more = {name: getattr(Spending, name) + getattr(used, name) for name in COUNTS}
        db.execute(update(Spending).filter_by(id=row.id).values(more))
