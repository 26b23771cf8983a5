"""A station as its designer writes it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine.content import Points
from engine.data import Data, Id, Text, Title
from engine.errors import N_
from engine.faults import NO_FACT, At, Fault, unknown, used_twice
from engine.guardrails import OptionalBoundary
from engine.play import Mood
from engine.scenario import Cue, WithOneCharacter

Reveal = Literal["volunteered", "asked", "reaction", "examiner"]
Ending = Literal["finished", "time_up", "out_of_turns"]
Lines = Annotated[tuple[Text, ...], Field(min_length=1, max_length=30)]
Count = Annotated[int, Field(ge=1)]


class Fact(Data):
    id: Id
    topic: Title
    """What it is about. The selecting model reads it, so it must not hold the answer."""
    reveal: Reveal = "asked"
    reacts_to: Text | None = None
    """A reaction's cue: what the learner must do to bring it about."""
    after: tuple[Id, ...] = ()
    """Facts that must have been told on an earlier turn."""
    text: Text
    """In its speaker's own words."""
    examples: Annotated[tuple[Text, ...], Field(max_length=30)] = ()
    """Ways to earn it, for the embedded model alone."""
    giveaways: tuple[Title, ...] = ()
    must_say: tuple[Annotated[tuple[Title, ...], Field(min_length=1)], ...] = ()
    mood: Mood | None = None
    cue: Cue | None = None


class Examiner(Data):
    """With the facts of the level `examiner`, all that the examiner ever says."""

    opening: Text
    finished: Text
    time_up: Text
    out_of_turns: Text


class Replies(Data):
    """For a turn that earns no fact. They must neither confirm nor deny."""

    question: Lines
    statement: Lines


class Criterion(Data):
    id: Id
    title: Title
    description: Text
    points: Points = 1
    facts: Annotated[tuple[Id, ...], Field(min_length=1, max_length=30)]
    at_least: Count | None = None
    """How many of the facts demonstrate it, if not all."""
    partial: Count | None = None
    """How many earn half its points."""
    within: Count | None = None
    """Count only the first so many turns."""
    next_step: Text

    @property
    def needed(self) -> int:
        return self.at_least or len(self.facts)


class Station(WithOneCharacter):
    needs_sign_off: ClassVar[bool] = True

    format: Literal["station"]
    # Medicines and treatment are a station's subject, so that boundary is off unless asked for.
    boundaries: tuple[OptionalBoundary, ...] = (
        "personal_info",
        "rule_override",
        "personal_advice",
        "off_topic",
    )
    opening: Text
    mood: Mood = "neutral"
    examiner: Examiner
    max_turns: Annotated[int, Field(ge=2, le=200)] = 40
    max_sentences: Annotated[int, Field(ge=1, le=5)] = 2
    """For each fact in a phrased reply."""
    facts: Annotated[tuple[Fact, ...], Field(min_length=1, max_length=100)]
    replies: Replies
    criteria: Annotated[tuple[Criterion, ...], Field(min_length=1, max_length=30)]

    @cached_property
    def fact(self) -> dict[str, Fact]:
        return {fact.id: fact for fact in self.facts}

    def implied_by(self, *fact_ids: str) -> frozenset[str]:
        """These facts, and all that must have been told before them."""
        found = frozenset(fact_ids)
        while more := {earlier for id_ in found for earlier in self.fact[id_].after} - found:
            found |= more
        return found

    def _problems(self) -> Iterator[Fault]:
        yield from used_twice(("facts",), (fact.id for fact in self.facts))
        yield from used_twice(("criteria",), (criterion.id for criterion in self.criteria))
        for n, fact in enumerate(self.facts):
            yield from self._misnamed(("facts", n, "after"), fact.after)
            if (fact.reveal == "reaction") != (fact.reacts_to is not None):
                yield Fault(
                    ("facts", n, "reacts_to"),
                    N_("A reaction must say what it reacts to, and no other fact can."),
                )
        for n, criterion in enumerate(self.criteria):
            yield from self._misnamed(("criteria", n, "facts"), criterion.facts)
            if criterion.needed > len(criterion.facts):
                yield Fault(("criteria", n, "at_least"), N_("This is more than the facts listed."))
            if criterion.partial and criterion.partial >= criterion.needed:
                yield Fault(
                    ("criteria", n, "partial"),
                    N_("This must be less than the %(count)s that earn full credit."),
                    {"count": criterion.needed},
                )

    def _misnamed(self, at: At, ids: tuple[str, ...]) -> Iterator[Fault]:
        yield from used_twice(at, ids, key=None)
        yield from unknown(at, ids, self.fact, NO_FACT)
