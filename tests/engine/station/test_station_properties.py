"""Whatever the models answer, the rules of release hold."""

from hypothesis import given
from hypothesis import strategies as st

from engine import formats
from engine.ai.door import Models
from engine.disclosure import given_away
from engine.play import End, Say
from engine.quotes import Source
from engine.station.rules import EARNED_BY
from tests.support.station import APPROACH, proposal, selection, station

MESSAGE = "Tell me about it, please."
FACT = station().fact
PROPOSALS = st.builds(
    proposal,
    st.sampled_from(list(FACT)),
    st.sampled_from([MESSAGE, "about it", "never said", ""]),
    st.none() | st.sampled_from(list(APPROACH.values())),
)
PHRASINGS = st.sampled_from([fact.text for fact in FACT.values()])
TURNS = st.lists(st.tuples(st.lists(PROPOSALS, max_size=4), PHRASINGS), min_size=1, max_size=15)


class Wayward:
    def __init__(self, proposals, phrasing):
        self.answer = selection(*proposals) | {"phrasing": phrasing}

    def ask(self, question, shape, errand):
        return shape.model_validate(self.answer)


def played(turns):
    play = formats.replay(station())
    log = [play.act(Say(text=MESSAGE), Models(None, asker=Wayward(*turn))) for turn in turns]
    return play, [*log, play.act(End(), Models(None))]


@given(TURNS)
def test_only_what_was_earned_is_released(turns):
    known = set()
    for turn in played(turns)[0].state.turns:
        released = [each for each in turn.rulings if each.verdict == "released"]
        assert len(released) <= 2
        for each in released:
            assert Source(MESSAGE).find(each.quote)
            assert each.approach in EARNED_BY[FACT[each.fact].reveal]
            assert known >= set(FACT[each.fact].after)
        known |= {each.fact for each in released}


@given(TURNS)
def test_nothing_shown_gives_away_an_unearned_fact(turns):
    play, _ = played(turns)
    shown = f"{play.screen()} {play.debrief()} {play.result()}"
    assert given_away(FACT.values(), Source(shown), play.state.known) == []


@given(TURNS)
def test_credit_always_has_the_learners_verified_words(turns):
    for criterion in played(turns)[0].result().criteria:
        assert not criterion.points or any(each.supports_credit for each in criterion.evidence)


@given(TURNS)
def test_the_log_replays_to_the_same_attempt(turns):
    play, log = played(turns)
    again = formats.replay(station(), log)
    assert (again.screen(), again.result()) == (play.screen(), play.result())
