import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import ContentError
from evaluators import contents, sheets
from tests.support.work import NOTE


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (path := tmp_path / "work.csv").write_bytes(text.encode(encoding))
        return [(row.others, row.work) for row in sheets.read(path, contents.validate(NOTE))]

    return read


@pytest.mark.parametrize(
    "text",
    [
        'id,note\n7,"Tos, dos días;\nvolver"\n',
        '\ufeffid;NOTE\r\n\r\n7;"Tos, dos días;\nvolver"\r\n;\r\n',
        'Note\n\n id \tYour note\t\n7\t"Tos, dos días;\nvolver"\t',
        'sep=;\nWeek 3 notes;\nid;note\nid;note\n7;"Tos, dos días;\nvolver"',
        'id, note\r7, "Tos, dos días;\nvolver"\r',
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, text):
    assert read(text) == [({"id": "7"}, {"note": "Tos, dos días;\nvolver"})]


def test_in_a_single_column_commas_are_only_punctuation(read):
    assert read("note\nCough, two days; return") == [({}, {"note": "Cough, two days; return"})]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("id,answer\n1,x", "names any of the fields"),
        ("id,aim\n1,x", "no column note"),
        ("note,Your note\nx,y", "note is used twice"),
        ("id,note\n1,fine\n2,Cough, two days", "line 3: more cells"),
        ('id,note\n1,"never closed\n2,x', "line 2"),
        ("id,note\n", "rows below the header"),
    ],
)
def test_an_ambiguous_file_is_refused_with_its_line(read, text, named):
    with pytest.raises(ContentError, match=named):
        read(text)


def test_another_encoding_is_refused_with_the_remedy(read):
    with pytest.raises(ContentError, match="CSV UTF-8"):
        read("note\ndías", "cp1252")


@given(st.text(st.sampled_from("=+-@\t\r\n ,;\"'a1"), max_size=8))
def test_no_text_is_written_as_a_formula_and_none_is_lost(text):
    written = sheets.write([{f"h{text}": text, "points": -1.0}]).decode("utf-8-sig")
    _, (cell, points) = csv.reader(io.StringIO(written, newline=""))
    assert cell in (text, f"'{text}")
    assert not cell.lstrip().startswith(("=", "+", "-", "@"))
    assert points == "-1.0"
