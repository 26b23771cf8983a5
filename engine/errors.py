"""Failures that a person can act on."""


def N_(message: str) -> str:  # noqa: N802
    """Marks interface text for gettext. Whoever shows it translates it."""
    return message


class Refusal(Exception):
    """Something was not done. The message names the cause and is safe to show."""

    def __init__(self, message: str, **values: object) -> None:
        super().__init__(message % values if values else message)
        self.message = message
        self.values = values


class ContentError(Refusal):
    """A content file cannot be used."""


class NotAllowedNow(Refusal):
    """The attempt is in no state for this action."""
