"""Having a model propose the facts that one message earns. It is never given a fact's text."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import get_args

from pydantic import BaseModel, field_validator

from engine import guardrails
from engine.ai.door import Asker, Errand, ModelFailure, Question
from engine.ai.schemas import TEXT, list_of, one_of, record
from engine.station import rules
from engine.station.events import Approach, Proposal, Ruling
from engine.station.state import State


@dataclass(frozen=True)
class Selection:
    rulings: tuple[Ruling, ...]
    is_question: bool
    boundary: guardrails.Boundary | None = None


class _Proposed(Proposal):
    @field_validator("fact", "approach", mode="before")
    @classmethod
    def _in_lower_case(cls, value: object) -> object:
        """A model does not promise to keep the capitals of an enum."""
        return value.casefold() if isinstance(value, str) else value


class _Answer(BaseModel):
    proposals: list[_Proposed]
    is_question: bool
    boundary: str


def select(state: State, message: str, asker: Asker, errand: Errand) -> Selection:
    """Quotes that fail get one retry, which cannot take back what the first answer earned."""

    def ruled(proposals: list[_Proposed]) -> tuple[Ruling, ...]:
        return rules.rule_on(state.station, state.known, message, proposals)

    question = _question(state, message)
    first = asker.ask(question, _Answer, errand)
    if crossed := [each for each in state.station.watched if each == first.boundary.casefold()]:
        return Selection((), first.is_question, crossed[0])
    rulings = ruled(first.proposals)
    if failed := {r.fact: r.quote for r in rulings if r.verdict == "misquoted"}:
        again = replace(question, document={**question.document, "misquoted": failed})
        try:
            second = ruled(asker.ask(again, _Answer, errand).proposals)
        except ModelFailure:
            second = ()
        mended = {r.fact: r for r in second if r.verdict in ("released", "repeated")}
        rulings = tuple(mended.get(r.fact, r) if r.fact in failed else r for r in rulings)
    return Selection(rulings, first.is_question)


def _question(state: State, message: str) -> Question:
    station = state.station
    shown = {"id", "topic", "reveal", "reacts_to"}
    facts = (fact.model_dump(include=shown, exclude_none=True) for fact in station.facts)
    boundaries = guardrails.labels(station.watched)
    return Question(
        role="reader",
        prompt=Path(__file__).with_name("selector.txt"),
        prompt_values={
            "setting": station.setting,
            "most": str(rules.MOST_FACTS),
            "facts": "\n".join(json.dumps(fact, ensure_ascii=False) for fact in facts),
            "boundaries": "\n".join(f"- {each.id}: {each.description}" for each in boundaries),
        },
        document={
            # The replies are left out, since they are the facts' text.
            "history": [
                {"learner": turn.text, "told": [f.id for f in rules.spoken(station, turn.rulings)]}
                for turn in state.turns
            ],
            "not_yet": [f.id for f in station.facts if not rules.is_ready(f, state.known)],
            "message": message,
        },
        schema=record(
            proposals=list_of(
                record(fact=one_of(station.fact), approach=one_of(get_args(Approach)), quote=TEXT)
            ),
            is_question={"type": "boolean"},
            boundary=one_of(["none", *station.watched]),
        ),
    )
