"""A conversation as its designer writes it."""

from collections.abc import Container, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Literal, Self, get_args

import yaml
from pydantic import Field, model_validator

from engine.ai.door import Label
from engine.content import Points, Share
from engine.conversation.conditions import AGREES, VALID_OPEN, Guard, When
from engine.data import Data, Id, Text, Title
from engine.errors import N_
from engine.faults import NO_FACT, RESERVED, At, Fault, Faulty, unknown, used_twice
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
            raise Faulty(
                Fault(("at_least",), N_("Give either “at least” or “at most”, and not both."))
            )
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
            message = N_(
                "Credit needs a quote, so ask for at least one turn that shows a behaviour "
                "or reveals a fact."
            )
            raise Faulty(Fault(("needs",), message))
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

    def _problems(self) -> Iterator[Fault]:
        yield from self._unknown_names()
        for name in ("behaviours", "topics", "facts", "criteria"):
            yield from used_twice((name,), (item.id for item in getattr(self, name)))
        for n, behaviour in enumerate(self.behaviours):
            if behaviour.id in (VALID_OPEN, AGREES):
                yield Fault(("behaviours", n, "id"), RESERVED, {"name": behaviour.id})
        for ending in get_args(Ending):
            if ending not in self.endings:
                yield Fault(("endings", ending), N_("This ending is missing."))
        if self.replies[-1].when != When():
            yield Fault(
                ("replies", len(self.replies) - 1, "when"),
                N_("The last reply can have no conditions, so that there is always a line to say."),
            )
        for n, fact in enumerate(self.facts):
            if not fact.when.does:
                yield Fault(("facts", n, "when", "does"), N_("Name a behaviour that earns it."))

    def _unknown_names(self) -> Iterator[Fault]:
        behaviours = {*self.repertoire, VALID_OPEN, AGREES}
        no_behaviour = N_("No behaviour is called “%(name)s”.")
        for n, behaviour in enumerate(self.behaviours):
            yield from unknown(
                ("behaviours", n, "unless"), behaviour.unless, behaviours, no_behaviour
            )
        kinds: list[tuple[tuple[str, ...], Container[str], str]] = [
            (("does", "without"), behaviours, no_behaviour),
            (("about",), {topic.id for topic in self.topics}, N_("No topic is called “%(name)s”.")),
            (("after", "unless", "reveals"), self.fact, NO_FACT),
        ]
        for at, when in self._conditions():
            for keys, defined, message in kinds:
                for key in keys:
                    yield from unknown((*at, key), getattr(when, key), defined, message)

    def _conditions(self) -> Iterator[tuple[At, When]]:
        lists: dict[At, tuple[Fact | Reply | Prompt, ...]] = {
            ("facts",): self.facts,
            ("replies",): self.replies,
            ("support", "hints"): self.support.hints,
            ("reflection",): self.reflection,
        }
        for at, items in lists.items():
            yield from (((*at, n, "when"), item.when) for n, item in enumerate(items))
        for n, criterion in enumerate(self.criteria):
            yield ("criteria", n, "opportunity"), criterion.opportunity or When()
            for name in ("demonstrated", "partial"):
                level = getattr(criterion, name)
                for m, count in enumerate(level.needs if level else ()):
                    yield ("criteria", n, name, "needs", m, "turns"), count.turns
                    yield ("criteria", n, name, "needs", m, "before"), count.before or When()
