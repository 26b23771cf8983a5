import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from evaluators import contents
from evaluators.calibration import moves
from evaluators.calibration.kappa import kappa
from evaluators.calibration.measures import measure
from evaluators.calibration.samples import Case, Sample
from evaluators.evaluate import unjudged
from tests.support.calibrating import RUBRIC

YES, NO = "met", "not_met"


def result(*ratings, rubric=RUBRIC, overruled=()):
    blank = unjudged(contents.validate(rubric), (), "")
    criteria = tuple(
        each.model_copy(update={"rating_id": rating, "overruled": each.id in overruled})
        for each, rating in zip(blank.criteria, ratings, strict=True)
    )
    return blank.model_copy(update={"criteria": criteria, "needs_confirming": False})


def case(person, *models):
    sample = Sample(ratings=dict(zip(("history", "plan"), person, strict=True)))
    return Case(sample, [result(*each) for each in models])


def test_kappa_is_the_observed_agreement_beyond_chance():
    # 70% agree where chance gives 50%.
    pairs = [(0, 0)] * 20 + [(0, 1)] * 5 + [(1, 0)] * 10 + [(1, 1)] * 15
    assert kappa(pairs, 2).value == pytest.approx(0.4)


def test_a_near_miss_on_a_scale_costs_less_than_a_far_one():
    agreed = [(0, 0), (1, 1), (2, 2)] * 3
    assert kappa([*agreed, (0, 1)], 3).value > kappa([*agreed, (0, 2)], 3).value


def test_there_is_no_kappa_when_only_one_rating_was_ever_given():
    assert kappa([(1, 1)] * 30, 2) is None
    assert kappa([], 2) is None


def test_a_few_agreements_are_no_certainty():
    few, many = (kappa([(0, 0), (1, 1)] * times, 2) for times in (3, 100))
    assert few.low < 0.5 < 0.95 < many.low < few.value == 1


def test_the_interval_holds_the_true_kappa_about_95_times_in_100():
    tables = np.random.default_rng(1).multinomial(40, [0.4, 0.1, 0.1, 0.4], 300)
    found = (kappa([divmod(cell, 2) for cell in np.repeat(range(4), t)], 2) for t in tables)
    assert 0.91 <= np.mean([each.low <= 0.6 <= each.high for each in found]) <= 0.99


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2)), max_size=20))
def test_kappa_lies_in_its_interval_whoever_is_named_first(pairs):
    if found := kappa(pairs, 3):
        assert -1.001 <= found.low <= found.value <= found.high <= 1
        assert kappa([(b, a) for a, b in pairs], 3).value == pytest.approx(found.value)


@pytest.mark.parametrize(
    ("right", "wrong", "answer"),
    [(9, 0, "too_few"), (15, 1, "yes"), (12, 6, "mostly"), (6, 9, "no")],
)
def test_the_answer_follows_the_share_of_same_grades(right, wrong, answer):
    same = [case((YES, YES), (YES, YES)), case((NO, NO), (NO, NO))] * right
    assert measure(same + [case((NO, NO), (YES, NO))] * wrong).answer == answer


def test_a_judge_that_passes_everyone_gets_no_yes_from_a_strong_class():
    found = measure([case((YES, YES), (YES, YES))] * 28 + [case((NO, NO), (YES, YES))] * 2)
    assert (found.answer, found.disagreement.verdict_kappa.value) == ("mostly", pytest.approx(0))


def test_an_open_rating_is_effort_and_never_a_zero_or_a_disagreement():
    found = measure([case((YES, YES), (None, YES))])
    assert (found.disagreement.compared, found.disagreement.scores) == (0, [])
    assert (found.correction_effort.to_decide, found.correction_effort.unannounced) == (1, 0)


def test_variation_counts_ratings_scores_and_verdicts_that_change():
    varied = measure([case((YES, YES), (YES, YES), (NO, YES)), case((NO, NO), (NO, NO), (NO, NO))])
    assert (varied.variation.ratings_changed, varied.variation.ratings) == (1, 4)
    assert (varied.variation.widest_spread, varied.variation.verdicts_changed) == (75, 1)


def test_an_overrule_follows_its_marking_to_a_new_place():
    def marked(*texts):
        return RUBRIC | {"scoring": "markings", "criteria": [], "markings": texts}

    current = result(NO, YES, rubric=marked("First", "Second"), overruled=["m1"])
    fresh = result(YES, YES, rubric=marked("Second", "First"))
    kept = moves.with_overrules(fresh, current, keep_feedback=False)
    assert [each.rating_id for each in kept.criteria] == [YES, NO]
