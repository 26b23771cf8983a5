"""One question to Claude, answered in a given shape before the errand's deadline."""

import json
import logging
import math
import random
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

import anthropic
import httpx2
from pydantic import BaseModel, ConfigDict, ValidationError

from engine.ai import prompts
from engine.ai.claude import metrics
from engine.ai.claude.gate import Gate
from engine.ai.claude.providers import Provider
from engine.ai.door import Errand, ModelBusy, ModelFailure, ModelRefused, Question, Role, Usage
from engine.errors import N_

log = logging.getLogger(__name__)
Shape = TypeVar("Shape", bound=BaseModel)

_BUSY = N_("The AI service did not answer in time. Nothing was lost: please try again.")
_REJECTED = N_(
    "The AI service turned the request down (%(status)d), which your administrator can mend. "
    "Nothing was lost."
)
_UNUSABLE = N_("The AI service gave an unusable answer. Nothing was lost: please try again.")

_UNANSWERED = (anthropic.AnthropicError, httpx2.HTTPError, AssertionError, TimeoutError, ValueError)
_TRIES = 5
# An errand queues for this share of its time, which leaves the rest for the answer.
_SHARE_QUEUED = 1 / 3
_SHORTEST_WAIT, _LONGEST_PAUSE = 0.5, 300
_CACHED = {"cache_control": {"type": "ephemeral"}}
# Each generation has its own way to turn thinking down, and answers 400 to the others'.
_LEAST_THINKING: dict[str, dict[str, Any]] = {
    "claude-haiku-4-5": {},
    "claude-haiku-5-5": {"thinking": {"type": "disabled"}},
    "claude-sonnet-5": {"thinking": {"type": "disabled"}},
    "claude-sonnet-5-5": {"thinking": {"type": "between_tools"}},
}
_WITHOUT_EFFORT = ("claude-haiku-4-5",)
# It caches no prompt of under 4,096 tokens, which a rubric with its work seldom reaches.
_SELDOM_CACHED = ("claude-haiku-4-5",)
# Thinking counts against max_tokens.
_ROOM_TO_THINK = {"low": 4, "medium": 8, "high": 16}
_MOST_TOKENS = 64_000
# A longer answer takes minutes, and networks drop a connection that is silent for so long.
_MOST_UNSTREAMED = 20_000


class _Part(BaseModel):
    """The SDK does not validate an answer, and a gateway in between can send anything."""

    model_config = ConfigDict(from_attributes=True)


class _Block(_Part):
    type: str
    text: str = ""


class _Tokens(_Part):
    input_tokens: int
    output_tokens: int
    cache_read_input_tokens: int | None = None
    cache_creation_input_tokens: int | None = None


class _Answer(_Part):
    model: str
    stop_reason: str | None
    content: list[_Block]
    usage: _Tokens


class Client:
    def __init__(self, provider: Provider, models: Mapping[Role, str]) -> None:
        self._provider, self._sdk = provider, provider.sdk
        self._faults: tuple[type[Exception], ...] = (*_UNANSWERED, *provider.faults)
        self._models = models
        self._gates: dict[str, Gate] = {}
        # Its timeout is for each read, so only waiting from outside bounds a slow trickle.
        self._calls = ThreadPoolExecutor(max_workers=1000, thread_name_prefix="claude")

    def ask(self, question: Question, shape: type[Shape], errand: Errand) -> Shape:
        """An answer that is cut short or malformed is asked for once more, with more room."""
        for room in (1, 4):
            request = self._request(question, room)
            create: Callable[..., object] = self._whole
            if question.begun or request["max_tokens"] > _MOST_UNSTREAMED:
                create = partial(self._streamed, question, errand, lambda text: None)
            message = self._send(create, request, errand)
            errand.usage.append(metrics.counted(_usage(question, message)))
            if message.stop_reason == "refusal":
                raise ModelRefused(_UNUSABLE)
            if message.stop_reason == "end_turn":
                text = "".join(block.text for block in message.content if block.type == "text")
                try:
                    return shape.model_validate_json(text)
                except ValidationError:
                    pass
            log.warning("Unusable %s answer, stopped by %s", question.role, message.stop_reason)
        raise ModelFailure(_UNUSABLE)

    def stream(self, question: Question, errand: Errand, heard: Callable[[str], None]) -> str:
        """Plain text. `heard` is given all of it so far, and from the start again after a retry."""
        create = partial(self._streamed, question, errand, heard)
        message = self._send(create, self._request(question, 1), errand)
        errand.usage.append(metrics.counted(_usage(question, message)))
        text = "".join(block.text for block in message.content).strip()
        if message.stop_reason == "refusal":
            raise ModelRefused(_UNUSABLE)
        if message.stop_reason not in ("end_turn", "max_tokens") or not text:
            raise ModelFailure(_UNUSABLE)
        return text

    def suits_parts(self, question: Question) -> bool:
        """Not if each part would think or read afresh, nor while calls are what is scarce."""
        model = question.model or self._models[question.role]
        generation = model.split("-20")[0]
        thinks = question.effort or generation not in _LEAST_THINKING
        return not (thinks or generation in _SELDOM_CACHED or self._gate(model).is_crowded)

    def _gate(self, model: str) -> Gate:
        return self._gates.setdefault(model, Gate())

    def _whole(self, **request: Any) -> object:
        """Raw, because the SDK's own parsing is slow and the answer is validated here anyway."""
        return self._sdk.messages.with_raw_response.create(**request).json()

    def _streamed(
        self, question: Question, errand: Errand, heard: Callable[[str], None], **request: Any
    ) -> object:
        with self._sdk.messages.stream(**request) as events:
            text = ""
            for event in events:
                if errand.seconds_left <= 0:
                    # Hanging up stops the model, and the part that it wrote is still charged for.
                    return events.current_message_snapshot
                if event.type == "content_block_start" and question.begun:
                    errand.is_under_way = True
                    question.begun()
                if event.type == "text":
                    heard(text := text + event.text)
            return events.get_final_message()

    def _request(self, question: Question, room: int) -> dict[str, Any]:
        model = question.model or self._models[question.role]
        shaped = {"format": {"type": "json_schema", "schema": question.schema}}
        output: dict[str, object] = {**shaped} if question.schema else {}
        generation = model.split("-20")[0]
        asked = None if generation in _WITHOUT_EFFORT else question.effort
        thinking = None if asked else _LEAST_THINKING.get(generation)
        if thinking is None:
            output["effort"] = effort = asked or "low"
            room *= _ROOM_TO_THINK[effort]
        system = prompts.template(question.prompt).substitute(question.prompt_values)
        return {
            "model": model,
            "max_tokens": min(question.max_tokens * room, _MOST_TOKENS),
            "system": [_text(system) | _CACHED],
            "messages": [{"role": "user", "content": _content(question)}],
            **({"output_config": output} if output else {}),
            **(thinking or {}),
        }

    def _send(
        self, create: Callable[..., object], request: dict[str, Any], errand: Errand
    ) -> _Answer:
        gate, tried = self._gate(request["model"]), 0
        its_id = self._provider.model_ids.get(request["model"])
        share = 1 if errand.is_under_way else _SHARE_QUEUED
        give_up = time.monotonic() + errand.seconds_left * share
        while errand.seconds_left > 0:
            if gate.is_crowded:
                _queue(gate, errand, give_up)
            left = errand.seconds_left
            wait = 0.25 * 2**tried * random.uniform(0.75, 1.25)
            try:
                call = partial(
                    create, **request | {"model": its_id or request["model"]}, timeout=left
                )
                answer = _Answer.model_validate(self._calls.submit(call).result(left))
                # Prices are listed under Anthropic's names.
                answer.model = request["model"] if its_id else answer.model
                metrics.CALLS.labels(request["model"], "answered").inc()
                errand.is_under_way = True
                return answer
            except anthropic.APIStatusError as error:
                metrics.CALLS.labels(request["model"], error.status_code).inc()
                log.warning("%s answered %d", request["model"], error.status_code)
                if error.status_code == 429:
                    gate.shut(min(_retry_after(error) or 1, _LONGEST_PAUSE))
                    continue
                # An error in the middle of a stream comes with the 200 that began it.
                if 400 <= error.status_code < 500 and error.status_code not in (408, 409):
                    raise ModelFailure(_REJECTED, status=error.status_code) from None
                wait = max(wait, _retry_after(error))
            except self._faults as error:
                metrics.CALLS.labels(request["model"], "unanswered").inc()
                log.warning("%s gave no answer: %s", request["model"], type(error).__name__)
            tried += 1
            if tried == _TRIES or wait >= errand.seconds_left:
                break
            time.sleep(wait)
        if errand.was_queued and errand.seconds_left <= 0:
            raise ModelBusy(1)
        raise ModelFailure(_BUSY)


def _queue(gate: Gate, errand: Errand, give_up: float) -> None:
    """The nearest deadline goes first: a turn before written work, and a retry in its old place."""
    started = time.monotonic()
    hopeless = not errand.queued and started + gate.seconds_shut >= give_up
    if hopeless or not gate.enter(errand.deadline, give_up, errand.queued):
        raise ModelBusy(max(math.ceil(gate.seconds_shut), 1))
    errand.was_queued |= time.monotonic() - started > _SHORTEST_WAIT


def _retry_after(error: anthropic.APIStatusError) -> int:
    asked = error.response.headers.get("retry-after", "")
    return int(asked) if asked.isdecimal() else 0


def _text(text: str) -> dict[str, object]:
    return {"type": "text", "text": text}


def _content(question: Question) -> str | list[dict[str, object]]:
    *history, document = (
        json.dumps(each, ensure_ascii=False) for each in (*question.history, question.document)
    )
    if not history:
        return document
    return [*map(_text, history[:-1]), _text(history[-1]) | _CACHED, _text(document)]


def _usage(question: Question, message: _Answer) -> Usage:
    return Usage(
        role=question.role,
        model=message.model,
        version=prompts.version(question.prompt),
        input_tokens=message.usage.input_tokens,
        output_tokens=message.usage.output_tokens,
        cache_read_tokens=message.usage.cache_read_input_tokens or 0,
        cache_write_tokens=message.usage.cache_creation_input_tokens or 0,
    )
