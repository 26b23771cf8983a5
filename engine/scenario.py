"""What every scenario has, whatever its format."""

from typing import Annotated, ClassVar, Literal, get_args

from pydantic import Field

from config.settings import SecureUrl
from engine.content import AssetId, Colour, Content, Icon
from engine.data import Data, Id, Text, Title
from engine.guardrails import Boundary, OptionalBoundary
from engine.locales import Locale, best_match

Bullets = Annotated[tuple[Text, ...], Field(max_length=20)]
Minutes = Annotated[float, Field(gt=0, le=600)]


class Step(Data):
    name: Title
    text: Text


class Method(Data):
    """The model of practice, explained before the conversation and never during it."""

    title: Title
    text: Text
    steps: tuple[Step, ...] = ()
    open: bool = False
    """Open for a learner who needs the model, closed for one who needs practice."""


class Briefing(Data):
    audience: Text | None = None
    """The learner persona: who this practice is for."""
    role: Text
    situation: Text
    objective: Text
    context: Text | None = None
    profile: Text | None = None
    """What the learner is told of the character."""
    competency: Title | None = None
    objectives: Bullets = ()
    challenges: Bullets = ()
    tips: Bullets = ()
    skills: Bullets = ()
    method: Method | None = None


class Translation(Data):
    briefing: Briefing | None = None
    help: Text | None = None


class Voice(Data):
    """For the browser's speech. The name is a wish, since each browser has its own voices."""

    name: Title | None = None
    pitch: Annotated[float, Field(ge=0.5, le=2)] = 1
    rate: Annotated[float, Field(ge=0.5, le=2)] = 1
    expressive: bool = True


class Character(Data):
    name: Title
    role: Title
    manner: Text
    """How they speak. The voice model reads it, so it must hold no hidden fact."""
    voice: Voice = Voice()


class Scene(Data):
    icon: Icon
    caption: Title
    background: Colour | AssetId | SecureUrl = "green"


class Cue(Data):
    """What the scene shows once a key fact has appeared."""

    icon: Icon
    text: Title


class Timing(Data):
    minutes: Minutes
    mode: Literal["strict", "flexible"] = "strict"
    warning_minutes: Minutes = 1
    overtime_minutes: Minutes = 5

    @property
    def overtime(self) -> float:
        return self.overtime_minutes if self.mode == "flexible" else 0


class Scenario(Content):
    needs_model: ClassVar[bool] = False
    """Whether it cannot be played on the embedded model."""
    needs_sign_off: ClassVar[bool] = False
    """Whether a person must approve a version before it is used for grades."""

    kind: Literal["scenario"]
    format: str
    summary: Text
    language: Locale = "en"
    variants: Annotated[tuple[Id, ...], Field(max_length=10)] = ()
    """Other cases of the same skill, for further attempts."""
    briefing: Briefing
    help: Text | None = None
    translations: Annotated[dict[Locale, Translation], Field(max_length=30)] = Field({})
    boundaries: tuple[OptionalBoundary, ...] = get_args(OptionalBoundary)
    scene: Scene | None = None
    timing: Timing | None = None
    speech: bool = True

    @property
    def characters(self) -> tuple[Character, ...]:
        """The one who speaks first comes first."""
        raise NotImplementedError

    @property
    def lead(self) -> Character:
        return self.characters[0]

    @property
    def watched(self) -> tuple[Boundary, ...]:
        """No scenario can turn off the watch for a learner in distress."""
        return ("distress", *self.boundaries)

    @property
    def setting(self) -> str:
        """The scene as the learner was told it, which is why it can hold no hidden fact."""
        cast = "; ".join(f"{each.name}, {each.role}" for each in self.characters)
        told = f"{self.briefing.role} {self.briefing.situation}"
        return f"The learner was told: {told}\nThey are speaking with: {cast}."

    def briefing_in(self, locale: str) -> tuple[str, Briefing]:
        written = {tag: each.briefing for tag, each in self.translations.items() if each.briefing}
        return best_match(locale, {self.language: self.briefing} | written)

    def help_in(self, locale: str) -> tuple[str, str | None]:
        written = {tag: each.help for tag, each in self.translations.items() if each.help}
        return best_match(locale, {self.language: self.help} | written)


class WithOneCharacter(Scenario):
    character: Character

    @property
    def characters(self) -> tuple[Character, ...]:
        return (self.character,)
