"""Turning one checked judgement into a rating on its criterion's scale."""

from collections.abc import Sequence

from engine.ai.judging import Ask, Turn
from engine.errors import N_
from engine.results import CriterionResult, Rating, Role
from evaluators.contract import Assessed
from evaluators.schema import Criterion, Scoring, readable

# What each role calls being met and not being met, and what share of its points being met brings.
_YES_OR_NO: dict[Role, tuple[str, str, float]] = {
    "criterion": (N_("Met"), N_("Not met"), 1),
    "deduction": (N_("Deducted"), N_("No deduction"), -1),
    "red_flag": (N_("Red flag"), N_("No red flag"), -1),
    "finding": (N_("Finding"), N_("Withdrawn"), 1),
}
_UNASSESSED = Rating(id="not_assessed", label=N_("Not assessed"), status="not_assessed", share=0)


def as_ask(criterion: Criterion) -> Ask:
    levels = {level.id: level.description for level in criterion.levels}
    return Ask(**criterion.model_dump(include=set(Ask.model_fields) - {"levels"}), levels=levels)


def scale(role: Role, criterion: Criterion, scoring: Scoring) -> tuple[Rating, ...]:
    if not criterion.assessed:
        return (_UNASSESSED,)
    if levels := criterion.levels:
        achieved = 2 if scoring == "indicators" else 1
        return tuple(
            Rating(
                id=level.id,
                label=level.label or readable(level.id),
                status="demonstrated" if place < achieved else "not_demonstrated",
                share=share,
                needs_quote=level is not levels[-1],
            )
            for place, (level, share) in enumerate(zip(levels, criterion.shares, strict=True))
        )
    yes, no, share = _YES_OR_NO[role]
    occurs = criterion.polarity == "occurrence"
    return (
        Rating(id="met", label=yes, status="demonstrated", share=share, needs_quote=occurs),
        Rating(id="not_met", label=no, status="not_demonstrated", share=0, needs_quote=not occurs),
    )


def rated(
    role: Role, criterion: Criterion, assessed: Assessed, scoring: Scoring, turns: Sequence[Turn]
) -> CriterionResult:
    ratings = scale(role, criterion, scoring)
    if assessed.status == "needs_review":
        rating_id = None
    else:
        rating_id = assessed.level or next(r.id for r in ratings if r.status == assessed.status)
    # Under bands the points belong to competencies, and criteria are only their conditions.
    counts = criterion.assessed and role in ("criterion", "deduction") and scoring != "bands"
    ask = as_ask(criterion)
    return CriterionResult(
        id=criterion.id,
        title=criterion.title or criterion.description,
        description=criterion.description if criterion.title else "",
        role=role,
        possible=criterion.points if counts else 0,
        scale=ratings,
        rating_id=rating_id,
        evidence=tuple(each.as_evidence() for each in assessed.evidence),
        sources=tuple(turn.id for turn in turns if ask.covers(turn)) if ask.scope else None,
        model_status=assessed.model_status,
        issues=assessed.issues,
    )
