"""Rubrics and workbooks to import."""

import io

from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

RATING = ",Rating Name,Rating Description,Rating Points"
CANVAS_HEADER = (
    f"Rubric Name,Criteria Name,Criteria Description,Criteria Enable Range{RATING * 3}\n"
)
CANVAS = (
    CANVAS_HEADER
    + 'Complaint reply,Apology,Says sorry for the delay.,false,Sincere,"Sorry, and says why",3,'
    "Bare,Only says sorry,1,Absent,No apology,0\n"
    "Complaint reply,Remedy,Offers a refund.,false,Offered,Names the refund,2,Absent,No refund,0\n"
)
GRID = (
    "Criterion,Good (4),Fair (2.5),Poor (0)\n"
    'Clarity,"Clear, throughout",Mostly clear,Unclear\n'
    "Café facts,All are right,One slip,Many slips\n"
)

_PIECES = [
    *" \t\r\n\"'#:-|>&*!%@`{}[],=+\\~\x00\x1b\x85\xa0\u2028\ufeff\ufffeé🎭a0",
    *("null", "no", "1e3", "007", "9:30", "2027-01-02", "<<", "---", "_x000D_", "#REF!", "TRUE"),
]
awkward = st.lists(st.sampled_from(_PIECES), min_size=1, max_size=8).map("".join).filter(str.strip)


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def workbook(merged=(), **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
    return saved(book)


def opened(data):
    return load_workbook(io.BytesIO(data))
