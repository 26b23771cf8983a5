import pytest
from playwright.sync_api import expect

from tests.support.exchange import CANVAS
from tests.support.pages import LOOKS
from tests.support.studio import assign, enter_studio, signed_in

FROM_WORD = """<table>
<tr><td rowspan=2>Criteria<td colspan=2>Levels
<tr><td>Good (3)<td>Poor (1)
<tr><td><p>Tone<td><p>Says "sorry"</p><p>and means
  it</p><td><p>Curt
</table>"""
PASTE = """(box, html) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/html", html);
  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""


def upload(page, name, text):
    file = {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
    page.get_by_label("Choose a file").set_input_files(file)
    page.get_by_role("button", name="Import the file").click()


def test_a_canvas_rubric_is_published_and_gives_a_student_a_grade(tab, site, messages, audit):
    studio = enter_studio(tab)
    studio.get_by_role("link", name="Bring a rubric or a file").click()
    audit(studio)
    upload(studio, "canvas.csv", CANVAS)
    expect(studio.get_by_text("Sincere (3) · Bare (1) · Absent (0)")).to_be_visible()
    audit(studio)
    studio.get_by_role("link", name="Open the draft").click()
    audit(studio)
    studio.get_by_role("link", name="Publish", exact=True).click()
    studio.get_by_role("button", name="Publish", exact=True).click()
    expect(studio.locator("#state")).to_have_text("Published")
    audit(studio)

    link = assign(tab, site, "Complaint reply")
    messages.unmet = {"remedy"}
    tab.open(link, person="Student One").press("Start")
    tab.box.fill("I am sorry that the parcel was late, as our van broke down.")
    audit(tab.frame)
    tab.press("Hand it in")
    tab.sees("60%")
    audit(tab.frame)
    site.deliver()
    assert tab.wait_for_grade(60, f"student:{link}")


@pytest.mark.parametrize("look", LOOKS)
def test_a_table_from_word_keeps_its_cells_and_a_bad_file_is_explained(device, site, audit, look):
    page = signed_in(device(**LOOKS[look]), site)
    page.get_by_role("link", name="Bring a rubric or a file").click()
    page.get_by_label("Or paste a rubric").evaluate(PASTE, FROM_WORD)
    page.get_by_label("Title").fill("Manners")
    page.get_by_role("button", name="Import the table").click()
    expect(page.get_by_text("Good (3) · Poor (1)")).to_be_visible()
    (tone,) = site.tool.drafts.open(page.person, "manners").content.criteria
    assert tone.levels[0].description == 'Says "sorry"\nand means it'

    page.get_by_role("link", name="Open the draft").click()
    page.get_by_role("link", name="Import and export").click()
    upload(page, "bad.csv", CANVAS.replace(",3,", ",three,"))
    expect(page.get_by_role("alert")).to_contain_text("bad.csv, row 2")
    audit(page)
    upload(page, "good.csv", CANVAS)
    expect(page.get_by_text("Offered (2)")).to_be_visible()
    audit(page)
    page.get_by_role("button", name="Undo the import").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as YAML").click()
    text = download.value.path().read_text(encoding="utf-8")
    assert "title: Manners" in text
    assert "Apology" not in text
