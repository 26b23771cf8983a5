import pytest

from evaluators import contents
from lti_tool.authoring.exchange import scored, xlsx
from lti_tool.authoring.exchange.tables import Remark
from tests.support.calibrating import RUBRIC

LEVELS = [{"id": id_, "description": id_} for id_ in ("good", "fair", "poor")]
RICH = RUBRIC | {
    "criteria": [
        *RUBRIC["criteria"],
        {"id": "tone", "description": "Kind.", "points": 5, "levels": LEVELS},
    ],
    "deductions": [{"id": "blame", "description": "Blames.", "points": 2}],
}


def read(text, rubric=RICH, **options):
    return scored.read("marks.csv", text.encode(), contents.validate(rubric), **options)


@pytest.mark.parametrize(
    ("heading", "cell", "rating"),
    [
        ("History", "Not met", "not_met"),
        ("history (3 pts)", "3", "met"),
        ("History", "1", "met"),
        ("History", "3/3", "met"),
        ("Says how long.", "✓", "met"),
        ("Tone", "Ｆａｉｒ", "fair"),
        ("Tone", "FAIR", "fair"),
        ("Tone points", "2,5", "fair"),
        ("Tone", "Good (5)", "good"),
        ("Tone", "50%", "fair"),
        ("Blame", "-2", "met"),
    ],
)
def test_a_rating_is_a_level_a_word_or_its_points(heading, cell, rating):
    (sample,) = read(f"Marks for week 3\n\nNote;{heading}\r\nHello, there;{cell}\r\n;\r\n").samples
    assert (sample.work, *sample.ratings.values()) == ({"note": "Hello, there"}, rating)


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Score", "70%"),
        ("Score", "70"),
        ("Grade", "7 / 10"),
        ("Overall score (%)", "70"),
        ("Total (out of 20)", "14"),
        ("Mark /5", "3.5"),
        ("Score (0-10)", "7"),
    ],
)
def test_an_overall_score_becomes_a_percentage(heading, cell):
    assert read(f"note,{heading}\nHello,{cell}").samples[0].score == 70


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("note,score\nHello,7", "out of"),
        ("note,score (%)\nHello,0.7", "out of"),
        ("note,score (out of 10)\nHello,11", "row 2: “11” is more than full marks"),
        ("note,score\nHello,B+", "row 2: “B\\+” should be a score"),
        ("note,history\nHello,3\nBye,1", "“1” under “history”"),
        ("note,history rating,history points\nHello,met,0", "contradicts"),
        ("note,history\nHello,+", "must match"),
        ("note,history\nHello, there,yes", "more cells"),
        ("note,score,grade\nHello,70%,70%", "mean the same"),
        ("answer,history\nHello,yes", "No row of headings"),
        ("note,history\nHel\0lo,yes", "null character"),
        ("note,history\n" + "x" * 2001 + ",yes", "may have 2000"),
        ("note,history\n" + "x,yes\n" * 1001, "from 1 to 1000"),
    ],
    ids=lambda value: value[:30].replace("\0", ""),
)
def test_what_is_unclear_or_too_large_is_refused_with_its_cause(text, cause):
    with pytest.raises(Remark, match=cause):
        read(text)


def test_a_number_that_could_be_a_level_or_points_is_refused():
    indicators = RUBRIC | {"scoring": "indicators"}
    with pytest.raises(Remark, match="levels or points"):
        read("note,plan\nHello,1", indicators)
    assert read("note,plan\nHello,1\nBye,4", indicators).samples[0].ratings == {"plan": "1"}


def test_the_template_reads_back_once_filled_in():
    headings = scored.template(contents.validate(RICH)).decode().splitlines()[0]
    found = read(f"{headings}\nana,Hello,Met,Not met,Fair,No deduction,61")
    ratings = {"history": "met", "plan": "not_met", "tone": "fair", "blame": "not_met"}
    assert [(s.name, s.ratings, s.score) for s in found.samples] == [("ana", ratings, 61)]
    assert found.notes == []


def test_whatever_is_left_out_is_named():
    found = read("note,plan,Tutor\nHello,yes,Jo\nUnmarked,,Jo\n,yes,")
    assert (len(found.samples), [note.place.row for note in found.notes]) == (1, [1, 4, 3])


def test_a_table_in_a_students_answer_stays_text():
    answer = "a | b\n---|---\n1 | 2"
    assert read(f'note,plan\n"{answer}",yes').samples[0].work == {"note": answer}


def test_a_workbook_is_read_as_a_csv_is():
    data = xlsx.write({"Marks": [("note", "tone"), ("Hello", 2.5)]})
    assert scored.read("m.xlsx", data, contents.validate(RICH)).samples[0].ratings == {
        "tone": "fair"
    }


def test_a_rubric_that_reads_the_conversation_needs_its_turns():
    spoken = RUBRIC | {"criteria": [RUBRIC["criteria"][0] | {"scope": ["conversation"]}]}
    with pytest.raises(Remark, match="“conversation” is missing"):
        read("note,history\nHello,yes", spoken)
    (one,) = read('note,history,Transcript\nHi,yes,"Student: Since?\nSam: May."', spoken).samples
    assert [(t.speaker, t.text) for t in one.spoken] == [("learner", "Since?"), ("actor", "May.")]
