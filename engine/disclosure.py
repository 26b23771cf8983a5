"""What a text tells of a case's facts, for every format that keeps some hidden."""

from collections.abc import Collection, Iterable, Sequence
from typing import Protocol, TypeVar

from engine import guardrails
from engine.quotes import Source


class Guarded(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def giveaways(self) -> Sequence[str]: ...

    @property
    def must_say(self) -> Sequence[Sequence[str]]: ...


G = TypeVar("G", bound=Guarded)


def mentioned(text: Source, phrases: Iterable[str]) -> str | None:
    """The first that it holds. Looser than a quote: "the door's locked" mentions the door."""
    return next((each for each in phrases if text.find(each) or text.find(f"{each}'s")), None)


def conveys(text: Source, fact: Guarded) -> bool:
    return all(mentioned(text, group) for group in fact.must_say)


def given_away(facts: Iterable[G], text: Source, known: Collection[str]) -> list[G]:
    return [fact for fact in facts if fact.id not in known and mentioned(text, fact.giveaways)]


def fault_in_voicing(
    voiced: str,
    facts: Sequence[Guarded],
    *,
    known: Collection[str],
    new: Collection[str | None],
    boundaries: Collection[guardrails.Boundary],
) -> str | None:
    """Why a model's wording must give way to the author's. `known` includes what is `new`."""
    if fault := guardrails.fault_in_reply(voiced, boundaries):
        return fault
    text = Source(voiced)
    if given_away(facts, text, known):
        return "names_hidden_fact"
    if not all(conveys(text, fact) for fact in facts if fact.id in new):
        return "skips_new_fact"
    return None
