import json

import pytest
from click.testing import CliRunner
from pydantic import ValidationError

from engine import files, formats
from evaluators import contents
from lti_tool.cli import main
from tests.support.cases import small


def changed(change):
    document = files.dump(small())
    change(document)
    return contents.validate(document)


def failure(change, rule):
    (finding,) = [each for each in formats.check(changed(change)) if rule in each.rule]
    return finding.faults[0]


def when(place, **changes):
    return lambda case: case["facts"][place]["when"].update(changes)


def counts(place, *does):
    return lambda c: c["criteria"][place]["demonstrated"]["needs"][0]["turns"].update(does=does)


def unmoved(case):
    names = ("leading", "interpretation", "instruction")
    case["behaviours"] = [{"id": name, "label": name, "description": name} for name in names]


def test_a_sound_case_has_no_problems():
    assert [finding for finding in formats.check(small()) if finding.problems] == []


CAUSE = "The side door's locked, so I carry it round the block."
COUNTED = ("demonstrated", "needs", 0, "turns", "does")


@pytest.mark.parametrize(
    ("change", "rule", "at", "move", "reply"),
    [
        (lambda c: c.update(max_turns=3), "strong", ("criteria", 1, "demonstrated"), None, None),
        (
            lambda c: c["facts"][3].update(say="I'll go faster while it's locked."),
            "plan never reveals",
            ("facts", 3, "when"),
            "Asks for ideas",
            "I'll go faster while it's locked.",
        ),
        (when(1, about=[]), "General", ("facts", 1, "when", "about"), "Open question", CAUSE),
        (
            when(1, does=["open"]),
            "Leading",
            ("facts", 1, "when", "does"),
            "Leading question",
            CAUSE,
        ),
        (
            when(1, does=["interpretation"]),
            "Leading",
            ("facts", 1, "when", "does"),
            "Interpretation",
            CAUSE,
        ),
        (unmoved, "Telling", ("behaviours",), "leading", None),
        (
            when(2, does=["closed"]),
            "asked for",
            ("facts", 2, "when", "does"),
            "Closed question",
            "I'll fetch the key at five today.",
        ),
        (
            counts(1, "agrees", "way_forward"),
            "not agreeing",
            ("criteria", 1, *COUNTED),
            "Asks for a next step",
            None,
        ),
        (counts(0, "open"), "completed", ("criteria", 0, *COUNTED), "Answers own question", None),
        (counts(1, "confirms"), "completed", ("criteria", 1, *COUNTED), "Confirms the plan", None),
        (
            lambda c: c["facts"][0].update(say="The terrace, as it's locked."),
            "gives away",
            ("facts", 0, "say"),
            "Open question",
            "The terrace, as it's locked.",
        ),
    ],
)
def test_a_broken_rule_is_shown_by_an_exchange(change, rule, at, move, reply):
    fault = failure(change, rule)
    *_, student, character = fault.exchange
    assert (fault.at, student.speaker, character.speaker) == (at, None, "Remy")
    assert move in (None, *student.moves)
    assert reply in (None, character.text)


@pytest.mark.parametrize(
    ("change", "rule", "at", "words"),
    [
        (when(1, open_questions=13), "in time", ("facts", 1), "“door” in 12 turns"),
        (when(0, after=["door"]), "in time", ("facts", 0), "“terrace”"),
        (
            lambda c: c["briefing"].update(situation="The side door sticks."),
            "gives away",
            ("briefing", "situation"),
            "says “side door”",
        ),
        (
            lambda c: c["character"].update(manner="Hates the terrace."),
            "gives away",
            ("character", "manner"),
            "“terrace”",
        ),
        (
            lambda c: c["support"]["hints"][1].update(text="What is locked?"),
            "gives away",
            ("support", "hints", 1, "text"),
            "“door”",
        ),
        (
            lambda c: c["endings"]["closed"].update(text="It was locked."),
            "gives away",
            ("endings", "closed", "text"),
            "“door”",
        ),
        (
            lambda c: c["criteria"][0]["partial"].update(next_step="Try the side door."),
            "gives away",
            ("criteria", 0, "partial", "next_step"),
            "“door”",
        ),
        (
            lambda c: c["facts"][0].update(say="It's outside."),
            "every line",
            ("facts", 0, "say"),
            "must say",
        ),
        (
            lambda c: c["replies"][1].update(say=["Where is my medication?"]),
            "every line",
            ("replies", 1, "say", 0),
            "a medicine",
        ),
        (
            lambda c: c["endings"]["closed"].update(say="No. " * 100),
            "every line",
            ("endings", "closed", "say"),
            "360",
        ),
        (
            lambda c: c.update(opening="Write to remy@example.org"),
            "personal",
            ("opening",),
            "remy@",
        ),
    ],
)
def test_a_fault_in_a_text_or_a_rule_points_at_the_part_to_edit(change, rule, at, words):
    fault = failure(change, rule)
    assert fault.at == at
    assert words in fault.text


def test_the_command_shows_the_exchange(tmp_path):
    path = tmp_path / "case.json"
    path.write_text(json.dumps(files.dump(changed(when(1, about=[])))))
    assert f"Remy: {CAUSE}" in CliRunner().invoke(main, ["check", str(path)]).stdout
    (report,) = json.loads(CliRunner().invoke(main, ["check", "--json", str(path)]).stdout)
    (failed,) = [each for each in report["checks"] if each["problems"]]
    assert failed["faults"][0]["at"] == ["facts", 1, "when", "about"]
    assert failed["faults"][0]["exchange"][-1]["text"] == CAUSE


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda c: c["criteria"][1]["demonstrated"]["needs"].pop(0), "Credit needs a quote"),
        (lambda c: c["endings"].pop("closed"), "closed: This ending is missing"),
        (lambda c: c["replies"].pop(), "always a line"),
        (lambda c: c["facts"][1].update(id="terrace"), "used twice"),
        (lambda c: c["facts"][0].update(when={}), "behaviour that earns it"),
    ],
)
def test_a_case_that_could_not_be_played_fairly_is_not_valid(change, named):
    with pytest.raises(ValidationError, match=named):
        changed(change)
