"""A rubric's own choice of model and effort, as it reaches the Messages API."""

import pytest

from engine.play import End
from evaluators import contents, evaluate
from evaluators.grading import with_grader
from tests.support.simulation import Sitting, teach
from tests.support.work import NOTE, WRITTEN


def asked(call):
    thinking = call.body.get("thinking", {}).get("type")
    return call.body["model"], thinking, call.body["output_config"].get("effort")


@pytest.mark.parametrize(
    ("grading", "sent"),
    [
        ({}, ("claude-sonnet-5", "disabled", None)),
        ({"effort": "high"}, ("claude-sonnet-5", None, "high")),
        ({"model": "claude-sonnet-5-5"}, ("claude-sonnet-5-5", "between_tools", None)),
        ({"model": "claude-sonnet-5-6"}, ("claude-sonnet-5-6", None, "low")),
        ({"model": "claude-haiku-5-5", "effort": "medium"}, ("claude-haiku-5-5", None, "medium")),
        ({"model": "claude-haiku-4-5", "effort": "high"}, ("claude-haiku-4-5", None, None)),
    ],
)
def test_written_work_is_judged_as_its_rubric_asks(claude, messages, grading, sent):
    evaluator = contents.validate(NOTE | {"grading": grading})
    result = evaluate.evaluate(evaluator, evaluate.sources(evaluator, {"note": WRITTEN}), claude)
    assert (result.score, [asked(call) for call in messages.calls]) == (100, [sent])


def test_a_simulation_is_graded_as_its_rubric_asks(claude, messages):
    teach(messages)
    grading = {"model": "claude-sonnet-5-6", "effort": "medium"}
    Sitting(with_grader(claude), grading=grading).say("Hello").act(End())
    assert asked(messages.made("judge")[-1]) == ("claude-sonnet-5-6", None, "medium")
