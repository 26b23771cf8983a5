import pytest
from playwright.sync_api import expect

from engine import files
from tests.support import simulation
from tests.support.cases import case, strong
from tests.support.pages import LOOKS
from tests.support.studio import signed_in

LINES = strong("wrong-parcels")


def opened(context, site, example, stage="test", **changes):
    page = signed_in(context, site)
    draft = site.tool.drafts.create(page.person, files.dump(case(example)) | changes)
    page.goto(f"{site.settings.base_url}/studio/content/{draft.row.slug}/{stage}")
    return page, page.frame_locator("#preview"), draft


def press(where, name):
    where.get_by_role("button", name=name, exact=True).press("Enter")


@pytest.mark.parametrize("look", LOOKS)
def test_a_conversation_is_suggested_inspected_kept_and_graded(device, site, messages, audit, look):
    messages.teach("suggest", "suggestion", lambda call: {"suggestion": LINES[0]})
    page, student, draft = opened(device(**LOOKS[look]), site, "wrong-parcels")
    press(page, "Suggest a reply")
    expect(page.get_by_role("status")).to_contain_text("First start the conversation")
    press(student, "Start the conversation")
    expect(student.locator("#lines > li")).to_have_count(1)
    press(page, "Complete & Grade")
    expect(student.get_by_role("alert")).to_contain_text("Say something before")
    press(page, "Suggest a reply")
    expect(student.get_by_role("textbox")).to_have_value(LINES[0])
    page.keyboard.press("Enter")
    inspector = page.get_by_role("region", name="Inspector")
    expect(inspector).to_contain_text("These facts must be told first: pattern.")
    expect(page.get_by_role("region", name="Rule checks")).to_contain_text("rule checks pass")
    audit(page)

    renamed = draft.document | {"title": "Renamed"}
    site.tool.drafts.save(page.person, draft.row.slug, renamed, draft.revision)
    page.reload()
    expect(page.get_by_text("The draft has changed")).to_be_visible()
    expect(inspector).to_contain_text("Turn 1")
    press(page, "Complete & Grade")
    expect(student.get_by_text("This is a test run")).to_be_visible()
    audit(page)
    press(page, "Start again with the latest draft")
    expect(student.get_by_role("heading", name="Renamed")).to_be_visible()
    expect(inspector).not_to_contain_text("Turn 1")


def test_a_form_is_filled_in_and_graded(device, site, messages, audit):
    work = {"priority": "The guest in 314.", "note": "A leak in 214."}
    messages.teach("suggest", "work", lambda call: {"work": work})
    page, student, _ = opened(device(), site, "handover-note", hosted_form=False)
    expect(note := student.get_by_label("Your handover note")).to_be_visible()
    press(page, "Suggest a reply")
    expect(note).to_have_value(work["note"])
    audit(page)
    press(page, "Complete & Grade")
    expect(student.get_by_text(messages.feedback)).to_be_visible()


def test_with_typing_off_the_suggested_option_gets_the_focus(device, site):
    page, student, _ = opened(device(), site, "not-presenting", typing=False)
    press(student, "Start the conversation")
    expect(student.locator("#moves button").first).to_be_visible()
    press(page, "Suggest a reply")
    expect(page.get_by_role("status")).to_contain_text(case("not-presenting").nodes[0].best.say)
    page.keyboard.press("Enter")
    expect(page.locator(".outcomes > li").first).to_contain_text("Taken")


def test_a_simulations_inspector_follows_its_streamed_replies(device, site, messages):
    simulation.teach(messages)
    page, student, _ = opened(device(), site, "open-day")
    press(student, "Start the conversation")
    expect(student.locator("#lines > .actor")).to_be_attached()
    student.locator("#message").fill(simulation.SCRIPT[1])
    student.locator("#message").press("Enter")
    expect(page.locator("#steps")).to_contain_text("answered, as the message named them")


@pytest.mark.parametrize(
    ("example", "look"), [("not-presenting", "desktop"), ("open-day", "phone")]
)
def test_the_start_is_set_and_a_block_is_opened_from_the_map(device, site, audit, example, look):
    page, _, _ = opened(device(**LOOKS[look]), site, example, "map")
    audit(page)
    (chosen,) = page.locator("[name=start]").select_option(index=1)
    with page.expect_navigation():
        press(page, "Set")
    expect(page.locator("[name=start]")).to_have_value(chosen)
    audit(page)
    with page.expect_navigation():
        page.get_by_role("region", name="Map", exact=True).get_by_role("link").nth(1).click()
    assert page.url.endswith(("design?at=nodes.0", "design?at=cast.1"))
