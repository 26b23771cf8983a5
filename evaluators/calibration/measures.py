"""Four measures: disagreement, unsupported evidence, variation and correction effort."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from engine.results import CriterionResult, Evidence, Rating
from evaluators.calibration.grades import Grade, grade_of, persons_grade, persons_rating
from evaluators.calibration.kappa import Kappa, kappa
from evaluators.calibration.samples import Case, rateable

Answer = Literal["nothing", "unrated", "too_few", "yes", "mostly", "no"]
ENOUGH = 20
NEARLY_ALWAYS, MOSTLY, SOUND_KAPPA = 0.9, 0.7, 0.6


@dataclass(frozen=True)
class Difference:
    name: str
    person: str
    model: str
    evidence: tuple[Evidence, ...]
    work: dict[str, str]


@dataclass(frozen=True)
class CriterionAgreement:
    id: str
    title: str
    compared: int
    agreed: int
    kinder: int
    harsher: int
    undecided: int
    """Cases that the model left for a person, which kappa leaves out."""
    kappa: Kappa | None
    differences: list[Difference]


@dataclass(frozen=True)
class Scored:
    name: str
    person: Grade
    model: Grade
    is_same: bool
    evidence: tuple[Evidence, ...]
    work: dict[str, str]


@dataclass(frozen=True)
class Disagreement:
    criteria: list[CriterionAgreement]
    scores: list[Scored]
    compared: int
    same: int
    """Cases with the same grade, or where there is no whole grade, with the same ratings."""
    same_verdict: int
    verdict_kappa: Kappa | None
    mean_gap: float | None
    mean_lean: float | None
    """Above zero where the model scores higher."""


@dataclass(frozen=True)
class Unsupported:
    name: str
    title: str
    quotes: list[str]
    """Those that were not found. With none, the model offered no quote."""


@dataclass(frozen=True)
class Support:
    quotes: int
    not_found: int
    unbacked: int
    """Credits or penalties with no good quote, which therefore went to review."""
    unconvincing: int
    """Those with a real quote, where the person saw nothing to credit or penalise."""
    cases: list[Unsupported]


@dataclass(frozen=True)
class Variation:
    repeated: int
    ratings: int
    ratings_changed: int
    verdicts_changed: int
    mean_spread: float | None
    widest_spread: float | None
    by_criterion: dict[str, int]


@dataclass(frozen=True)
class Effort:
    ratings: int
    to_change: int
    to_decide: int
    touched: int
    """Cases that need a change, a decision or a confirmation."""
    unannounced: int
    """Those of them whose result was final, so that no review queue would have shown them."""


@dataclass(frozen=True)
class Measures:
    answer: Answer
    cases: int
    origins: dict[str, int]
    disagreement: Disagreement
    unsupported_evidence: Support
    variation: Variation
    correction_effort: Effort


def measure(cases: Sequence[Case]) -> Measures:
    judged = [case for case in cases if case.results]
    disagreement = _disagreement(judged)
    return Measures(
        _answer(judged, disagreement),
        len(judged),
        dict(Counter(case.sample.origin for case in judged)),
        disagreement,
        _support(judged),
        _variation([case for case in judged if len(case.results) > 1]),
        _effort(judged),
    )


def _answer(cases: Sequence[Case], found: Disagreement) -> Answer:
    if cases and not any(c.rating for case in cases for c in _criteria(case)):
        return "unrated"
    if not found.compared:
        return "nothing"
    if found.compared < ENOUGH:
        return "too_few"
    # Where nearly everyone meets a criterion, a judge that always says so agrees without reading.
    kappas = [found.verdict_kappa, *(each.kappa for each in found.criteria)]
    is_sound = all(each.value >= SOUND_KAPPA for each in kappas if each)
    share = found.same / found.compared
    if share >= NEARLY_ALWAYS and is_sound and found.compared >= MOSTLY * len(cases):
        return "yes"
    return "mostly" if share >= MOSTLY else "no"


def _criteria(case: Case) -> list[CriterionResult]:
    return list(rateable(case.results[0]).values())


def _pairs(case: Case) -> list[tuple[Rating, Rating]]:
    """The person's rating and the model's, where both gave one."""
    both = ((persons_rating(case.sample, each), each.rating) for each in _criteria(case))
    return [(person, model) for person, model in both if person and model]


def _scored(case: Case) -> Scored | None:
    sample, result = case.sample, case.results[0]
    if not ((person := persons_grade(sample, result)) and (model := grade_of(result))):
        return None
    quotes = tuple(dict.fromkeys(item for each in result.criteria for item in _quotes(each)))
    return Scored(sample.name, person, model, person.is_same_as(model), quotes, sample.work)


def _quotes(criterion: CriterionResult) -> tuple[Evidence, ...]:
    return tuple(item for item in criterion.evidence if item.speaker == "learner")


def _disagreement(cases: Sequence[Case]) -> Disagreement:
    # Results of several versions may be here, and only those on one scale can share a table.
    alike = defaultdict[object, list[tuple[Case, CriterionResult]]](list)
    scores, sames = [], []
    for case in cases:
        for key, each in rateable(case.results[0]).items():
            alike[key, *(rating.id for rating in each.scale)].append((case, each))
        if scored := _scored(case):
            scores.append(scored)
            sames.append(scored.is_same)
        elif grade_of(case.results[0]) and (pairs := _pairs(case)):
            sames.append(all(person == model for person, model in pairs))
    gaps = [each.model.score - each.person.score for each in scores]
    verdicts = [(int(each.person.passed), int(each.model.passed)) for each in scores]
    return Disagreement(
        criteria=[found for rows in alike.values() if (found := _agreement(rows))],
        scores=scores,
        compared=len(sames),
        same=sum(sames),
        same_verdict=sum(person == model for person, model in verdicts),
        verdict_kappa=kappa(verdicts, 2),
        mean_gap=fmean(map(abs, gaps)) if gaps else None,
        mean_lean=fmean(gaps) if gaps else None,
    )


def _agreement(rows: Sequence[tuple[Case, CriterionResult]]) -> CriterionAgreement | None:
    given = [(c.sample, each, r) for c, each in rows if (r := persons_rating(c.sample, each))]
    if not given:
        return None
    both = [(sample, each, person, each.rating) for sample, each, person in given if each.rating]
    places = [
        (each.scale.index(person), each.scale.index(model)) for _, each, person, model in both
    ]
    latest = rows[-1][1]
    return CriterionAgreement(
        id=latest.id,
        title=latest.title,
        compared=len(both),
        agreed=sum(person == model for person, model in places),
        kinder=sum(model.share > person.share for *_, person, model in both),
        harsher=sum(model.share < person.share for *_, person, model in both),
        undecided=len(given) - len(both),
        kappa=kappa(places, len(latest.scale)),
        differences=[
            Difference(sample.name, person.label, model.label, _quotes(each), sample.work)
            for sample, each, person, model in both
            if person != model
        ],
    )


def _support(cases: Sequence[Case]) -> Support:
    every = [(case.sample, each) for case in cases for each in _criteria(case)]
    quotes = [item for _, each in every for item in _quotes(each)]
    faulty = [
        Unsupported(sample.name, each.title, failed)
        for sample, each in every
        if (failed := [item.quote for item in _quotes(each) if not item.verified])
        or "missing_evidence" in each.issues
    ]
    pairs = [pair for case in cases for pair in _pairs(case)]
    return Support(
        quotes=len(quotes),
        not_found=sum(not item.verified for item in quotes),
        unbacked=sum("missing_evidence" in each.issues for _, each in every),
        unconvincing=sum(model.needs_quote and not person.needs_quote for person, model in pairs),
        cases=faulty,
    )


def _variation(cases: Sequence[Case]) -> Variation:
    ratings, verdicts, spreads, changed = 0, 0, [], Counter[str]()
    for case in cases:
        for repeats in zip(*(rateable(each).values() for each in case.results), strict=True):
            ratings += 1
            changed[repeats[0].title] += len({each.rating_id for each in repeats}) > 1
        if len(grades := list(filter(None, map(grade_of, case.results)))) > 1:
            scores = [each.score for each in grades]
            spreads.append(max(scores) - min(scores))
            verdicts += len({each.passed for each in grades}) > 1
    return Variation(
        repeated=len(cases),
        ratings=ratings,
        ratings_changed=changed.total(),
        verdicts_changed=verdicts,
        mean_spread=fmean(spreads) if spreads else None,
        widest_spread=max(spreads, default=None),
        by_criterion=dict((+changed).most_common()),
    )


def _effort(cases: Sequence[Case]) -> Effort:
    to_change = touched = unannounced = 0
    for case in cases:
        changes, scored = sum(person != model for person, model in _pairs(case)), _scored(case)
        is_wrong = bool(changes or (scored and not scored.is_same))
        to_change += changes
        touched += is_wrong or case.results[0].provisional
        unannounced += is_wrong and not case.results[0].provisional
    every = [each for case in cases for each in _criteria(case)]
    return Effort(len(every), to_change, sum(not c.rating for c in every), touched, unannounced)
