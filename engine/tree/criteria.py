"""Rating the path that stands by the designer's criteria."""

from collections.abc import Sequence

from engine.errors import N_
from engine.quotes import Source
from engine.ratings import DEMONSTRATED, NOT_DEMONSTRATED, NOT_EVALUABLE, PARTLY, Step
from engine.results import Assistance, CriterionResult, Evidence, Rating, Result, Status, exact
from engine.tree.schema import Criterion, Tree
from engine.tree.state import State, Taken


def scale(tree: Tree, criterion: Criterion) -> dict[str, Rating]:
    """Best first. Where the learner could only pick, picking the best earns all."""
    picked, part = (tree.recognised_share if tree.typing else 1), criterion.partial_share
    recognised: Status = "not_demonstrated" if tree.typing else "demonstrated"
    part_picked = float(exact(part) * exact(picked))
    shares: dict[Step, float] = {
        DEMONSTRATED: 1,
        Step("recognised", N_("Recognised"), recognised): picked,
        PARTLY: part,
        Step("partly-recognised", N_("Partly recognised"), "not_demonstrated"): part_picked,
        NOT_DEMONSTRATED: 0,
        NOT_EVALUABLE: 0,
    }
    return {
        step.id: step.worth(
            share, criterion.stretch if step.status == "demonstrated" else criterion.next_step
        )
        for step, share in shares.items()
        if tree.typing or step not in (DEMONSTRATED, PARTLY)
    }


def result(state: State) -> Result:
    # What a model would not read may have earned credit, and its refusal is no learner's zero.
    unseen = not state.taken or any(unclear.refused for unclear in state.unclear)
    return Result(
        criteria=tuple(_rate(state, criterion) for criterion in state.tree.criteria),
        pass_threshold=state.tree.pass_threshold,
        needs_confirming=unseen
        or any(taken.turn.read_by == "provisional_model" for taken in state.path),
    )


def _quote(taken: Taken) -> Evidence:
    """A person who labels a turn vouches for all its words."""
    words = taken.turn.evidence if taken.labels is None else taken.turn.text
    return Evidence.cite(taken.id, "learner", Source(taken.turn.text), words)


def _rate(state: State, criterion: Criterion) -> CriterionResult:
    """A move with no true quote neither earns nor costs. If it matters, a person decides."""
    ratings, path = scale(state.tree, criterion), state.path
    chances = [taken for taken in path if taken.node.assesses(criterion.id)]
    spoilers = [taken for taken in path if taken.read_as and criterion.id in taken.read_as.spoils]
    credits = [taken for taken in chances if taken.read_as and taken.read_as.credits(criterion.id)]

    def reached(credits: Sequence[Taken], spoilt: bool) -> tuple[str, Taken | None]:
        earned = [(_earns(taken, criterion, spoilt), taken) for taken in credits]
        nothing = ("0" if chances or spoilers else "NE", None)
        return max(earned, key=lambda e: (ratings[e[0]].share, e[0] == "2"), default=nothing)

    worst, _ = reached([taken for taken in credits if _quote(taken).verified], bool(spoilers))
    best, credited = reached(credits, any(_quote(taken).verified for taken in spoilers))
    if worst == best:
        sure = [taken for taken in credits if _quote(taken).verified]
        _, credited = reached(sure, bool(spoilers))
    # A chance that a misreading took away was not lost by the learner's own path.
    misled = best == "NE" and any(t.read_as and t.read_as.to != t.move.to for t in path)
    cited = {taken.number: taken for taken in [*([credited] if credited else chances), *spoilers]}
    return CriterionResult(
        id=criterion.id,
        title=criterion.title,
        description=criterion.description,
        possible=criterion.points,
        scale=tuple(ratings.values()),
        rating_id=best if worst == best and not misled else None,
        evidence=tuple(_quote(cited[number]) for number in sorted(cited)),
        assistance=_assistance(path, credited) if credited else None,
        issues=() if worst == best else ("quote_not_found",),
    )


def _earns(taken: Taken, criterion: Criterion, spoilt: bool) -> str:
    in_full = taken.read_as and criterion.id in taken.read_as.shows and not spoilt
    if taken.turn.own_words:
        return "2" if in_full else "1"
    return "recognised" if in_full else "partly-recognised"


def _assistance(path: Sequence[Taken], credited: Taken) -> tuple[Assistance, ...]:
    had: dict[Assistance, bool] = {
        "hint": credited.after_hint,
        "recovery": any(t.node.recovery for t in path if t.number <= credited.number),
    }
    return tuple(kind for kind in had if had[kind])
