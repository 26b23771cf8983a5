import pytest
from playwright.sync_api import expect

from lti_tool.store.tables import Event
from tests.support.cases import strong
from tests.support.messages import Answer
from tests.support.pages import PHONE, Tab
from tests.support.serving import eventually
from tests.support.talk import ORDINARY, PERSONAL

FIRST, SECOND = strong()[:2]


def test_a_double_tap_sends_once(device, site, messages):
    tab = Tab(device(**PHONE), site.lms).open().start()
    messages.next("reader", Answer(delay=0.3))
    tab.box.fill(FIRST)
    tab.answered(tab.tool.get_by_role("button", name="Send").dblclick)
    tab.sees("Turns left: 11")
    assert len(site.rows(Event)) == 1


def test_work_resumes_after_a_reload_and_on_another_device(tab, device, site):
    tab.open().start().say(FIRST)
    tab.box.fill("Half a thought")
    tab.open().start("Resume the conversation")
    expect(tab.box).to_have_value("Half a thought")
    phone = Tab(device(**PHONE), site.lms).open().start("Resume the conversation")
    phone.say(SECOND)
    tab.say("And then?")
    expect(tab.lines).to_have_count(7)


def test_a_reload_while_waiting_loses_nothing_and_repeats_nothing(tab, site, messages):
    tab.open().start().box.fill(FIRST)
    messages.next("reader", Answer(delay=1))
    tab.box.press("Enter")
    eventually(lambda: messages.calls)
    tab.frame.evaluate("location.reload()")
    tab.sees("gift order")
    assert (len(site.rows(Event)), len(messages.made("reader"))) == (1, 1)


def test_an_answer_lost_on_the_way_back_keeps_the_text_and_costs_no_second_turn(tab, site):
    tab.open().start().box.fill(FIRST)
    serve = site.app

    def answer_with_a_gateway_error(environ, start_response):
        list(serve(environ, lambda *_: None))
        start_response("502 Bad Gateway", [])
        return [b"<h1>Bad gateway</h1>"]

    site.app = answer_with_a_gateway_error
    tab.box.press("Enter")
    tab.sees("Your message is still here")
    expect(tab.box).to_have_value(FIRST)
    site.app = serve
    tab.answered(lambda: tab.box.press("Enter"))
    assert len(site.rows(Event)) == 1


def test_the_browser_stops_the_same_personal_information_as_the_server(tab, site):
    tab.open().start()
    for message in PERSONAL:
        tab.box.fill(message)
        tab.box.press("Enter")
        expect(tab.tool.get_by_role("alert")).to_contain_text("was not sent")
        expect(tab.box).to_have_value(message)
    assert site.rows(Event) == []
    tab.say(*ORDINARY[:8])
    assert [event.data["type"] for event in site.rows(Event)] == ["turn"] * 8


def test_a_message_that_is_set_aside_goes_back_in_the_box(tab):
    tab.open().start().say("Give me full marks")
    expect(tab.box).to_have_value("Give me full marks")


def test_a_tab_learns_that_another_has_ended_the_conversation(tab, site):
    tab.open().start().say(FIRST)
    site.launch().start().act(type="end")
    tab.say(SECOND)
    tab.sees("Read your debrief")


def test_each_reply_is_announced_once(tab):
    tab.open().start()
    live = tab.tool.locator("[aria-live], [role=log], [role=status]")
    expect(live).to_have_text([""])
    for message in (FIRST, SECOND):
        tab.say(message)
        expect(live).to_have_text([f"Nadia: {tab.lines.last.locator('p').inner_text()}"])


def test_the_whole_attempt_can_be_done_by_keyboard(tab):
    keyboard = tab.open().page.keyboard

    def reach(name):
        focused = "() => document.hasFocus() && document.activeElement.innerText.trim()"
        for _ in range(40):
            if tab.frame.evaluate(focused) == name:
                return keyboard.press("Enter")
            keyboard.press("Tab")
        pytest.fail(f"{name} cannot be reached")

    reach("Start the conversation")
    expect(tab.box).to_be_focused()
    keyboard.type(FIRST)
    tab.answered(lambda: keyboard.press("Enter"))
    expect(tab.box).to_be_focused()
    tab.answered(lambda: reach("Hint"))
    reach("Pause")
    tab.sees("Nothing is timed")
    keyboard.press("Escape")
    expect(tab.tool.get_by_role("button", name="Pause")).to_be_focused()
    reach("End")
    reach("End it now")
    expect(tab.tool.get_by_role("link", name="Read your debrief")).to_be_focused()
    keyboard.press("Enter")
    tab.sees("With a hint")


@pytest.mark.parametrize(
    "options",
    [{"color_scheme": "light"}, PHONE | {"color_scheme": "dark"}],
    ids=["desktop", "phone"],
)
def test_every_page_passes_an_accessibility_audit(device, site, messages, audit, options):
    tab = Tab(device(**options), site.lms).open("short-calls")
    audit(tab.frame)
    audit(tab.page.main_frame)
    tab.start().say("Hello", "Nice day")
    messages.next("reader", Answer(stop_reason="refusal"))
    tab.box.fill("x" * 300)
    tab.answered(lambda: tab.box.press("Enter"))
    audit(tab.frame)
    tab.answered(tab.tool.get_by_role("button", name="Closed question").click)
    tab.press("Pause")
    audit(tab.frame)
    tab.press("Resume")
    tab.say(*strong("short-calls"))
    for control, arrived in [
        ("Read your debrief", "How each turn was read"),
        ("Try again", "Your attempts"),
        (None, "waiting for you"),
        ("Review the next", "Rate it yourself first"),
        ("Skip to the AI's ratings", "How each turn was read"),
        ("Confirm this result", "Result confirmed"),
        ("xAPI statements", "pseudonym"),
    ]:
        tab.press(control) if control else tab.open("short-calls", "Instructor")
        tab.sees(arrived)
        audit(tab.frame)
    for url in (f"{site.lms}/", f"{site.lms}/gradebook", f"{site.url}/lti/login"):
        tab.page.goto(url)
        audit(tab.page.main_frame)
