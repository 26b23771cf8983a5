import pytest
from playwright.sync_api import expect
from werkzeug import Response

from lti_tool.store.tables import Attempt
from tests.support.messages import Answer
from tests.support.pages import PHONE, Tab
from tests.support.serving import Served
from tests.support.simulation import EXAMPLE, SCRIPT, teach


@pytest.fixture(autouse=True)
def taught(messages):
    teach(messages)


def begun(tab):
    tab.open("open-day").start()
    expect(tab.tool.locator("#lines .actor")).to_be_visible()
    return tab


def reach(tab, name):
    """Tabs backwards to a control, and presses it."""
    control = tab.tool.get_by_role("button", name=name).or_(
        tab.tool.locator("summary", has_text=name)
    )
    for _ in range(30):
        if control.evaluate_all("all => all.includes(document.activeElement)"):
            return tab.page.keyboard.press("Enter")
        tab.page.keyboard.press("Shift+Tab")
    raise AssertionError(f"{name} cannot be reached")


def say(tab, *texts):
    for text in texts:
        tab.box.focus()
        tab.page.keyboard.insert_text(text)
        tab.answered(lambda: tab.page.keyboard.press("Enter"))


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desktop", "phone"])
def test_the_example_is_played_to_its_end_by_keyboard(device, site, audit, screen):
    tab = begun(Tab(device(**screen), site.lms))
    keys = tab.page.keyboard
    say(tab, SCRIPT[0])
    reach(tab, "View assessment")
    tab.sees("Clear and complete")
    audit(tab.frame)
    for name, text in [
        ("People", "What has changed in the building?"),
        ("Overview", "Unlocks in stage 2"),
        ("Stage 1 of 3", "Locked"),
    ]:
        reach(tab, name)
        tab.sees(text)
        audit(tab.frame)
        keys.press("Escape")

    say(tab, SCRIPT[1])
    keys.type("/b")
    audit(tab.frame)
    keys.press("ArrowUp")
    keys.press("Enter")
    widget = tab.tool.frame_locator(".widget").frame_locator("iframe")
    widget.get_by_role("slider").press("End")
    expect(widget.locator("#chart")).to_contain_text("230")
    tab.box.focus()
    reach(tab, "Ask the assistant")
    keys.type("What now?\n")
    expect(tab.tool.locator("#aside li")).to_have_count(2)
    expect(tab.tool.locator("#lines")).not_to_contain_text("What now?")
    audit(tab.frame)
    keys.press("Escape")

    say(tab, *SCRIPT[2:])
    expect(tab.tool.get_by_role("link", name="Read your debrief")).to_be_focused()
    keys.press("Enter")
    tab.sees("Stage progress")
    audit(tab.frame)
    site.deliver()
    assert site.grade(activity="open-day") == 100


def test_a_reply_shows_while_it_is_still_being_written(tab, messages):
    begun(tab).box.fill("@tobias Why?")
    messages.next("stream", Answer("The east exit is closed until the autumn.", trickle=0.3))
    tab.box.press("Enter")
    expect(tab.tool.locator("#streaming")).to_contain_text("The east")
    tab.sees("View assessment")


def test_a_failure_in_a_stream_keeps_the_message(tab, messages):
    begun(tab).box.fill("@tobias Why?")
    messages.next("judge", Answer(status=400))
    tab.box.press("Enter")
    tab.sees("Nothing was lost")
    expect(tab.box).to_have_value("@tobias Why?")


def test_a_widget_reaches_neither_the_application_nor_another_site(chromium, site):
    reached = []

    def note(environ, start_response):
        reached.append(environ["PATH_INFO"])
        return Response()(environ, start_response)

    html = """<p id="found"></p><button onclick="location = other">Leave</button><script>
      const other = "TARGET";
      const tries = [() => parent.parent.document.title, () => document.cookie, () => fetch(other),
        () => fetch("/healthz"), () => import(other),
        () => Object.assign(new Image(), {src: other}).decode()];
      Promise.allSettled(tries.map(async (each) => each())).then((all) => {
        const addresses = [document.baseURI, document.referrer, location];
        found.textContent = [...all.map(({status}) => status), ...addresses].join(" ");
      });
    </script>"""
    # The usual fixture fails a test on the very refusals that this one expects.
    with Served(note) as other, chromium.new_context() as context:
        action = EXAMPLE["actions"][0] | {"widget": html.replace("TARGET", other.url)}
        site.publish(EXAMPLE | {"actions": [action]})
        tab = begun(Tab(context, site.lms))
        say(tab, "/notice")
        widget = tab.tool.frame_locator(".widget").frame_locator("iframe")
        expect(widget.locator("#found")).to_contain_text("rejected " * 6)
        expect(widget.locator("#found")).not_to_contain_text("/v/")
        with context.expect_console_message(lambda message: "frame-src" in message.text):
            widget.get_by_role("button").press("Enter")
    assert reached == []


def test_a_learner_continues_by_choice_and_completes_early(tab, site):
    site.publish(EXAMPLE | {"advance": "choice"})
    begun(tab).sees("Messages before you can continue: 2")
    say(tab, *SCRIPT[:2])
    reach(tab, "Continue")
    tab.sees("Stage 2 of 3")
    for name in ("End", "Complete & Grade", "Read your debrief"):
        tab.press(name)
    tab.sees("Not reached")


def test_an_actions_table_is_drawn_and_a_restart_clears_it(tab, site, audit):
    table = "## Counts\n\n| Session | Booked |\n|---|--:|\n| 11:00 | **290** <i> |"
    action = {"id": "counts", "title": "Counts", "description": "The bookings.", "text": table}
    site.publish(EXAMPLE | {"actions": [action]})
    begun(tab).press("Counts")
    expect(tab.tool.get_by_role("cell", name="290 <i>")).to_have_css("text-align", "right")
    audit(tab.frame)
    tab.press("Restart")
    tab.tool.locator("#restarting").get_by_role("button", name="Keep talking").press("Enter")
    expect(tab.lines).to_have_count(3)
    tab.press("Restart")
    audit(tab.frame)
    tab.press("Start again")
    expect(tab.lines).to_have_count(2)
    expect(tab.tool.get_by_role("table")).to_have_count(0)


def test_a_restart_on_a_hosted_page_begins_a_new_session(device, site):
    page = device().new_page()
    page.goto(f"{site.settings.base_url}/e/{site.key('open-day')}")
    page.get_by_role("button", name="Start the conversation").click()
    expect(page.locator("#lines .actor")).to_be_visible()
    for name in ("Restart", "Start again", "Start the conversation"):
        page.get_by_role("button", name=name, exact=True).click()
    expect(page.locator("#lines .actor")).to_be_visible()
    assert [(a.number, a.is_cancelled) for a in site.rows(Attempt)] == [(1, True), (2, False)]
