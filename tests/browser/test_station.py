import pytest
from playwright.sync_api import expect

from tests.support.pages import PHONE, Tab
from tests.support.station import HISTORY, teach


def choose(tab, role, name):
    tab.reach(tab.tool.get_by_role(role, name=name, exact=True))
    tab.page.keyboard.press("Enter")


def write(tab, control, text):
    tab.reach(control)
    tab.page.keyboard.insert_text(text)


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desktop", "phone"])
def test_the_linked_station_is_played_to_its_end_by_keyboard(device, site, messages, audit, screen):
    teach(messages)
    messages.unmet.add("invented")
    tab = Tab(device(**screen), site.lms).open("stomach-pain-consultation")
    audit(tab.frame)
    choose(tab, "button", "Start")
    choose(tab, "link", "Talk to Martin Okafor")
    tab.sees("This is Mr Okafor")
    tab.sees("Time left")
    for message in HISTORY:
        write(tab, tab.box, message)
        tab.answered(lambda: tab.page.keyboard.press("Enter"))
    tab.sees("Pulse 104 and regular")
    audit(tab.frame)

    choose(tab, "button", "End")
    choose(tab, "button", "End it now")
    choose(tab, "link", "Read your debrief")
    tab.sees("Objective met")
    audit(tab.frame)

    choose(tab, "link", "On to the other part")
    choose(tab, "link", "Write")
    write(tab, tab.tool.get_by_label("History and findings"), "Three weeks of epigastric pain.")
    write(tab, tab.tool.get_by_label("Impression and plan"), "Bleeding ulcer. Hospital today.")
    audit(tab.frame)
    choose(tab, "button", "Hand it in")
    choose(tab, "link", "See the combined result")
    expect(tab.tool.get_by_label("Combined result")).to_contain_text("100%")
    audit(tab.frame)
