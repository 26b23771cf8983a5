import pytest
from click.testing import CliRunner
from pydantic import ValidationError

from engine import formats
from lti_tool.cli import main
from tests.support.serving import environment
from tests.support.trees import BEST, TREE, by_examples, own_words, tree


def changed(node_id, place, **changes):
    return tree(lambda nodes: nodes[node_id]["moves"][place].update(changes))


def problems(content):
    return [problem for finding in formats.check(content) for problem in finding.problems]


def test_the_example_passes():
    assert problems(tree()) == []


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"to": "nowhere"}, "neither a decision nor an ending"),
        ({"to": "refusal"}, "circle"),
        ({"shows": ["charm"]}, "“charm” is not a criterion"),
        ({"id": "guess"}, "“guess” is used twice"),
    ],
)
def test_a_broken_move_refuses_the_file(changes, cause):
    with pytest.raises(ValidationError, match=cause):
        changed("aside", 0, **changes)


@pytest.mark.parametrize(
    ("node_id", "place", "changes", "problem"),
    [
        ("reason", 2, {"to": "sent-out"}, "No path leads to"),
        ("secret", 0, {"shows": []}, "best path does not show"),
        ("secret", 0, {"spoils": ["cause"]}, "best path does not show"),
        ("secret", 0, {"shows": []}, "no model answer"),
        ("secret", 0, {"examples": ["Your secret is safe with me!"]}, "is used twice"),
        ("closed", 0, {"shows": []}, "earns anything"),
        ("refusal", 0, {"to": "standoff"}, "yet it leads to the recovery"),
        ("aside", 0, {"reply": "Nothing."}, "reply: The line “Nothing.” leaves out"),
        (
            "aside",
            1,
            {"say": "Mail jo@example.org"},
            "would be set aside as “personal information”",
        ),
    ],
)
def test_a_fault_in_one_move_is_found(node_id, place, changes, problem):
    assert problem in " ".join(problems(changed(node_id, place, **changes)))


def test_the_best_path_is_shown_when_it_falls_short():
    findings = formats.check(changed("secret", 0, shows=[]))
    (fault,) = next(each for each in findings if "objective" in each.rule).faults
    assert fault.exchange[0].text == tree().node["refusal"].move[BEST[0]].say


def test_it_plays_in_the_terminal(tmp_path, with_claude, messages):
    messages.teach("tree", "move", by_examples)
    lines = map(own_words, ["refusal", "aside", "reason", "secret"], BEST)
    typed = "\n".join([own_words("refusal", "insist"), "/hint", "/back", next(lines), "1", "/back"])
    env = environment(data_dir=tmp_path, **with_claude)
    played = CliRunner().invoke(main, ["play", TREE], "\n".join([typed, *lines]), env, False)
    assert "Score: 100% (passed).\nObjective met." in played.stdout
    assert "Insisted in public, Taken back" in played.stdout
