"""What the engine asks of a model, whichever back end answers."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Protocol, TypeVar

from pydantic import BaseModel

from engine.ai.catalogue import Effort, budgeted
from engine.ai.judging import Judged, JudgeRequest, Turn
from engine.data import Data, Id, Text
from engine.errors import N_, Refusal
from engine.results import Result

Shape = TypeVar("Shape", bound=BaseModel)
Role = Literal["reader", "voice", "leak_check", "judge", "designer"]
Prepared = Mapping[str, Sequence[str]]
"""Lines that were voiced and leak-checked beforehand, by occasion."""


class ModelFailure(Refusal):
    """A model gave no usable answer in time. It is never the learner's fault."""


class ModelRefused(ModelFailure):
    """The model declined to work on this text."""


class ModelBusy(ModelFailure):
    """The provider's rate limit left no room in time. Asking again later will do."""

    def __init__(self, seconds: int) -> None:
        super().__init__(N_("The AI service is busy. Nothing was lost: please try again shortly."))
        self.seconds = seconds


class Label(Data):
    """Something a reader can find in a message: a behaviour, a topic or a boundary."""

    id: Id
    description: Text
    examples: tuple[Text, ...] = ()


class Maker(Data):
    """Who made an answer."""

    role: Role
    model: str
    version: str
    """Identifies the prompt, or the embedded model's heads."""


def makers(answers: Iterable[Maker]) -> tuple[Maker, ...]:
    """Each once, without what it cost."""
    named = sorted({(each.role, each.model, each.version) for each in answers})
    return tuple(Maker(role=role, model=model, version=version) for role, model, version in named)


class Usage(Maker):
    """One answered call, and what it cost."""

    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0

    @property
    def tokens(self) -> int:
        cached = self.cache_read_tokens, self.cache_write_tokens
        return budgeted(self.input_tokens, self.output_tokens, *cached)


@dataclass
class Errand:
    """The one deadline that all calls for a turn share, and what those calls used."""

    deadline: float
    usage: list[Usage] = field(default_factory=list)
    queued: Callable[[], None] | None = None
    """Is told of a wait behind a rate limit. Without it, a hopeless wait is not begun."""
    is_under_way: bool = False
    """A model has begun to answer, so giving up would waste what that costs."""
    was_queued: bool = False

    @property
    def seconds_left(self) -> float:
        return self.deadline - time.monotonic()


@dataclass(frozen=True)
class Spoken:
    speaker: Literal["learner", "actor"]
    text: str


@dataclass(frozen=True)
class ReadRequest:
    message: str
    history: Sequence[Spoken]
    setting: str
    """Who is talking to whom, about what. It holds no hidden fact."""
    behaviours: Sequence[Label]
    topics: Sequence[Label]
    boundaries: Sequence[Label]
    proposal: str | None = None
    """What the character has proposed and the learner has not yet accepted."""
    misquote: str | None = None
    """On the one retry: the earlier evidence, which was not found in the message."""


class Reading(Data):
    """What a reader observed in one message."""

    behaviours: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    boundary: str | None = None
    evidence: str = ""


class Doubt(Data):
    """A reader could not tell. The learner may rephrase, or say which move was meant."""

    moves: tuple[str, ...]
    """Behaviour ids, likeliest first."""
    topics: tuple[str, ...] = ()
    refused: bool = False


@dataclass(frozen=True)
class VoiceRequest:
    message: str
    history: Sequence[Spoken]
    setting: str
    character: str
    mood: str
    known: Sequence[str]
    """The facts told so far."""
    new: str | None
    """The fact that this reply must convey."""
    authored: str
    """The line that would be said without a model."""


@dataclass(frozen=True)
class LeakRequest:
    message: str
    reply: str
    known: Sequence[str]
    hidden: Mapping[str, str]


class Leak(Data):
    fact: str
    quote: str


class Reader(Protocol):
    can_grade: bool
    """False makes everything it read provisional until an instructor confirms it."""

    def read(self, request: ReadRequest, errand: Errand) -> Reading | Doubt: ...


class Speaker(Protocol):
    def voice(self, request: VoiceRequest, errand: Errand) -> str: ...

    def find_leak(self, request: LeakRequest, errand: Errand) -> Leak | None: ...


class Judge(Protocol):
    can_grade: bool

    def judge(self, request: JudgeRequest, errand: Errand) -> Judged: ...


@dataclass(frozen=True)
class Question:
    role: Role
    prompt: Path
    """A text file with `$names`, beside the code that fills it."""
    prompt_values: Mapping[str, str]
    """Authored text alone: it fills the system prompt, which is cached."""
    document: Mapping[str, object]
    """Sent as JSON, so that nobody's words can close a delimiter."""
    schema: Mapping[str, object] | None = None
    max_tokens: int = 1024
    model: str | None = None
    """In place of the role's own."""
    effort: Effort | None = None
    """How hard to think. Without it, as little as the model allows."""
    history: Sequence[Mapping[str, object]] = ()
    """Sent before the document. It only ever grows, so that all but its end is read from cache."""
    begun: Callable[[], None] | None = None
    """Is told when the answer begins."""


class Asker(Protocol):
    """A model that can be asked anything, for a format that has prompts of its own."""

    def ask(self, question: Question, shape: type[Shape], errand: Errand) -> Shape: ...

    def stream(self, question: Question, errand: Errand, heard: Callable[[str], None]) -> str: ...


class Ranker(Protocol):
    def rank(
        self, message: str, labels: Sequence[Label], errand: Errand
    ) -> list[tuple[str, float]]:
        """Ids with their cosines, nearest first. What rests on it is provisional."""


Grader = Callable[[Mapping[str, object], Sequence[Turn], "Models"], Result]
"""Judges turns by a rubric, which has the keys of an evaluator's file."""


@dataclass(frozen=True)
class Models:
    reader: Reader
    speaker: Speaker | None = None
    """Without one, characters speak their authored lines."""
    judge: Judge | None = None
    turn_seconds: float = 30
    judge_seconds: float = 90
    asker: Asker | None = None
    """With a key. Without one there is a ranker."""
    ranker: Ranker | None = None
    grader: Grader | None = None

    # These are given for one action.
    meter: list[Usage] | None = None
    """Collects the usage, even if the action fails."""
    prepared: Prepared = field(default_factory=dict)
    prepared_by: tuple[Maker, ...] = ()
    locale: str = "en"
    elapsed: int | None = None
    """Seconds on the clock of a timed conversation."""
    heard: Callable[[str, str], None] = field(default=lambda name, text: None)
    """Is given a character's name and their reply so far, while it streams."""
    queued: Callable[[], None] | None = None

    def errand(self, seconds: float | None = None) -> Errand:
        usage = [] if self.meter is None else self.meter
        return Errand(time.monotonic() + (seconds or self.turn_seconds), usage, self.queued)
