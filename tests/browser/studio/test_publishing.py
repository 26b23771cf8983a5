import pytest
from playwright.sync_api import expect

from tests.support.pages import LOOKS
from tests.support.studio import signed_in
from tests.support.work import NOTE, Api


@pytest.mark.parametrize("look", LOOKS)
def test_a_key_is_copied_used_and_replaced_and_its_result_is_kept(device, site, audit, look):
    clipboard = ["clipboard-read", "clipboard-write"]
    page = signed_in(device(**LOOKS[look], permissions=clipboard), site)
    site.tool.drafts.create(page.person, NOTE)
    page.goto(f"{site.settings.base_url}/studio/content/visit-note/publish")
    page.get_by_role("button", name="Publish", exact=True).click()
    for use in ("storyline", "agent", "api"):
        page.locator(f"#{use} > summary").click()
    expect(page.get_by_role("button", name="Copy: Submit button")).to_be_visible()
    audit(page)
    page.get_by_role("button", name="Copy: Key").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    key = page.evaluate("navigator.clipboard.readText()")
    assert Api(site, key).submit(learner="ada").ok

    page.get_by_text("Replace the key").click()
    page.get_by_role("button", name="Yes, replace it").click()
    expect(page.get_by_text("The key is replaced.")).to_be_visible()
    assert not Api(site, key).submit().ok

    page.get_by_role("link", name="Results", exact=True).click()
    page.locator(".attempt summary", has_text="ada").click()
    expect(page.locator(".attempt").get_by_text("Cough for three days.").first).to_be_visible()
    audit(page)


def test_what_holds_publishing_up_is_named_as_in_the_editor_and_leads_there(device, site, audit):
    page = signed_in(device(), site)
    site.tool.drafts.create(page.person, NOTE | {"criteria": [{"id": "plan", "title": "A plan"}]})
    page.goto(f"{site.settings.base_url}/studio/content/visit-note/publish")
    audit(page)
    link = page.get_by_role("link", name="Criteria › A plan › ")
    label = link.inner_text().split(" › ")[-1]
    link.click()
    expect(page.get_by_label(label).first).to_be_empty()
