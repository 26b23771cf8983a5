import io
from copy import deepcopy
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings

from engine import files
from engine.errors import ContentError
from evaluators import contents
from lti_tool.authoring.exchange import incoming, xlsx
from lti_tool.authoring.exchange.outgoing import WRITERS
from tests.support.exchange import awkward, opened, saved, workbook
from tests.support.simulation import EXAMPLE

exported = WRITERS["xlsx"]


def put(data, document=EXAMPLE):
    return incoming.from_file("book.xlsx", data).put_in(document)


def with_text(text):
    document = deepcopy(EXAMPLE)
    document["cast"][0]["manner"] = document["trigger"] = f"{text[:100]}."
    document["actions"][0]["widget"] = text
    return files.dump(contents.validate(document))


def test_a_column_of_someones_own_is_left_out_with_a_note():
    book = opened(exported(EXAMPLE))
    sheet, last = book["Characters"], book["Characters"].max_column
    sheet.cell(1, last + 1, "Remarks")
    sheet.cell(2, last + 1, "Ask about this")
    brought = incoming.from_file("book.xlsx", saved(book))
    assert brought.put_in(EXAMPLE) == EXAMPLE
    assert [*map(str, brought.remarks)] == [
        "book.xlsx, sheet Characters, row 1: The column “Remarks” was left out."
    ]


def test_an_untouched_workbook_changes_nothing():
    document = deepcopy(EXAMPLE)
    document["cast"][0] |= {"sample_questions": ["Two\nlines?"], "voice": {"pitch": 2 / 3}}
    assert put(exported(document), document) == document


def test_a_workbook_alone_holds_the_characters_actions_and_stages():
    (draft,) = incoming.from_file("book.xlsx", exported(EXAMPLE)).as_new()
    for key in ("title", "cast", "actions", "stages", "advance", "first_speaker"):
        assert draft[key] == EXAMPLE[key]


@settings(max_examples=25, deadline=None)
@given(awkward)
def test_any_text_comes_back_as_it_went_and_is_never_a_formula(text):
    data = exported(with_text(text))
    assert put(data) == with_text(text)
    assert not [c for sheet in opened(data) for row in sheet for c in row if c.data_type in "fe"]


def test_text_too_long_for_a_cell_goes_on_in_further_columns():
    long = with_text("<p>🎭 \r\n" * 25_000)
    data = exported(long)
    assert put(data) == long
    book = opened(data)
    headings = [cell.value for cell in book["Actions"][1]]
    book["Actions"].delete_cols(headings.index("widget 2") + 1)
    with pytest.raises(
        ContentError, match="sheet Actions, row 1: The column “widget 2” is missing"
    ):
        put(saved(book))


def test_absent_sheets_and_columns_leave_their_settings_alone():
    rows = [["Our stages"], ["Max messages", "Stage"], [9, 3], [8, 1], [8.0, 2]]
    expected = deepcopy(EXAMPLE)
    expected["stages"][2]["max_messages"] = 9
    assert put(workbook(stages=rows)) == expected


def test_rows_add_and_remove_and_an_empty_cell_gives_the_default():
    rows = [
        ["id", "title", "description", "text", "stages", "cue icon", "cue text"],
        ["notice", "Notice", "Sent in March.", "Closed.", "1, 2"],
        ["map", "Map", "The floor plan.", 404, 3, "🗺️", "The plan"],
    ]
    notice, new = put(workbook(Actions=rows))["actions"]
    assert (notice["stages"], "cue" in notice) == ([1, 2], False)
    assert (new["text"], new["stages"], new["cue"]["text"]) == ("404", [3], "The plan")


@pytest.mark.parametrize(
    ("sheets", "named"),
    [
        ({"Characters": [["id", "memory"], ["imogen", "good"]]}, "Characters, row 2: memory"),
        ({"Characters": [["id", "name"], ["ravi", "Ravi"]]}, "Characters, row 2: role"),
        ({"Characters": [["id", "nmae"]]}, "Characters, row 1: “nmae” is not one of"),
        ({"Characters": [["name"], ["Ravi"]]}, "Characters: The column “id” is missing"),
        ({"Characters": [["id"], ["imogen"], ["imogen"]]}, "row 3: “imogen” is there twice"),
        ({"Characters": [["id"], ["tobias"]]}, "first_speaker: Nobody"),
        ({"Stages": [["stage"], [1], [3]]}, "Stages, row 3: “3” is not one of these: 1, 2"),
        ({"Examples": [["character", "reply"], ["ravi", "Hi"]]}, "Examples, row 2: “ravi”"),
        ({"Settings": [["setting", "value"], ["advance", "soon"]]}, "Settings, row 2: "),
        ({"Actions": [["id", "text"], ["notice", "#REF!"]]}, "B2 shows the error #REF!"),
        ({"Actions": [["id", "widget"], ["notice", "x" * 32_767]]}, "may have been cut off"),
    ],
)
def test_a_bad_workbook_is_refused_with_its_sheet_and_row(sheets, named):
    with pytest.raises(ContentError, match=r"^book\.xlsx") as refusal:
        put(workbook(**sheets))
    assert named in str(refusal.value)


def rewritten(old, new):
    file = io.BytesIO()
    source = ZipFile(io.BytesIO(workbook(Rubric=[["Criteria", "Points"]])))
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name in source.namelist():
            archive.writestr(name, source.read(name).replace(old, new))
    return file.getvalue()


@pytest.mark.parametrize(
    ("after_the_cells", "named"),
    [
        (b" " * xlsx.MAX_UNPACKED, "too large"),
        (b"<a/>" * xlsx.MAX_TAGS, "too large"),
        (b'<mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>', "too large"),
        (b"<unclosed>", "cannot be read as a workbook"),
    ],
    ids=len,
)
def test_a_small_file_that_stands_for_a_vast_or_broken_one_is_refused(after_the_cells, named):
    with pytest.raises(ContentError, match=named):
        put(rewritten(b"</sheetData>", b"</sheetData>" + after_the_cells))
