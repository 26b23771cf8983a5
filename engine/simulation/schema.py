"""A simulation as its designer writes it."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import Field, StringConstraints

from engine.content import Grading, weights_off_100
from engine.data import Data, Id, Text, Title
from engine.errors import N_
from engine.faults import RESERVED, Fault, used_twice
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

    @property
    def shown_widget(self) -> str | None:
        return self.widget if self.show_widget else None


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

    def _problems(self) -> Iterator[Fault]:
        for name in ("cast", "actions", "criteria"):
            yield from used_twice((name,), (each.id for each in getattr(self, name)))
        yield from self._cast_problems()
        yield from self._action_problems()
        yield from self._stage_problems()
        yield from weights_off_100(each.weight for each in self.criteria)

    def _cast_problems(self) -> Iterator[Fault]:
        assistants = [n for n, each in enumerate(self.cast) if each.assistant]
        for n in assistants[1:] if self.characters else assistants:
            yield Fault(
                ("cast", n, "assistant"),
                N_("There can be one assistant, and someone else must be in the scene."),
            )
        if self.first_speaker not in (None, *(each.id for each in self.characters)):
            yield Fault(
                ("first_speaker",),
                N_("Nobody in the scene has the id “%(name)s”."),
                {"name": self.first_speaker},
            )
        for n, each in enumerate(self.cast):
            for label in guidance.unusable_headings(each.profile, len(self.stages)):
                yield Fault(
                    ("cast", n, "profile"),
                    N_("The heading [%(name)s] is neither [all] nor one of the stages."),
                    {"name": label},
                )

    def _action_problems(self) -> Iterator[Fault]:
        for n, each in enumerate(self.actions):
            if each.id in _RESERVED:
                yield Fault(("actions", n, "id"), RESERVED, {"name": each.id})
            if bool(each.text) == bool(each.prompt):
                message = N_("Give either the text or a prompt for it, and not both.")
                yield Fault(("actions", n, "text"), message)
            elif each.widget and not each.text:
                message = N_("A widget needs text, which says the same in words.")
                yield Fault(("actions", n, "text"), message)

    def _stage_problems(self) -> Iterator[Fault]:
        for n, stage in enumerate(self.stages):
            if stage.min_messages > stage.max_messages:
                message = N_("The fewest messages cannot be more than the most.")
                yield Fault(("stages", n, "min_messages"), message)
            if self.advance == "goals" and not stage.goals:
                message = N_("Stages advance by their goals here, so each one needs a goal.")
                yield Fault(("stages", n, "goals"), message)
        named = {("actions", n, "stages"): each.stages for n, each in enumerate(self.actions)}
        named |= {("criteria", n, "stages"): each.stages for n, each in enumerate(self.criteria)}
        named |= {("overview", n, "stage"): (page.stage,) for n, page in enumerate(self.overview)}
        for at, numbers in named.items():
            for number in (number for number in numbers if number > len(self.stages)):
                yield Fault(at, N_("There is no stage %(number)s."), {"number": number})
