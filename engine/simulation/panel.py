"""What the player's own piece is told. Nothing of a later stage is in it but its title."""

from collections.abc import Sequence
from typing import Any

from engine.simulation.schema import Stage
from engine.simulation.state import State


def _goals(stage: Stage, quotes: Sequence[str | None]) -> list[dict[str, str | None]]:
    return [{"text": goal, "quote": quote} for goal, quote in zip(stage.goals, quotes, strict=True)]


def _stage(state: State, number: int, stage: Stage) -> dict[str, Any]:
    if number > state.number:
        return {"title": stage.title, "status": "locked", "goals": []}
    ran_its_course = state.finish and state.finish.ending not in ("left", "time_up")
    status = "done" if number < state.number or ran_its_course else "current"
    return {"title": stage.title, "status": status, "goals": _goals(stage, state.met[number - 1])}


def panel(state: State) -> dict[str, Any]:
    case = state.case
    return {
        "stage": state.number,
        "stages": [_stage(state, n, stage) for n, stage in enumerate(case.stages, 1)],
        "advance": case.advance,
        "still_to_send": state.still_to_send,
        "left_in_stage": state.stage.max_messages - state.sent,
        "assessments": {
            reply: {"goals": _goals(stage, each.quotes), "advice": each.advice}
            for reply, (stage, each) in state.assessments.items()
        },
        "overview": [
            page.model_dump() if page.stage <= state.number else {"stage": page.stage}
            for page in case.overview
        ],
        "cast": [
            each.model_dump(mode="json", include={"id", "name", "role", "sample_questions"})
            for each in case.characters
        ],
        "actions": [
            each.model_dump(include={"id", "title", "description"})
            for each in case.actions_in(state.number)
        ],
        "widgets": [
            each.line.id for each in state.said if each.action and each.action.shown_widget
        ],
    }
