"""Finding a prepared line for a turn, or finding that it needs an answer of its own."""

from collections.abc import Iterator

from engine.ai.door import Prepared
from engine.conversation import rules
from engine.conversation.conditions import SHUT_DOWN, Moment
from engine.conversation.prepared import occasions
from engine.conversation.prepared.occasions import PARTICULAR, Cue, Occasion
from engine.conversation.state import State


def _cue(state: State, moment: Moment) -> Cue:
    if moment.concern_named > state.moment.concern_named:
        return "concern"
    has_just_told = 1 in rules.pushes(state.case, state.moment.behaviours)
    return "repair" if has_just_told and "acknowledge" in moment.behaviours else ""


def _aptest_first(state: State, moment: Moment) -> Iterator[Occasion]:
    case, times = state.case, state.times_said
    if moment.revealed:
        for cue in (_cue(state, moment), ""):
            yield occasions.telling(case.fact[moment.revealed], moment.guard, cue)
    elif moment.guard == SHUT_DOWN or not PARTICULAR.issuperset(moment.behaviours):
        lines = occasions.replying(case, rules.fitting_replies(case, moment)[0], moment.guard)
        fresh = (each for each in lines if times[each.authored] < each.takes)
        yield from sorted(fresh, key=lambda each: times[each.authored])


def choose(state: State, moment: Moment, prepared: Prepared) -> tuple[Occasion, str] | None:
    for occasion in _aptest_first(state, moment):
        for line in prepared.get(occasion.key, ()):
            if not state.has_said(line):
                return occasion, line
    return None
