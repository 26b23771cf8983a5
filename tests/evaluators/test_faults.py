from functools import reduce
from operator import getitem

import pytest

from config import example_files
from engine import files
from evaluators import contents

EXAMPLES = [contents.read(path) for path in example_files()]


def example(kind):
    return files.dump(next(each for each in EXAMPLES if getattr(each, "format", each.kind) == kind))


def with_value(document, at, value):
    reduce(getitem, at[:-1], document)[at[-1]] = value
    return document


def test_sound_content_has_no_faults():
    assert [contents.faults(files.dump(each)) for each in EXAMPLES] == [[]] * len(EXAMPLES)


@pytest.mark.parametrize(
    ("kind", "at", "value", "words"),
    [
        ("conversation", ("title",), " ", "This is needed."),
        ("conversation", ("title",), "x" * 201, "at most 200 characters"),
        ("conversation", ("id",), "My case", "small letters"),
        ("conversation", ("max_turns",), 1, "2 or more"),
        ("conversation", ("max_turns",), "many", "whole number"),
        ("conversation", ("facts",), [], "at least 1"),
        ("conversation", ("facts", 0, "role"), "x", "one of: pattern, cause,"),
        ("conversation", ("facts", 2, "when", "after"), ["x"], "No fact is called “x”"),
        ("conversation", ("scene", "background"), "purple", "https://"),
        ("conversation", ("criteria", 0, "demonstrated", "needs", 0, "turns", "does"), ["x"], "x"),
        ("conversation", ("format",), "opera", "must be one of"),
        ("station", ("facts", 0, "after"), ["x"], "No fact is called"),
        ("tree", ("nodes", 1, "moves", 0, "to"), "x", "neither a decision"),
        ("tree", ("nodes", 0, "moves", 1, "to"), example("tree")["nodes"][0]["id"], "circle"),
        ("simulation", ("stages", 1, "min_messages"), 99, "cannot be more"),
        ("evaluator", ("criteria", 0, "scope"), ["x"], "no field"),
        ("evaluator", ("kind",), "poem", "must have"),
    ],
)
def test_one_wrong_value_is_one_fault_at_its_own_field(kind, at, value, words):
    (fault,) = contents.faults(with_value(example(kind), at, value))
    assert fault.at == at
    assert words in fault.text


def test_every_faulty_field_is_reported_at_once():
    faults = contents.faults({"kind": "evaluator", "fields": [{"key": "1"}], "colour": "red"})
    assert {fault.at for fault in faults} == {
        ("id",),
        ("title",),
        ("fields", 0, "key"),
        ("colour",),
    }


def test_a_fault_reads_as_its_place_and_its_cause():
    (fault,) = contents.faults(with_value(example("station"), ("facts", 1, "after"), ["100-ish"]))
    assert str(fault) == "facts > item 2 > after: No fact is called “100-ish”."


@pytest.mark.parametrize(
    ("kind", "at", "value", "words"),
    [
        ("simulation", ("cast", 0, "profile"), "## [stage 1]\nBe brief.", "no guidance in stage 2"),
        ("simulation", ("cast", 0, "sample_questions", 0), "Is it jo@example.org?", "set aside"),
        ("simulation", ("actions", 0, "widget"), "<img src='https://a.example/'>", "another site"),
        ("simulation", ("actions", 0, "widget"), "<iframe>", "makes a frame"),
        ("station", ("opening",), "Mail jo@example.org", "real person"),
    ],
)
def test_a_failed_rule_check_points_at_the_value_that_broke_it(kind, at, value, words):
    findings = contents.check(contents.validate(with_value(example(kind), at, value)))
    fault, *_ = (fault for finding in findings for fault in finding.faults)
    assert fault.at == at
    assert words in fault.text


def test_guidance_that_students_would_read_fails_at_the_text_that_shows_it():
    document = example("evaluator") | {"guidance": "Be strict.", "instructions": "Hi. Be strict."}
    (finding,) = contents.check(contents.validate(document))
    assert [fault.at for fault in finding.faults] == [("instructions",)]


@pytest.mark.parametrize(
    ("parts", "words"),
    [({"scenario": "talk"}, "another kind"), ({"evaluator": "talk"}, "judge will not see")],
)
def test_an_activity_whose_parts_do_not_fit_fails_at_the_part(parts, words):
    criteria = [{"id": "kind", "description": "Is kind."}]
    talk = {"kind": "evaluator", "id": "talk", "title": "Talk", "criteria": criteria}
    activity = contents.validate({"kind": "activity", "id": "a", "title": "A"} | parts)
    ((fault,),) = (f.faults for f in contents.check(activity, {"talk": contents.validate(talk)}))
    assert (fault.at, words in fault.text) == (("scenario",), True)
