"""What each role, and the browser, must never see."""

import json

import pytest

from tests.support.simulation import SCRIPT, cast_with

IMOGEN, TOBIAS, MENTOR = "skimmed it", "behind scaffolding", "one suggestion at a time"
RUBRIC, GOAL_NOTES, ASIDE = "earns nothing", "already assigns fault", "I feel quite lost"


def sent(calls):
    assert calls
    return json.dumps([call.body for call in calls])


def speaking_as(messages, profile):
    return [call for call in messages.made("stream") if profile in sent([call])]


@pytest.fixture
def played(sit):
    return sit().do("begin").do("ask", ASIDE).say(*SCRIPT[:4]).do("minutes").say(*SCRIPT[4:])


@pytest.mark.parametrize("role", ["route", "action", "judge"])
def test_no_profile_and_no_aside_reaches_another_role(played, messages, role):
    seen = sent(messages.made(role))
    assert [each for each in (IMOGEN, TOBIAS, MENTOR, ASIDE) if each in seen] == []


@pytest.mark.parametrize("own", [IMOGEN, TOBIAS, MENTOR])
def test_a_character_sees_no_other_profile_and_no_rubric(played, messages, own):
    seen = sent(speaking_as(messages, own))
    assert [each for each in (IMOGEN, TOBIAS, MENTOR, RUBRIC, GOAL_NOTES) if each in seen] == [own]


def test_the_scene_never_hears_the_assistant(played, messages):
    assert ASIDE not in sent(speaking_as(messages, IMOGEN)) + str(played.screen.lines)
    assert played.screen.aside[0].text == ASIDE


def test_a_character_has_the_guidance_of_this_stage_alone(played, messages):
    last = sent(speaking_as(messages, IMOGEN)[-1:])
    assert [each in last for each in ("obstructive", "vouchers", "Thursday noon")] == [0, 0, 1]


def test_available_actions_are_those_of_this_stage_without_their_output(played, messages):
    seen = sent(speaking_as(messages, MENTOR))
    assert [each in seen for each in ("/notice", "/bookings", "page 3 of 4")] == [1, 0, 0]


@pytest.mark.parametrize(
    ("memory", "remembered"), [("full", ["One", "Two"]), ("own", ["One"]), ("none", [])]
)
def test_memory_has_its_scope(sit, messages, memory, remembered):
    sit(cast=cast_with(memory=memory)).say("@imogen One", "@tobias Two", "@imogen Three")
    history = messages.made("stream")[-1].document["history"]
    assert [line["text"][8:] for line in history if line["speaker"] == "learner"] == remembered


def test_the_screen_holds_nothing_hidden_or_locked(sit):
    seen = str(sit().do("begin").say(SCRIPT[0]).screen)
    locked = ("£400", "What you can decide", "Bookings chart", "Plotly", "size of the problem")
    hidden = (IMOGEN, TOBIAS, MENTOR, RUBRIC, GOAL_NOTES, "just sat down", "page 3 of 4")
    assert [each for each in (*locked, *hidden) if each in seen] == []
