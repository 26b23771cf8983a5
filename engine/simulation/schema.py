"""A simulation as its designer writes it."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import Field, StringConstraints

from engine.content import Grading, repeated
from engine.data import Data, Id, Text, Title
from engine.errors import N_
from engine.results import exact
from engine.scenario import Bullets, Character, Cue, Scenario
from engine.simulation import guidance

BEGIN, CONTINUE, ASK = "begin", "continue", "ask"
_RESERVED = (BEGIN, CONTINUE, ASK, "end", "hint")

Profile = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=20_000)]
Html = Annotated[str, StringConstraints(min_length=1, max_length=200_000)]
StageNumber = Annotated[int, Field(ge=1, le=10)]


class Exchange(Data):
    learner: Text
    reply: Text


class Actor(Character):
    id: Id
    description: Text
    """When they should be the one to answer. It is all that the router knows of their part."""
    profile: Profile
    examples: Annotated[tuple[Exchange, ...], Field(max_length=20)] = ()
    sample_questions: Bullets = ()
    """Offered to the learner."""
    assistant: bool = False
    memory: Literal["full", "own", "none"] = "full"

    @property
    def handles(self) -> set[str]:
        """What can follow `@`."""
        return {self.id, self.name.split()[0].casefold()}


class Tool(Data):
    """An action: something that the learner opens with `/`."""

    id: Id
    title: Title
    description: Text
    stages: tuple[StageNumber, ...] = ()
    """With none, every stage."""
    text: Text | None = None
    """Beside a widget, what it shows in words, for the judge and for players without a page."""
    prompt: Text | None = None
    """What a model is to write, in place of `text`."""
    widget: Html | None = None
    show_widget: bool = True
    """Off keeps the widget, and shows the text."""
    cue: Cue | None = None


class Stage(Data):
    title: Title
    goals: Annotated[tuple[Title, ...], Field(max_length=3)] = ()
    goal_notes: Text | None = None
    """How the judge can tell that the goals are met."""
    min_messages: Annotated[int, Field(ge=0, le=100)] = 1
    max_messages: Annotated[int, Field(ge=1, le=100)]


class Page(Data):
    title: Title
    text: Text
    stage: StageNumber = 1


class Criterion(Data):
    id: Id
    title: Title
    description: Text
    weight: Annotated[float, Field(gt=0, le=100)]
    stages: tuple[StageNumber, ...] = ()
    """Where its evidence may come from. With none, anywhere."""
    guidance: Annotated[str, StringConstraints(max_length=2000)] | None = None
    partly: Text | None = None
    """What earns half. Without it, the criterion is met or not."""
    next_step: Text | None = None


class Simulation(Scenario):
    needs_model: ClassVar[bool] = True

    format: Literal["simulation"]
    cast: Annotated[tuple[Actor, ...], Field(min_length=1, max_length=10)]
    first_speaker: Id | None = None
    trigger: Text | None = None
    """Sent to the first speaker, unseen, to draw the opening line."""
    completion_trigger: Text | None = None
    """Something the learner does that ends the last stage."""
    advance: Literal["choice", "goals"] = "choice"
    stages: Annotated[tuple[Stage, ...], Field(min_length=1, max_length=10)]
    actions: Annotated[tuple[Tool, ...], Field(max_length=30)] = ()
    overview: Annotated[tuple[Page, ...], Field(max_length=20)] = ()
    criteria: Annotated[tuple[Criterion, ...], Field(min_length=1, max_length=30)]
    grading: Grading = Grading()
    outcome: Text = N_("You reached the end of the simulation.")

    @property
    def characters(self) -> tuple[Actor, ...]:
        """The assistant is no part of the scene."""
        in_scene = (each for each in self.cast if not each.assistant)
        return tuple(sorted(in_scene, key=lambda each: each.id != self.first_speaker))

    @property
    def assistant(self) -> Actor | None:
        return next((each for each in self.cast if each.assistant), None)

    def actor(self, actor_id: str) -> Actor:
        return next(each for each in self.cast if each.id == actor_id)

    def action(self, action_id: str) -> Tool:
        return next(each for each in self.actions if each.id == action_id)

    def actions_in(self, stage: int) -> list[Tool]:
        return [each for each in self.actions if not each.stages or stage in each.stages]

    def _problems(self) -> Iterator[str]:
        yield from super()._problems()
        yield from self._cast_problems()
        yield from self._action_problems()
        yield from self._stage_problems()
        yield from repeated("criteria", (each.id for each in self.criteria))
        if (total := sum(exact(each.weight) for each in self.criteria)) != 100:
            yield f"criteria: the weights must total 100, not {float(total):g}"

    def _cast_problems(self) -> Iterator[str]:
        yield from repeated("cast", (each.id for each in self.cast))
        if not self.characters or len(self.cast) - len(self.characters) > 1:
            yield "cast: it needs someone in the scene, and can have one assistant"
        if self.first_speaker not in (None, *(each.id for each in self.characters)):
            yield f"first_speaker: nobody in the scene has the id {self.first_speaker}"
        for each in self.cast:
            for label in guidance.unusable_headings(each.profile, len(self.stages)):
                yield f"{each.id}: the heading [{label}] is neither [all] nor one of the stages"

    def _action_problems(self) -> Iterator[str]:
        yield from repeated("actions", (each.id for each in self.actions))
        for each in self.actions:
            if each.id in _RESERVED:
                yield f"actions: /{each.id} is kept for the player"
            if bool(each.text) == bool(each.prompt):
                yield f"{each.id}: give one of text and prompt"
            elif each.widget and not each.text:
                yield f"{each.id}: a widget needs text, which says the same in words"

    def _stage_problems(self) -> Iterator[str]:
        for stage in self.stages:
            if stage.min_messages > stage.max_messages:
                yield f"{stage.title}: min_messages is more than max_messages"
            if self.advance == "goals" and not stage.goals:
                yield f"{stage.title}: `advance: goals` needs a goal in every stage"
        named = [(each.title, each.stages) for each in self.actions]
        named += [(each.title, each.stages) for each in self.criteria]
        named += [(page.title, (page.stage,)) for page in self.overview]
        for title, numbers in named:
            yield from (f"{title}: there is no stage {n}" for n in numbers if n > len(self.stages))
