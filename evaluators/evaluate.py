"""From a learner's work to its result."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from engine.ai.door import Models
from engine.ai.judging import Judged, Judgement, JudgeRequest, Turn, Writing
from engine.play import Line, as_turns
from engine.results import Role
from evaluators import judge, prose, scales
from evaluators.contract import Assessed, Checker, Envelope
from evaluators.evaluation import Evaluation
from evaluators.schema import Criterion, Evaluator

MOST_REMARKS = 12
_LISTS = ("strengths", "improvements", "action_items")


def sources(
    evaluator: Evaluator, work: Mapping[str, str], lines: Iterable[Line] = ()
) -> list[Turn]:
    """What the judge is given: the dialogue without its hints, then each field."""
    written = (
        Turn(id=k, speaker="learner", text=work.get(k, ""), written=True) for k in evaluator.field
    )
    return [*as_turns(lines), *written]


def evaluate(
    evaluator: Evaluator, turns: Sequence[Turn], models: Models, locale: str = "en"
) -> Evaluation:
    """Raises `ModelFailure` if no model answers: that is never a result."""
    request = replace(_request(evaluator, turns, locale), elapsed=models.elapsed)
    errand = models.errand(models.judge_seconds)
    if not models.judge or not (answer := judge.ask(models.judge, request, errand)):
        return unjudged(evaluator, turns, "model_refused")
    censor = _censor(evaluator, turns)
    answer = _censored(answer, censor)
    rubric, judgements = evaluator.rubric, answer.judgements
    if evaluator.scoring == "findings":
        rubric, judgements = _findings_as_criteria(answer)
    envelope = _envelope(rubric, turns)
    assessment = judge.checked(models.judge, request, envelope, judgements, errand)
    reviews = request.writing == "review" and models.judge.can_grade
    faults = list(prose.review_faults(answer, locale)) if reviews else []
    wrote = request.writing != "nothing"
    return _evaluation(
        evaluator,
        rubric,
        [_with_quotes_censored(each, censor) for each in assessment.criteria],
        turns,
        needs_confirming=not models.judge.can_grade or bool(faults),
        feedback=(wrote and prose.within(answer.feedback, request.max_length)) or None,
        issues=(*faults, *dict.fromkeys(stray.issue for stray in assessment.issues)),
        **{name: getattr(answer, name) for name in _LISTS if reviews},
    )


def unjudged(evaluator: Evaluator, turns: Sequence[Turn], issue: str) -> Evaluation:
    """A result that is all for a person to decide."""
    assessed = Checker(_envelope(evaluator.rubric, turns)).assess([]).criteria
    return _evaluation(
        evaluator, evaluator.rubric, assessed, turns, needs_confirming=True, issues=(issue,)
    )


def _request(evaluator: Evaluator, turns: Sequence[Turn], locale: str) -> JudgeRequest:
    special: dict[str, Writing] = {"findings": "findings", "indicators": "review"}
    writing = special.get(evaluator.scoring, "feedback")
    task = evaluator.model_dump(
        include={
            **dict.fromkeys(("title", "instructions", "guidance"), True),
            "fields": {"__all__": {"key", "label", "help", "guidance"}},
        },
        exclude_none=True,
    )
    return JudgeRequest(
        turns=turns,
        criteria=[scales.as_ask(criterion) for _, criterion in evaluator.rubric],
        task=task,
        writing=writing if evaluator.feedback.enabled else "nothing",
        max_length=evaluator.feedback.max_length,
        locale=locale,
        grading=evaluator.grading,
    )


def _envelope(rubric: Sequence[tuple[Role, Criterion]], turns: Sequence[Turn]) -> Envelope:
    return Envelope(turns=tuple(turns), criteria=tuple(scales.as_ask(c) for _, c in rubric))


def _findings_as_criteria(
    answer: Judged,
) -> tuple[list[tuple[Role, Criterion]], tuple[Judgement, ...]]:
    """A finding is a claim that the model both makes and quotes for, so it is checked like one."""
    numbered = {f"finding-{n}": each for n, each in enumerate(answer.findings, 1)}
    return (
        [("finding", Criterion(id=id_, description=each.text)) for id_, each in numbered.items()],
        tuple(
            Judgement(criterion_id=id_, status="met", evidence=each.evidence)
            for id_, each in numbered.items()
        ),
    )


def _censor(evaluator: Evaluator, turns: Sequence[Turn]) -> prose.Censor:
    criteria = [criterion for _, criterion in evaluator.rubric]
    guidance = [evaluator.guidance, *(field.guidance for field in evaluator.fields)]
    guidance += [text for each in criteria for text in (each.guidance, *each.examples)]
    known = [*(turn.text for turn in turns), *(each.description for each in criteria)]
    return prose.Censor(filter(None, guidance), known)


def _censored(answer: Judged, censor: prose.Censor) -> Judged:
    def cleaned(text: str) -> str:
        return prose.within(censor(text), 1000)

    findings = (each.model_copy(update={"text": cleaned(each.text)}) for each in answer.findings)
    lists = {
        name: tuple(filter(None, map(cleaned, getattr(answer, name))))[:MOST_REMARKS]
        for name in _LISTS
    }
    return answer.model_copy(
        update={
            "feedback": censor(answer.feedback),
            "findings": tuple(each for each in findings if each.text)[:MOST_REMARKS],
            **lists,
        }
    )


def _with_quotes_censored(assessed: Assessed, censor: prose.Censor) -> Assessed:
    """A quote that failed is the model's own text, and a learner sees it."""
    evidence = tuple(
        each
        if each.verified
        else each.model_copy(
            update={
                "quote": censor(each.quote)[:500],
                "turn_id": "" if each.issue == "unknown_turn" else each.turn_id,
            }
        )
        for each in assessed.evidence
    )
    return assessed.model_copy(update={"evidence": evidence})


def _evaluation(
    evaluator: Evaluator,
    rubric: Sequence[tuple[Role, Criterion]],
    assessed: Sequence[Assessed],
    turns: Sequence[Turn],
    **written: object,
) -> Evaluation:
    criteria = tuple(
        scales.rated(role, criterion, each, evaluator.scoring, turns)
        for (role, criterion), each in zip(rubric, assessed, strict=True)
    )
    return Evaluation.model_validate(
        {
            "scoring": evaluator.scoring,
            "criteria": criteria,
            "competencies": evaluator.competencies,
            "pass_threshold": None if evaluator.scoring == "findings" else evaluator.pass_threshold,
            **written,
        }
    )
