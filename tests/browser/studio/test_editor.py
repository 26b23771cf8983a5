import pytest
from playwright.sync_api import expect

from tests.support.editor import picture
from tests.support.pages import LOOKS
from tests.support.studio import PASSWORD, assign, enter_studio, signed_in

looks = pytest.mark.parametrize("look", LOOKS)


def edit(page, site, slug, at=""):
    page.goto(f"{site.settings.base_url}/studio/content/{slug}/design?at={at}")
    return page


def press(page, name):
    """Something that leads to another page."""
    control = page.get_by_role("button", name=name, exact=True)
    with page.expect_navigation():
        control.or_(page.get_by_role("link", name=name, exact=True)).first.click()


def box(page, label):
    return page.get_by_label(label, exact=True)


def type_in(page, label, text):
    box(page, label).fill(text)
    expect(page.locator("#saving")).to_have_text("Saved.")


def choose(page, label, name, data):
    with page.expect_navigation():
        page.get_by_label(label).set_input_files({"name": name, "mimeType": "x/y", "buffer": data})


@looks
def test_an_evaluator_is_built_from_a_blank_in_forms(device, site, audit, look):
    page = signed_in(device(**LOOKS[look]), site)
    page.get_by_text("Or start from a blank form").click()
    box(page, "Title").fill("Apology")
    audit(page)
    press(page, "Create")
    audit(page)
    # Leaving at once must wait for the save.
    box(page, "Summary").fill("Write to a customer.")
    press(page, "Next: The form")
    press(page, "Add: Answer box")
    box(page, "Label").fill("Next steps")
    press(page, "Done")
    press(page, "Next: Rubric")
    press(page, "Criterion 1")
    expect(box(page, "What to look for")).to_have_accessible_description(
        "Students can see it. This is needed."
    )
    type_in(page, "What to look for", "Says sorry")
    type_in(page, "Points", "-2")
    expect(box(page, "Points")).to_have_accessible_description("Give a number above 0.")
    expect(box(page, "Points")).to_have_attribute("aria-invalid", "true")
    audit(page)
    type_in(page, "Points", "3")
    expect(box(page, "Points")).to_have_attribute("aria-invalid", "false")
    for name in ("Warm", "Cold"):
        press(page, "Add: Level")
        expect(box(page, "Name").last).to_be_focused()
        page.keyboard.type(name)
        box(page, "Description").last.fill(f"It is {name}.")
    expect(page.get_by_text("Nothing is missing.")).to_be_visible()
    audit(page)
    press(page, "Publish")
    page.get_by_role("button", name="Publish", exact=True).click()
    expect(page.locator("#state")).to_have_text("Published")

    made = site.tool.drafts.open(page.person, "apology").content
    (criterion,) = made.criteria
    assert made.summary == "Write to a customer."
    assert [field.label for field in made.fields] == ["Your answer", "Next steps"]
    assert (criterion.points, [level.label for level in criterion.levels]) == (3, ["Warm", "Cold"])


@looks
def test_edits_are_undone_redone_and_returned_to_from_the_history(device, site, audit, look):
    page = edit(signed_in(device(**LOOKS[look]), site), site, "handover-note")
    title, summary = (box(page, label).input_value() for label in ("Title", "Summary"))
    type_in(page, "Title", "Hand")
    type_in(page, "Title", "Handing over")
    expect(page.locator("h1")).to_have_text("Handing over")
    expect(page.locator("#state")).to_have_text("Published, with newer edits")
    box(page, "Summary").fill("Shorter.")
    press(page, "Undo")
    expect(box(page, "Summary")).to_have_value(summary)
    press(page, "Undo")
    expect(box(page, "Title")).to_have_value(title)
    expect(page.locator("#state")).to_have_text("Published")
    press(page, "Redo")
    expect(box(page, "Title")).to_have_value("Handing over")

    press(page, "History")
    expect(page.locator("del").first).to_have_text(title)
    expect(page.locator("ins").first).to_have_text("Handing over")
    audit(page)
    page.get_by_role("button", name="Return to this version").last.click()
    expect(page.locator("h1")).to_have_text(title)
    press(page, "Sharing")
    audit(page)


@looks
def test_two_people_keep_both_their_edits_and_choose_where_they_clash(device, site, audit, look):
    mine, theirs = (
        edit(signed_in(device(**LOOKS[look]), site, email=email), site, "handover-note")
        for email in ("me@example.org", "them@example.org")
    )
    type_in(theirs, "Title", "Their title")
    type_in(mine, "Summary", "My summary")
    expect(mine.get_by_text("Someone else is editing this too.")).to_be_visible()
    type_in(mine, "Summary", "My longer summary")

    box(mine, "Title").fill("My title")
    clash = mine.get_by_role("region", name="Which version should stay?")
    expect(clash.get_by_role("definition")).to_have_text(["My title", "Their title"])
    audit(mine)
    press(mine, "Keep theirs")
    expect(box(mine, "Title")).to_have_value("Their title")
    expect(box(mine, "Summary")).to_have_value("My longer summary")


def test_typing_waits_for_the_connection_to_come_back(device, site):
    page = edit(signed_in(device(), site), site, "handover-note")
    page.context.set_offline(True)
    box(page, "Title").fill("On a train")
    expect(page.locator("#trouble")).to_contain_text("There is no connection.")
    page.context.set_offline(False)
    press(page, "Next: The form")
    expect(page.locator("h1")).to_have_text("On a train")


def test_typing_is_saved_after_signing_in_again_in_another_tab(device, site):
    page = edit(signed_in(device(), site), site, "handover-note")
    other = edit(page.context.new_page(), site, "handover-note")
    press(other, "Sign out")
    box(page, "Title").fill("Still here")
    expect(page.locator("#trouble")).to_contain_text("no longer signed in")
    other.get_by_label("Email").fill(page.person.subject)
    other.get_by_label("Password").fill(PASSWORD)
    press(other, "Sign in")
    expect(page.locator("h1")).to_have_text("Still here", timeout=30_000)


@looks
def test_a_background_and_a_file_are_uploaded(device, site, audit, look):
    page = edit(signed_in(device(**LOOKS[look]), site), site, "wrong-parcels", "scene")
    box(page, "Caption").fill("The loading bay")
    choose(page, "Or upload a picture", "notes.png", b"Only words")
    expect(page.get_by_text("That is not a PNG")).to_be_visible()
    choose(page, "Or upload a picture", "bay.png", picture())
    expect(page.get_by_alt_text("Your uploaded picture")).to_have_js_property("naturalWidth", 600)
    expect(box(page, "Caption")).to_have_value("The loading bay")
    audit(page)
    page.get_by_label("Or give a picture’s address").fill("https://localhost/bay.png")
    press(page, "Use this picture")
    expect(box(page, "Background")).to_have_value("https://localhost/bay.png")

    press(page, "Documents and files")
    huge = {"name": "film.mp4", "mimeType": "video/mp4", "buffer": bytes(5_000_001)}
    page.get_by_label("Add a file").set_input_files(huge)
    expect(page.locator("#trouble")).to_contain_text("larger than 5 MB")
    choose(page, "Add a file", "Rota für Mai.txt", b"Monday")
    audit(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert download.value.suggested_filename == "Rota für Mai.txt"
    assert download.value.path().read_bytes() == b"Monday"


@looks
def test_a_map_block_opens_its_form_where_a_widget_is_previewed(device, site, audit, look):
    page = edit(signed_in(device(**LOOKS[look]), site), site, "open-day")
    press(page, "Map")
    audit(page)
    page.locator("a.block", has_text="Safety notice").click()
    expect(box(page, "Title")).to_have_value("Safety notice")
    text = box(page, "What it shows").input_value()
    type_in(page, "Widget", "<p></p><script>document.querySelector('p').append(6 * 7)</script>")
    preview = page.frame_locator("iframe.widget").frame_locator("iframe")
    expect(preview.locator("p")).to_have_text("42")
    type_in(page, "Widget", "<p>Closed</p>")
    expect(preview.locator("p")).to_have_text("Closed")
    page.reload()
    expect(box(page, "What it shows")).to_have_value(text)
    audit(page)


@looks
def test_a_change_brings_an_offer_to_update_the_sections_it_affects(device, site, audit, look):
    page = edit(signed_in(device(**LOOKS[look]), site), site, "open-day", "documents")
    press(page, "Add: Document")
    box(page, "Title").fill("Notes")
    box(page, "Text").fill("# People\nImogen leads.\n\n# Room\nThe hall.")
    press(page, "Read it as it will look")
    expect(page.get_by_role("heading", name="People")).to_be_visible()
    audit(page)
    type_in(edit(page, site, "open-day", "cast.0"), "Name", "Ines")
    page.get_by_text("1 section of your documents mentions").click()
    expect(page.get_by_role("link", name="Notes › People")).to_be_visible()
    audit(page)
    press(page, "Update affected sections")
    expect(page.get_by_text("change nothing else: Notes › People")).to_be_visible()
    press(edit(page, site, "open-day", "documents"), "They are right as they are")
    expect(page.get_by_text("of your documents mention")).to_have_count(0)


def test_a_blank_tree_is_filled_in_from_what_test_asks_for_and_gives_a_grade(tab, site, audit):
    page = enter_studio(tab)
    page.get_by_text("Or start from a blank form").click()
    box(page, "Title").fill("A choice")
    page.get_by_role("radio", name="Branching tree").check()
    press(page, "Create")
    press(page, "Test")
    needed = page.get_by_role("listitem").filter(has_text="This is needed.").get_by_role("link")
    for number in range(needed.count()):
        with page.expect_navigation():
            needed.first.click()
        page.locator("#draft :focus").fill(f"Words{number}")
        press(page, "Test")
    expect(page.get_by_text("7 of 7 rule checks pass")).to_be_visible()
    page.get_by_role("link", name="Publish", exact=True).click()
    page.get_by_role("button", name="Publish", exact=True).click()
    expect(page.locator("#state")).to_have_text("Published")

    link = assign(tab, site, "A choice")
    tab.open(link, person="Student One").start()
    tab.tool.get_by_role("button", name="Words").press("Enter")
    tab.press("Read your debrief")
    tab.sees("Recognised")
    site.deliver()
    assert site.grade(activity=link) == 50
    # A student has used this browser since, which ends the instructor's way in.
    press(page, "Results")
    expect(page.get_by_text("If you teach in an LMS, you need no password")).to_be_visible()
    page = enter_studio(tab)
    press(page, "A choice")
    press(page, "Results")
    expect(page.get_by_text("only in LMS courses so far")).to_be_visible()
    audit(page)
