"""Having a model judge an envelope, with the one retry for quotes that fail."""

from collections.abc import Sequence
from dataclasses import replace

from engine.ai.door import Errand, Judge, ModelFailure, ModelRefused, Models
from engine.ai.judging import Citation, Judged, Judgement, JudgeRequest
from evaluators.contract import Assessed, Assessment, Checker, Envelope


def assess(envelope: Envelope, models: Models) -> Assessment:
    request = JudgeRequest(envelope.turns, envelope.criteria)
    errand = models.errand(models.judge_seconds)
    if models.judge and (answer := ask(models.judge, request, errand)):
        return checked(models.judge, request, envelope, answer.judgements, errand)
    return Checker(envelope).assess([])


def ask(judge: Judge, request: JudgeRequest, errand: Errand) -> Judged | None:
    """None if the model refuses twice. Such work goes to review."""
    assessed = replace(request, criteria=[each for each in request.criteria if each.assessed])
    for _ in range(2):
        try:
            return judge.judge(assessed, errand)
        except ModelRefused:
            continue
    return None


def checked(
    judge: Judge,
    request: JudgeRequest,
    envelope: Envelope,
    judgements: Sequence[Judgement],
    errand: Errand,
) -> Assessment:
    """The retry can mend quotes, and can change no status or level."""
    checker = Checker(envelope)
    first = checker.assess(judgements)
    failed = {each.criterion_id.casefold(): each for each in first.criteria if _failed(each)}
    if not failed:
        return first
    claims = {each.id: each.description for each in envelope.criteria}
    misquoted = [
        {
            "criterionId": each.criterion_id,
            "claim": claims[each.criterion_id],
            "status": each.model_status,
            "failed": [{"quote": e.quote, "why": e.issue} for e in each.evidence if e.issue],
        }
        for each in failed.values()
    ]
    try:
        again = ask(judge, replace(request, misquoted=misquoted), errand)
    except ModelFailure:
        return first
    answers = {each.criterion_id.casefold(): each for each in again.judgements} if again else {}
    return checker.assess(
        [
            _mended(each, failed[key], answers[key])
            if (key := each.criterion_id.casefold()) in failed and key in answers
            else each
            for each in judgements
        ]
    )


def _failed(assessed: Assessed) -> bool:
    return "missing_evidence" in assessed.issues or any(each.issue for each in assessed.evidence)


def _mended(first: Judgement, assessed: Assessed, again: Judgement) -> Judgement:
    """Quotes offered for another verdict support nothing, so then the failed ones stay."""
    other_level = assessed.level and (again.level or assessed.level).casefold() != assessed.level
    if again.status != first.status or other_level or not again.evidence:
        return first
    good = (Citation(turn_id=e.turn_id, quote=e.quote) for e in assessed.evidence if e.verified)
    return first.model_copy(update={"evidence": tuple(dict.fromkeys([*good, *again.evidence]))})
