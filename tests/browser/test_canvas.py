import pytest
from playwright.sync_api import expect

from tests.support.cases import strong
from tests.support.pages import Tab
from tests.support.serving import eventually
from tests.support.site import Site

# As in a browser that gives another site's frame no storage. A window of its own has it all.
NO_STORAGE_IN_FRAMES = """if (window !== top && location.hostname === "localhost") {
    Object.defineProperty(document, "cookie", { get: () => "", set() {} });
    for (const name of ["sessionStorage", "localStorage"]) {
        Object.defineProperty(window, name, { get() { throw new DOMException("Denied"); } });
    }
}"""


@pytest.fixture
def site(request, tmp_path, with_claude):
    mode = getattr(request, "param", "canvas")
    with Site(mode, data_dir=tmp_path / "data", **with_claude) as site:
        yield site


@pytest.fixture
def forgetful(device, site):
    serve = site.app

    def refusing_cookies_to_frames(environ, start_response):
        def start(status, headers):
            return start_response(status, [each for each in headers if each[0] != "Set-Cookie"])

        in_frame = environ.get("HTTP_SEC_FETCH_DEST") == "iframe"
        is_tool = not environ["PATH_INFO"].startswith("/lms")
        return serve(environ, start if in_frame and is_tool else start_response)

    site.app = refusing_cookies_to_frames
    browser = device()
    browser.add_init_script(NO_STORAGE_IN_FRAMES)
    return Tab(browser, site.lms)


def test_a_frame_with_no_storage_of_its_own_launches_through_canvass(forgetful, site):
    forgetful.open().start().say(strong()[0])
    forgetful.sees("gift order")
    assert forgetful.page.context.cookies(site.settings.base_url) == []


def test_a_launch_leaves_nothing_in_canvass_small_store(forgetful):
    assert forgetful.open().page.evaluate("Object.values(localStorage)") == ["[]"]


def test_a_canvas_with_no_forwarding_frame_is_asked_itself(forgetful):
    forgetful.page.add_init_script('if (name === "post_message_forwarding") name = "other";')
    forgetful.open().sees("Start the conversation")


@pytest.mark.parametrize("site", ["canvas", "moodle"], indirect=True)
def test_where_no_store_answers_one_click_opens_it_in_a_new_window(forgetful):
    forgetful.page.route("**/canvas.js", lambda route: route.fulfill(body=""))
    forgetful.open().sees("This activity needs a window of its own")
    with forgetful.page.context.expect_page() as opened:
        forgetful.press("Open it in a new window")
    opened.value.get_by_role("button", name="Start the conversation").click()
    expect(opened.value.locator("#lines > li").first).to_be_attached()


def test_canvass_frame_grows_and_shrinks_with_the_page(tab):
    def height():
        return tab.frame.evaluate("innerHeight")

    tab.open().frame.evaluate("document.querySelector('.page').style.minHeight = '3000px'")
    eventually(lambda: height() > 2900)
    assert tab.frame.evaluate("document.documentElement.scrollHeight") <= height()
    tab.frame.evaluate("document.querySelector('.page').style.minHeight = ''")
    eventually(lambda: height() < 2900)


def test_a_conversation_asks_for_a_frame_that_fits_the_screen(tab):
    tab.open().frame.evaluate("document.querySelector('.page').style.minHeight = '3000px'")
    eventually(lambda: tab.frame.evaluate("innerHeight > 2900"))
    tab.start()
    eventually(lambda: tab.frame.evaluate("innerHeight <= screen.availHeight"))
