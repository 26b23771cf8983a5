import json

import pytest

from engine import files
from engine.ai.door import Doubt, Models, Reading
from engine.asides import MAX_FREE_MESSAGES
from engine.conversation.play import ConversationPlay
from engine.errors import NotAllowedNow
from engine.play import AskForHint, End, Pick, Reflect, Say
from tests.support.cases import Told, say, small

NO_MODEL = Models(reader=None)


@pytest.fixture
def play():
    return ConversationPlay(small())


def find_the_cause(play):
    say(play, "open")
    say(play, "open", about=["route"])


def rated(play):
    return {criterion.id: criterion for criterion in play.result().criteria}


@pytest.mark.parametrize(
    ("does", "guard"),
    [
        (["open"], 0),
        (["open", "acknowledge"], 0),
        (["closed"], 1),
        (["open", "self_answer"], 1),
        (["acknowledge", "instruction"], 1),
        (["open", "leading"], 2),
        (["leading", "interpretation", "instruction"], 2),
    ],
)
def test_guard_moves_one_step_at_most_and_opposite_pushes_cancel(play, does, guard):
    assert say(play, *does)["guard"] == guard


def test_a_character_who_has_shut_down_tells_nothing_until_a_repair():
    play = ConversationPlay(small(guard=3))
    assert say(play, "ask_options")["reply"] == "If you say so."
    assert say(play, "ask_options", "acknowledge")["revealed"] == "hurry"


def test_one_fact_a_turn_in_authored_order(play):
    assert say(play, "open", "ask_options", about=["route"])["revealed"] == "terrace"


@pytest.mark.parametrize(
    ("does", "about"),
    [
        (["open"], []),
        (["open", "leading"], ["route"]),
        (["open", "self_answer"], ["route"]),
        (["open", "check_in"], ["route"]),
        (["valid_open"], ["route"]),
    ],
)
def test_general_guessing_and_planning_questions_never_reveal_the_cause(play, does, about):
    say(play, "open")
    assert say(play, *does, about=about)["revealed"] is None


def test_a_plan_is_agreed_only_by_asking_hearing_and_then_confirming(play):
    find_the_cause(play)
    assert say(play, "confirms")["ending"] is None
    assert say(play, "way_forward", "confirms")["ending"] is None
    assert say(play, "confirms")["ending"] == "agreed"
    assert [(item.speaker, item.source) for item in rated(play)["agrees"].evidence] == [
        ("actor", "r4"),
        ("learner", "t5"),
    ]


def test_finding_the_cause_withdraws_a_proposal_that_missed_it(play):
    say(play, "ask_options")
    find_the_cause(play)
    assert say(play, "confirms")["ending"] is None


def test_a_fact_earned_on_the_last_turn_is_still_told():
    play = ConversationPlay(small(max_turns=2))
    find_the_cause(play)
    assert (play.debrief().ending, len(play.debrief().learned)) == ("out_of_turns", 2)
    assert "side door" in play.screen().lines[-1].text
    with pytest.raises(NotAllowedNow):
        say(play, "open")


def test_authored_lines_do_not_repeat_while_there_are_others(play):
    assert [say(play)["reply"] for _ in range(3)] == ["Hard to say.", "Mm.", "Hard to say."]


def test_ending_by_the_button_needs_a_turn_first(play):
    with pytest.raises(NotAllowedNow):
        play.act(End(), NO_MODEL)
    say(play, "ask_options")
    assert play.act(End(), NO_MODEL)["ending"] == "unconfirmed"


def test_a_boundary_costs_no_turn_reaches_no_model_and_is_logged_by_type_alone(play):
    event = play.act(Say(text="Write to jo@example.org"), NO_MODEL)
    assert event == {"type": "set_aside", "boundary": "personal_info", "usage": []}
    assert play.screen().turns_used == 0


def test_a_boundary_that_the_reader_finds_outweighs_its_labels(play):
    reader = Told(Reading(behaviours=("open",), boundary="off_topic"))
    assert "weather" not in json.dumps(play.act(Say(text="How's the weather?"), Models(reader)))
    assert play.screen().turns_used == 0


def test_messages_that_cost_no_turn_have_a_limit_and_a_way_out(play):
    for _ in range(MAX_FREE_MESSAGES):
        play.act(Say(text="jo@example.org"), NO_MODEL)
    with pytest.raises(NotAllowedNow, match="Please end"):
        say(play, "open")
    assert play.act(End(), NO_MODEL)["ending"] == "closed"


def test_a_doubt_offers_moves_and_a_picked_one_is_provisional(play):
    models = Models(Told(Doubt(moves=("open", "closed"))))
    play.act(Say(text="soup how"), models)
    assert (play.screen().turns_used, play.screen().unread) == (0, "soup how")
    with pytest.raises(NotAllowedNow):
        play.act(Pick(move="confirms"), models)
    assert play.act(Pick(move="open"), models)["revealed"] == "terrace"
    assert play.result().provisional


def test_assistance_is_reported_beside_the_rating_and_costs_nothing(play):
    say(play, "interpretation")
    play.act(AskForHint(), NO_MODEL)
    assert play.act(AskForHint(), NO_MODEL) is None
    find_the_cause(play)
    assert (rated(play)["asks"].points, rated(play)["asks"].assistance) == (1, ("hint", "recovery"))


def test_a_hint_after_the_fact_is_no_assistance(play):
    find_the_cause(play)
    play.act(AskForHint(), NO_MODEL)
    assert rated(play)["asks"].assistance == ()


def test_automatic_support_follows_only_a_move_that_did_not_help():
    play = ConversationPlay(small(support=files.dump(small())["support"] | {"automatic": True}))
    hints = [say(play, *does)["hint"] for does in ([], ["open"], ["acknowledge"], ["closed"])]
    assert [bool(hint) for hint in hints] == [False, False, False, True]


def test_no_opportunity_is_not_evaluable_and_earns_nothing(play):
    find_the_cause(play)
    assert (rated(play)["agrees"].status, play.result().score) == ("not_assessed", 50)


def test_a_penalty_quotes_the_words_that_caused_it(play):
    say(play, "leading", text="It's you, isn't it?")
    say(play, "ask_options")
    assert [item.quote for item in rated(play)["agrees"].evidence] == ["It's you, isn't it?"]


@pytest.mark.parametrize("misquoted", ["open", "instruction"])
def test_a_label_with_no_true_quote_neither_earns_nor_costs_until_reviewed(play, misquoted):
    say(play, "open")
    say(play, misquoted, evidence="never said")
    if misquoted == "instruction":
        say(play, "open")
    asks = rated(play)["asks"]
    assert (asks.status, asks.issues) == ("needs_review", ("quote_not_found",))
    assert [item.quote for item in asks.evidence if not item.verified] == ["never said"]


def test_a_misquote_that_changes_nothing_needs_no_review(play):
    say(play, "open", evidence="never said")
    find_the_cause(play)
    assert not play.result().provisional
    assert [item.source for item in rated(play)["asks"].evidence] == ["t2", "t3"]


def test_a_designer_can_teach_another_skill_without_python():
    sorry = {"id": "sorry", "label": "Apology", "description": "Says sorry.", "guard": -1}
    criterion = files.dump(small())["criteria"][0]
    criterion["demonstrated"] |= {
        "needs": [{"turns": {"does": ["sorry"]}, "at_least": 1}],
        "share": 0.9,
    }
    play = ConversationPlay(small(behaviours=[sorry], criteria=[criterion]))
    assert say(play, "sorry")["guard"] == 0
    assert play.result().score == 90


def test_a_reflection_comes_after_the_end_reaches_no_model_and_changes_no_score():
    play = ConversationPlay(small(reflection=[{"text": "What would you change?"}]))
    with pytest.raises(NotAllowedNow):
        play.act(Reflect(text="Too soon"), NO_MODEL)
    say(play, "closes")
    before = play.result()
    play.act(Reflect(text="I rushed."), NO_MODEL)
    assert (play.debrief().reflection, play.result()) == ("I rushed.", before)
    assert "I rushed." not in [line.text for line in play.state.dialogue]
