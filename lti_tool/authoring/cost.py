"""What an attempt is likely to cost, found by playing one and measuring each question put."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice
from typing import Any

from config.settings import Settings
from engine import formats
from engine.ai import prompts
from engine.ai.catalogue import MODELS, budgeted
from engine.ai.claude.judge import ClaudeJudge
from engine.ai.claude.roles import Claude
from engine.ai.door import Errand, Models, Question, Shape
from engine.ai.judging import Judged, JudgeRequest, Turn
from engine.errors import NotAllowedNow
from engine.play import End, Line, Say
from engine.scenario import Scenario
from evaluators.evaluate import evaluate, sources
from evaluators.grading import with_grader
from evaluators.schema import Evaluator

CHARACTERS_PER_TOKEN = 4
MESSAGES, MESSAGE_WORDS, REPLY_WORDS, FIELD_WORDS, FEEDBACK_WORDS = 20, 15, 25, 150, 100
_CACHE_READ, _CACHE_WRITE = 0.1, 1.25


@dataclass(frozen=True)
class Use:
    model: str
    input_tokens: int
    output_tokens: int
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0

    @property
    def tokens(self) -> int:
        cached = self.cache_read_tokens, self.cache_write_tokens
        return budgeted(self.input_tokens, self.output_tokens, *cached)

    @property
    def dollars(self) -> float | None:
        """At the list price, if it is known. An answer may name its model with a date."""
        if (listed := MODELS.get(self.model.split("-20")[0])) is None:
            return None
        cached = self.cache_read_tokens * _CACHE_READ + self.cache_write_tokens * _CACHE_WRITE
        read = (self.input_tokens + cached) * listed.input_price
        return (read + self.output_tokens * listed.output_price) / 1_000_000


@dataclass(frozen=True)
class Bill:
    uses: tuple[Use, ...]

    @property
    def tokens(self) -> int:
        return sum(each.tokens for each in self.uses)

    @property
    def dollars(self) -> float:
        return sum(each.dollars or 0 for each in self.uses)

    @property
    def unpriced(self) -> list[str]:
        """The models that `dollars` leaves out."""
        return sorted({each.model for each in self.uses if each.dollars is None})


@dataclass(frozen=True)
class Estimate(Bill):
    messages: int


def estimate(
    scenario: Scenario | None,
    evaluator: Evaluator | None,
    settings: Settings,
    *,
    judge_sees_transcript: bool = False,
    messages: int = MESSAGES,
) -> Estimate:
    """The conversation runs to its end, or for so many messages. No model is called."""
    meter = _Meter(settings)
    models = meter.models()
    lines = _converse(scenario, models, messages) if scenario else []
    if evaluator:
        work = {each.key: _words(FIELD_WORDS)[: each.max_length] for each in evaluator.fields}
        evaluate(
            evaluator, sources(evaluator, work, lines if judge_sees_transcript else ()), models
        )
    return Estimate(tuple(meter.uses()), sum(line.speaker == "learner" for line in lines))


def of_work(work: Callable[[Models], object], settings: Settings) -> Bill:
    """Of anything that is done with models. None is called."""
    meter = _Meter(settings)
    work(meter.models())
    return Bill(tuple(meter.uses()))


def of_judging(evaluator: Evaluator, work: Sequence[Sequence[Turn]], settings: Settings) -> Bill:
    """The rubric is measured once, and each piece of work adds its own length."""
    if not work:
        return Bill(())
    (once,) = of_work(partial(evaluate, evaluator, sources(evaluator, {})), settings).uses
    own = sum(len(turn.text) for turns in work for turn in turns) // CHARACTERS_PER_TOKEN
    times = len(work)
    return Bill((Use(once.model, once.input_tokens * times + own, once.output_tokens * times),))


def _converse(scenario: Scenario, models: Models, messages: int) -> list[Line]:
    play = formats.replay(scenario)
    # It is refused once it has ended, and at once where options can only be picked, which is free.
    with suppress(NotAllowedNow):
        for _ in range(messages):
            play.act(Say(text=_words(MESSAGE_WORDS)), models)
        play.act(End(), models)
    return play.screen().lines


def _words(count: int) -> str:
    return " ".join(islice(cycle(["these", "words", "are", "about", "usual", "size"]), count))


class _Meter:
    """Takes a model's place: it counts what it is asked, and gives answers of a usual length."""

    can_grade = True

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._read, self._written = Counter[str](), Counter[str]()
        self._judging = JudgeRequest((), ())
        self._calls = 0
        self._message: object = None

    def models(self) -> Models:
        claude = Claude(self)
        return with_grader(Models(claude, claude, self, asker=self))

    def uses(self) -> Iterable[Use]:
        for model, read in self._read.items():
            written = self._written[model]
            yield Use(model, read // CHARACTERS_PER_TOKEN, written // CHARACTERS_PER_TOKEN)

    def judge(self, request: JudgeRequest, errand: Errand) -> Judged:
        self._judging = request
        return ClaudeJudge(self).judge(request, errand)

    def ask(self, question: Question, shape: type[Shape], errand: Errand) -> Shape:
        self._message = question.document.get("message")
        answer = json.dumps(self._usual("", question.schema or {}))
        return shape.model_validate_json(self._counted(question, answer))

    def stream(self, question: Question, errand: Errand, heard: Callable[[str], None]) -> str:
        return self._counted(question, _words(REPLY_WORDS))

    def _counted(self, question: Question, answer: str) -> str:
        model = question.model or getattr(self._settings, f"{question.role}_model")
        prompt = prompts.template(question.prompt)
        data = json.dumps(
            [*question.history, question.document, question.schema], ensure_ascii=False
        )
        self._read[model] += len(prompt.substitute(question.prompt_values)) + len(data)
        self._written[model] += len(answer)
        self._calls += 1
        return answer

    def _usual(self, name: str, schema: Mapping[str, Any]) -> object:
        match schema:
            case {"properties": properties}:
                return {key: self._usual(key, each) for key, each in properties.items()}
            case {"items": item}:
                times = len(self._judging.criteria) if name == "judgements" else 1
                return [self._usual(name, item)] * times
            # So that most messages earn a fact, which then has to be phrased.
            case {"enum": options} if name in ("fact", "approach"):
                return "direct" if name == "approach" else options[self._calls % len(options)]
            case {"enum": [first, *_]}:
                return first
            case {"type": "boolean"}:
                return False
            case {"type": "integer"}:
                return 0
        if name in ("quote", "evidence") and self._message:
            return self._message
        if name == "feedback":
            return _words(FEEDBACK_WORDS)[: self._judging.max_length * 3 // 4]
        spoken = dict.fromkeys(("reply", "phrasing", "text"), REPLY_WORDS)
        quoted = dict.fromkeys(("quote", "evidence"), MESSAGE_WORDS)
        return _words((spoken | quoted).get(name, 1))
