"""Fixtures for real programs: Chromium, Node packages and Ralph."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
import requests
from filelock import FileLock
from playwright.sync_api import sync_playwright

from tests.support.serving import free_port, missing, process

TOOLS = Path(__file__).parent.parent / "tools"
INSTALLED = Path(__file__).parent.parent.parent / ".tools"


def _installed(manifest, install):
    """A folder under .tools, filled on first use and again when its manifest changes."""
    folder = INSTALLED / manifest.stem
    INSTALLED.mkdir(exist_ok=True)
    with FileLock(INSTALLED / f"{manifest.stem}.lock"):
        done = folder / "installed"
        if not done.exists() or done.read_bytes() != manifest.read_bytes():
            folder.mkdir(exist_ok=True)
            install(folder)
            shutil.copy(manifest, done)
    return folder


@pytest.fixture(scope="session")
def node_modules():
    if not (npm := shutil.which("npm")):
        missing("Node", "get it from nodejs.org, or `apt install nodejs npm`")

    def install(folder):
        shutil.copy(TOOLS / "package.json", folder)
        options = ["--no-audit", "--no-fund", "--no-package-lock", "--ignore-scripts"]
        subprocess.run([npm, "install", *options], cwd=folder, check=True)

    return _installed(TOOLS / "package.json", install) / "node_modules"


@pytest.fixture(scope="session")
def xapi_warnings(node_modules):
    script = """
        const validate = require("@learninglocker/xapi-validation").default;
        const statements = JSON.parse(require("fs").readFileSync(0, "utf8"));
        console.log(JSON.stringify(statements.flatMap((s) => validate(s)).map((w) => w.path)));
    """

    def warnings(statements):
        options = {"cwd": node_modules.parent, "input": json.dumps(statements), "text": True}
        return json.loads(subprocess.check_output(["node", "-e", script], **options))

    return warnings


@dataclass
class Ralph:
    url: str

    @property
    def settings(self):
        return {"lrs_url": self.url, "lrs_username": "greenroom", "lrs_password": "secret"}

    def statements(self, registration):
        """Everything that it holds for one attempt, duplicates included."""
        response = requests.get(
            f"{self.url}statements",
            params={"registration": registration},
            auth=("greenroom", "secret"),
            timeout=30,
        )
        return response.json()["statements"]


@pytest.fixture(scope="session")
def ralph(tmp_path_factory):
    scripts = "Scripts" if os.name == "nt" else "bin"

    def install(folder):
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        pip = [folder / scripts / "python", "-m", "pip", "install", "--quiet"]
        subprocess.run([*pip, "-r", TOOLS / "ralph.txt"], check=True)

    python = _installed(TOOLS / "ralph.txt", install) / scripts / "python"
    home, port = tmp_path_factory.mktemp("ralph"), free_port()
    (home / "store").mkdir()
    env = os.environ | {
        "RALPH_APP_DIR": str(home),
        "RALPH_RUNSERVER_BACKEND": "fs",
        "RALPH_BACKENDS__LRS__FS__DEFAULT_DIRECTORY_PATH": str(home / "store"),
    }
    user = ["-u", "greenroom", "-p", "secret", "-s", "all", "-M", "mailto:lrs@example.org", "-w"]
    subprocess.run([python, "-m", "ralph", "auth", *user], env=env, check=True, capture_output=True)
    serve = [python, "-m", "uvicorn", "ralph_app:app", "--host", "127.0.0.1", "--port", str(port)]
    url = f"http://127.0.0.1:{port}"
    with process([*serve, "--log-level", "error"], f"{url}/__lbheartbeat__", env=env, cwd=TOOLS):
        yield Ralph(f"{url}/xAPI/")


def chromium_path():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None) or missing(
        "Chromium", "`apt install chromium`, or set CHROMIUM to a Chrome or Chromium program"
    )


CHROMIUM_FLAGS = [
    "--test-third-party-cookie-phaseout",
    # Replaces Playwright's list, which turns off the partitioned storage that Chrome's users have.
    "--disable-features=MediaRouter,OptimizationHints,Translate",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


@pytest.fixture(scope="session")
def chromium():
    """With third-party cookies blocked."""
    path = chromium_path()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)
        yield browser
        browser.close()
