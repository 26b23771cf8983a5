import os
import subprocess

import pytest

from tests.moodle.pages import Account, Admin
from tests.support.serving import GREENROOM, environment, free_port, process

# Not a skip, which CI counts as a failure.
collect_ignore = [] if os.environ.get("MOODLE_URL") else ["test_walkthrough.py"]


@pytest.fixture
def greenroom(tmp_path, with_claude):
    """Runs `greenroom serve`, and gives a way to run other commands on the same data."""
    port = os.environ.get("MOODLE_TOOL_PORT") or str(free_port())
    env = environment(data_dir=tmp_path, base_url=f"http://localhost:{port}", **with_claude)

    def greenroom(*arguments):
        return subprocess.check_output([*GREENROOM, *arguments], env=env, text=True).strip()

    greenroom("import", "--examples", "--publish")
    serve = [*GREENROOM, "serve", "--port", port]
    with process(serve, f"http://127.0.0.1:{port}/healthz", env=env):
        yield greenroom


@pytest.fixture
def sign_in(chromium):
    """Gives each person a browser of their own, and fails the test on a policy error."""
    contexts, errors = [], []

    def sign_in(kind, account):
        contexts.append(context := chromium.new_context(viewport={"width": 1280, "height": 1000}))
        context.on("console", lambda m: "Content Security" in m.text and errors.append(m.text))
        return kind(context, os.environ["MOODLE_URL"].rstrip("/"), account)

    yield sign_in
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def admin(sign_in):
    return sign_in(Admin, Account(os.environ["MOODLE_ADMIN"], os.environ["MOODLE_PASSWORD"]))
