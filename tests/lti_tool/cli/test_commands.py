import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import requests

from evaluators import contents
from tests.support.cases import CASE_IDS, PATHS, SMALL, strong
from tests.support.serving import GREENROOM, Served, environment, eventually, free_port, process

ROOT = Path(__file__).parents[3]
PLATFORM = [
    *("platform", "add", "--issuer", "https://lms.example", "--client-id", "abc"),
    *("--auth-url", "https://lms.example/auth", "--token-url", "https://lms.example/token"),
    *("--jwks-url", "https://lms.example/jwks"),
]


@pytest.fixture
def spoilt(tmp_path):
    path = tmp_path / "spoilt.yaml"
    path.write_text(SMALL.read_text().replace("You wanted a word?", "Is this about the side door?"))
    return path


def test_check_passes_the_examples_and_names_what_fails(greenroom, spoilt, tmp_path):
    assert greenroom("check", "--examples").exit_code == 0
    failed = greenroom("check", spoilt, tmp_path / "absent.yaml", "--json")
    assert failed.exit_code == 1
    assert "gives away the fact “door”" in failed.stderr
    assert "absent.yaml" in failed.stderr
    assert len(json.loads(failed.stdout)) == 2


def test_import_prints_json_alone_and_keeps_its_keys_when_repeated(greenroom):
    first = json.loads(greenroom("import", "--examples", "--publish", "--json").stdout)
    assert {item["id"] for item in first} >= set(CASE_IDS)
    assert {tuple(item) for item in first} == {("id", "kind", "format", "embed_key")}
    assert json.loads(greenroom("import", "--examples", "--json").stdout) == first


def test_what_is_exported_reads_back_as_the_same_content(greenroom, tmp_path):
    greenroom("import", SMALL)
    (exported := tmp_path / "out.json").write_bytes(greenroom("export", "cold-soup").stdout_bytes)
    assert contents.read(exported) == contents.read(SMALL)


def test_one_refused_file_means_that_nothing_is_imported(greenroom, spoilt):
    refused = greenroom("import", PATHS["late-rooms"], spoilt, "--publish")
    assert (refused.exit_code, "gives away" in refused.stderr) == (1, True)
    missing = greenroom("export", "late-rooms")
    assert (missing.exit_code, missing.stdout, "late-rooms" in missing.stderr) == (1, "", True)


def test_platform_add_gathers_deployments_and_refuses_plain_http(greenroom):
    assert "/lti/login" in greenroom(*PLATFORM, "--deployment-id", "1").stdout
    again = greenroom(*PLATFORM, "--deployment-id", "2", "--json")
    assert json.loads(again.stdout)["deployment_ids"] == ["1", "2"]
    refused = greenroom(*PLATFORM, "--deployment-id", "1", "--jwks-url", "http://lms.example/jwks")
    assert (refused.exit_code, "jwks_url: must use https" in refused.stderr) == (1, True)


@pytest.mark.parametrize(
    "setting",
    [
        {"base_url": "http://greenroom.example"},
        {"base_url": "https://example.org/greenroom"},
        {"lrs_url": "lrs.example/xapi"},
        {"lrs_password": "hunter2"},
        {"database_url": "mysql://u:hunter2@localhost/db"},
    ],
    ids=str,
)
def test_a_bad_setting_is_refused_by_name_and_no_secret_is_printed(greenroom, setting):
    refused = greenroom("keys", "rotate", **setting)
    assert refused.exit_code == 1
    assert f"GREENROOM_{next(iter(setting)).upper()}" in refused.stderr
    assert "hunter2" not in refused.output


def test_play_runs_a_conversation_to_its_debrief(greenroom, with_claude):
    typed = "\n".join(["/hint", "", "jo@example.org", *strong()])
    output = greenroom("play", PATHS["wrong-parcels"], typed=typed, **with_claude).stdout
    assert "Hint:" in output
    assert "Score: 100% (passed).\nObjective met." in output


def test_play_needs_no_key_and_ends_with_its_input(greenroom):
    played = greenroom("play", "wrong-parcels", typed="What have you noticed about the parcels?\n")
    assert "gift order" in played.stdout
    assert "(provisional)" in played.stdout


def test_serve_answers_and_leaves_nothing_behind_when_killed(tmp_path, with_claude):
    port = free_port()
    command, url = [*GREENROOM, "serve", "--port", str(port)], f"http://127.0.0.1:{port}/lti/jwks"
    with process(command, url, env=environment(data_dir=tmp_path, **with_claude)) as server:
        assert requests.get(f"http://127.0.0.1:{port}/lms/").status_code == 404
        server.kill()

        def is_gone():
            try:
                return not requests.get(url, timeout=5)
            except requests.ConnectionError:
                return True

        assert eventually(is_gone)


def test_a_port_in_use_is_refused(greenroom):
    with Served() as other:
        assert "Try another --port" in greenroom("demo", "--port", other.port).stderr


def test_the_wheel_holds_every_file_of_the_packages(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    packed = set(zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist())
    packages = [path.parent for path in ROOT.glob("*/__init__.py")]
    sources = {p for package in packages for p in package.rglob("*.*") if p.suffix != ".pyc"}
    sources -= set((ROOT / "config" / "deploy").iterdir())
    assert {path.relative_to(ROOT).as_posix() for path in sources} - packed == set()
