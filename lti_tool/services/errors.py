"""Refusals that the web layer tells apart."""

from engine.errors import N_, Refusal


class NotFound(Refusal):
    """Also for what exists but is someone else's, so that the answer reveals nothing."""

    def __init__(self, message: str = N_("There is nothing here."), **values: object) -> None:
        super().__init__(message, **values)


class SignedOut(Refusal):
    def __init__(self, message: str | None = None) -> None:
        super().__init__(
            message
            or N_("Please open the activity again from your course. Your work so far is saved.")
        )


class Forbidden(Refusal):
    """It exists, and may not be used in this way."""


class BudgetSpent(Refusal):
    """No more model work can be paid for this month."""
