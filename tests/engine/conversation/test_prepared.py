import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from config.settings import Settings
from engine.ai.connect import connect
from engine.ai.door import Models, Reading
from engine.conversation.play import ConversationPlay
from engine.conversation.prepared import making
from engine.disclosure import conveys, given_away
from engine.play import Say
from engine.quotes import Source
from tests.support.cases import CASE_IDS, Told, case, scripts, strong
from tests.support.messages import Answer, Messages, lines_checked
from tests.support.serving import eventually


def prepare(models, so_far=None, case_id="wrong-parcels"):
    return making.prepare(case(case_id), so_far or {}, models.asker, models.errand())


@pytest.fixture(scope="module")
def ahead():
    """Every case's lines, and the calls that made each."""
    with Messages() as server:
        models = connect(Settings(anthropic_api_key="no-key", anthropic_base_url=server.url))
        made = {}
        for case_id in CASE_IDS:
            server.calls = []
            made[case_id] = prepare(models, case_id=case_id), server.calls
        return made


@pytest.fixture
def ready(claude, ahead):
    return replace(claude, prepared=ahead["wrong-parcels"][0])


def talk(models, *texts):
    play = ConversationPlay(case())
    return [play.act(Say(text=text), models) for text in texts]


def all_lines(prepared):
    return {line for lines in prepared.values() for line in lines}


@pytest.mark.parametrize("case_id", CASE_IDS)
def test_a_fact_is_told_after_waiting_for_the_reader_alone(case_id, claude, messages, ahead):
    models = replace(claude, prepared=ahead[case_id][0])
    turns = []
    for script in scripts(case_id):
        play = ConversationPlay(case(case_id))
        for turn in script["turns"]:
            play.act(Say(text=turn["say"]), models)
        assert play.debrief().ending == script["ending"]
        turns += (each.turn for each in play.state.taken)
    assert all(turn.prepared for turn in turns if turn.revealed)
    assert len(messages.made("leak_check")) == sum(bool(t.authored) > t.prepared for t in turns)


@pytest.mark.parametrize("case_id", CASE_IDS)
def test_every_line_was_checked_against_all_that_its_voice_was_not_told(case_id, ahead):
    prepared, calls = ahead[case_id]
    facts = {fact.text for fact in case(case_id).facts}
    checks = [call for call in calls if call.role == "leak_check_ahead"]
    assert all_lines(prepared) == {line for c in checks for line in lines_checked(c).values()}
    assert all(set(check.document["facts"].values()) == facts for check in checks)
    allowed = {
        (part["authored"], frozenset(check.document["facts"][id_] for id_ in part["known"]))
        for check in checks
        for part in check.document["parts"]
    }
    for call in (call for call in calls if call.role == "voice_ahead"):
        told = frozenset(call.document["known"])
        assert {(part["authored"], told) for part in call.document["parts"]} <= allowed
        sent = json.dumps([call.document, call.body["system"]], ensure_ascii=False)
        assert {fact for fact in facts if fact in sent} <= set(call.document["known"])


def test_a_line_that_the_check_does_not_name_is_never_kept(claude, messages):
    def even(call):
        return [n for n in lines_checked(call) if n % 2 == 0]

    messages.answerers["leak_check_ahead"] = lambda call: {"safe": [*even(call), 9999]}
    prepared = prepare(claude)
    checks = messages.made("leak_check_ahead")
    assert all_lines(prepared) == {lines_checked(c)[n] for c in checks for n in even(c)}
    assert making.missing(case(), prepared) == []


def test_code_drops_a_line_that_names_a_hidden_fact_or_skips_its_own(claude, messages):
    takes = [{"n": n, "say": ["It is the printer."]} for n in range(40)]
    messages.answerers["voice_ahead"] = lambda call: {"takes": takes}
    kept = {key.split()[0] for key, lines in prepare(claude).items() if lines}
    after_cause = {
        f"{place}.{n}"
        for place, reply in enumerate(case().replies)
        for n in range(len(reply.say))
        if "cause" in case().implied_by(*reply.when.after)
    }
    assert kept
    assert kept <= after_cause


def test_no_line_is_kept_when_its_check_fails(claude, messages):
    messages.next("leak_check_ahead", *[Answer(status=401)] * 20)
    assert prepare(claude) == {}


def test_only_what_a_failed_call_was_for_is_made_again(claude, messages):
    messages.next("voice_ahead", Answer(status=401))
    first = prepare(claude)
    assert making.missing(case(), first)
    messages.calls.clear()
    assert making.missing(case(), prepare(claude, first)) == []
    assert [call.role for call in messages.calls] == ["voice_ahead", "leak_check_ahead"]


def test_a_line_is_for_the_mood_and_answers_an_apology(ready, messages):
    messages.labels |= {
        "How so?": (["open"], []),
        "You are careless.": (["interpretation"], []),
        "Sorry. How?": (["acknowledge", "open"], []),
    }
    pattern = case().fact["pattern"].say
    assert talk(ready, "How so?")[0]["reply"] == f"Ah, {pattern}"
    assert talk(ready, "You are careless.", "Sorry. How?")[1]["reply"] == f"Repair, {pattern}"


def test_a_closed_question_is_voiced_beside_the_reader_and_checked(ready, messages):
    question = "Were all six of them gift orders?"
    messages.labels |= {"How so?": (["open"], []), question: (["closed"], [])}
    voiced_while_reading = []

    def read(call):
        if call.document["message"] == question:
            voiced_while_reading.extend(eventually(lambda: messages.made("voice"), 5))
        does, _ = messages.labels[call.document["message"]]
        evidence = call.document["message"]
        return {"behaviours": does, "topics": [], "boundary": "none", "evidence": evidence}

    messages.answerers["reader"] = read
    turn = talk(ready, "How so?", question)[1]
    assert voiced_while_reading == messages.made("voice")
    assert (turn["prepared"], turn["reply"]) == (False, f"Well. {turn['authored']}")
    assert messages.made("leak_check")[0].document["reply"] == turn["reply"]


def test_a_line_begun_for_another_reading_is_not_used(ready, messages):
    question = "Is it the gift wrap that you get wrong?"
    messages.labels |= {"How so?": (["open"], []), question: (["closed", "leading"], [])}
    assert talk(ready, "How so?", question)[1]["prepared"]


def test_a_live_line_that_repeats_gives_way_to_an_authored_one(claude, messages):
    messages.answerers["voice"] = lambda call: {"reply": "If you say so."}
    first, second = talk(claude, "Hello.", "Good morning.")
    assert (first["reply"], second["fallback"]) == ("If you say so.", "repeats")


def test_the_dialogue_so_far_is_a_prefix_that_can_be_cached(claude, messages):
    talk(claude, *strong()[:3])
    _, second, third = (call.body["messages"][0]["content"] for call in messages.made("reader"))
    assert "cache_control" in second[-2]
    assert [each["text"] for each in third[:3]] == [each["text"] for each in second[:-1]]


class Voice:
    def voice(self, request, errand):
        return f"Turn {len(request.history)}. {request.authored}"

    def find_leak(self, request, errand):
        return None


@settings(max_examples=150)
@given(st.sampled_from(CASE_IDS), st.data())
def test_no_line_repeats_leaks_or_withholds_an_earned_fact(ahead, case_id, data):
    content, prepared = case(case_id), ahead[case_id][0]
    play = ConversationPlay(content)
    does = st.lists(st.sampled_from([b for b in content.repertoire if b != "closes"]), max_size=2)
    about = st.lists(st.sampled_from([topic.id for topic in content.topics]), max_size=1)
    while not play.ended:
        reading = Reading(behaviours=data.draw(does), topics=data.draw(about), evidence="Words")
        play.act(Say(text="Words."), Models(Told(reading), Voice(), prepared=prepared))
    replies = [taken.turn.reply for taken in play.state.taken]
    assert len(set(replies)) == len(replies)
    for taken in (taken for taken in play.state.taken if taken.turn.prepared):
        said, moment = Source(taken.turn.reply), taken.moment
        assert given_away(content.facts, said, {*moment.known, moment.revealed}) == []
        assert not moment.revealed or conveys(said, content.fact[moment.revealed])
