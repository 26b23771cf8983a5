"""Failures that a person can act on."""


class Refusal(Exception):
    """Something was not done. The message names the cause and is safe to show."""


class ContentError(Refusal):
    """A content file cannot be used."""


class NotAllowedNow(Refusal):
    """The attempt is in no state for this action."""
