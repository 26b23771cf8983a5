import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.ai.judging import Judgement
from evaluators.contract import Checker, Envelope
from tests.support.messages import judgement

TURNS = [
    {"id": "1", "speaker": "learner", "text": "Have you had any chest pain?"},
    {"id": "2", "speaker": "actor", "text": "No, but I smoke."},
    {"id": "3", "speaker": "examiner", "text": "One minute left."},
    {"id": "note", "speaker": "learner", "text": "No chest pain.", "written": True},
]
ASKED = ("1", "any chest pain")


def assess(*judgements, **criterion):
    envelope = Envelope(turns=TURNS, criteria=[{"id": "c", "description": "D", **criterion}])
    return Checker(envelope).assess([Judgement.model_validate(each) for each in judgements])


@pytest.mark.parametrize(
    ("criterion", "judged", "status", "issues"),
    [
        ({}, ("met", ASKED), "demonstrated", []),
        ({}, ("MET", ASKED, ("1", "fever")), "demonstrated", ["quote_not_found"]),
        ({}, ("not_met",), "not_demonstrated", []),
        ({}, ("met",), "needs_review", ["missing_evidence"]),
        ({}, ("met", ("1", "fever")), "needs_review", ["missing_evidence", "quote_not_found"]),
        ({}, ("met", ("2", "I smoke")), "needs_review", ["missing_evidence", "wrong_speaker"]),
        ({}, ("met", ("3", "One minute")), "needs_review", ["missing_evidence", "wrong_speaker"]),
        ({}, ("met", ("1", "I smoke")), "needs_review", ["missing_evidence", "quote_not_found"]),
        ({}, ("met", ("9", "chest pain")), "needs_review", ["missing_evidence", "unknown_turn"]),
        ({}, ("uncertain", ASKED), "needs_review", ["uncertain"]),
        ({}, ("not_assessed",), "needs_review", ["not_assessed_by_model"]),
        ({}, ("splendid", ASKED), "needs_review", ["unknown_status"]),
        ({"scope": ["note"]}, ("met", ASKED), "needs_review", ["missing_evidence", "out_of_scope"]),
        ({"scope": ["conversation"]}, ("met", ASKED), "demonstrated", []),
        ({"scope": ["absent"]}, ("not_met",), "needs_review", ["nothing_in_scope"]),
        ({"polarity": "non_occurrence"}, ("met",), "demonstrated", []),
        ({"polarity": "non_occurrence"}, ("not_met", ASKED), "not_demonstrated", []),
        ({"polarity": "non_occurrence"}, ("not_met",), "needs_review", ["missing_evidence"]),
        ({"assessed": False}, ("met", ASKED), "not_assessed", []),
        ({"levels": {"a": "A", "b": "B"}}, ("met", ASKED), "needs_review", ["unknown_level"]),
    ],
)
def test_each_judgement_gets_its_state_and_issue_codes(criterion, judged, status, issues):
    (assessed,) = assess(judgement("c", *judged), **criterion).criteria
    assert (assessed.status, list(assessed.issues)) == (status, issues)
    assert assessed.model_status == judged[0].lower()


def test_a_status_that_contradicts_its_level_needs_review():
    judged = judgement("c", "not_met", ASKED, level="a")
    assert assess(judged, levels={"a": "A", "b": "B"}).criteria[0].issues == ("contradictory",)


def test_missing_repeated_and_invented_ids_are_caught():
    good = judgement("c", "met", ASKED)
    assert assess().criteria[0].issues == ("missing_judgement",)
    assert assess(good, good).criteria[0].issues == ("repeated_judgement",)
    invented = assess(good, judgement("bonus", "met", ASKED))
    assert [each.criterion_id for each in invented.criteria] == ["c"]
    assert invented.model_dump()["issues"] == (
        {"issue": "unknown_criterion", "criterionId": "bonus"},
    )


def test_the_output_is_spelt_as_the_contract_spells_it_with_the_quote_in_its_sentence():
    output = assess(judgement("c", "met", ("note", "CHEST PAIN"))).model_dump(exclude_none=True)
    assert output["contract"] == "certesian.assessment.v1.2"
    assert output["criteria"][0]["modelStatus"] == "met"
    assert output["criteria"][0]["evidence"] == (
        {"turnId": "note", "quote": "chest pain", "verified": True, "before": "No ", "after": "."},
    )


citations = st.tuples(
    st.sampled_from(["1", "2", "3", "note", "x"]),
    st.sampled_from(["chest pain", "I smoke", "minute", "No", "", "pain chest"]),
)
judgements = st.builds(
    lambda id_, status, cited: judgement(id_, status, *cited),
    st.sampled_from(["c", "c", "C", "d"]),
    st.sampled_from(["met", "met", "not_met", "uncertain"]),
    st.lists(citations, max_size=3),
)


@given(st.lists(judgements, max_size=3))
def test_whatever_a_model_says_credit_rests_on_the_learners_own_words(judgements):
    (assessed,) = assess(*judgements).criteria
    said = {turn["id"]: turn["text"] for turn in TURNS if turn["speaker"] == "learner"}
    verified = [each for each in assessed.evidence if each.verified]
    assert all(each.quote and each.quote in said[each.turn_id] for each in verified)
    assert verified or assessed.status != "demonstrated"
