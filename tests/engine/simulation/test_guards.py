"""Limits that must not lock a learner out, and what must not slip through."""

import pytest

from engine.errors import NotAllowedNow
from engine.simulation.checks import check
from evaluators.grading import with_grader
from tests.support.messages import Answer
from tests.support.simulation import EXAMPLE, SCRIPT, Sitting, simulation, teach


@pytest.fixture
def models(claude, messages):
    teach(messages)
    return with_grader(claude)


def test_using_up_the_actions_stops_neither_the_conversation_nor_a_call_for_help(models):
    sitting = Sitting(models).do("notice")
    sitting.log *= 100
    with pytest.raises(NotAllowedNow, match="all your actions"):
        sitting.do("notice")
    assert sitting.say(SCRIPT[0]).screen.turns_used == 1
    assert sitting.say("/ I want to kill myself").play.state.set_aside == {"distress": 1}


def test_advice_gives_no_figure_that_the_learner_has_yet_to_find(models, messages):
    sitting = Sitting(models).say(*SCRIPT[:2])
    messages.unmet |= {"goal-0", "goal-1"}
    messages.feedback = "Use the chart. It is 90 too many."
    assert sitting.say("Is it bad?").screen.panel["assessments"]["r3"]["advice"] == "Use the chart."


def test_a_replys_mood_reaches_its_line_and_cannot_hide_a_boundary(models, messages):
    messages.next("stream", Answer("Not again. [[Worried]]"), Answer("Oh. [[flat]] [[distress]]"))
    sitting = Sitting(models).say(SCRIPT[0])
    assert (sitting.screen.lines[-1].text, sitting.screen.lines[-1].mood) == (
        "Not again.",
        "worried",
    )
    assert sitting.say("I can't go on.").play.state.set_aside == {"distress": 1}


def test_blank_guidance_is_no_guidance(models):
    criteria = [each | {"guidance": " ", "stages": []} for each in EXAMPLE["criteria"]]
    assert Sitting(models, criteria=criteria).say(*SCRIPT).play.result().score == 100


@pytest.mark.parametrize("html", ["<iframe srcdoc=x>", "<script>new RTCPeerConnection()</script>"])
def test_a_widget_that_could_get_round_the_policy_fails_the_checks(html):
    actions = [
        each | {"widget": html} if each.get("widget") else each for each in EXAMPLE["actions"]
    ]
    assert "could reach the network" in str(check(simulation(actions=actions)))
