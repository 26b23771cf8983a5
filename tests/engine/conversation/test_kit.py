from pathlib import Path

import pytest
import yaml
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from config.settings import Settings
from engine import formats
from engine.ai.connect import connect
from engine.conversation.kit import answers, checks
from engine.conversation.kit.build import build
from engine.conversation.play import ConversationPlay
from engine.play import Say
from evaluators import contents
from tests.support.cases import say

EXAMPLE = answers.example().model_dump()
CASES = yaml.safe_load(Path(__file__).with_name("kit_cases.yaml").read_bytes())
WRITTEN = [EXAMPLE, *(case["answers"] for case in CASES)]


def built(written=EXAMPLE):
    return contents.validate(build(answers.Answers(**written)) | {"id": "kit"})


@pytest.fixture(scope="module")
def embedded():
    return connect(Settings())


@pytest.mark.parametrize("written", WRITTEN, ids=lambda written: written["title"])
def test_sound_answers_raise_no_alarm_and_guard_their_cause(written):
    assert [*checks.refusals(written), *checks.warnings(written)] == []
    assert len(built(written).fact["cause"].giveaways) >= 3


# Few words, many of them the template's own, so that the answers share words with everything.
WORDS = (
    "plan review lecture hint verdict diaries step Tomas's Tomas printer printers non-printer "
    "printer’s café Straße İzmir 3.5 $name ${x} %(a)s {a: b} <b> - #1 tomorrow because . ? “ \n"
)
TEXT = st.lists(st.sampled_from(WORDS.split(" ")), min_size=1, max_size=6).map(" ".join)


@settings(max_examples=25)
@given(st.fixed_dictionaries(dict.fromkeys(EXAMPLE, TEXT)))
def test_whatever_the_kit_accepts_passes_every_rule_check(written):
    written["proposal"] += " on Friday"
    assume(not list(checks.refusals(written)))
    case = built(written)
    assert [found.problems for found in formats.check(case) if found.problems] == []
    assert case.fact["cause"].say == " ".join(written["cause"].split())


@pytest.mark.parametrize(
    ("key", "text", "words"),
    [
        ("situation", "Complaints go to jo.bloggs@example.org.", "real person"),
        ("manner", "He lives at 12 Mill Lane.", "real person"),
        ("cause", "I gave her 50 mg by mistake.", "medicine"),
        ("early_fix", "I could count the amoxicillin twice.", "medicine"),
        ("pattern", "It's only on the medication round.", "medicine"),
        ("opening", "Is this a role-play?", "stays in the scene"),
        ("proposal", "I'll tie a flag on at one of the trolleys, soon.", "Say when"),
        ("cause", "x" * 301, "at most 300"),
        ("name", "", "needed"),
    ],
)
def test_an_answer_that_cannot_be_used_is_refused_at_its_field(key, text, words):
    (fault,) = checks.refusals(EXAMPLE | {key: text})
    assert (fault.at, words in fault.text) == ((key,), True)


@pytest.mark.parametrize(
    "time",
    [
        "tomorrow",
        "Monday",
        "3pm",
        "9.30 a.m",
        "14:00",
        "next week",
        "in two days",
        "4 June",
        "at nine",
        "ten o’clock",
        "end of my shift",
    ],
)
def test_a_time_can_be_written_in_many_ways(time):
    assert checks.time_in(f"I'll do it, {time}.") == time


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("situation", "Books go missing because of the volunteers."),
        ("situation", "The volunteers wheel a trolley round for shelving."),
        ("early_fix", "I could get them scanned before the volunteers wheel the trolley off."),
        ("pattern", EXAMPLE["cause"]),
    ],
)
def test_an_answer_that_may_give_the_cause_away_is_warned_of(key, text):
    (warning,) = checks.warnings(EXAMPLE | {key: text})
    assert (warning.at, "volunteers" in warning.text) == ((key,), True)


@pytest.mark.parametrize(
    ("moves", "ending", "score"),
    [
        (["open", "open", "ask_options", "way_forward", "confirms check_in"], "agreed", 100),
        (["open", "ask_options", "way_forward", "confirms"], "agreed_without_cause", 25),
        (["instruction", "confirms"], "agreed_without_cause", 12.5),
        (
            ["open", "open", "ask_options", "way_forward", "way_forward", "closes"],
            "unconfirmed",
            75,
        ),
    ],
)
def test_each_kind_of_proposal_leads_to_its_own_ending(moves, ending, score):
    play = ConversationPlay(built())
    for move in moves:
        say(play, *move.split(), about=["detail"])
    assert (play.debrief().ending, play.result().score) == (ending, score)


def finds_the_cause(case, question, models):
    play = ConversationPlay(case)
    play.act(Say(text="What have you noticed about it?"), models)
    return play.act(Say(text=question), models).get("revealed") == "cause"


def test_with_no_key_most_follow_ups_find_the_cause_and_no_general_question_does(embedded):
    found = {"follow_ups": [], "general": []}
    for case in CASES:
        conversation = built(case["answers"])
        for kind, outcomes in found.items():
            outcomes += [finds_the_cause(conversation, asked, embedded) for asked in case[kind]]
    assert sum(found["follow_ups"]) >= 21, found
    assert not any(found["general"])
