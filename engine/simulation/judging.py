"""A stage's goals and the final rubric, both judged with quotes from the learner."""

import re

from engine.ai.door import ModelFailure, Models
from engine.asides import NO_MODEL
from engine.errors import N_
from engine.play import as_turns
from engine.quotes import sentences
from engine.results import CriterionResult, Result
from engine.simulation.events import Assessment
from engine.simulation.schema import Criterion
from engine.simulation.state import State

_TRIGGER = "completion"
_ADVICE_LENGTH = 300
_MOST_NAMED = 300
_FIGURE = re.compile(r"\d+(?:[.,:]\d+)*")


def _graded(state: State, models: Models, **rubric: object) -> Result:
    if models.grader is None:
        raise ModelFailure(NO_MODEL)
    case = state.case
    task = {"id": case.id, "title": case.title, "instructions": case.briefing.objective}
    return models.grader(task | rubric, as_turns(state.lines), models)


def assess(state: State, models: Models) -> Assessment | None:
    """A goal that has been met stays met, and is not judged again."""
    case = state.case
    quotes = state.met[-1] if case.advance == "goals" else ()
    asked = {f"goal-{n}": state.stage.goals[n] for n, quote in enumerate(quotes) if not quote}
    if case.completion_trigger and state.in_last_stage and not state.still_to_send:
        asked[_TRIGGER] = case.completion_trigger
    if not asked:
        return None
    result = _graded(
        state,
        models,
        guidance=state.stage.goal_notes,
        criteria=[{"id": id_, "description": text} for id_, text in asked.items()],
        feedback={"enabled": not all(quotes), "max_length": _ADVICE_LENGTH},
    )
    found = {each.id: _sentence(each) for each in result.criteria}
    return Assessment(
        quotes=tuple(quote or found[f"goal-{n}"] for n, quote in enumerate(quotes)),
        advice=_without_answers(result.feedback or "", state) or None,
        triggered=bool(found.get(_TRIGGER)),
    )


def _without_answers(advice: str, state: State) -> str:
    """Advice comes while marks can still be earned, so it may not give a figure from the notes."""
    said = " ".join(line.text for line in state.lines if line.speaker == "learner")
    secret = set(_FIGURE.findall(state.stage.goal_notes or "")) - set(_FIGURE.findall(said))
    safe = (each for each in sentences(advice) if secret.isdisjoint(_FIGURE.findall(each)))
    return " ".join(each.strip() for each in safe)


def _sentence(goal: CriterionResult) -> str | None:
    met = (each for each in goal.evidence if each.supports_credit and goal.status == "demonstrated")
    return next((each.before + each.quote + each.after for each in met), None)


def grade(state: State, models: Models) -> Result:
    case = state.case
    result = _graded(
        state,
        models,
        scoring="weights",
        pass_threshold=case.pass_threshold,
        grading=case.grading,
        criteria=[_as_asked(each, _sources(state, each)) for each in case.criteria],
    )
    criteria = (
        _within(_with_next_step(rated, each), _sources(state, each))
        for rated, each in zip(result.criteria, case.criteria, strict=True)
    )
    return result.model_copy(update={"criteria": tuple(criteria)})


def _sources(state: State, criterion: Criterion) -> tuple[str, ...] | None:
    if not criterion.stages:
        return None
    own = (each for each in state.said if each.line.speaker == "learner" and not each.is_aside)
    return tuple(each.line.id for each in own if each.stage in criterion.stages)


def _as_asked(criterion: Criterion, sources: tuple[str, ...] | None) -> dict[str, object]:
    asked = criterion.model_dump(include={"id", "title", "description", "weight", "guidance"})
    asked["guidance"] = (criterion.guidance or "").strip() or None
    if sources:
        scope = f"Only these turns can show it: {', '.join(sources[:_MOST_NAMED])}."
        asked["guidance"] = f"{criterion.guidance or ''} {scope}".strip()
    if criterion.partly:
        asked["levels"] = [
            {"id": "met", "label": N_("Met"), "description": criterion.description},
            {"id": "partly", "label": N_("Partly met"), "description": criterion.partly},
            {"id": "not_met", "label": N_("Not met"), "description": "Not shown."},
        ]
    return asked


def _with_next_step(rated: CriterionResult, criterion: Criterion) -> CriterionResult:
    advice = {"next_step": criterion.next_step or ""}
    scale = (each if each.share == 1 else each.model_copy(update=advice) for each in rated.scale)
    return rated.model_copy(update={"scale": tuple(scale)})


def _within(rated: CriterionResult, sources: tuple[str, ...] | None) -> CriterionResult:
    """Stages with no message earn nothing. Credit on words from other stages goes to review."""
    if sources is None:
        return rated
    evidence = tuple(each for each in rated.evidence if each.source in sources or not each.verified)
    changes: dict[str, object] = {"sources": sources, "evidence": evidence}
    if not sources:
        changes |= {"rating_id": rated.scale[-1].id, "evidence": (), "issues": ()}
    elif rated.rating and rated.rating.needs_quote and not any(e.supports_credit for e in evidence):
        changes |= {"rating_id": None, "issues": (*rated.issues, "missing_evidence")}
    return rated.model_copy(update=changes)
