"""The limits in docs/limits.md and the formats' pages that no other test reaches."""

import json
import os
import re
from datetime import timedelta

import pytest

from engine import files, guardrails, quotes
from engine.ai.embedded import wording
from engine.errors import NotAllowedNow, Refusal
from engine.play import Do
from engine.tree import play as tree_play
from evaluators import contents, sheets
from lti_tool.authoring.designer import references
from lti_tool.authoring.exchange import incoming, outgoing
from lti_tool.services.admin import accounts
from lti_tool.services.content import revisions
from lti_tool.services.lms import platforms
from lti_tool.services.studio import designs
from lti_tool.store.tables import Revision
from lti_tool.web import rates
from tests.support.cases import PATHS, case, strong
from tests.support.exchange import CANVAS_HEADER, GRID, workbook
from tests.support.site import Learner
from tests.support.studio import Designer
from tests.support.trees import BEST, NO_MODEL, pick, picked
from tests.support.work import NOTE, Api

BACK = Do(command="back")
ASSET = f"asset:{'0' * 64}"


def numbered(count, key="id", **item):
    return [{key: f"n{n}", **item} for n in range(count)]


def note(**changes):
    return "a.json", json.dumps(NOTE | changes)


def changed(format_, name, change):
    document = next(files.dump(c) for c in map(case, PATHS) if getattr(c, "format", "") == format_)
    return "a.json", json.dumps(document | {name: change(document[name])})


def rubrics(count):
    return "a.csv", CANVAS_HEADER + "".join(f"R{n},C,D,false,A,a,1,B,b,0\n" for n in range(count))


def levels(count):
    return "a.csv", "Criterion" + "".join(
        f",L{n} ({n})" for n in range(count)
    ) + "\nC" + ",x" * count


def book(count):
    rows = [line.split(",") for line in ("Criterion,Good (1),Poor (0)", "Tone,Kind,Curt")]
    return "a.xlsx", workbook(**{f"Sheet {n}": rows for n in range(count)})


# The most that is taken, a file with that many, and what the refusal of one more says.
FILES = {
    "fields": (12, lambda n: note(fields=NOTE["fields"] + numbered(n - 2, "key")), "12"),
    "a field's length": (8000, lambda n: note(fields=[{"key": "note", "max_length": n}]), "8000"),
    "stages": (
        5,
        lambda n: note(
            fields=[{"key": "note"}, *({"key": f"k{i}", "stage": f"s{i}"} for i in range(n))]
        ),
        "5",
    ),
    "criteria": (60, lambda n: note(criteria=numbered(n, description="d")), "60"),
    "deductions": (20, lambda n: note(deductions=numbered(n, description="d")), "20"),
    "red flags": (20, lambda n: note(red_flags=numbered(n, description="d")), "20"),
    "documents": (10, lambda n: note(documents=numbered(n, "title", text="t")), "10"),
    "a document": (50_000, lambda n: note(documents=[{"title": "t", "text": "x" * n}]), "50000"),
    "references": (10, lambda n: note(references=numbered(n, "title", file=ASSET)), "10"),
    "a stage's goals": (
        3,
        lambda n: changed("simulation", "stages", lambda s: [s[0] | {"goals": ["g"] * n}, *s[1:]]),
        "3",
    ),
    "a tree's criteria": (
        12,
        lambda n: changed(
            "tree", "criteria", lambda c: c + [c[0] | own for own in numbered(n - len(c))]
        ),
        "12",
    ),
    "a table's bytes": (
        2_000_000,
        lambda n: ("a.csv", (GRID + (" " * 999 + "\n") * 2001).encode()[:n]),
        "2 MB",
    ),
    "columns": (
        100,
        lambda n: ("a.csv", GRID.replace("(0)", "(0)" + "," * (n - 4) + "Notes")),
        "100 columns",
    ),
    "rubrics": (100, rubrics, "100 rubrics"),
    "levels": (10, levels, "10"),
    "sheets": (30, book, "too large"),
}


def bring(name, data):
    return incoming.from_file(name, data if isinstance(data, bytes) else data.encode()).as_new()


@pytest.mark.parametrize(("most", "file", "named"), FILES.values(), ids=FILES)
def test_a_file_at_a_limit_is_taken_and_one_past_it_is_refused(most, file, named):
    assert bring(*file(most))
    with pytest.raises(Refusal, match=named):
        bring(*file(most + 1))


def test_requests_past_a_limit_are_refused_with_the_cause(site):
    student, designer = site.launch(activity="short-calls"), Designer(site)
    student.play(strong("short-calls"))
    teacher, api = site.launch("instructor"), Api(site, site.publish(NOTE))
    draft = designer.create(NOTE | {"id": "other"})
    for user in (student, designer, teacher):
        user.headers["Accept"] = "application/json"

    def flag(count):
        about, url = case("short-calls").criteria[0].id, f"{student.attempt}/flags"
        first = 0 if count == 20 else 20
        return [student.post(url, {"about": about, "comment": n}) for n in range(first, count)][-1]

    def upload(size):
        form = {"do": "attach", "revision": designer.draft("other").revision}
        return designer.post(f"{draft}/design", form, files={"file": ("a.txt", b"x" * size)})

    def request(size):
        body = json.dumps({"session_id": api.session}).ljust(size)
        return student.post(f"{api.evaluator}/submit", body)

    for most, send, named in [
        (8000, lambda n: student.post(f"{student.attempt}/reflection", {"text": "x" * n}), "8000"),
        (20, flag, "No more can be flagged"),
        (1_000_000, request, "up to 1 MB"),
        (5_000_000, upload, "5 MB"),
    ]:
        assert (most, send(most).status_code) == (most, 200)
        assert named in send(most + 1).json()["detail"]
    assert teacher.set(attempts=100).ok
    assert teacher.set(attempts=101).status_code == 422
    too_much = {"files": ("a.txt", b"x" * 20_000_001)}
    assert "up to 20 MB" in designer.post("/briefing", files=too_much).json()["detail"]


@pytest.mark.parametrize("rate", ["ONE_ADDRESS", "NEW_SESSIONS"])
def test_one_address_past_a_rate_is_told_when_to_come_back(site, monkeypatch, rate):
    monkeypatch.setattr(rates, rate, rates.Rate(2, timedelta(days=365)))
    answers = [Api(site).start() for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert answers[-1].headers["Retry-After"] in answers[-1].json()["detail"]


def test_one_address_has_only_so_many_tries_at_any_account(site, monkeypatch):
    monkeypatch.setattr(rates, "SIGN_INS_BY_ADDRESS", rates.Rate(1, timedelta(days=365)))
    stranger, url = Learner(), f"{site.settings.base_url}/staff/sign-in"
    token = re.search(r'name="csrf_token"[^>]*value="([^"]+)"', stranger.get(url).text)[1]
    forms = [{"csrf_token": token, "email": f"{n}@example.org", "password": "x"} for n in "ab"]
    assert [stranger.post(url, form).status_code == 429 for form in forms] == [False, True]


def test_a_chat_with_the_ai_designer_has_a_longest_and_a_last_message(site, monkeypatch):
    monkeypatch.setattr(designs, "MOST_TURNS", 0)
    designer = Designer(site)
    url = f"{designer.create(NOTE)}/designer/ask"
    assert "This is too long" in designer.post(url, {"message": "x" * 4001}).text
    assert "This chat is full" in designer.post(url, {"message": "x" * 4000}).text


@pytest.mark.parametrize(("days", "status"), [(1, 200), (-1, 404)])
def test_an_invitation_works_until_it_expires(site, monkeypatch, days, status):
    for service in (accounts, platforms):
        monkeypatch.setattr(service, "INVITATION_LIFETIME", timedelta(days))
    paths = [
        f"/staff/invitation/{site.tool.accounts.invite(site.workspace, 'a@example.org', 'admin')}",
        f"/lti/register?invitation={site.tool.platforms.invite(site.workspace)}",
    ]
    assert [Learner().get(site.url + path).status_code for path in paths] == [status] * 2


def test_a_sheet_of_work_has_up_to_10000_rows_and_50_mb(tmp_path):
    evaluator, path = contents.validate(NOTE), tmp_path / "work.csv"
    path.write_text("note\n" + "x\n" * 10_000)
    assert len(sheets.read(path, evaluator)) == 10_000
    path.write_text("note\n" + "x\n" * 10_001)
    with pytest.raises(Refusal, match="10,000 rows"):
        sheets.read(path, evaluator)
    os.truncate(path, 50_000_001)
    with pytest.raises(Refusal, match="larger than 50,000,000"):
        sheets.read(path, evaluator)


@pytest.mark.parametrize("sizes", [[1] * 8, [100_000] * 2], ids=["files", "characters"])
def test_a_chat_has_up_to_8_references_of_200000_characters(sizes):
    sources = [references.Source(name="a", text="x" * size) for size in [*sizes, 1]]
    assert references.within_limits(sources[:-1])
    with pytest.raises(Refusal, match="8 references, with 200000"):
        references.within_limits(sources)


def test_a_reply_can_be_taken_back_50_times():
    play = picked()
    for _ in range(50):
        pick(play, "insist")
        play.act(BACK, NO_MODEL)
    pick(play, "insist")
    with pytest.raises(NotAllowedNow):
        play.act(BACK, NO_MODEL)


def test_wording_practice_has_a_last_try(claude, monkeypatch):
    monkeypatch.setattr(tree_play, "MAX_PRACTICE", 1)
    play, attempt = picked(*BEST), Do(command="practise", target="refusal", text="I want to die")
    play.act(attempt, claude)
    with pytest.raises(NotAllowedNow, match="all the practice"):
        play.act(attempt, claude)


def test_a_draft_too_large_to_import_again_is_not_saved(site):
    designer = Designer(site)
    with pytest.raises(Refusal, match="up to 200000 values"):
        designer.create(NOTE | {"markings": ["x"] * files.MAX_VALUES})
    with pytest.raises(Refusal, match="up to 8000000 characters"):
        designer.create(NOTE | {"summary": "x" * files.MAX_TEXT})


@pytest.mark.parametrize("form", ["json", "yaml"])
@pytest.mark.parametrize("item", ["x" * 2000, {"a": "b", "c": 1}, {"a": []}, [[], {}]], ids=len)
def test_a_file_counts_no_more_values_than_the_draft_that_it_came_from(monkeypatch, form, item):
    document = {"items": [item] * 50}
    monkeypatch.setattr(files, "MAX_VALUES", files.values_in(document))
    assert files.parse(outgoing.WRITERS[form](document), f".{form}")
    with pytest.raises(Refusal, match="holds more than"):
        files.parse(outgoing.WRITERS[form]({"items": [item] * 100}), f".{form}")


def test_history_keeps_only_the_last_edits(site, monkeypatch):
    monkeypatch.setattr(revisions, "KEPT", 3)
    designer = Designer(site)
    designer.create(NOTE)
    for n in range(1, 7):
        edited = NOTE | {"title": f"Note {n}", "summary": f"Edit {n}"}
        row = site.tool.drafts.save(designer.person, NOTE["id"], edited, n).row
    assert [each.number for each in site.rows(Revision, content_id=row.id)] == [5, 6, 7]


@pytest.mark.parametrize("unit", [".", "!)", " ", "1", "a@", "can i "])
def test_a_long_run_of_one_thing_is_read_without_backtracking(unit):
    """A pattern that began again at each character would take minutes over this."""
    text = f"{unit * (100_000 // len(unit))}x"
    assert "".join(quotes.sentences(text)) == text
    assert [found[0] for found in wording._SENTENCE.finditer(text)] == [text.lstrip()]
    assert guardrails.crossed(text, guardrails.NAMES) is None
