import re
from base64 import b64encode

import pytest
import requests
from click.testing import CliRunner

from engine import files
from engine.content import asset_id
from lti_tool.authoring.exchange.outgoing import WRITERS
from lti_tool.cli import main
from lti_tool.store.tables import Asset, Content
from tests.support.designer import SIMULATION
from tests.support.exchange import CANVAS, GRID, opened, saved
from tests.support.serving import environment
from tests.support.simulation import EXAMPLE
from tests.support.studio import Designer
from tests.support.work import NOTE

HANDOUT = bytes(range(256)) * 8000
NAMING = NOTE | {"references": [{"title": "Handout", "file": asset_id(HANDOUT)}]}
CARRYING = NAMING | {"assets": {asset_id(HANDOUT): b64encode(HANDOUT).decode()}}


@pytest.fixture
def designer(site):
    return Designer(site)


def upload(designer, name, data, url="/import"):
    return designer.post(url, files={"file": (name, data)})


@pytest.mark.parametrize("form", ["json", "yaml"])
def test_a_file_with_its_assets_downloads_as_it_was_uploaded(designer, form):
    data = WRITERS[form](CARRYING | {"criteria": [{"id": "a", "description": "Is kind."}]})
    assert upload(designer, f"note.{form}", data).ok
    got = designer.get(f"/content/{NOTE['id']}/exchange/download.{form}")
    assert files.parse(got.content, f".{form}") == files.parse(data, f".{form}")
    assert got.headers["Content-Disposition"] == f"attachment; filename={NOTE['id']}.{form}"


def test_a_file_that_names_an_asset_needs_it_with_it_or_in_the_workspace(site, designer):
    refused = upload(designer, "note.json", WRITERS["json"](NAMING))
    assert (refused.status_code, "did not come with it" in refused.text) == (422, True)
    assert not site.rows(Content, slug=NOTE["id"])
    site.tool.assets.put(site.workspace, HANDOUT)
    assert upload(designer, "note.json", WRITERS["json"](NAMING)).ok


def test_an_asset_that_nothing_names_is_not_kept(site, designer):
    assert upload(designer, "note.json", WRITERS["json"](CARRYING | {"references": []})).ok
    assert not site.rows(Asset)


def test_an_import_never_replaces_or_shows_what_has_the_same_id(site, designer):
    theirs = EXAMPLE | {"id": "theirs", "help": "A secret"}
    (other := Designer(site)).create(theirs)
    mine = designer.create(NOTE)
    file = WRITERS["json"](NOTE | {"id": "theirs"})
    for answer in (
        upload(designer, "file.json", file),
        upload(designer, "file.json", file, f"{mine}/exchange"),
        upload(designer, "file.xlsx", WRITERS["xlsx"](EXAMPLE | {"id": "theirs"})),
    ):
        assert answer.ok
    assert other.draft("theirs").document == theirs
    assert designer.draft("theirs-2").document["kind"] == "evaluator"
    assert "help" not in designer.draft("the-open-day-that-will-not-fit").document


def test_each_rubric_in_a_file_becomes_a_draft_unless_one_is_bad(designer):
    refused = upload(designer, "r.csv", f"{CANVAS}Other,Tone,,,Yes,,one")
    assert "r.csv, row 4: “one” should be a number" in refused.text
    answer = upload(designer, "r.csv", f"{CANVAS}Other,Tone,,,Yes,,1,No,,0")
    made = re.findall(r"content/([\w-]+)/design", answer.text)
    assert made == ["complaint-reply", "other"]


def test_a_refused_table_is_still_in_its_box(designer):
    refused = designer.post("/import", data={"table": "Criteria\tGood\n<b>Tone\tWarm"})
    assert "Your table, row 1: “Good” has no points" in refused.text
    assert "&lt;b&gt;Tone\tWarm</textarea>" in refused.text


def test_a_rubric_goes_into_a_draft_as_one_step_that_can_be_undone(designer):
    url = f"{designer.create(NOTE)}/exchange"
    page = designer.post(url, data={"table": GRID}).text
    assert designer.draft(NOTE["id"]).content.criteria[0].points == 4
    designer.post(f"{url}/undo", data={"revision": re.search(r'"revision" value="(\d+)', page)[1]})
    assert designer.draft(NOTE["id"]).document == NOTE


def test_a_downloaded_workbook_can_be_edited_and_brought_back(designer):
    url = f"{designer.create(EXAMPLE | {'id': 'mine'})}/exchange"
    book = opened(designer.get(f"{url}/download.xlsx").content)
    book["Characters"]["B2"] = "Immy"
    assert upload(designer, "edited.xlsx", saved(book), url).ok
    assert designer.draft("mine").content.lead.name == "Immy"


def test_anyone_can_read_the_schema(site):
    answer = requests.get(f"{site.settings.base_url}/schema/content.json", timeout=10)
    assert "Evaluator" in answer.json()["$defs"]
    assert answer.headers["Access-Control-Allow-Origin"] == "*"


def test_the_command_gives_content_to_an_owner_or_shares_it(site, designer):
    def run(*options):
        env = environment(data_dir=site.settings.data_dir)
        assert CliRunner().invoke(main, ["import", "-", *options], GRID, env).exit_code == 0

    other = Designer(site)
    run("--owner", designer.email)
    run("--share")
    pages = [f"/content/{slug}/exchange" for slug in ("rubric", "rubric-2")]
    assert [who.get(page).ok for who in (designer, other) for page in pages] == [1, 1, 0, 1]


@pytest.mark.parametrize("form", ["json", "yaml"])
def test_a_null_character_is_refused_by_its_key(site, designer, form):
    data = WRITERS[form](NOTE | {"criteria": [{"id": "a", "description": "Is\0kind."}]})
    refused = upload(designer, f"note.{form}", data)
    assert "criteria &gt; item 1 &gt; description: The text holds a null" in refused.text
    assert not site.rows(Content, slug=NOTE["id"])


@pytest.mark.parametrize("form", ["json", "yaml"])
def test_a_draft_with_the_most_and_longest_widgets_can_be_imported_again(designer, form):
    action = SIMULATION["actions"][0] | {"widget": "<p>Hi</p> " * 20_000}
    actions = [action | {"id": f"a{n}"} for n in range(30)]
    home = designer.create(SIMULATION | {"actions": actions})
    data = designer.get(f"{home}/exchange/download.{form}").content
    assert upload(designer, f"large.{form}", data).ok
    assert designer.draft("late-table-2").document["actions"] == actions
