from playwright.sync_api import expect

from tests.support.calibrating import BOTH, RUBRIC, STRICTER, by_keywords, sheet
from tests.support.studio import signed_in
from tests.support.work import Api


def test_a_designer_keeps_samples_watches_a_run_and_regrades(site, messages, device, audit):
    def audited():
        for width, scheme in ((360, "dark"), (1280, "light")):
            page.set_viewport_size({"width": width, "height": 800})
            page.emulate_media(color_scheme=scheme)
            audit(page)

    def press(name, role="button"):
        page.get_by_role(role, name=name, exact=True).press("Enter")

    messages.answerers["judge"] = by_keywords
    Api(site, site.publish(RUBRIC)).submit({"note": BOTH})
    page = signed_in(device(), site)
    page.goto(f"{site.settings.base_url}/studio/content/{RUBRIC['id']}/test")
    press("Calibration", "link")
    file = {"name": "marks.csv", "mimeType": "text/csv", "buffer": sheet(20)}
    page.get_by_label("Choose a file").set_input_files(file)
    audited()
    press("Keep these samples")
    press("Run the samples", "link")
    expect(page.get_by_text("Estimated cost")).to_be_visible()
    audited()
    page.get_by_label("Times to judge").select_option("2")
    press("Estimate again")
    expect(page.get_by_text("Each is judged 2 times")).to_be_visible()
    press("Start")
    expect(page.get_by_role("progressbar")).to_have_attribute("max", "44")
    audited()
    site.running.worker.start()
    expect(page.get_by_text("Yes, nearly always.")).to_be_visible(timeout=60_000)
    page.get_by_text("Other ratings than yours: 1").press("Enter")
    expect(page.get_by_text("You: Not met. The AI: Met.")).to_be_visible()
    audited()

    site.publish(STRICTER)
    press("Back to calibration", "link")
    press("Preview a regrade", "link")
    press("Start")
    page.get_by_label("Why?").fill("The plan must name an hour.")
    audited()
    press("Regrade 1 attempt")
    expect(page.get_by_text("Regraded: 1")).to_be_visible()


def test_an_instructor_compares_their_reviews_inside_the_course(site, messages, tab, audit):
    messages.answerers["judge"] = by_keywords
    site.publish(RUBRIC)
    student = site.launch("student", RUBRIC["id"]).start()
    student.post(f"{student.attempt}/writing", {"note": BOTH})
    site.launch("instructor", RUBRIC["id"]).review(student, part="evaluator")
    tab.open(RUBRIC["id"], person="Instructor")
    tab.tool.get_by_role("link", name="Calibration").press("Enter")
    tab.sees("1 result has been reviewed")
    audit(tab.frame)
    tab.tool.get_by_role("link", name="Compare with the AI").press("Enter")
    tab.sees("It is too early to say.")
    audit(tab.frame)
