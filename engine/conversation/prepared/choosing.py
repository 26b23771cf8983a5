"""Finding a prepared line for a turn, or finding that it needs an answer of its own."""

from collections.abc import Iterator

from engine.ai.door import Prepared
from engine.conversation import rules
from engine.conversation.conditions import Moment
from engine.conversation.prepared import occasions
from engine.conversation.prepared.occasions import Occasion
from engine.conversation.state import State
from engine.disclosure import mentioned
from engine.quotes import Source

_WORDS_OF_A_GREETING = 12


def needs_its_own_answer(state: State, message: str, moment: Moment) -> bool:
    """It goes back to something that was told, or says something that no behaviour describes."""
    if moment.revealed or moment.behaviours - {"closed"}:
        return False
    if not moment.behaviours and len(message.split()) > _WORDS_OF_A_GREETING:
        return True
    text = Source(message)
    told = (state.case.fact[fact_id] for fact_id in moment.known)
    return any(
        mentioned(text, words) for fact in told for words in (fact.giveaways, *fact.must_say)
    )


def _aptest_first(state: State, moment: Moment) -> Iterator[Occasion]:
    case, times = state.case, state.times_said
    if moment.revealed:
        yield from occasions.telling(case.fact[moment.revealed], moment)
        return
    for place in rules.fitting_replies(case, moment):
        lines = occasions.replying(case, place, moment.guard)
        fresh = (each for each in lines if times[each.authored] < each.takes)
        yield from sorted(fresh, key=lambda each: times[each.authored])


def choose(
    state: State, message: str, moment: Moment, prepared: Prepared
) -> tuple[Occasion, str] | None:
    if not prepared or needs_its_own_answer(state, message, moment):
        return None
    for occasion in _aptest_first(state, moment):
        for line in prepared.get(occasion.key, ()):
            if not state.has_said(line):
                return occasion, line
    return None
