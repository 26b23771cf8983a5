from playwright.sync_api import expect

from lti_tool.store.tables import Visit
from tests.support.cases import strong
from tests.support.pages import Tab


def test_this_browser_does_block_third_party_cookies(tab):
    kept = tab.open().frame.evaluate(
        """() => {
            document.cookie = "plain=1; Secure; SameSite=None";
            document.cookie = "partitioned=1; Secure; SameSite=None; Partitioned";
            return document.cookie;
        }"""
    )
    assert kept == "partitioned=1"


def test_two_tabs_launch_at_once_and_keep_to_their_own_work(device, site):
    browser, activities = device(), ("wrong-parcels", "short-calls")
    tabs = [Tab(browser, site.lms) for _ in activities]
    for tab, activity in zip(tabs, activities, strict=True):
        tab.page.goto(f"{site.lms}/activities/{activity}", wait_until="commit")
    for tab in tabs:
        tab.start()
    for tab, activity in zip(tabs, activities, strict=True):
        tab.say(strong(activity)[0])
    tabs[0].sees("gift order")
    tabs[1].sees("rebooking")


def test_a_frame_that_is_allowed_no_cookie_at_all_still_works(device, site):
    serve = site.app

    def without_the_tools_cookies(environ, start_response):
        if not environ["PATH_INFO"].startswith("/lms"):
            environ.pop("HTTP_COOKIE", None)
        return serve(environ, start_response)

    site.app = without_the_tools_cookies
    tab = Tab(device(), site.lms).open().start()
    tab.say(strong()[0])
    tab.frame.evaluate("location.reload()")
    tab.sees("gift order")
    assert [visit.cookie_hash for visit in site.rows(Visit)] == [None]
    assert device().new_page().goto(tab.frame.url).status == 401


def test_a_launch_in_a_new_window_works(tab):
    with tab.open().page.expect_popup() as opened:
        tab.page.get_by_role("link", name="Open in a new window").click()
    expect(opened.value.get_by_role("button", name="Start the conversation")).to_be_visible()
