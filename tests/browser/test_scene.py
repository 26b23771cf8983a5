import pytest
from playwright.sync_api import expect

from engine import files
from tests.support.cases import case, strong
from tests.support.pages import LOOKS, PHONE, Tab

PATTERN, CAUSE = (case().fact[name].cue.text for name in ("pattern", "cause"))


def with_scene(site, scene):
    site.publish(files.dump(case()) | {"scene": scene})


def test_a_cue_is_not_in_the_page_until_its_fact_is_told(tab):
    tab.open().start()
    assert PATTERN not in tab.frame.content()
    tab.say(strong()[0])
    tab.sees(PATTERN)
    assert CAUSE not in tab.frame.content()


def test_cues_return_once_each_after_a_reload(tab):
    tab.open().start().say(*strong()[:2])
    tab.open().start("Resume the conversation")
    expect(tab.tool.locator("#cues li")).to_contain_text([PATTERN, CAUSE])
    expect(tab.tool.locator("#cues li")).to_have_count(2)


def test_a_hidden_scene_stays_hidden(tab):
    tab.open().start().tool.locator("#scenery summary").press("Enter")
    tab.say(strong()[0])
    tab.open().start("Resume the conversation").sees("Show the scene")
    expect(tab.tool.get_by_text(case().scene.caption)).to_be_hidden()
    expect(tab.tool.get_by_text(PATTERN)).to_be_hidden()


def test_with_no_scene_the_panel_waits_for_a_cue(tab, site):
    with_scene(site, None)
    expect(tab.open().start().tool.locator("#scenery")).to_be_hidden()
    tab.say(strong()[0])
    tab.sees(PATTERN)


def test_a_background_may_be_a_picture_from_another_site(tab, site, audit):
    url = f"http://127.0.0.1:{site.port}/static/icon.svg"
    with_scene(site, {"icon": "📦", "caption": "The floor", "background": url})
    tab.open().start()
    expect(tab.tool.locator("#scenery img")).not_to_have_js_property("naturalWidth", 0)
    audit(tab.frame)


def test_the_panel_is_compact_on_a_phone(device, site):
    (tab := Tab(device(**PHONE), site.lms)).open().start().say(*strong()[:2])
    assert tab.tool.locator("#scenery").bounding_box()["height"] < 120


@pytest.mark.parametrize("look", LOOKS)
def test_the_panel_passes_an_accessibility_audit(device, site, audit, look):
    (tab := Tab(device(**LOOKS[look]), site.lms)).open().start().say(*strong()[:2])
    audit(tab.frame)
    tab.tool.locator("#scenery summary").press("Enter")
    audit(tab.frame)
