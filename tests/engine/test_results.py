import pytest

from engine.errors import Refusal
from engine.results import CriterionResult, Evidence, Rating, Result

SCALE = (
    Rating(id="2", label="All", status="demonstrated", share=1, needs_quote=True),
    Rating(id="1", label="Half", status="not_demonstrated", share=0.5, needs_quote=True),
    Rating(id="0", label="None", status="not_demonstrated", share=0),
)
WORDS = Evidence(source="t1", speaker="learner", quote="Why?", verified=True)


def result(*rated, threshold=70, **more):
    criteria = tuple(
        CriterionResult(
            id=f"c{n}", title="T", description="D", possible=points, scale=SCALE, rating_id=rating
        )
        for n, (points, rating) in enumerate(rated)
    )
    return Result(criteria=criteria, pass_threshold=threshold, **more)


def test_the_score_is_the_weighted_share_of_the_points():
    assert result((3, "2"), (1, "1"), (1, "0")).score == 70


def test_the_threshold_is_compared_before_rounding_and_without_float_error():
    assert result((0.1, "2"), (0.7, "2"), (0.2, "0"), threshold=80).passed is True
    assert result((2, "2"), (1, "0"), threshold=66.67).passed is False


@pytest.mark.parametrize(
    ("known", "verdict"), [((8, "2"), True), ((8, "0"), False), ((3, "2"), None)]
)
def test_a_provisional_result_has_a_verdict_only_if_no_review_could_turn_it(known, verdict):
    provisional = result(known, (2, None))
    assert provisional.provisional
    assert provisional.passed is verdict


def test_what_a_small_model_read_has_no_verdict_until_it_is_confirmed():
    read = result((1, "2"), needs_confirming=True)
    assert (read.provisional, read.passed) == (True, None)
    final = read.confirmed({"c0": ("2", None)})
    assert (final.provisional, final.passed, final.criteria[0].overruled) == (False, True, False)


def test_the_objective_needs_every_criterion():
    assert result((9, "2"), (1, "2")).objective_met
    assert not result((9, "2"), (1, "1")).objective_met


@pytest.mark.parametrize("cited", [None, WORDS.model_copy(update={"speaker": "actor"})])
def test_a_reviewer_gives_more_credit_only_for_the_learners_own_words(cited):
    with pytest.raises(Refusal, match="words that show"):
        result((1, "0")).confirmed({"c0": ("2", cited)})
    assert result((1, "0")).confirmed({"c0": ("2", WORDS)}).criteria[0].evidence == (WORDS,)


def test_a_reviewer_must_rate_every_criterion():
    with pytest.raises(Refusal, match="Choose a rating"):
        result((1, "2"), (1, None)).confirmed({"c0": ("2", None)})
