import re

import pytest
from playwright.sync_api import expect

from engine.conversation.kit import answers
from engine.conversation.kit.build import build as build_document
from tests.support.pages import LOOKS
from tests.support.studio import assign, enter_studio, signed_in

EXAMPLE = answers.example()
LABELS = {
    "name": "The character’s name",
    "role": "Their job or role",
    "student": "Who the student plays",
    "title": "Title",
    "situation": "What the student is told",
    "pattern": "The visible pattern",
    "cause": "The hidden cause",
    "own_fix": "Their own fix",
    "early_fix": "if asked too early",
    "proposal": "Their proposal",
}
SAID = {
    "What have you noticed about the nine?": (["open"], []),
    "What happens at story time?": (["open"], ["detail"]),
    "What do you think would help?": (["ask_options"], []),
    "What will you do first, and when?": (["way_forward"], []),
    "Agreed. Let's look at it again in a fortnight.": (["confirms", "check_in"], []),
}


def build(page):
    page.get_by_role("button", name="Build the conversation").click()


def test_an_instructor_builds_and_publishes_a_conversation_and_a_student_earns_its_grade(
    tab, site, messages, audit
):
    studio = enter_studio(tab)
    studio.get_by_role("link", name="A conversation from the kit").click()
    audit(studio)
    for key, label in LABELS.items():
        studio.get_by_label(label).fill(getattr(EXAMPLE, key))
    build(studio)
    expect(studio.get_by_role("link", name="Test", exact=True)).to_have_attribute(
        "aria-current", "page"
    )
    audit(studio)
    studio.get_by_role("link", name="Publish", exact=True).click()
    expect(studio.get_by_text("12 of 12 rule checks pass")).to_be_visible()
    studio.get_by_role("button", name="Publish", exact=True).click()
    expect(studio.locator("#state")).to_have_text("Published")
    audit(studio)
    link = assign(tab, site, EXAMPLE.title)

    messages.labels |= SAID
    tab.open(link, person="Student One").start()
    tab.say(*SAID)
    tab.sees(EXAMPLE.cause)
    tab.press("Read your debrief")
    tab.sees("Objective met")
    audit(tab.frame)
    site.deliver()
    assert site.grade(activity=link) == 100


@pytest.mark.parametrize("look", LOOKS)
def test_answers_outlast_an_error_a_reload_and_a_look_at_the_example(device, site, audit, look):
    page = signed_in(device(**LOOKS[look]), site)
    page.goto(kit := f"{site.settings.base_url}/studio/kit")
    cause = page.get_by_label("The hidden cause")
    cause.fill("I gave 5 mg.")
    page.reload()
    expect(cause).to_have_value("I gave 5 mg.")
    build(page)
    expect(cause).to_have_accessible_description(re.compile("mentions a medicine"))
    expect(page.get_by_role("alert")).to_be_focused()
    audit(page)
    page.get_by_role("link", name="See it filled in").click()
    expect(cause).to_have_value(EXAMPLE.cause)
    page.get_by_role("link", name="Back to your own answers").click()
    expect(cause).to_have_value("I gave 5 mg.")

    for key, label in LABELS.items():
        page.get_by_label(label).fill(getattr(EXAMPLE, key))
    build(page)
    page.wait_for_url("**/content/**")
    page.goto(kit)
    expect(cause).to_have_value("")


def test_a_rule_broken_afterwards_is_shown_with_its_exchange_as_text(device, site, audit):
    page = signed_in(device(**LOOKS["phone"]), site)
    document = build_document(EXAMPLE)
    document["facts"][3]["say"] = "I could move the <b>trolley</b>, 100%."
    slug = site.tool.drafts.create(page.person, document).row.slug
    page.goto(f"{site.settings.base_url}/studio/content/{slug}/design")
    page.get_by_role("link", name="Test", exact=True).click()
    failure = page.locator(".findings .card", has_text="Asking for a plan never reveals")
    expect(failure.locator(".exchange p")).to_have_text(
        ["What do you think would help?", document["facts"][3]["say"]]
    )
    expect(failure.get_by_role("link")).to_have_attribute("href", re.compile(r"at=facts\.3"))
    audit(page)
