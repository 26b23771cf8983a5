"""Rating a station: each criterion counts the facts that the learner's own words released."""

from engine.errors import N_
from engine.quotes import Source
from engine.results import CriterionResult, Evidence, Rating, Result
from engine.station.events import Verdict
from engine.station.schema import Criterion
from engine.station.state import State


def result(state: State) -> Result:
    # What a model would not read may have earned credit, and its refusal is no learner's zero.
    unseen = not state.turns or bool(state.refused)
    return Result(
        criteria=tuple(_rated(criterion, state) for criterion in state.station.criteria),
        pass_threshold=state.station.pass_threshold,
        needs_confirming=unseen or any(turn.provisional for turn in state.turns),
    )


def _rated(criterion: Criterion, state: State) -> CriterionResult:
    """A proposal with no true quote earns nothing. If it would have mattered, a person decides."""
    earned = _cited(criterion, state, "released")
    doubted = _cited(criterion, state, "misquoted") | earned
    rating_id = _reached(criterion, len(earned))
    is_sure = rating_id == _reached(criterion, len(doubted))
    return CriterionResult(
        id=criterion.id,
        title=criterion.title,
        description=criterion.description,
        possible=criterion.points,
        scale=_scale(criterion),
        rating_id=rating_id if is_sure else None,
        evidence=tuple(dict.fromkeys((earned if is_sure else doubted).values())),
        issues=() if is_sure else ("quote_not_found",),
    )


def _cited(criterion: Criterion, state: State, verdict: Verdict) -> dict[str, Evidence]:
    return {
        ruling.fact: Evidence.cite(f"t{number}", "learner", Source(turn.text), ruling.quote)
        for number, turn in enumerate(state.turns[: criterion.within], 1)
        for ruling in turn.rulings
        if ruling.verdict == verdict and ruling.fact in criterion.facts
    }


def _reached(criterion: Criterion, facts: int) -> str:
    if facts >= criterion.needed:
        return "2"
    return "1" if criterion.partial and facts >= criterion.partial else "0"


def _scale(criterion: Criterion) -> tuple[Rating, ...]:
    full = Rating(
        id="2", label=N_("Demonstrated"), status="demonstrated", share=1, needs_quote=True
    )
    none = Rating(
        id="0",
        label=N_("Not demonstrated"),
        status="not_demonstrated",
        share=0,
        next_step=criterion.next_step,
    )
    half = {"id": "1", "label": N_("Partly demonstrated"), "share": 0.5, "needs_quote": True}
    return (full, none.model_copy(update=half), none) if criterion.partial else (full, none)
