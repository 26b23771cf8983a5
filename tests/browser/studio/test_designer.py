import pytest
from playwright.sync_api import expect

from tests.support.designer import BRIEF, SIMULATION, put, teach
from tests.support.messages import Answer
from tests.support.pages import LOOKS
from tests.support.studio import assign, enter_studio, signed_in


@pytest.fixture(autouse=True)
def will_edit(messages):
    return teach(messages)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def sees(page, text):
    expect(page.get_by_text(text).filter(visible=True).first).to_be_visible()


def test_a_staged_simulation_goes_from_a_brief_to_a_students_grade(tab, site, messages, audit):
    page = enter_studio(tab)
    page.get_by_role("link", name="Describe it to the AI designer").click()
    page.get_by_label("What should students practise?").fill(BRIEF)
    page.get_by_label("Stages").select_option("2")
    page.get_by_text("Add references").click()
    note = {"name": "policy.md", "mimeType": "text/markdown", "buffer": b"We lend tables."}
    page.get_by_label("Attach documents").set_input_files(note)
    audit(page)
    messages.next("plan", Answer(delay=0.5))
    press(page, "Start designing")
    sees(page, "needs her table by Sunday")
    audit(page)
    messages.next("build", Answer(delay=0.5))
    press(page, "Approve and build")
    expect(page.get_by_role("link", name="Put it right")).to_be_visible()
    audit(page)
    assert messages.made("build")[0].document["references"][0]["text"] == "We lend tables."

    page.get_by_role("link", name="Get ready to publish").click()
    press(page, "Publish")
    expect(page.locator("#state")).to_have_text("Published")
    audit(page)
    link = assign(tab, site, "A late table")

    tab.open(link, person="Student One").start()
    expect(tab.tool.locator("#lines .actor")).to_be_visible()
    tab.sees("Stage 1 of 2")
    tab.say("Why does the delay matter to you?")
    tab.sees("Stage 2 of 2")
    tab.say("We can lend you a table from Friday.")
    tab.press("Read your debrief")
    tab.sees("Offers a remedy")
    audit(tab.frame)
    site.deliver()
    assert site.grade(activity=link) == 100


@pytest.mark.parametrize("look", LOOKS.values(), ids=LOOKS)
def test_a_draft_is_revised_with_focus_queue_stop_and_undo(device, site, audit, will_edit, look):
    page = signed_in(device(**look), site)
    site.tool.drafts.create(page.person, SIMULATION)
    page.goto(f"{site.settings.base_url}/studio/content/late-table/designer")
    box = page.get_by_label("Message")

    will_edit(put("cast.0.name", "Never " * 2000), trickle=0.05)
    press(page, "Focus Noor")
    page.keyboard.type("Rename her\n")
    sees(page, "Writing…")
    box.fill("Then this")
    box.press("Enter")
    sees(page, "Queued")
    audit(page)
    press(page, "Edit")
    expect(box).to_have_value("Then this")
    box.fill("Half a thought")
    press(page, "Stop")
    sees(page, "Stopped")
    expect(box).to_have_value("Half a thought")

    will_edit(put("cast.0.name", "Nadia"), put("title", "Not asked for"), delay=0.5)
    press(page, "Retry")
    expect(page.get_by_role("link", name="Nadia", exact=True)).to_be_visible()
    sees(page, "1 edit was left out")
    page.get_by_text("Show what changed").click()
    audit(page)
    press(page, "Make it harder")
    expect(box).to_have_value("Make it harder")
    press(page, "Undo this change")
    expect(page.get_by_role("link", name="Noor", exact=True)).to_be_visible()
    press(page, "Return to this version")
    expect(page.get_by_role("link", name="Nadia", exact=True)).to_be_visible()


def test_an_actions_text_is_converted_to_a_widget_and_refined(device, site, messages, will_edit):
    page = signed_in(device(), site)
    site.tool.drafts.create(page.person, SIMULATION)
    page.goto(f"{site.settings.base_url}/studio/content/late-table/design?at=actions.0")
    widget = page.frame_locator("iframe.widget").frame_locator("iframe")
    will_edit(put("actions.0.widget", "<p>Tuesday</p>"), put("actions.1.text", "Not asked for"))
    press(page, "Convert the text to a widget")
    sees(page, "Saved in your draft")
    page.get_by_role("link", name="Back to").click()
    expect(widget.get_by_text("Tuesday")).to_be_visible()

    will_edit(put("actions.0.widget", "<h1>Tuesday</h1>"))
    page.get_by_label("what to change in the widget").fill("Make it larger")
    press(page, "Refine")
    expect(page.get_by_text("Saved in your draft")).to_have_count(2)
    page.get_by_role("link", name="Back to").click()
    expect(widget.get_by_role("heading", name="Tuesday")).to_be_visible()
    assert messages.made("build")[-1].document["request"] == "Make it larger"
    actions = site.tool.drafts.open(page.person, "late-table").content.actions
    assert [each.text for each in actions] == ["Due on Tuesday.", "One to lend."]

    page.goto(f"{site.settings.base_url}/studio/content/late-table/design?at=stages.0")
    will_edit(put("stages.0.goals", ["Hear her out"]), put("stages.0.title", "Not asked for"))
    page.get_by_role("button", name="Write these with the AI designer").first.click()
    expect(page.get_by_text("Saved in your draft")).to_have_count(3)
    stage = site.tool.drafts.open(page.person, "late-table").content.stages[0]
    assert stage.goals == ("Hear her out",)
    assert stage.title != "Not asked for"


def test_a_long_paste_becomes_a_reference(device, site, messages):
    page = signed_in(device(permissions=["clipboard-read", "clipboard-write"]), site)
    page.get_by_role("link", name="Describe it to the AI designer").click()
    page.wait_for_load_state()
    page.evaluate("navigator.clipboard.writeText('A long case. '.repeat(400))")
    box = page.get_by_label("What should students practise?")
    box.press("ControlOrMeta+v")
    expect(page.get_by_role("button", name="Remove Pasted text.txt")).to_be_visible()
    box.press_sequentially("Use this\n")
    sees(page, "Plan: A late table")
    asked = messages.calls[0].document
    assert (asked["request"], asked["references"][0]["text"].count("case")) == ("Use this", 400)
