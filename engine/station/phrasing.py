"""The patient's reply: released facts, phrased and checked if there is a model, else authored."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from engine.ai.door import Asker, Errand, ModelFailure, Question
from engine.ai.schemas import TEXT, record
from engine.disclosure import fault_in_voicing
from engine.quotes import sentences
from engine.station import rules
from engine.station.schema import Fact, Station
from engine.station.selecting import Selection
from engine.station.state import State

_FIGURE = re.compile(r"\d+(?:[.,]\d+)*")


@dataclass(frozen=True)
class Reply:
    text: str | None
    fallback: str | None = None


class _Answer(BaseModel):
    phrasing: str


def reply(
    state: State, message: str, selection: Selection, asker: Asker | None, errand: Errand
) -> Reply:
    station = state.station
    told = rules.spoken(station, selection.rulings)
    if not told:
        return Reply(_stock_line(state, selection.is_question))
    own = [fact for fact in told if fact.reveal != "examiner"]
    if not own:
        return Reply(None)
    authored = " ".join(fact.text for fact in own)
    if asker is None:
        return Reply(authored)
    try:
        phrased = asker.ask(_question(station, message, own), _Answer, errand).phrasing.strip()
    except ModelFailure:
        return Reply(authored, "voice_failed")
    problem = fault(station, phrased, own, state.known)
    return Reply(authored, problem) if problem else Reply(phrased)


def fault(station: Station, phrased: str, told: Sequence[Fact], known: Sequence[str]) -> str | None:
    if len(sentences(phrased)) > station.max_sentences * len(told):
        return "too_many_sentences"
    if set(_FIGURE.findall(phrased)) - {n for fact in told for n in _FIGURE.findall(fact.text)}:
        return "new_figure"
    new = {fact.id for fact in told}
    return fault_in_voicing(
        phrased, station.facts, known={*known, *new}, new=new, boundaries=station.boundaries
    )


def _stock_line(state: State, is_question: bool) -> str:
    """No model words these: with no fact to tell, it could only make one up."""
    replies, said = state.station.replies, [turn.reply for turn in state.turns]
    return min(replies.question if is_question else replies.statement, key=said.count)


def _question(station: Station, message: str, told: Sequence[Fact]) -> Question:
    return Question(
        role="voice",
        prompt=Path(__file__).with_name("phrasing.txt"),
        prompt_values={"setting": station.setting, "character": station.character.manner},
        document={
            "message": message,
            "facts": [fact.text for fact in told],
            "max_sentences": station.max_sentences * len(told),
        },
        schema=record(phrasing=TEXT),
        max_tokens=300,
    )
