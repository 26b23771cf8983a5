"""Good input, damaged at random. All that may come of it is a result or a refusal."""

import gzip
import io
import json
import traceback
from contextlib import suppress
from functools import cache
from random import Random
from zipfile import ZipFile

import pytest
import yaml

from config.settings import Settings
from engine import files, guardrails, quotes
from engine.errors import Refusal
from evaluators import contents, sheets
from lti_tool.authoring import changes, lists, paths, shapes
from lti_tool.authoring.designer import edits, references
from lti_tool.authoring.designer.answers import Edit
from lti_tool.authoring.exchange import incoming, outgoing
from lti_tool.services.tool import Tool
from lti_tool.store import backups
from tests.support.cases import PATHS, case
from tests.support.exchange import CANVAS, GRID, workbook
from tests.support.junk import EFFORT, TEXTS, VALUES, damage, places, spoil
from tests.support.work import NOTE, PAIR

MARKDOWN = (
    "| Criterion | Weight | Good (4) | Poor (0-1) |\n|-|-|-|-|\n| Tone | 100% | Kind | Curt |\n"
)


@cache
def documents():
    one_of_each = {getattr(each, "format", each.kind): each for each in map(case, PATHS)}
    return [NOTE, PAIR, *map(files.dump, one_of_each.values())]


def survives(count, one_case):
    """Each case has its number as its seed."""
    crashes = {}
    for seed in range(count * EFFORT):
        try:
            one_case(Random(seed))
        except Refusal as refusal:
            if str(refusal).encode(errors="ignore") != str(refusal).encode(errors="replace"):
                crashes["a refusal that cannot be printed"] = f"seed {seed}: {refusal!a}"[:200]
        except Exception as error:
            ours = [
                f for f in traceback.extract_tb(error.__traceback__) if "site-" not in f.filename
            ]
            crashes[f"{ours[-1].name}:{ours[-1].lineno}"] = f"seed {seed}: {error!a}"[:200]
    assert crashes == {}


def bring(name, data):
    """What is taken can be stored, and written out again."""
    brought = incoming.from_file(name, data)
    for document in brought.as_new():
        outgoing.WRITERS["json"](document)
    with suppress(Refusal):
        brought.put_in(NOTE)


def test_a_damaged_content_file_is_read_or_refused():
    texts = {"a.yaml": yaml.dump(NOTE).encode(), "a.json": json.dumps(NOTE).encode()}

    def one(random):
        name = random.choice(list(texts))
        bring(name, damage(texts[name], random))

    survives(400, one)


def test_content_with_junk_in_any_place_is_read_or_refused():
    survives(200, lambda r: bring("a.json", json.dumps(spoil(r.choice(documents()), r)).encode()))


def test_a_damaged_table_is_read_or_refused():
    survives(400, lambda r: bring("a.csv", damage(r.choice([CANVAS, GRID, MARKDOWN]).encode(), r)))


def test_a_table_with_junk_in_any_cell_is_read_or_refused():
    tables = [[line.split(",") for line in t.replace('"', "").splitlines()] for t in (CANVAS, GRID)]
    tables[0][1].pop(6), tables[1][1].pop(2)
    tables += [[line.split("|")[1:-1] for line in MARKDOWN.splitlines()[::2]]]

    def one(random):
        rows = [list(row) for row in random.choice(tables)]
        for row in random.choices(rows, k=2):
            form = random.choice(["{}", "Good ({})", "{}%", "{} pts", "0-{}"])
            row[random.randrange(len(row))] = form.format(random.choice(TEXTS))
        bring("a.tsv", "\n".join(map("\t".join, rows)).encode())

    survives(400, one)


def test_a_damaged_workbook_is_read_or_refused():
    simulation = next(each for each in documents() if each.get("format") == "simulation")
    rubric = workbook(Rubric=[["Criterion", "Good (4)", "Poor (0)"], ["Tone", "Kind", "Curt"]])
    books = [ZipFile(io.BytesIO(data)) for data in (rubric, outgoing.WRITERS["xlsx"](simulation))]

    def one(random):
        book, file = random.choice(books), io.BytesIO()
        hit = random.choice([name for name in book.namelist() if "heet" in name or "Str" in name])
        with ZipFile(file, "w") as copy:
            for name in book.namelist():
                data = book.read(name)
                if name == hit and random.random() < 0.7 and b"<t>" in data:
                    cells = data.split(b"<t>")
                    n = random.randrange(1, len(cells))
                    junk = random.choice([*TEXTS, "_xD800_", "_x0000_"]).encode()
                    cells[n] = junk + cells[n][cells[n].index(b"</t>") :]
                    data = b"<t>".join(cells)
                elif name == hit:
                    data = damage(data, random)
                copy.writestr(name, data)
        bring("a.xlsx", file.getvalue())

    survives(40, one)


def test_a_damaged_sheet_of_work_is_read_or_refused(tmp_path):
    evaluator, path = contents.validate(NOTE), tmp_path / "work.csv"

    def one(random):
        path.write_bytes(
            damage(b'id,aim,Your note\n1,Rest,"A cough,\nthree days"\n2,,Fine\n', random)
        )
        sheets.write([row.others | row.work for row in sheets.read(path, evaluator)])

    survives(300, one)


def test_a_damaged_reference_is_read_or_refused():
    def one(random):
        name = f"a{random.choice(references.EXTENSIONS)}"
        references.read(name, damage(b"<h1>Policy</h1><p>Be kind.</p>", random)).model_dump_json()

    survives(40, one)


def a_path(document, random):
    at = random.choice(list(places(document)))
    return paths.spell(at) + random.choice(["", "", ".0", ".-", ".x", f".{random.choice(TEXTS)}"])


def test_any_edit_by_the_ai_designer_is_made_or_explained():
    def one(random):
        before = random.choice(documents())
        piece = edits.Workpiece(before, [edits.EVERYTHING])
        piece.allow([paths.parse(a_path(before, random))])
        piece.make(
            Edit(
                op=random.choice(["set", "write", "remove"]),
                path=a_path(before, random),
                value=json.dumps(random.choice(VALUES)),
            )
            for _ in range(3)
        )
        assert all(piece.document.get(key) == before.get(key) for key in edits.PROTECTED)
        contents.faults(piece.document)
        list(changes.between(before, piece.document))
        changes.merge(before, piece.document, spoil(before, random))

    survives(150, one)


def test_any_button_on_any_place_in_a_draft_works_or_is_refused():
    def one(random):
        document = random.choice(documents())
        root, at = shapes.of(contents.schema_of(document)), paths.parse(a_path(document, random))
        button, *more = random.choice(
            [(lists.add, random.choice(TEXTS)), (lists.copy,), (lists.remove,), (lists.move, 1)]
        )
        contents.faults(button(root, document, at, *more)[0])

    survives(300, one)


def test_a_quote_that_is_found_is_in_its_source():
    pieces = [*"aB5 .,'’-–…\n\0ßİﬁ\u0301\u0345\u037e\u2000\u3000日ก🎭\u1100\u1161≠\u0338", "..."]

    def one(random):
        text = "".join(random.choices(pieces, k=random.randint(0, 12)))
        quote, source = text[random.randint(0, 6) : random.randint(3, 12)], quotes.Source(text)
        if found := source.find(quote):
            assert found.before + found.quote + found.after in text
        assert "".join(piece for piece, _ in source.marked([quote])) == text
        assert "".join(quotes.sentences(text)) == text
        assert guardrails.crossed(text, guardrails.NAMES) is None

    survives(2000, one)


@pytest.mark.sqlite_only
def test_a_damaged_backup_is_restored_or_refused(tmp_path):
    tool = Tool(Settings(data_dir=tmp_path)).prepare()
    tool.library.add(tool.workspace(), [contents.validate(NOTE)], publish=True)
    backups.write(tool.database, file := io.BytesIO())
    lines = [json.loads(line) for line in gzip.decompress(file.getvalue()).splitlines()]
    rows = [n for n, line in enumerate(lines) if n == 0 or isinstance(line, list)]

    def restore(spoilt):
        data = "\n".join(map(json.dumps, spoilt)).encode()
        backups.restore(tool.database, io.BytesIO(gzip.compress(data)), replace=True)

    def one(random):
        n = random.choice(rows)
        restore([*lines[:n], spoil(lines[n], random), *lines[n + 1 :]])

    survives(2, one)
    for kind, junk in ((bool, {}), (int, 10**30)):
        with pytest.raises(Refusal, match="damaged"):
            restore(
                [junk if type(c) is kind else c for c in line] if isinstance(line, list) else line
                for line in lines
            )
