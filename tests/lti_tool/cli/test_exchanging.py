import json
from base64 import b64encode

import pytest

from engine.content import asset_id
from tests.support.cases import PATHS
from tests.support.exchange import CANVAS, GRID, opened, saved, workbook
from tests.support.simulation import EXAMPLE
from tests.support.work import NOTE


@pytest.fixture
def file(tmp_path):
    def file(name, data):
        (path := tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return path

    return file


def exported(greenroom, content_id):
    return json.loads(greenroom("export", content_id).stdout)


@pytest.mark.parametrize("form", ["json", "yaml"])
def test_an_export_with_assets_is_checked_and_imported_elsewhere_without_loss(
    greenroom, file, form
):
    data = b"%PDF" * 700_000
    document = EXAMPLE | {
        "references": [{"title": "Plan", "file": asset_id(data)}],
        "assets": {asset_id(data): b64encode(data).decode()},
    }
    greenroom("import", file("in.json", json.dumps(document)))
    path = file(f"out.{form}", greenroom("export", "open-day", "--format", form).stdout_bytes)
    assert greenroom("check", path).exit_code == 0
    greenroom("import", path, data_dir=path.parent / "elsewhere")
    again = greenroom("export", "open-day", data_dir=path.parent / "elsewhere")
    assert json.loads(again.stdout) == document


def test_a_rubric_is_published_under_an_id_that_nothing_has(greenroom, file):
    path = file("canvas.csv", CANVAS)
    stored = json.loads(greenroom("import", path, path, "--publish", "--json").stdout)
    stored += json.loads(greenroom("import", path, "--json").stdout)
    assert [each["id"].removeprefix("complaint-reply") for each in stored] == ["", "-2", "-3"]


def test_a_table_on_standard_input_goes_into_an_evaluator_with_its_notes_shown(greenroom, file):
    greenroom("import", file("note.json", json.dumps(NOTE)))
    result = greenroom("import", "-", "--into", NOTE["id"], typed=f"{GRID}Bonus")
    assert "Standard input, row 4: “Bonus” was left out" in result.stderr
    changed = exported(greenroom, NOTE["id"])
    assert ([c["points"] for c in changed["criteria"]], changed["fields"]) == (
        [4, 4],
        NOTE["fields"],
    )


def test_a_workbook_finds_its_simulation_by_its_id_or_must_be_told(greenroom, file, tmp_path):
    greenroom("import", PATHS["open-day"])
    greenroom("export", "open-day", "--format", "xlsx", "--output", tmp_path / "out.xlsx")
    book = opened((tmp_path / "out.xlsx").read_bytes())
    book["Characters"]["B2"] = "Immy"
    greenroom("import", file("edited.xlsx", saved(book)))
    partial = file("stages.xlsx", workbook(Stages=[["stage", "title"], *([n, "T"] for n in "123")]))
    assert "--into ID" in greenroom("import", partial).stderr
    greenroom("import", partial, "--into", "open-day")
    changed = exported(greenroom, "open-day")
    assert (changed["cast"][0]["name"], changed["stages"][0]["title"]) == ("Immy", "T")


def test_one_bad_file_or_an_unknown_owner_stores_nothing(greenroom, file):
    good = file("good.csv", CANVAS)
    assert "bad.csv, row 4" in greenroom("import", good, file("bad.csv", f"{GRID},a,b,c")).stderr
    assert "nobody@example.org" in greenroom("import", good, "--owner", "nobody@example.org").stderr
    assert "No content has the id" in greenroom("export", "complaint-reply").stderr


def test_the_schema_is_printed(greenroom):
    assert "Simulation" in json.loads(greenroom("schema").stdout)["$defs"]
