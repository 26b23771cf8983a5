from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lti_tool.reporting.policy import Policy
from lti_tool.store.tables import Attempt

NOW = datetime(2027, 1, 1, tzinfo=UTC)


def attempts(*scores):
    """A number is a final score. Otherwise: "provisional", "void" or "open"."""
    return [
        Attempt(
            number=number,
            ended_at=None if score == "open" else NOW,
            voided_at=NOW if score == "void" else None,
            is_final=score not in ("open", "provisional"),
            score=100 if isinstance(score, str) else score,
            passed=isinstance(score, str) or score >= 70,
            pass_mark=70,
        )
        for number, score in enumerate(scores, 1)
    ]


def grade(scores, **policy):
    counted = Policy(**policy).counted(attempts(*scores))
    return Policy(**policy).grade_of(counted) if counted else None


@pytest.mark.parametrize(
    ("scores", "best", "latest", "first", "average"),
    [
        ((50, 90, 70), 90, 70, 50, 70),
        (("void", 50, "provisional", "open"), 50, 50, 50, 50),
        (("provisional", 80), 80, 80, None, 80),
        (("void",), None, None, None, None),
    ],
)
def test_each_way_of_counting(scores, best, latest, first, average):
    ways = ("best", "latest", "first", "average")
    assert [grade(scores, counts=way) for way in ways] == [best, latest, first, average]


@pytest.mark.parametrize(
    ("scores", "policy", "expected"),
    [
        ((69.9,), {"grade": "pass_fail"}, 0),
        ((10, 70), {"grade": "pass_fail"}, 100),
        ((200 / 3, 220 / 3), {"grade": "pass_fail", "counts": "average"}, 100),
        ((60, 79), {"grade": "pass_fail", "counts": "average"}, 0),
        ((0,), {"grade": "completion"}, 100),
        ((90,), {"release": "practice"}, None),
    ],
)
def test_what_the_gradebook_gets(scores, policy, expected):
    assert grade(scores, **policy) == expected


kinds = st.integers(0, 100) | st.sampled_from(["void", "provisional", "open"])


@given(st.lists(kinds, max_size=6), kinds, st.sampled_from(["percentage", "pass_fail"]))
def test_under_best_a_further_attempt_never_lowers_the_grade(scores, further, kind):
    assert (grade([*scores, further], grade=kind) or 0) >= (grade(scores, grade=kind) or 0)
