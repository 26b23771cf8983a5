import re

import pytest

from lti_tool.store.tables import Attempt
from tests.browser.conftest import audit, device
from tests.storyline_bridge.course import Course, Host
from tests.support.site import Learner

__all__ = ["audit", "device"]


@pytest.fixture
def host(node_modules):
    with Host(node_modules) as host:
        yield host


@pytest.fixture
def course(device, host, site):
    return Course(device().new_page(), host, site)


@pytest.fixture
def judge(messages):
    return lambda *answers: messages.next("judge", *answers)


@pytest.fixture
def sent(course):
    """The body of each submission that the browser makes."""
    bodies = []
    course.page.on(
        "request",
        lambda request: request.url.endswith("/submit") and bodies.append(request.post_data_json),
    )
    return bodies


def token_in(page):
    return {"csrf_token": re.search(r'name="csrf_token"[^>]*value="([^"]+)"', page.text)[1]}


@pytest.fixture
def confirm(site):
    """An invited reviewer decides the one handover note, giving it full marks."""

    def confirm():
        reviewer, staff = Learner(), f"{site.settings.base_url}/staff"
        secret = site.tool.accounts.invite(site.workspace, "pat@example.org", "reviewer")
        invitation, password = f"{staff}/invitation/{secret}", {"password": "a long enough phrase"}
        home = reviewer.post(invitation, token_in(reviewer.get(invitation)) | password)
        reviewer.land(reviewer.post(f"{staff}/results/handover-note", token_in(home)))
        ratings = {"priority": "met", "situation": "complete", "actions": "complete"}
        form = {f"evaluator.rating.{name}": rating for name, rating in ratings.items()}
        form |= {"evaluator.rating.blame": "not_met", "evaluator.passage.priority": "note:0"}
        [attempt] = site.rows(Attempt)
        address = f"{reviewer.home}/class/attempts/{attempt.id}"
        reviewer.post(address, form | {"part": "evaluator"}).raise_for_status()

    return confirm
