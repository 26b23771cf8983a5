"""Claude as judge."""

import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from engine.ai.claude import parts
from engine.ai.door import Asker, Errand, Question
from engine.ai.judging import Judged, JudgeRequest, Writing
from engine.ai.schemas import TEXT, Schema, list_of, one_of, record

_EVIDENCE = list_of(record(turnId=TEXT, quote=TEXT))
_FEEDBACK = (
    "In `feedback`, tell the learner in plain prose what worked and what to do next, in at most "
    "{max_length} characters and with no mention of marks. Write in the language of `locale`."
)
_WRITING: dict[Writing, tuple[str, dict[str, Schema]]] = {
    "nothing": ("Write no feedback.", {}),
    "feedback": (_FEEDBACK, {"feedback": TEXT}),
    "findings": (
        f"{_FEEDBACK} There is no rubric. In `findings`, make up to eight observations about what "
        "the learner did, each a sentence or two with the quotes that it rests on.",
        {"findings": list_of(record(text=TEXT, evidence=_EVIDENCE)), "feedback": TEXT},
    ),
    "review": (
        f"{_FEEDBACK} Add at least two `strengths`, two `improvements` and one of `actionItems`, "
        "each a sentence in that language, and give the language's tag in `locale`.",
        {
            "feedback": TEXT,
            **dict.fromkeys(("strengths", "improvements", "actionItems"), list_of(TEXT)),
            "locale": TEXT,
        },
    ),
}


class ClaudeJudge:
    can_grade = True

    def __init__(
        self, client: Asker, suits_parts: Callable[[Question], bool] | None = None
    ) -> None:
        """Without `suits_parts`, every rubric is judged in one call."""
        self._client = client
        self._suits_parts = suits_parts

    def judge(self, request: JudgeRequest, errand: Errand) -> Judged:
        instruction, written = _WRITING[request.writing]
        rubric = [ask.model_dump(exclude_defaults=True) for ask in request.criteria]
        # Ids are left open, so that every rubric shares one compiled schema. Code checks them.
        judgement = record(
            criterionId=TEXT,
            evidence=_EVIDENCE,
            status=one_of(["met", "not_met", "uncertain", "not_assessed"]),
            level=TEXT,
        )
        question = Question(
            role="judge",
            prompt=Path(__file__).with_name("judge.txt"),
            prompt_values={
                "writing": instruction.format(max_length=request.max_length),
                "task": json.dumps(request.task, ensure_ascii=False),
                "criteria": json.dumps(rubric, ensure_ascii=False),
            },
            document={
                "turns": [turn.model_dump(exclude_defaults=True) for turn in request.turns],
                "locale": request.locale,
                **({"elapsed_seconds": request.elapsed} if request.elapsed is not None else {}),
            },
            schema=record(judgements=list_of(judgement), **written),
            max_tokens=2000 + request.max_length // 2 + 250 * len(rubric),
            model=request.grading.model,
            effort=request.grading.effort,
        )
        retry = {"misquoted": request.misquoted} if request.misquoted else {}
        is_long = len(rubric) >= parts.FEWEST_CRITERIA and request.writing != "findings"
        if not (is_long and self._suits_parts and self._suits_parts(question)):
            whole = replace(question, document={**question.document, **retry})
            return self._client.ask(whole, Judged, errand)
        if retry:
            return self._client.ask(parts.about(question, **retry), Judged, errand)
        return parts.judge(self._client, question, request, errand)
