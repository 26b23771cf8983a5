"""A long rubric, judged in parts through the real SDK."""

from dataclasses import replace

import pytest

from config.settings import Settings
from engine.ai.connect import connect
from engine.ai.door import ModelFailure
from evaluators import contents, evaluate
from tests.support.messages import Answer, judgement, too_many
from tests.support.work import NOTE, WRITTEN

IDS = [f"c{n}" for n in range(12)]
LONG = NOTE | {"criteria": [{"id": id_, "description": id_} for id_ in IDS], "deductions": []}
REFUSAL = Answer("No.", stop_reason="refusal")


def judged(models, **changes):
    evaluator = contents.validate(LONG | changes)
    return evaluate.evaluate(evaluator, evaluate.sources(evaluator, {"note": WRITTEN}), models)


def test_parts_give_the_result_that_one_call_gives(claude, with_claude, messages):
    messages.unmet = {"c1", "c6", "c7"}
    whole = judged(connect(Settings(judge_in_parts=False, **with_claude)))
    assert (whole.score, len(messages.calls)) == (75, 1)
    assert judged(claude) == whole
    asked = [id_ for call in messages.calls for id_ in call.document.get("only", ())]
    assert sorted(asked) == sorted(IDS)


def test_feedback_is_written_last_from_the_marks_and_cannot_change_one(claude, messages):
    def answer(call):
        if marks := call.document.get("marks"):
            missed = [id_ for id_, mark in marks.items() if mark == "not_met"]
            return {"judgements": [judgement("c0", "not_met")], "feedback": f"Mind {missed}."}
        return messages._judged(call)

    messages.unmet, messages.answerers["judge"] = {"c6"}, answer
    result = judged(claude)
    assert (round(result.score), result.feedback) == (92, "Mind ['c6'].")


def test_a_part_has_no_say_in_another_parts_criteria(claude, messages):
    messages.next("judge", Answer({"judgements": [judgement(id_, "not_met") for id_ in IDS]}))
    result = judged(claude)
    own = messages.calls[0].document["only"]
    assert [each.id for each in result.criteria if each.status != "demonstrated"] == own
    assert not result.provisional


def test_a_misquote_gets_its_one_retry_and_every_call_shares_one_prefix(claude, messages):
    def answer(call):
        given = messages._judged(call)
        if "c5" in call.document.get("only", ()):
            rest = [each for each in given["judgements"] if each["criterionId"] != "c5"]
            return {"judgements": [judgement("c5", "met", ("note", "never said")), *rest]}
        return given

    messages.answerers["judge"] = answer
    result = judged(claude)
    assert (result.score, result.provisional) == (100, False)
    (retry,) = (call.document for call in messages.calls if "misquoted" in call.document)
    assert [each["criterionId"] for each in retry["misquoted"]] == ["c5"]
    bodies = [call.body for call in messages.calls]
    prefixes = [(b["system"], b["output_config"], b["messages"][0]["content"][0]) for b in bodies]
    assert all(each == prefixes[0] for each in prefixes)
    assert "cache_control" in prefixes[0][2]


@pytest.mark.parametrize("earlier", range(6))
def test_one_failed_call_gives_no_result_and_all_the_others_are_charged(claude, messages, earlier):
    usage = []
    slow = [Answer(delay=0.2)] * 3
    messages.next("judge", *[Answer()] * earlier, Answer(status=400), *slow)
    with pytest.raises(ModelFailure):
        judged(replace(claude, meter=usage))
    assert len(usage) == len(messages.calls) - 1 >= earlier


def test_a_refused_part_is_tried_again_and_then_goes_to_review(claude, messages):
    messages.next("judge", Answer(), REFUSAL)
    assert judged(claude).score == 100
    messages.next("judge", Answer(), *[REFUSAL] * 20)
    result = judged(claude)
    assert {each.status for each in result.criteria} == {"needs_review"}
    assert (result.provisional, result.passed) == (True, None)


def test_criteria_that_a_part_leaves_out_go_to_review(claude, messages):
    messages.next("judge", Answer({"judgements": []}))
    result = judged(claude)
    unsure = [each.id for each in result.criteria if each.status == "needs_review"]
    assert result.provisional
    assert unsure == messages.calls[0].document["only"]


@pytest.mark.parametrize(
    "grading", [{"effort": "high"}, {"model": "claude-haiku-4-5"}, {"model": "claude-sonnet-5-6"}]
)
def test_a_judge_that_thinks_or_has_no_cache_is_asked_once(claude, messages, grading):
    assert (judged(claude, grading=grading).score, len(messages.calls)) == (100, 1)


def test_near_a_rate_limit_a_rubric_takes_one_call(claude, messages):
    messages.next("judge", too_many(1))
    assert judged(claude).score == 100
    messages.calls.clear()
    assert (judged(claude).score, len(messages.calls)) == (100, 1)
