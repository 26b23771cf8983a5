import re
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from engine import files
from lti_tool.authoring.maps import simulation, tree
from lti_tool.authoring.maps.drawing import HEIGHT, WIDTH
from tests.support.cases import case
from tests.support.simulation import EXAMPLE


def nodes(**leads):
    listed = [{"id": id_, "moves": [{"to": to} for to in tos]} for id_, tos in leads.items()]
    return {"nodes": listed, "endings": [{"id": "z"}]}


def faults(drawing):
    return {each.title: [f.message for f in each.faults] for each in drawing.blocks if each.faults}


def assert_tidy(drawing):
    for one, other in combinations(drawing.blocks, 2):
        assert abs(one.x - other.x) >= WIDTH or abs(one.y - other.y) >= HEIGHT
    for block in drawing.blocks:
        assert 0 <= block.x <= drawing.width - WIDTH
        assert 0 <= block.y <= drawing.height - HEIGHT
        for line in block.lines:
            if lane := re.search(r" (\d+) (\d+)V(\d+)", line.path):
                x, top, bottom = map(int, lane.groups())
                beside = (each for each in drawing.blocks if top <= each.y < bottom)
                assert not any(each.x <= x <= each.x + WIDTH for each in beside)


def test_every_move_of_a_sound_tree_is_on_a_line_that_runs_downwards():
    sound = case("not-presenting")
    drawing = tree.draw(files.dump(sound))
    lines = [(block, line) for block in drawing.blocks for line in block.lines]
    assert sum(len(line.labels) for _, line in lines) == len(sound.edges)
    assert all(line.to.y > block.y for block, line in lines)
    assert faults(drawing) == {}
    assert_tidy(drawing)


def test_circles_dangling_moves_and_stranded_nodes_are_marked():
    assert faults(tree.draw(nodes(a="bq", b="az", c="z"))) == {
        "a": ["A choice leads to no decision or ending."],
        "b": ["A choice goes back to an earlier decision, in a circle."],
        "c": ["No choice leads here."],
    }


def test_a_chain_longer_than_pythons_stack_is_laid_out():
    chain = nodes(**{f"n{n}": [f"n{n + 1}", "z"] for n in range(1200)})
    assert len(tree.draw(chain).blocks) == 1203


@settings(max_examples=100)
@given(st.dictionaries(st.sampled_from("abcdefghij"), st.text("abcdefghijqz", max_size=4)))
def test_no_block_covers_another_or_a_lane(leads):
    assert_tidy(tree.draw(nodes(**leads)))


KEYS = ["nodes", "moves", "endings", "cast", "stages", "actions", "id", "to", "first_speaker"]
JUNK = st.recursive(
    st.none() | st.integers(0, 3) | st.sampled_from(["a", "b", ""]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=12,
)


@settings(max_examples=100)
@given(st.dictionaries(st.sampled_from(KEYS), JUNK))
def test_any_draft_can_be_drawn(document):
    assert_tidy(tree.draw(document))
    assert_tidy(simulation.draw(document))


def test_a_simulations_start_leads_to_its_first_speaker_and_its_first_stage():
    drawing = simulation.draw(simulation.starting_at(EXAMPLE, "tobias"))
    assert [line.to.at for line in drawing.blocks[0].lines] == [("cast", 1), ("stages", 0)]
    assert faults(drawing) == {}
    assert_tidy(drawing)


def test_an_action_is_joined_to_its_stages_and_marked_for_one_that_does_not_exist():
    document = {"stages": [{}, {}], "actions": [{"title": "Plan", "stages": [2, 5]}]}
    drawing = simulation.draw(document)
    joined = [each.at for each in drawing.blocks for line in each.lines if line.to.title == "Plan"]
    assert joined == [("stages", 1)]
    assert faults(drawing) == {"Plan": ["It names a stage that does not exist."]}
