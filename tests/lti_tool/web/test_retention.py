"""What a retention period may not erase, and what it may not let happen afterwards."""

from datetime import timedelta

import pytest
from sqlalchemy import update

from lti_tool.services.admin.privacy import Privacy
from lti_tool.store.base import now
from lti_tool.store.tables import Attempt, Delivery
from tests.lti_tool.web.test_assigning import posted, weak
from tests.support.cases import strong
from tests.support.site import text_of


@pytest.fixture
def site(site_on_each_database):
    return site_on_each_database


@pytest.fixture
def a_month_later(site):
    site.tool.workspaces.change(site.workspace, retention_days=30)

    def attempts_kept():
        then = now() - timedelta(days=31)
        with site.tool.database.writing() as db:
            db.execute(update(Attempt).values(created_at=then, ended_at=then))
        Privacy(site.tool.database).expire()
        return len(site.rows(Attempt))

    return attempts_kept


def test_a_late_attempt_cannot_replace_a_grade_whose_work_has_gone(site, platform, a_month_later):
    platform.launch().play(strong())
    assert (posted(site, platform), a_month_later()) == ([100], 0)
    student = platform.launch()
    assert "used all your attempts" in text_of(student.post(f"{student.home}/attempts"))


def test_work_that_was_reopened_lately_is_kept(site, platform, a_month_later):
    platform.launch("teacher").review(weak(platform.launch()), "/reopen", reason="Go on")
    site.deliver()
    assert a_month_later() == 1


def test_work_that_awaits_release_is_kept(site, platform, a_month_later):
    platform.launch("teacher").set(release="review")
    platform.launch().play(strong())
    assert a_month_later() == 1


def test_work_whose_grade_was_refused_is_kept(site, platform, a_month_later):
    platform.launch().play(strong())
    with site.tool.database.writing() as db:
        db.execute(update(Delivery).values(state="refused"))
    assert a_month_later() == 1
