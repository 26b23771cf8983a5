"""Rating a conversation by the designer's criteria."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from engine.conversation import rules
from engine.conversation.conditions import AGREES, When
from engine.conversation.schema import Count, Criterion, Level
from engine.conversation.state import State, Taken
from engine.quotes import Source
from engine.ratings import DEMONSTRATED, NOT_DEMONSTRATED, NOT_EVALUABLE, PARTLY
from engine.results import Assistance, CriterionResult, Evidence, Rating, Result


def scale(criterion: Criterion) -> tuple[Rating, ...]:
    top, partial, advice = criterion.demonstrated, criterion.partial, criterion.next_step
    return (
        DEMONSTRATED.worth(_share(top, 1), top.next_step),
        PARTLY.worth(_share(partial, 0.5), partial.next_step if partial else advice),
        NOT_DEMONSTRATED.worth(0, advice),
        NOT_EVALUABLE.worth(0, advice),
    )


def _share(level: Level | None, default: float) -> float:
    return default if level is None or level.share is None else level.share


def result(state: State) -> Result:
    rater = _Rater(state)
    # What a model would not read may have earned credit, and its refusal is no learner's zero.
    unseen = not state.taken or any(unread.doubt.refused for unread in state.never_read)
    return Result(
        criteria=tuple(rater.rate(criterion) for criterion in state.case.criteria),
        pass_threshold=state.case.pass_threshold,
        needs_confirming=unseen
        or any(taken.turn.read_by != "grading_model" for taken in state.taken),
    )


def sure_to_count(count: Count, turns: Sequence[Taken], doubted: frozenset[int]) -> list[Taken]:
    """The turns that count, if the labels of the doubted ones fall so as to make them fewest."""
    fitting = _may_count(count, turns, frozenset())
    return [taken for taken in fitting if taken.number not in doubted]


def _may_count(count: Count, turns: Sequence[Taken], doubted: frozenset[int]) -> list[Taken]:
    """The turns that count, if the labels of the doubted ones fall so as to make them most."""

    def still_before(taken: Taken) -> bool:
        return not count.before or taken.number in doubted or not count.before.holds(taken.moment)

    window = takewhile(still_before, turns[: count.within])
    return [taken for taken in window if count.turns.holds(taken.moment)]


class _Rater:
    def __init__(self, state: State) -> None:
        self._case, self._turns = state.case, state.taken
        self._hinted = state.last_hint is not None
        self._quotes = {
            taken.number: Evidence.cite(
                taken.id, "learner", Source(taken.turn.text), taken.turn.reading.evidence
            )
            for taken in state.taken
        }
        self._doubted = frozenset(n for n, quote in self._quotes.items() if not quote.verified)

    def rate(self, criterion: Criterion) -> CriterionResult:
        """Labels with no true quote neither earn nor cost. If they matter, a person decides."""
        worst = self._reached(criterion, kindly=False)
        best = self._reached(criterion, kindly=True)
        rating_id, level = best
        credited = self._credited(level) if level else []
        # Below the top, the turns that stood in the way are evidence too.
        blamed = [] if level is criterion.demonstrated else self._blamed(criterion.demonstrated)
        return CriterionResult(
            id=criterion.id,
            title=criterion.title,
            description=criterion.description,
            possible=criterion.points,
            scale=scale(criterion),
            rating_id=rating_id if worst == best else None,
            evidence=self._evidence([*credited, *blamed, *self._in_doubt(worst != best)]),
            assistance=self._assistance(credited),
            issues=() if worst == best else ("quote_not_found",),
        )

    def _reached(self, criterion: Criterion, *, kindly: bool) -> tuple[str, Level | None]:
        for rating_id, level in (("2", criterion.demonstrated), ("1", criterion.partial)):
            if level and all(self._holds(count, kindly) for count in level.needs):
                return rating_id, level
        chance = criterion.opportunity or When()
        return "0" if any(chance.holds(taken.moment) for taken in self._turns) else "NE", None

    def _holds(self, count: Count, kindly: bool) -> bool:
        fewest = len(sure_to_count(count, self._turns, self._doubted))
        most = len(_may_count(count, self._turns, self._doubted))
        if count.at_least is not None:
            return (most if kindly else fewest) >= count.at_least
        return (fewest if kindly else most) <= (count.at_most or 0)

    def _credited(self, level: Level) -> list[Taken]:
        """The first turns that satisfy each count, those with true quotes before the others."""
        return [
            taken
            for count in level.needs
            if count.at_least
            for taken in sorted(
                _may_count(count, self._turns, self._doubted),
                key=lambda taken: taken.number in self._doubted,
            )[: count.at_least]
        ]

    def _blamed(self, level: Level) -> list[Taken]:
        blamed: list[Taken] = []
        for count in level.needs:
            if self._holds(count, kindly=True):
                continue
            if count.at_most is not None:
                blamed += sure_to_count(count, self._turns, self._doubted)
            elif count.before:
                too_soon = Count(turns=count.before, at_least=1)
                blamed += sure_to_count(too_soon, self._turns, self._doubted)[:1]
        return blamed

    def _in_doubt(self, matters: bool) -> list[Taken]:
        doubted = (taken for taken in self._turns if taken.number in self._doubted)
        return [taken for taken in doubted if matters and taken.moment.behaviours]

    def _evidence(self, turns: Iterable[Taken]) -> tuple[Evidence, ...]:
        evidence: list[Evidence] = []
        for number in sorted({taken.number for taken in turns}):
            moment = self._turns[number - 1].moment
            if AGREES in moment.behaviours:
                proposed = next(t for t in self._turns if t.moment.revealed == moment.proposal)
                line = proposed.turn.reply
                evidence.append(Evidence.cite(proposed.reply_id, "actor", Source(line), line))
            evidence.append(self._quotes[number])
        return tuple(evidence)

    def _assistance(self, credited: Sequence[Taken]) -> tuple[Assistance, ...]:
        """What came before the turn that completed the criterion."""
        if not credited:
            return ("hint",) if self._hinted else ()
        last = max(credited, key=lambda taken: taken.number)
        earlier = self._turns[: last.number - 1]
        had: dict[Assistance, bool] = {
            "hint": last.after_hint,
            "recovery": any(1 in rules.pushes(self._case, t.moment.behaviours) for t in earlier),
        }
        return tuple(kind for kind in had if had[kind])
