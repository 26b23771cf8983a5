"""What a text tells of a case's facts, for every format that keeps some hidden."""

from collections.abc import Collection, Iterable, Iterator, Sequence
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


def _mentions(text: Source, phrases: Iterable[str]) -> bool:
    """Looser than a quote: "the door's locked" mentions the door."""
    return any(text.find(phrase) or text.find(f"{phrase}'s") for phrase in phrases)


def conveys(text: Source, fact: Guarded) -> bool:
    return all(_mentions(text, group) for group in fact.must_say)


def given_away(facts: Iterable[G], text: Source, known: Collection[str]) -> list[G]:
    return [fact for fact in facts if fact.id not in known and _mentions(text, fact.giveaways)]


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


def strings(value: object) -> Iterator[str]:
    """Every text in some dumped content."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings(item)
