"""What the models are asked: who answers, what they say, and what an action shows."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple, get_args

from pydantic import BaseModel

from engine import guardrails
from engine.ai.door import Asker, Errand, ModelFailure, ModelRefused, Models, Question
from engine.ai.schemas import TEXT, one_of, record
from engine.asides import NO_MODEL
from engine.errors import N_
from engine.play import Line, Mood
from engine.simulation import guidance
from engine.simulation.schema import Actor, Simulation, Tool
from engine.simulation.state import State

_UNUSABLE = N_("The AI service gave an unusable answer. Nothing was lost: please try again.")

_HERE = Path(__file__).parent
_MENTION = re.compile(r"(?<![\w@])@([\w-]+)")
_MARK = "[["
_LINES_TO_ROUTE_BY = 6


class Crossed(Exception):
    """The character found the message to be outside the role-play."""

    def __init__(self, boundary: guardrails.Boundary) -> None:
        self.boundary = boundary


class Reply(NamedTuple):
    text: str
    mood: Mood | None


class _Route(BaseModel):
    character: str


class _Output(BaseModel):
    output: str


def _asker(models: Models) -> Asker:
    if models.asker is None:
        raise ModelFailure(NO_MODEL)
    return models.asker


def _history(lines: Iterable[Line]) -> list[dict[str, str]]:
    return [
        {"speaker": line.speaker, "text": line.text} | ({"name": line.name} if line.name else {})
        for line in lines
        if line.speaker != "notice"
    ]


def _listed(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items) or "(none)"


def mentioned(case: Simulation, text: str) -> Actor | None:
    """An id outranks a first name, which two characters may share."""
    for handle in map(str.casefold, _MENTION.findall(text)):
        if named := [actor for actor in case.cast if handle in actor.handles]:
            return min(named, key=lambda actor: actor.id != handle)
    return None


def route(state: State, text: str, models: Models, errand: Errand) -> Actor:
    """If the router names nobody, whoever spoke last goes on."""
    cast = state.case.characters
    if len(cast) == 1:
        return cast[0]
    described = (
        f"{each.id} ({each.name}, {each.role}): {each.description}"
        + "".join(f' | "{question}"' for question in each.sample_questions)
        for each in cast
    )
    question = Question(
        role="reader",
        prompt=_HERE / "route.txt",
        prompt_values={"setting": state.case.setting, "cast": _listed(described)},
        document={"history": _history(state.lines)[-_LINES_TO_ROUTE_BY:], "message": text},
        schema=record(character=one_of(each.id for each in cast)),
        max_tokens=100,
    )
    try:
        chosen = _asker(models).ask(question, _Route, errand).character.casefold()
    except ModelRefused:
        chosen = ""
    return next((each for each in cast if each.id == chosen), state.last_speaker or cast[0])


def opening(state: State, models: Models, errand: Errand) -> Reply:
    direction = {"direction": state.case.trigger}
    try:
        return _speak(state, state.case.characters[0], direction, models, errand)
    except Crossed:
        raise ModelFailure(_UNUSABLE) from None


def reply(state: State, actor: Actor, text: str, models: Models, errand: Errand) -> Reply:
    """Raises `Crossed`. The character watches the boundaries, as the router is often skipped."""
    document = {"history": _history(state.remembered_by(actor)), "message": text}
    return _speak(state, actor, document, models, errand)


def _speak(
    state: State, actor: Actor, document: Mapping[str, object], models: Models, errand: Errand
) -> Reply:
    def heard(so_far: str) -> None:
        if visible := so_far.partition(_MARK)[0].rstrip("[").strip():
            models.heard(actor.name, visible)

    prompt = _HERE / ("assistant.txt" if actor.assistant else "character.txt")
    question = Question("voice", prompt, _part_of(state, actor), document, max_tokens=600)
    text, *marked = _asker(models).stream(question, errand, heard).split(_MARK)
    marks = [mark.casefold().strip("] \n") for mark in marked]
    for boundary in state.case.watched:
        if any(mark.startswith(boundary) for mark in marks):
            raise Crossed(boundary)
    if not text.strip():
        raise ModelFailure(_UNUSABLE)
    return Reply(text.strip(), next((mood for mood in get_args(Mood) if mood in marks), None))


def _part_of(state: State, actor: Actor) -> dict[str, str]:
    case = state.case
    actions = (f"/{a.id} ({a.title}): {a.description}" for a in case.actions_in(state.number))
    profile = guidance.for_stage(actor.profile, state.number)
    return {
        "setting": case.setting,
        "moods": " ".join(f"{_MARK}{mood}]]" for mood in get_args(Mood)),
        "language": case.language,
        "character": f"{actor.name}, {actor.role}. {actor.manner}",
        "profile": profile.replace("{available_actions}", _listed(actions)),
        "examples": _listed(f'To "{each.learner}": "{each.reply}"' for each in actor.examples),
        "boundaries": _listed(
            f"{_MARK}{each.id}]] {each.description}" for each in guardrails.labels(case.watched)
        ),
        "stage": state.stage.title,
        "goals": _listed(state.stage.goals),
    }


def output(state: State, action: Tool, models: Models, errand: Errand) -> str:
    """What was generated stands until more is said, so that a second look shows the same."""
    if action.text:
        return action.text
    for each in reversed(state.said):
        if each.action == action:
            return each.line.text
        if each.line.speaker == "learner" and not each.is_aside:
            break
    question = Question(
        role="voice",
        prompt=_HERE / "action.txt",
        prompt_values={
            "setting": state.case.setting,
            "language": state.case.language,
            "title": action.title,
            "prompt": action.prompt or "",
        },
        document={"history": _history(state.lines)},
        schema=record(output=TEXT),
    )
    if not (text := _asker(models).ask(question, _Output, errand).output.strip()):
        raise ModelFailure(_UNUSABLE)
    return text
