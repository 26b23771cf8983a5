"""The example outside the browser: over HTTP, by the API and in the terminal."""

import subprocess
import sys
from uuid import uuid4

import pytest
import requests

from tests.support.serving import environment
from tests.support.simulation import SCRIPT, teach
from tests.support.site import text_of


@pytest.fixture(autouse=True)
def taught(messages):
    teach(messages)


def test_a_widget_is_served_only_to_the_learner_who_ran_its_action(platform):
    link = {"custom": {"activity": "open-day"}}
    student, other = platform.launch(**link).play(SCRIPT[:2]), platform.launch(sub="5", **link)
    path = f"/attempts/{student.attempt_id}/exhibits/e1"
    assert student.get(student.home + path).status_code == 404
    student.say("/bookings")
    assert (
        "sandbox allow-scripts"
        in student.get(student.home + path).headers["Content-Security-Policy"]
    )
    assert other.get(other.home + path).status_code == 404


def test_the_page_holds_no_profile_and_no_locked_page(platform):
    page = platform.launch(custom={"activity": "open-day"}).start().page.text
    assert "Stage progress" in page
    assert [
        each for each in ("skimmed", "scaffolding", "can spend", "Plotly") if each in page
    ] == []


def test_an_instructor_reviews_the_stages_and_the_aside(platform):
    link = {"custom": {"activity": "open-day"}}
    student = platform.launch(**link).play(["@mentor Where do I start?", *SCRIPT])
    review = text_of(platform.launch("teacher", **link).review(student))
    assert "Weigh the choices" in review
    assert "Where do I start?" in review


def test_the_api_plays_it_by_text_alone(site):
    url = f"{site.settings.base_url}/api/v1/scenarios/{site.key('open-day')}/sessions/{uuid4()}"
    requests.put(url, json={}).raise_for_status()
    for number, text in enumerate(["/begin", "/notice", *SCRIPT]):
        answer = requests.post(f"{url}/turns", json={"turn_id": number, "text": text}).json()
    assert answer["result"]["score"] == 100


def test_the_terminal_plays_it_to_its_score(with_claude, tmp_path):
    played = subprocess.run(
        [sys.executable, "-m", "lti_tool.cli", "play", "open-day"],
        input="\n".join(["/begin", "/notice", "/ask What now?", *SCRIPT]),
        env=environment(data_dir=tmp_path, **with_claude),
        capture_output=True,
        text=True,
        check=True,
    )
    for expected in (
        "Safety notice: Spring",
        "Mentor, aside: I hear you",
        "Tobias:",
        "Score: 100%",
    ):
        assert expected in played.stdout
