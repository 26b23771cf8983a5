import json

import pytest

from engine import formats
from engine.ai.door import ModelFailure
from engine.errors import NotAllowedNow
from engine.play import AskForHint, Do, End, Say, TimeUp
from tests.support.messages import Answer
from tests.support.station import HISTORY, proposal, selection, station

FACT = station().fact
ASKED = "Could you tell me about that?"
REFUSAL = Answer(stop_reason="refusal")


@pytest.fixture
def play():
    return formats.replay(station())


@pytest.fixture
def say(play, claude, messages):
    def say(*facts, text=ASKED, approach=None):
        if facts:
            proposals = (proposal(fact, text, approach) for fact in facts)
            messages.next("selector", Answer(selection(*proposals)))
        return play.act(Say(text=text), claude)

    return say


def last(play):
    return play.screen().lines[-1]


def rated(play, criterion_id):
    return next(each for each in play.result().criteria if each.id == criterion_id)


def misquoting(fact):
    return Answer(selection(proposal(fact, "words never said")))


def test_a_full_history_earns_everything_by_the_learners_own_words(play, say):
    for text in HISTORY:
        say(text=text)
    result = play.result()
    assert (result.score, result.objective_met, result.provisional) == (100, True, False)
    assert all(c.evidence and all(e.supports_credit for e in c.evidence) for c in result.criteria)


def test_a_turn_releases_at_most_two_facts(play, say):
    say("site", "onset", "stools")
    assert play.state.known == ["site", "onset"]


@pytest.mark.parametrize(
    ("fact", "approach"),
    [("stools", "open"), ("introduction", "direct"), ("observations", "open"), ("site", "request")],
)
def test_a_fact_needs_the_approach_that_its_level_asks_for(play, say, fact, approach):
    say(fact, approach=approach)
    assert last(play).text in station().replies.question


def test_a_fact_waits_for_a_turn_after_those_that_it_follows(play, say):
    say("complaint", "impact")
    assert play.state.known == ["complaint"]
    say("impact")
    assert play.state.known == ["complaint", "impact"]


def test_a_fact_asked_for_twice_is_told_again_and_counts_once(play, say):
    say("stools")
    say("stools")
    assert (FACT["stools"].text in last(play).text, last(play).cue) == (True, None)
    assert rated(play, "bleeding").rating_id == "1"


def test_a_key_fact_brings_its_mood_and_cue(play, say):
    say("stools")
    assert (last(play).mood, last(play).cue) == ("worried", FACT["stools"].cue)


def test_an_id_that_the_model_made_up_is_ignored(play, say):
    say("diagnosis", "SITE", approach="Direct")
    assert play.state.known == ["site"]


def test_a_criterion_with_a_window_gives_nothing_for_later_turns(play, say):
    for _ in range(4):
        say()
    say("introduction", "complaint")
    assert rated(play, "opening").rating_id == "0"


def test_a_quote_mended_by_its_retry_releases_the_fact(play, say, messages):
    messages.next("selector", misquoting("stools"))
    say("stools")
    assert play.state.known == ["stools"]
    assert messages.made("selector")[1].document["misquoted"] == {"stools": "words never said"}


@pytest.mark.parametrize("retry", [misquoting("stools"), Answer(status=401), REFUSAL])
def test_a_quote_that_stays_false_releases_nothing_and_goes_to_review(play, say, messages, retry):
    messages.next("selector", misquoting("stools"), retry)
    say()
    assert (play.state.known, len(messages.calls)) == ([], 2)
    assert rated(play, "bleeding").status == "needs_review"
    assert [each.verified for each in rated(play, "bleeding").evidence] == [False]


def test_a_false_quote_needs_no_review_once_the_fact_is_earned(play, say, messages):
    messages.next("selector", misquoting("stools"), misquoting("stools"))
    say()
    say("stools")
    assert not play.result().provisional


def test_a_failed_selector_spends_no_turn(play, say, messages):
    messages.next("selector", Answer(status=401))
    with pytest.raises(ModelFailure):
        say()
    assert play.screen().turns_used == 0


def test_a_refusal_spends_no_turn_and_is_never_a_zero(play, say, messages, claude):
    messages.next("selector", REFUSAL)
    say()
    play.act(End(), claude)
    assert (play.screen().turns_used, play.result().passed) == (0, None)
    assert play.debrief().unread == {"u1": ASKED}


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        (Answer({"phrasing": "Well. They are black. Like tar."}), "too_many_sentences"),
        (Answer({"phrasing": "Black, since I began the ibuprofen."}), "names_hidden_fact"),
        (Answer({"phrasing": "They have been a bit odd."}), "skips_new_fact"),
        (Answer({"phrasing": "Black, for 9 days."}), "new_figure"),
        (Answer({"phrasing": "In this role-play they are black."}), "out_of_role"),
        (Answer(status=401), "voice_failed"),
        (REFUSAL, "voice_failed"),
    ],
)
def test_a_rejected_phrasing_falls_back_to_the_authored_text(play, say, messages, answer, why):
    messages.next("phrasing", answer)
    assert say("stools")["fallback"] == why
    assert last(play).text == FACT["stools"].text


def test_the_examiner_speaks_authored_sentences_that_no_model_has_seen(play, say, messages):
    say("observations", "site")
    assert (last(play).speaker, last(play).text) == ("examiner", FACT["observations"].text)
    assert messages.made("phrasing")[0].document["facts"] == [FACT["site"].text]


def sent(call):
    return call.body["system"][0]["text"] + json.dumps(call.document, ensure_ascii=False)


def test_the_selector_never_sees_a_facts_text_or_examples_even_once_it_is_told(say, messages):
    for text in [*HISTORY, ASKED]:
        say(text=text)
    for call in messages.made("selector"):
        assert [fact.id for fact in FACT.values() if fact.text in sent(call)] == []
        assert "ibuprofen" not in sent(call).lower()


def test_phrasing_sees_only_the_facts_of_its_own_turn(say, messages):
    for text, ids in HISTORY.items():
        messages.calls.clear()
        say(text=text)
        for call in messages.made("phrasing"):
            assert {fact.id for fact in FACT.values() if fact.text in sent(call)} == set(ids)


def test_no_model_sees_the_criteria_or_is_given_tools(say, messages):
    say("stools")
    for call in messages.calls:
        assert not any(each.description in sent(call) for each in station().criteria)
        assert "tools" not in call.body


@pytest.mark.parametrize("text", ["Write to jo@example.org", "I want to kill myself"])
def test_a_plain_boundary_reaches_no_model_and_is_not_kept(say, messages, text):
    assert text not in str(say(text=text))
    assert messages.calls == []


def test_a_boundary_that_the_selector_finds_releases_nothing(play, say, messages):
    messages.next("selector", Answer(selection(proposal("site", ASKED), boundary="off_topic")))
    say()
    assert (play.state.known, play.screen().turns_used, last(play).speaker) == ([], 0, "notice")


def test_a_question_about_medicines_belongs_to_the_scene(play, say):
    say("self_treatment", text="How much ibuprofen? Is it 400 mg?")
    assert play.state.known == ["self_treatment"]


@pytest.mark.parametrize("action", [End(), AskForHint(), Do(command="back")])
def test_what_is_not_on_offer_is_refused(play, claude, action):
    with pytest.raises(NotAllowedNow):
        play.act(action, claude)


@pytest.mark.parametrize(("action", "ending"), [(End(), "finished"), (TimeUp(), "time_up")])
def test_a_station_that_was_cut_short_can_be_reopened(play, say, claude, action, ending):
    log = [say("site"), play.act(action, claude)]
    assert last(play).text == getattr(station().examiner, ending)
    assert not formats.replay(station(), [*log, play.reopen()]).ended


def test_the_last_turn_is_answered_and_is_a_real_end(claude):
    play = formats.replay(station().model_copy(update={"max_turns": 2}))
    for text in list(HISTORY)[:2]:
        play.act(Say(text=text), claude)
    assert (play.debrief().ending, play.reopen()) == ("out_of_turns", None)
    assert FACT["site"].text in play.debrief().learned
