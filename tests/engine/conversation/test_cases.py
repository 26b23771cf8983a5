import pytest

from engine import formats
from tests.support.cases import CASE_IDS, case, played, scripts


@pytest.mark.parametrize("case_id", CASE_IDS)
def test_each_bundled_case_passes_its_rule_checks(case_id):
    assert [finding for finding in formats.check(case(case_id)) if finding.problems] == []


@pytest.mark.parametrize(
    ("case_id", "script"),
    [
        pytest.param(case_id, script, id=f"{case_id}-{script['name']}")
        for case_id in CASE_IDS
        for script in scripts(case_id)
    ],
)
def test_a_scripted_conversation_ends_and_is_rated_as_expected(case_id, script):
    play = played(script["turns"], case_id)
    assert play.debrief().ending == script["ending"]
    ratings = {criterion.id: criterion.rating_id for criterion in play.result().criteria}
    assert ratings == {name: str(level) for name, level in script["levels"].items()}


@pytest.mark.parametrize("case_id", CASE_IDS)
def test_each_case_has_a_second_case_of_the_same_skill(case_id):
    (other,) = map(case, case(case_id).variants)
    assert other.variants == (case_id,)
    assert [c.id for c in other.criteria] == [c.id for c in case(case_id).criteria]
