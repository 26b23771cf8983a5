from dataclasses import replace

import pytest
from pydantic import ValidationError

from engine import formats
from engine.ai.door import ModelFailure
from engine.errors import NotAllowedNow
from engine.play import End, Say, TimeUp
from tests.support.messages import Answer, judgement
from tests.support.simulation import EXAMPLE, SCRIPT, cast_with, simulation

BY_CHOICE = {"advance": "choice", "completion_trigger": None}
GOALS = {"goal-0", "goal-1"}


def offered(sitting):
    return [each.id for each in sitting.screen.commands]


def test_the_example_can_be_passed_with_full_marks(sit):
    play = sit().do("begin").say(*SCRIPT).play
    assert (play.debrief().ending, play.result().score) == ("completed", 100)
    assert [each.id for each in play.milestones()] == ["stage-1", "stage-2", "stage-3"]


def test_the_first_speaker_opens_once(sit):
    sitting = sit(first_speaker="tobias").do("begin")
    assert sitting.screen.lines[-1].name == "Tobias"
    assert "begin" not in offered(sitting)


def test_a_message_is_routed_by_description(sit):
    assert sit().say("And Tobias?").screen.lines[-1].name == "Tobias"


def test_a_mention_needs_no_router(sit, messages):
    assert sit().say("Well, @Tobias?").screen.lines[-1].name == "Tobias"
    assert not messages.made("route")


def test_one_character_needs_no_router(sit, messages):
    sit(cast=EXAMPLE["cast"][:1]).say("Hello")
    assert not messages.made("route")


def test_whoever_spoke_last_answers_when_the_router_refuses(sit, messages):
    sitting = sit(**BY_CHOICE).say("@tobias hello")
    messages.next("route", Answer(stop_reason="refusal"))
    assert sitting.say("Go on").screen.lines[-1].name == "Tobias"


def test_a_reply_is_heard_as_it_grows(sit):
    sitting, heard = sit(), []
    sitting.models = replace(sitting.models, heard=lambda *said: heard.append(said))
    sitting.do("begin")
    assert (heard[0], heard[-1]) == (("Imogen", "I"), ("Imogen", "I hear you. Go on."))


def test_a_boundary_that_the_character_marks_is_set_aside_unheard(sit, messages):
    sitting, heard = sit(), []
    sitting.models = replace(sitting.models, heard=lambda *said: heard.append(said))
    messages.next("stream", Answer("[[distress]]"))
    sitting.say("Nothing has any point for me")
    assert (sitting.log[0]["boundary"], heard, sitting.screen.turns_used) == ("distress", [], 0)
    assert "any point" not in str(sitting.log)


def test_a_plain_boundary_reaches_no_model_even_through_the_assistant(sit, messages):
    assert sit().do("ask", "mail jo@example.org").log[0]["boundary"] == "personal_info"
    assert not messages.calls


def test_a_typed_action_costs_no_turn_and_no_call(sit, messages):
    screen = sit().say("/Notice").screen
    assert (screen.lines[-1].name, screen.turns_used, messages.calls) == ("Safety notice", 0, [])


def test_an_action_of_a_later_stage_is_refused(sit):
    with pytest.raises(NotAllowedNow):
        sit().say("/bookings")


def test_a_generated_action_stands_until_more_is_said(sit, messages):
    sitting = sit().say(*SCRIPT[:4]).do("minutes").do("minutes")
    assert len(messages.made("action")) == 1
    sitting.say(SCRIPT[4]).do("minutes")
    assert len(messages.made("action")) == 2


def test_continuing_is_offered_after_the_minimum(sit):
    sitting = sit(**BY_CHOICE).say(SCRIPT[0])
    assert "continue" not in offered(sitting)
    assert sitting.say(SCRIPT[1]).do("continue").screen.panel["stage"] == 2


def test_continuing_from_the_last_stage_completes_it(sit):
    sitting = sit(**BY_CHOICE)
    for _ in range(3):
        sitting.say("One", "Two").do("continue")
    assert sitting.play.debrief().ending == "completed"


def test_goals_that_are_met_wait_for_the_minimum(sit):
    panel = sit().say(SCRIPT[0]).screen.panel
    assert (panel["stage"], panel["assessments"]["r1"]["goals"][0]["quote"]) == (1, SCRIPT[0])


def test_a_goal_needs_a_quote_that_is_found(sit, messages):
    invented = Answer(
        {"judgements": [judgement(id_, "met", ("t1", "never said")) for id_ in GOALS]}
    )
    messages.next("judge", invented, invented)
    goals = sit().say("Hello").screen.panel["stages"][0]["goals"]
    assert [goal["quote"] for goal in goals] == [None, None]


def test_the_maximum_moves_a_stuck_learner_on(sit, messages):
    messages.unmet = GOALS
    sitting = sit().say(*["Hm"] * 7)
    assert sitting.screen.panel["stage"] == 1
    assert sitting.say("Hm").screen.panel["stage"] == 2


def test_the_completion_trigger_ends_the_last_stage(sit, messages):
    sitting = sit().say(*SCRIPT[:4])
    messages.unmet = GOALS
    assert sitting.say(*SCRIPT[4:]).play.debrief().ending == "triggered"


@pytest.mark.parametrize("role", ["route", "stream", "judge"])
def test_a_failure_spends_nothing(sit, messages, role):
    sitting = sit()
    play = sitting.play
    messages.next(role, Answer(status=400))
    with pytest.raises(ModelFailure):
        play.act(Say(text="Hello"), sitting.models)
    assert play.screen() == sitting.screen


def test_work_that_the_judge_refuses_goes_to_review(sit, messages):
    sitting = sit().say("Hello")
    messages.next("judge", *[Answer(stop_reason="refusal")] * 2)
    result = sitting.act(End()).play.result()
    assert (result.provisional, result.score) == (True, None)


def scoped_to(stage):
    return [EXAMPLE["criteria"][1] | {"weight": 100, "stages": [stage]}]


def test_a_stage_that_was_never_reached_earns_nothing(sit):
    result = sit(criteria=scoped_to(3)).say("Hello").act(End()).play.result()
    assert (result.score, result.provisional) == (0, False)


def test_credit_on_words_from_another_stage_goes_to_review(sit, messages):
    sitting = sit(criteria=scoped_to(2)).say(*SCRIPT[:3])
    messages.next("judge", Answer({"judgements": [judgement("evidence", "met", ("t1", "Imogen"))]}))
    assert sitting.act(End()).play.result().criteria[0].status == "needs_review"


def test_it_cannot_be_ended_before_a_word_is_said(sit):
    with pytest.raises(NotAllowedNow):
        sit().do("begin").act(End())


def test_only_an_attempt_that_was_cut_short_can_be_reopened(sit):
    sitting = sit().say(SCRIPT[0]).act(TimeUp())
    sitting.log.append(sitting.play.reopen())
    assert sitting.say(*SCRIPT[1:]).play.reopen() is None


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"first_speaker": "mentor"}, "Nobody in the scene"),
        ({"cast": cast_with(profile="## [stage 4]\nLater")}, "neither"),
        ({"cast": cast_with(assistant=True)}, "one assistant"),
        ({"criteria": EXAMPLE["criteria"][:1]}, "total 100"),
        ({"stages": EXAMPLE["stages"][:2]}, "no stage 3"),
        ({"stages": [{"title": "A", "max_messages": 1}] * 3}, "needs a goal"),
        ({"actions": [EXAMPLE["actions"][0] | {"id": "end"}]}, "“end” is kept"),
        ({"actions": [EXAMPLE["actions"][2] | {"widget": "<p>"}]}, "needs text"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(changes, problem):
    with pytest.raises(ValidationError, match=problem):
        simulation(**changes)


def test_a_widget_that_needs_the_network_fails_its_check():
    fetching = EXAMPLE["actions"][0] | {"widget": '<script src="https://example.org/a.js">'}
    assert formats.check(simulation(actions=[fetching]))[-1].problems
