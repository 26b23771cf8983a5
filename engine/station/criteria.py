"""Rating a station: each criterion counts the facts that the learner's own words released."""

from engine.play import Labels
from engine.quotes import Source
from engine.ratings import DEMONSTRATED, NOT_DEMONSTRATED, PARTLY
from engine.results import CriterionResult, Evidence, Rating, Result
from engine.station.events import Verdict
from engine.station.schema import Criterion
from engine.station.state import State


def result(state: State, corrected: Labels) -> Result:
    """`corrected` holds the facts that a reviewer says a turn asked for."""
    # What a model would not read may have earned credit, and its refusal is no learner's zero.
    unseen = not state.turns or bool(state.refused)
    return Result(
        criteria=tuple(_rated(criterion, state, corrected) for criterion in state.station.criteria),
        pass_threshold=state.station.pass_threshold,
        needs_confirming=unseen or any(turn.provisional for turn in state.turns),
    )


def _rated(criterion: Criterion, state: State, corrected: Labels) -> CriterionResult:
    """A proposal with no true quote earns nothing. If it would have mattered, a person decides."""
    earned = _cited(criterion, state, corrected, ("released", "repeated"))
    doubted = _cited(criterion, state, corrected, ("misquoted",)) | earned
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


def _cited(
    criterion: Criterion, state: State, corrected: Labels, verdicts: tuple[Verdict, ...]
) -> dict[str, Evidence]:
    """By fact, where it was first earned. A person who labels a turn vouches for all its words."""
    cited: dict[str, Evidence] = {}
    for number, turn in enumerate(state.turns[: criterion.within], 1):
        quotes = {each.fact: each.quote for each in turn.rulings if each.verdict in verdicts}
        if (id_ := f"t{number}") in corrected:
            quotes = dict.fromkeys(corrected[id_], turn.text)
        for fact, quote in quotes.items():
            if fact in criterion.facts and fact not in cited:
                cited[fact] = Evidence.cite(id_, "learner", Source(turn.text), quote)
    return cited


def _reached(criterion: Criterion, facts: int) -> str:
    if facts >= criterion.needed:
        return "2"
    return "1" if criterion.partial and facts >= criterion.partial else "0"


def _scale(criterion: Criterion) -> tuple[Rating, ...]:
    full, none = DEMONSTRATED.worth(1), NOT_DEMONSTRATED.worth(0, criterion.next_step)
    half = PARTLY.worth(0.5, criterion.next_step)
    return (full, half, none) if criterion.partial else (full, none)
