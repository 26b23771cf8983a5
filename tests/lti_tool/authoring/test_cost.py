import pytest

from config.settings import Settings
from evaluators import contents
from lti_tool.authoring.cost import FIELD_WORDS, Bill, Use, estimate
from lti_tool.store.tables import Spending
from tests.support import simulation, station, trees
from tests.support.cases import case, strong
from tests.support.work import NOTE, Api


def tree_script():
    tree, lines = case(trees.TREE), []
    node = tree.nodes[0]
    for move in trees.BEST:
        lines.append(trees.own_words(node.id, move))
        node = tree.node.get(node.move[move].to)
    return lines


def counted(site):
    return Bill(
        tuple(Use(row.model, row.input_tokens, row.output_tokens) for row in site.rows(Spending))
    )


def assert_close(estimated, charged):
    assert {use.model for use in estimated.uses} == {use.model for use in charged.uses}
    assert estimated.tokens == pytest.approx(charged.tokens, rel=0.25)
    assert estimated.dollars == pytest.approx(charged.dollars, rel=0.3)


@pytest.mark.parametrize(
    ("slug", "script"),
    [
        ("wrong-parcels", strong()),
        ("stomach-pain", list(station.HISTORY)),
        ("open-day", simulation.SCRIPT),
        (trees.TREE, tree_script()),
    ],
)
def test_a_conversations_estimate_is_near_what_a_scripted_attempt_is_charged(
    site, messages, slug, script
):
    messages.feedback = "You asked what had happened. Now find out what could be done. " * 3
    # As the estimate does, this attempt meets no goal of a stage early.
    messages.unmet |= {"goal-0", "goal-1", "goal-2"}
    station.teach(messages)
    simulation.teach(messages)
    messages.teach("tree", "move", trees.by_examples)
    api = Api(site, scenario_key=site.key(slug))
    if not api.talk(script)["ended"]:
        api.turn("last", action="end").raise_for_status()
    calls = len(messages.calls)
    assert_close(estimate(case(slug), None, site.settings, messages=len(script)), counted(site))
    assert len(messages.calls) == calls


def test_written_works_estimate_is_near_its_charge_on_the_model_that_the_rubric_names(
    site, messages
):
    note = NOTE | {"grading": {"model": "claude-haiku-4-5"}}
    messages.feedback = "You said how long, and when to come back. " * 12
    work = {
        "aim": "To find out why she coughs.",
        "note": "Cough since Monday. " * (FIELD_WORDS // 3),
    }
    Api(site, site.publish(note)).submit(work).raise_for_status()
    assert_close(estimate(None, contents.validate(note), site.settings), counted(site))


def test_a_judge_that_reads_the_conversation_costs_more():
    parts = (case(), contents.validate(NOTE), Settings())
    assert estimate(*parts, judge_sees_transcript=True).tokens > estimate(*parts).tokens


def test_a_tree_whose_options_can_only_be_picked_costs_nothing():
    assert estimate(trees.tree(typing=False), None, Settings()).tokens == 0


def test_cached_tokens_have_their_own_prices_and_an_unknown_model_has_none():
    million = 1_000_000
    bill = Bill((Use("claude-haiku-4-5-20251001", *[million] * 4), Use("other", million, million)))
    assert (bill.dollars, bill.unpriced) == (pytest.approx(1 + 5 + 0.1 + 1.25), ["other"])
