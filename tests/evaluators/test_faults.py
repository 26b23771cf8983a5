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
        ("tree", ("nodes", 1, "moves", 0, "to"), "x", "neither a node"),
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
