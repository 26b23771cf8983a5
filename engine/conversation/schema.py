"""A conversation as its designer writes it."""

from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Literal, Self, get_args

import yaml
from pydantic import Field, model_validator

from engine.ai.door import Label
from engine.content import Points, Share, repeated
from engine.conversation.conditions import AGREES, VALID_OPEN, Guard, When
from engine.data import Data, Id, Text, Title
from engine.scenario import Cue, WithOneCharacter

Ending = Literal["agreed", "agreed_without_cause", "unconfirmed", "closed", "out_of_turns"]
Lines = Annotated[tuple[Text, ...], Field(min_length=1, max_length=30)]


class Behaviour(Label):
    label: Title
    guard: Annotated[int, Field(ge=-1, le=1)] = 0
    unless: tuple[Id, ...] = ()
    """Behaviours that cancel its effect on guard."""


class Fact(Data):
    id: Id
    role: Literal["pattern", "cause", "background", "idea", "proposal"]
    text: Text
    """What is true, as the debrief reports it once it has been earned."""
    say: Text
    """The authored line that tells it."""
    giveaways: tuple[Title, ...] = ()
    """Words that no reply may hold while the fact is hidden."""
    must_say: tuple[Annotated[tuple[Title, ...], Field(min_length=1)], ...] = ()
    """A voiced reply conveys the fact only with a word from each of these groups."""
    cue: Cue | None = None
    when: When


class Reply(Data):
    """Authored lines for a turn that earns no fact."""

    when: When = When()
    say: Lines


class Prompt(Data):
    when: When = When()
    text: Text


class Support(Data):
    automatic: bool = False
    """Offer the hint unasked after a turn that did not help."""
    hints: Annotated[tuple[Prompt, ...], Field(max_length=50)] = ()


class Close(Data):
    say: Text
    """The character's last line."""
    text: Text
    """What the debrief says of this ending."""


class Count(Data):
    """How many of the learner's turns must, or may, fit a condition."""

    turns: When
    at_least: Annotated[int, Field(ge=1)] | None = None
    at_most: Annotated[int, Field(ge=0)] | None = None
    before: When | None = None
    """Count only the turns before the first that fits this."""
    within: Annotated[int, Field(ge=1)] | None = None
    """Count only the first so many turns."""

    @model_validator(mode="after")
    def _has_one_bound(self) -> Self:
        if (self.at_least is None) == (self.at_most is None):
            raise ValueError("give either at_least or at_most")
        return self


class Level(Data):
    """Reached when all its counts hold."""

    needs: Annotated[tuple[Count, ...], Field(min_length=1, max_length=10)]
    next_step: Text
    share: Share | None = None

    @model_validator(mode="after")
    def _can_be_quoted(self) -> Self:
        counts = (count.turns for count in self.needs if count.at_least)
        if not any(turns.does or turns.reveals for turns in counts):
            raise ValueError(
                "credit needs a quote, so one count must ask for at_least one turn that "
                "`does` or `reveals` something"
            )
        return self


class Criterion(Data):
    id: Id
    title: Title
    description: Text
    points: Points = 1
    demonstrated: Level
    partial: Level | None = None
    next_step: Text
    """For a learner who reached neither level."""
    opportunity: When | None = None
    """A learner who reached neither level is not evaluable unless some turn fits this."""


@cache
def default_behaviours() -> tuple[Behaviour, ...]:
    text = Path(__file__).with_name("behaviours.yaml").read_text(encoding="utf-8")
    return tuple(Behaviour.model_validate(item) for item in yaml.safe_load(text))


class Conversation(WithOneCharacter):
    format: Literal["conversation"]
    opening: Text
    max_turns: Annotated[int, Field(ge=2, le=200)] = 12
    guard: Guard = 1
    moods: tuple[Text, Text, Text, Text] = (
        "At ease and willing to think aloud.",
        "Polite but careful.",
        "Wary, and sparing with words.",
        "Shut down: a few flat words and nothing offered.",
    )
    behaviours: Annotated[tuple[Behaviour, ...], Field(max_length=30)] = ()
    topics: Annotated[tuple[Label, ...], Field(max_length=50)] = ()
    facts: Annotated[tuple[Fact, ...], Field(min_length=1, max_length=100)]
    replies: Annotated[tuple[Reply, ...], Field(min_length=1, max_length=100)]
    endings: dict[Ending, Close]
    support: Support = Support()
    reflection: Annotated[tuple[Prompt, ...], Field(max_length=20)] = ()
    criteria: Annotated[tuple[Criterion, ...], Field(min_length=1, max_length=30)]

    @cached_property
    def repertoire(self) -> dict[str, Behaviour]:
        """The default behaviours and the designer's own, by id."""
        return {item.id: item for item in (*default_behaviours(), *self.behaviours)}

    @cached_property
    def fact(self) -> dict[str, Fact]:
        return {fact.id: fact for fact in self.facts}

    def implied_by(self, *fact_ids: str) -> frozenset[str]:
        """These facts, and all that must have been told before them."""
        found, waiting = set[str](), list(fact_ids)
        while waiting:
            if (fact_id := waiting.pop()) not in found:
                found.add(fact_id)
                waiting.extend(self.fact[fact_id].when.after)
        return frozenset(found)

    def _problems(self) -> Iterator[str]:
        yield from self._unknown_names()
        for name in ("behaviours", "topics", "facts", "criteria"):
            yield from repeated(name, (item.id for item in getattr(self, name)))
        for derived in {VALID_OPEN, AGREES} & self.repertoire.keys():
            yield f"behaviours: the id {derived} is reserved"
        for ending in get_args(Ending):
            if ending not in self.endings:
                yield f"endings: {ending} is missing"
        if self.replies[-1].when != When():
            yield "replies: the last one must have no `when`, so that there is always a line"
        for fact in self.facts:
            if not fact.when.does:
                yield f"facts: {fact.id} must name in `when.does` a behaviour that earns it"

    def _unknown_names(self) -> Iterator[str]:
        behaviours = {*self.repertoire, VALID_OPEN, AGREES}
        topics = {topic.id for topic in self.topics}
        for place, when in self._conditions():
            for kind, used, defined in (
                ("behaviour", (*when.does, *when.without), behaviours),
                ("topic", when.about, topics),
                ("fact", (*when.after, *when.unless, *when.reveals), self.fact.keys()),
            ):
                yield from (f"{place}: no {kind} is called {n}" for n in used if n not in defined)

    def _conditions(self) -> Iterator[tuple[str, When]]:
        yield from ((f"behaviours: {b.id}", When(without=b.unless)) for b in self.behaviours)
        yield from ((f"facts: {fact.id}", fact.when) for fact in self.facts)
        yield from (("replies", reply.when) for reply in self.replies)
        yield from (("hints", hint.when) for hint in self.support.hints)
        yield from (("reflection", prompt.when) for prompt in self.reflection)
        for criterion in self.criteria:
            partial = criterion.partial.needs if criterion.partial else ()
            counts = (*criterion.demonstrated.needs, *partial)
            whens = [criterion.opportunity, *(w for c in counts for w in (c.turns, c.before))]
            yield from ((f"criteria: {criterion.id}", when) for when in whens if when)
