import pytest
from playwright.sync_api import expect

from tests.support.pages import LOOKS
from tests.support.studio import PASSWORD, signed_in


@pytest.mark.parametrize("look", LOOKS)
def test_an_admin_sets_up_the_workspace_and_invites_a_designer(device, site, audit, look):
    page = signed_in(device(**LOOKS[look]), site, "admin", "admin@example.org")
    page.get_by_role("link", name="Workspace settings").click()
    page.get_by_label("Days to keep").fill("30")
    page.get_by_label("Where students can get help").fill("Ring the student office.")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_contain_text("Delete work after 30 days?")
    audit(page)
    page.get_by_role("button", name="Yes, delete older work").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    held = site.tool.workspaces.settings(site.workspace)
    assert (held.retention_days, held.support) == (30, "Ring the student office.")

    for name in ("Usage", "Learning record store", "People"):
        page.get_by_role("link", name=name).click()
        expect(page.get_by_role("link", name=name)).to_have_attribute("aria-current", "page")
        audit(page)
    page.get_by_label("Email address").fill("colleague@example.org")
    page.get_by_role("button", name="Make an invitation link").click()
    link = page.get_by_text("/staff/invitation/").inner_text()
    audit(page)
    page.get_by_role("link", name="People", exact=True).click()
    expect(page.get_by_label("Role of colleague@example.org")).to_have_value("designer")
    audit(page)

    colleague = device().new_page()
    colleague.goto(link)
    colleague.get_by_label("password").fill(PASSWORD)
    colleague.get_by_role("button", name="Sign in").click()
    expect(colleague.get_by_role("heading", name="Library")).to_be_visible()
    expect(colleague.get_by_role("link", name="Workspace settings")).to_have_count(0)
