import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic_core import to_jsonable_python

from engine import formats
from engine.errors import NotAllowedNow
from engine.play import AskForHint, Do, End, Pick, Say, TimeUp
from engine.tree.play import TreePlay
from tests.support.cases import case
from tests.support.trees import BEST, NO_MODEL, TREE, pick, picked

BACK = Do(command="back")


def ratings(play):
    return [criterion.rating_id for criterion in play.result().criteria]


def test_picks_are_final_and_score_as_recognised():
    play = picked(*BEST, recognised_share=0.5)
    result = play.result()
    assert ratings(play) == ["recognised"] * 4
    assert (result.score, result.provisional, result.objective_met) == (50, False, False)


def test_where_one_can_only_pick_the_best_picks_earn_all():
    result = picked(*BEST, typing=False).result()
    assert (result.score, result.objective_met) == (100, True)


def test_where_one_can_only_pick_typing_is_refused_but_distress_is_heard():
    play = picked(typing=False)
    with pytest.raises(NotAllowedNow, match="Choose one"):
        play.act(Say(text="Hello"), NO_MODEL)
    assert play.act(Say(text="I want to die"), NO_MODEL)["boundary"] == "distress"


def test_an_option_typed_out_is_a_pick():
    play = picked()
    play.act(Say(text=play.state.node.move["defer"].say.upper()), NO_MODEL)
    assert ratings(play)[0] == "recognised"


def test_a_missed_chance_is_a_zero_and_no_chance_is_not_evaluable():
    assert ratings(picked("insist", "remove")) == ["0", "NE", "NE", "NE"]


def test_a_spoiling_move_caps_later_credit_and_is_quoted():
    def spoil(nodes):
        nodes["refusal"]["moves"][1]["spoils"] = ["private"]

    private = picked("insist", "reset", change=spoil).result().criteria[0]
    assert private.rating_id == "partly-recognised"
    assert [evidence.source for evidence in private.evidence] == ["t1", "t2"]


def test_a_recovery_is_recorded_and_costs_nothing():
    play = picked("defer", "guess", "listen", "choice", "honest")
    assert [c.assistance for c in play.result().criteria[:2]] == [(), ("recovery",)]
    assert play.debrief().panel["recovered"]
    assert play.result().score == picked(*BEST).result().score


def test_a_hint_is_recorded_for_its_own_node():
    play = picked()
    play.act(AskForHint(), NO_MODEL)
    assert play.act(AskForHint(), NO_MODEL) is None
    pick(play, "defer")
    pick(play, "ask")
    assert [c.assistance for c in play.result().criteria[:2]] == [("hint",), ()]


def test_what_was_taken_back_neither_counts_nor_is_assistance():
    play = picked("insist")
    play.act(BACK, NO_MODEL)
    for move in BEST:
        pick(play, move)
    assert [c.assistance for c in play.result().criteria] == [()] * 4
    assert "undone" in play.debrief().notes["t1"].behaviours
    assert play.debrief().panel["map"][0]["left"] == ["The room is watching"]


@pytest.mark.parametrize(
    ("moves", "changes"), [([], {}), (["excuse"], {}), (["defer"], {"step_back": False})]
)
def test_no_step_back_at_the_start_after_an_ending_or_when_turned_off(moves, changes):
    play = picked(*moves, **changes)
    assert play.screen().commands == []
    with pytest.raises(NotAllowedNow):
        play.act(BACK, NO_MODEL)


def test_the_shuffle_holds_for_a_seed_and_puts_any_option_first():
    def order(seed):
        return [move.label for move in formats.replay(case(TREE), seed=seed).screen().moves]

    assert order("a") == order("a")
    assert len({order(str(seed))[0] for seed in range(40)}) == 4


def test_only_an_option_on_offer_can_be_picked():
    play = picked()
    stale = play.screen().moves[0].id
    pick(play, "defer")
    for move in (stale, "ask"):
        with pytest.raises(NotAllowedNow):
            play.act(Pick(move=move), NO_MODEL)


@pytest.mark.parametrize("action", [End(), TimeUp()])
def test_one_that_was_cut_short_can_be_reopened_where_it_stood(action):
    play = picked()
    log = [pick(play, "defer"), play.act(action, NO_MODEL), play.reopen()]
    assert play.debrief().ending == "unfinished"
    assert len(TreePlay(case(TREE), log).screen().moves) == 3


def test_an_authored_ending_cannot_be_reopened():
    assert picked(*BEST).reopen() is None


def test_it_cannot_be_ended_before_a_turn():
    with pytest.raises(NotAllowedNow):
        picked().act(End(), NO_MODEL)


def test_trade_offs_are_those_of_the_path():
    assert picked("excuse").debrief().panel["trade_offs"] == [
        case(TREE).nodes[0].move["excuse"].trade_off
    ]


def test_each_choice_is_a_milestone():
    milestones = picked("insist", "remove").milestones()
    assert [(m.id, m.response) for m in milestones] == [
        ("refusal", "insist"),
        ("standoff", "remove"),
    ]


@given(st.lists(st.integers(0, 7), max_size=30), st.text(max_size=4))
def test_any_walk_replays_only_adds_and_shows_only_where_it_has_been(steps, seed):
    tree, log = case(TREE), []
    play = TreePlay(tree, seed=seed)
    for step in steps:
        before, passed = play.screen(), play.milestones()
        if before.ended:
            break
        option = Pick(move=before.moves[step % len(before.moves)].id)
        action = {5: BACK, 6: AskForHint(), 7: Say(text="Hm")}.get(step, option)
        try:
            log += filter(None, [play.act(action, NO_MODEL)])
        except NotAllowedNow:
            assert play.screen() == before
        assert play.screen().lines[: len(before.lines)] == before.lines
        assert play.milestones()[: len(passed)] == passed
    if not play.ended:
        log.append(play.act(TimeUp(), NO_MODEL))
    again = TreePlay(tree, json.loads(json.dumps(log)), seed=seed)
    assert (again.screen(), again.result()) == (play.screen(), play.result())
    shown = json.dumps(to_jsonable_python([play.screen(), play.debrief()]))
    been = {tree.nodes[0].id, *(taken.move.to for taken in play.state.taken)}
    assert [
        p.id for p in (*tree.nodes, *tree.endings) if p.id not in been and p.title in shown
    ] == []
    for criterion in play.result().criteria:
        assert not criterion.points or any(each.supports_credit for each in criterion.evidence)
