import json

import pytest

from config.settings import Settings
from engine.ai.connect import connect
from engine.ai.door import ModelFailure
from engine.errors import NotAllowedNow
from engine.play import Do, Say
from engine.tree.wording import fault_in_reply
from tests.support.cases import case
from tests.support.messages import Answer
from tests.support.trees import BEST, TREE, answer, by_examples, own_words, pick, picked

DEFER = own_words("refusal", "defer")


@pytest.fixture(autouse=True)
def _taught(messages):
    messages.teach("tree", "move", by_examples)


@pytest.fixture(scope="module")
def embedded():
    return connect(Settings())


def typed(play, models, *move_ids):
    for move_id in move_ids:
        play.act(Say(text=own_words(play.state.place, move_id)), models)
    return play


def misquoted(call):
    return by_examples(call) | {"evidence": "never said"}


def test_own_words_demonstrate_at_one_call_a_turn(claude, messages):
    play = typed(picked(), claude, *BEST)
    result = play.result()
    assert (result.score, result.objective_met, result.provisional) == (100, True, False)
    assert len(messages.calls) == 4
    assert play.screen().lines[2].text.startswith("Well. Fine.")


def test_the_model_sees_this_node_alone_and_nothing_of_the_scoring(claude, messages):
    tree, play = case(TREE), picked("insist")
    play.act(Do(command="back"), claude)
    typed(play, claude, *BEST)
    secrets = [text for c in tree.criteria for text in (c.title, c.description, c.next_step)]
    secrets += [ending.text for ending in tree.endings] + [node.hint for node in tree.nodes]
    secrets += [text for _, m in tree.edges for text in (m.label, m.feedback, m.trade_off)]
    for call, taken in zip(messages.calls, play.state.path, strict=True):
        sent = call.body["system"][0]["text"] + json.dumps(call.document)
        allowed = {move.reply for move in taken.node.moves}
        allowed |= {each.move.reply for each in play.state.path if each.number < taken.number}
        hidden = secrets + [move.reply for _, move in tree.edges if move.reply not in allowed]
        assert [text for text in hidden if text and text in sent] == []
        assert [move.id for move in taken.node.moves if f'"{move.id}"' in sent] == []
        enum = call.body["output_config"]["format"]["schema"]["properties"]["move"]["enum"]
        assert len(enum) == len(taken.node.moves) + 1


@pytest.mark.parametrize("move", ["unclear", "m9", "honest"])
def test_anything_but_a_move_of_this_node_costs_no_turn(claude, messages, move):
    messages.next("tree", Answer(answer(move, DEFER)))
    screen = typed(picked(), claude, "defer").screen()
    assert (screen.turns_used, screen.lines[-1].speaker, len(screen.moves)) == (0, "notice", 4)


def test_an_option_copied_with_a_word_changed_is_only_recognised(claude, messages):
    play = picked()
    messages.next("tree", Answer(answer("m1", "compare notes")))
    play.act(Say(text=play.state.node.move["defer"].say.replace("two", "three")), claude)
    assert play.result().criteria[0].rating_id == "recognised"


def test_a_false_quote_gets_one_retry(claude, messages):
    messages.next("tree", Answer(answer("m1", "never said")))
    assert typed(picked(), claude, "defer").result().criteria[0].rating_id == "2"
    assert messages.calls[1].document["misquote"] == "never said"


def test_credit_on_a_quote_that_stays_false_needs_review(claude, messages):
    messages.teach("tree", "move", misquoted)
    private = typed(picked(), claude, "defer").result().criteria[0]
    assert (private.status, private.evidence[0].verified) == ("needs_review", False)
    assert len(messages.calls) == 2


def test_a_refusal_is_never_a_zero(claude, messages):
    messages.next("tree", Answer(stop_reason="refusal"))
    play = typed(picked(), claude, "defer")
    pick(play, "excuse")
    assert (play.result().provisional, play.result().passed) == (True, None)


def test_a_model_failure_spends_nothing(claude, messages):
    messages.next("tree", Answer(status=400))
    play = picked()
    with pytest.raises(ModelFailure):
        typed(play, claude, "defer")
    assert play.screen() == picked().screen()


def test_words_across_a_boundary_are_not_kept(claude, messages):
    messages.next("tree", Answer(answer(boundary="off_topic")))
    play = picked()
    log = [play.act(Say(text=text), claude) for text in ("Capital of Peru?", "jo@example.org")]
    assert [entry["boundary"] for entry in log] == ["off_topic", "personal_info"]
    assert "Peru" not in str(log)
    assert len(messages.calls) == 1


@pytest.mark.parametrize(
    ("move_id", "change", "fault"),
    [
        ("ask", lambda line: f"Well. {line}", None),
        ("ask", lambda line: line * 3, "length"),
        ("ask", lambda line: f"{line} Check the rubric.", "out_of_role"),
        ("ask", lambda line: line.replace("doing my voice", "at it"), "fact_missing"),
        ("ask", lambda line: f"{line} 14 times.", "new_fact"),
        ("guess", lambda line: f"{line} They keep doing my voice.", "new_fact"),
        ("guess", lambda line: "My dog ran away this morning.", "rewritten"),
    ],
)
def test_a_rephrased_reply_tells_what_the_authored_one_does(move_id, change, fault):
    node = case(TREE).node["aside"]
    move = node.move[move_id]
    assert fault_in_reply(case(TREE), node, move, change(move.reply)) == fault


def test_a_faulty_reply_gives_way_to_the_authored_one(claude, messages):
    messages.next("tree", Answer(answer("m1", DEFER, "As an AI, I agree.")))
    play = typed(picked(), claude, "defer")
    assert play.screen().lines[-1].text == play.state.path[0].move.reply


def test_practice_shows_the_answer_after_a_try_and_changes_no_score(claude):
    play = picked(*BEST)
    result, lines = play.result(), play.screen().lines
    assert play.debrief().panel["practice"][0]["answer"] is None
    play.act(Do(command="practise", target="refusal", text=DEFER), claude)
    first, second, *_ = play.debrief().panel["practice"]
    assert (first["last"]["strong"], bool(first["answer"]), second["answer"]) == (True, True, None)
    assert (play.result(), play.screen().lines) == (result, lines)


@pytest.mark.parametrize(("moves", "target"), [(["defer"], "refusal"), (["excuse"], "reason")])
def test_practice_is_for_after_the_end_and_for_moments_that_were_met(claude, moves, target):
    with pytest.raises(NotAllowedNow):
        picked(*moves).act(Do(command="practise", target=target, text=DEFER), claude)


def test_distress_in_practice_leads_to_support_and_is_not_kept(claude):
    play = picked(*BEST)
    entry = play.act(Do(command="practise", target="refusal", text="I want to die"), claude)
    assert entry["text"] == ""
    assert play.debrief().panel["practice"][0]["last"]["needs_support"]


def test_what_the_embedded_model_read_is_provisional(embedded):
    play = picked("defer")
    play.act(Say(text="Tell me what's been going on."), embedded)
    assert (play.state.place, play.result().provisional) == ("reason", True)


def test_picks_stay_final_after_the_embedded_model_was_unsure(embedded):
    play = picked()
    assert play.act(Say(text="Bananas are yellow."), embedded)["type"] == "unclear"
    pick(play, "excuse")
    assert not play.result().provisional
