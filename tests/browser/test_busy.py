"""What a learner sees of the AI provider's rate limit."""

import pytest
from playwright.sync_api import expect

from lti_tool.store.tables import Event
from tests.lti_tool.web.test_rate_limits import hasty, until_judged
from tests.support.cases import strong
from tests.support.messages import too_many
from tests.support.pages import LOOKS, Tab
from tests.support.work import NOTE, WRITTEN

__all__ = ["hasty"]


@pytest.mark.parametrize("look", LOOKS)
def test_a_turn_outwaits_its_deadline_behind_a_calm_note(device, hasty, messages, audit, look):
    tab = Tab(device(**LOOKS[look]), hasty.lms).open().start()
    messages.next("reader", too_many(5))
    tab.box.fill(strong()[0])
    tab.box.press("Enter")
    expect(tab.tool.locator("#busy")).to_be_visible()
    expect(tab.tool.locator("#announcer")).to_contain_text("The AI service is busy")
    audit(tab.frame)
    tab.sees("Turns left: 11")
    expect(tab.tool.locator("#busy")).to_be_hidden()
    expect(tab.tool.locator("#problem")).to_be_empty()
    assert (len(hasty.rows(Event)), len(messages.made("reader"))) == (1, 2)


@pytest.mark.parametrize("look", LOOKS)
def test_queued_work_turns_into_its_result(device, hasty, messages, audit, look):
    page = device(**LOOKS[look]).new_page()
    page.goto(f"{hasty.settings.base_url}/e/{hasty.publish(NOTE)}")
    page.get_by_label("Your note").fill(WRITTEN)
    messages.next("judge", too_many(2))
    page.get_by_role("button", name="Hand it in").click()
    expect(page.get_by_role("status")).to_contain_text("your work is in a queue")
    expect(page.get_by_role("textbox")).to_have_count(0)
    audit(page)
    until_judged(hasty)
    expect(page.get_by_text(messages.feedback)).to_be_visible()
