from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import ContentError
from engine.results import exact
from evaluators import contents
from lti_tool.authoring.exchange import incoming
from tests.support.exchange import CANVAS, CANVAS_HEADER, GRID, opened, saved, workbook
from tests.support.simulation import EXAMPLE
from tests.support.work import NOTE


def bring(data, name="rubric.csv"):
    brought = incoming.from_file(name, data if isinstance(data, bytes) else data.encode())
    return [contents.validate(each | {"id": "x"}) for each in brought.as_new()], [
        *map(str, brought.remarks)
    ]


def worth(evaluator):
    """The points of each level of each criterion, exactly."""
    return {
        each.title or each.description: [exact(each.points) * exact(s) for s in each.shares or [1]]
        for _, each in evaluator.rubric
    }


def test_a_canvas_rubric_becomes_an_evaluator_with_its_own_points_and_words():
    (evaluator,), notes = bring(CANVAS)
    assert (evaluator.title, notes) == ("Complaint reply", [])
    assert worth(evaluator) == {"Apology": [3, 1, 0], "Remedy": [2, 0]}
    best = evaluator.criteria[0].levels[0]
    assert (best.label, best.description) == ("Sincere", "Sorry, and says why")
    assert ([field.required for field in evaluator.fields], evaluator.hosted_form) == (
        [True],
        False,
    )


def test_points_in_excels_scientific_format_are_read():
    (evaluator,), _ = bring(CANVAS.replace(",3,", ",1.25E+01,").replace(",1,", ",5.00E-01,"))
    assert worth(evaluator)["Apology"] == [12.5, 0.5, 0]


def test_a_null_character_refuses_the_whole_file_and_names_its_row():
    with pytest.raises(ContentError, match="row 4: The text holds a null"):
        bring(CANVAS + "Another,Tone,Is\0 warm.,false,Warm,Kind,1\n")


def test_canvas_rows_go_to_the_rubric_that_they_name_with_or_without_the_range_column():
    rows = 'A,One,,No,,0,Yes,,"1,5"\nB,Two,,Yes,,1,Also,,1\nA,Three,,Done,Does it,4\n'
    (a, b), notes = bring(CANVAS_HEADER.replace(",Criteria Enable Range", "") + rows)
    assert (worth(a), worth(b)) == ({"One": [1.5, 0], "Three": [4]}, {"Two": [1, 1]})
    assert notes == ["rubric.csv, row 4: This has one level, so it is met or not met."]


@given(st.lists(st.integers(0, 100_000), min_size=2, max_size=10).filter(any))
def test_every_level_earns_exactly_the_points_that_the_rubric_gave_it(hundredths):
    header = "".join(f",L ({each / 100})" for each in hundredths)
    (evaluator,), _ = bring(f"Criterion{header}\nOne{',text' * len(hundredths)}")
    assert worth(evaluator)["One"] == [Fraction(n, 100) for n in sorted(hundredths, reverse=True)]


@pytest.mark.parametrize(
    "text",
    [
        "Criterion,Good (4),Poor (1)\nClarity,Clear,Vague",
        "Poor (1),Good （４）,Criterion,Remarks\nVague,Clear,Clarity,Seen",
        "Criteria,Points,Good,Poor\nClarity,4,Clear (100%),Vague (25%)",
        ",Poor: 1 pt,Good – 4 points\nClarity,Vague,Clear",
        "\ufeffsep=;\r\nName:;\r\n\r\n;Skill;4,0 Good;1 Poor\r\n;Clarity;Clear;Vague\r\n;Total;4",
        "Criteria,Good,Poor,Comments\n,4,1\nClarity,Clear,Vague",
        "Points,4,1\nCriteria,Good,Poor\nClarity,Clear,Vague",
        "Criteria,Good,Poor\nClarity,Clear (4 pts),1 - Vague",
        "Criteria,Good,Poor\nClarity,Clear,Vague\nPoints,4,1",
        'Criteria\tGood\tPoor\nClarity\t"4 marks\nClear"\tVague. 1 mark',
        "Criteria,Max points,Good (100%),Poor (25%)\nClarity,4,Clear,Vague",
        "Criteria,Good (8),Poor (2)\nClarity (4 points),Clear,Vague",
        "Criteria,Weight,Good (2),Poor (0.5),Points\nClarity,x2,Clear,Vague,4",
        "Criteria,Good (3-4),Poor (0 to 1)\nClarity,Clear,Vague",
        "| Criteria | Good (4) | Poor (1) |\n|:--|---|--:|\n| **Clarity** | Clear | Vague |",
    ],
)
def test_a_grid_reads_the_same_however_it_is_laid_out(text):
    (evaluator,), _ = bring(text)
    assert worth(evaluator) == {"Clarity": [4, 1]}
    levels = [(each.label, each.description.strip(".")) for each in evaluator.criteria[0].levels]
    assert levels == [("Good", "Clear"), ("Poor", "Vague")]


def test_a_number_in_a_description_is_not_taken_for_points():
    (evaluator,), _ = bring("Criteria,Good (4),Poor (1)\nClarity,Makes 3 points,2 points are made")
    assert worth(evaluator) == {"Clarity": [4, 1]}


def test_percentages_in_cells_are_of_the_criterion_unless_they_begin_at_its_weight():
    (evaluator,), _ = bring(
        "Name:\nSkill,Weight,A,B\nOne,60%,a (60%),b (30%)\nTwo,40%,a (90%),b (50%)"
    )
    assert (evaluator.title, worth(evaluator)) == ("rubric", {"One": [60, 30], "Two": [36, 20]})


def test_a_table_from_word_keeps_its_quotation_marks():
    pasted = b'Criteria\tGood (1)\tPoor (0)\r\nTone\t"Please" is used\tCurt\r\n'
    (document,) = incoming.pasted("paste", pasted, "Manners").as_new()
    assert document["title"] == "Manners"
    assert document["criteria"][0]["levels"][0]["description"] == '"Please" is used'


def test_a_list_without_levels_is_met_or_not():
    (evaluator,), _ = bring("Criterion;Description;Points\nDate;Gives one;2\nName;Signs it;1")
    assert worth(evaluator) == {"Date": [2], "Name": [1]}


def test_a_workbook_is_read_through_merged_cells_and_percentages():
    rows = [
        ["Letter rubric"],
        ["Criteria", "Weight", "Levels"],
        [None, None, "Good", "Poor"],
        ["Clarity", 0.7, "Clear", "Vague"],
        [None, None, 2, 1],
        ["Tone", 0.3, "Warm (5)", "Cold (0)"],
    ]
    merged = ["A1:D1", "A2:A3", "B2:B3", "C2:D2", "A4:A5", "B4:B5"]
    book = opened(workbook(merged, Rubric=rows))
    book.active["B4"].number_format = book.active["B6"].number_format = "0%"
    book.create_sheet("Read me").append(["Written by", "The course team"])
    (evaluator,), notes = bring(saved(book), "r.xlsx")
    assert (evaluator.title, evaluator.scoring) == ("Letter rubric", "weights")
    assert worth(evaluator) == {"Clarity": [70, 35], "Tone": [30, 0]}
    assert notes == ["r.xlsx, sheet Read me: This sheet was left out."]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (CANVAS.replace("false", "TRUE"), "the top of its range"),
        (GRID + "Extra credit\n", "row 4: “Extra credit” was left out"),
        (GRID + "Tone,Warm,,Cold\n", "row 4: “Fair” has no description"),
        (GRID + "Tone,Warm (8),Cool (4),Cold (0)\n", "row 4: The points in the cells were used"),
        (CANVAS + "Complaint reply,Idle,,,Yes,,0,No,,0", "row 4: This is worth no points"),
    ],
)
def test_what_could_be_read_another_way_gets_a_note(text, said):
    (note,) = bring(text)[1]
    assert said in note


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("", "No rubric was found"),
        ("Criteria,Level 1,Level 2\nClarity,Clear,Vague", "row 1: “Level 1” has no points"),
        ("Criteria,Good,Poor\nClarity,Clear (2),Vague", "row 2: “Poor” has no points"),
        ("Criteria,Points,Good,Poor\nClarity,5,Clear (2),Vague (0)", "row 2: This is worth 5"),
        ("Criteria,Weight,A (1),B (0)\nOne,60%,a,b\nTwo,30%,a,b", "weights total 90"),
        ("Criteria,Weight,A (1),B (0)\nOne,100%,a,b\nTwo,,a,b", "row 3: This criterion has no"),
        ("Criteria\tA (1)\tB (0)\nOne\tTwo\nlines\tb", "row 2: This row has too few"),
        (GRID + ",Warm,Cool,Cold", "row 4: This criterion has no name"),
        (GRID + "Tone,Warm, kind,Cool,Cold", "row 4: This row has more cells"),
        (GRID + 'Tone,"Warm', "line 4"),
        (GRID + f"Tone,{'x' * 4001},b,c", "row 4: levels > item 1 > description"),
        (GRID + "Tone,a,b,c\n" * 59, "from 1 to 60 criteria"),
        (GRID + "Tone,a,b,c\n" * 2000, "up to 2000 rows"),
        (GRID.encode("cp1252"), "CSV UTF-8"),
        (CANVAS.replace(",3,", ",-3,"), "row 2: “-3” should be a number"),
        (CANVAS.replace(",3,", ',"1,000",'), "row 2: “1,000” should be a number"),
        (CANVAS.replace(",2,", ",,"), "row 3: The rating “Offered” has no points"),
        (CANVAS + ",Tone,,,Yes,,1", "row 4: “Rubric Name” is empty"),
        (CANVAS.replace("Criteria Name", "Name"), "row 1: The column “Criteria Name” is missing"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_bad_or_ambiguous_rubric_is_refused_with_its_row(text, named):
    with pytest.raises(ContentError, match=r"^rubric\.csv") as refusal:
        bring(text)
    assert named in str(refusal.value)


@given(
    st.lists(
        st.lists(st.sampled_from(["", "Criteria", "Weight", "Points", "A (2)", "0", "5%", "x"]))
    )
)
def test_any_table_gives_a_valid_evaluator_or_a_refusal(rows):
    try:
        evaluators, _ = bring("\n".join(map(",".join, rows)))
    except ContentError as refusal:
        evaluators = [refusal]
    assert len(evaluators) == 1


def test_a_rubric_put_in_an_evaluator_replaces_only_its_criteria():
    changed = incoming.from_file("r.csv", CANVAS.encode()).put_in(NOTE)
    assert [each["id"] for each in changed["criteria"]] == ["apology", "remedy"]
    assert changed | {"criteria": NOTE["criteria"]} == NOTE | {"scoring": "points"}


def test_of_several_rubrics_an_evaluator_takes_the_one_with_its_title():
    several = incoming.from_file("r.csv", f"{CANVAS}Other,Tone,,,Yes,,1,No,,0".encode())
    assert several.put_in(NOTE | {"title": "Other"})["criteria"][0]["id"] == "tone"
    with pytest.raises(ContentError, match="several rubrics: Complaint reply; Other"):
        several.put_in(NOTE)
    with pytest.raises(ContentError, match="only go into an evaluator"):
        several.put_in(EXAMPLE)
