import pytest
from playwright.sync_api import expect

from engine import files
from tests.support.cases import case
from tests.support.pages import PHONE, Tab
from tests.support.site import text_of
from tests.support.trees import TREE, by_examples, own_words


def option(node_id, move_id):
    return case(TREE).node[node_id].move[move_id].say


def press(tab, name):
    tab.answered(lambda: tab.reach(tab.tool.get_by_role("button", name=name)).press("Enter"))


def say(tab, text):
    tab.reach(tab.box).insert_text(text)
    tab.answered(lambda: tab.page.keyboard.press("Enter"))


@pytest.mark.parametrize("options", [{}, PHONE], ids=["desktop", "phone"])
def test_the_example_is_played_to_its_end_by_keyboard(device, site, messages, audit, options):
    messages.teach("tree", "move", by_examples)
    tab = Tab(device(**options), site.lms).open(TREE).start()
    audit(tab.frame)
    press(tab, option("refusal", "insist"))
    press(tab, "Step back")
    tab.sees("Taken back")
    say(tab, own_words("refusal", "defer"))
    tab.sees("Read as: Moved the talk out of the spotlight")
    tab.reach(tab.tool.locator("#tree summary")).press("Enter")
    tab.sees("Stepped back from: The room is watching")
    expect(tab.tool.locator("#tree-stops > li")).to_have_count(2)
    audit(tab.frame)
    for move in [("aside", "guess"), ("closed", "listen"), ("reason", "choice")]:
        press(tab, option(*move))
    say(tab, own_words("secret", "honest"))
    tab.reach(tab.tool.get_by_role("link", name="Read your debrief")).press("Enter")
    for text in ("90%", "After a recovery", "Recognised", "takes part of a lunch break"):
        tab.sees(text)

    tab.reach(tab.tool.locator("#practice summary").nth(1)).press("Enter")
    expect(tab.tool.get_by_text("One way to say it")).to_have_count(0)
    tab.reach(tab.tool.locator("#try-aside")).insert_text(own_words("aside", "ask"))
    tab.reach(tab.tool.get_by_role("button", name="Try it")).press("Enter")
    tab.sees("A strong move")
    tab.sees("One way to say it")
    audit(tab.frame)
    site.deliver()
    assert site.grade(activity=TREE) == 90


def test_where_one_can_only_pick_there_is_no_box(tab, site):
    site.publish(files.dump(case(TREE)) | {"typing": False, "nodes": _without_practice()})
    tab.open(TREE).start().sees("Choose one of the options.")
    expect(tab.box).to_have_count(0)


def _without_practice():
    return [node | {"practise": False} for node in files.dump(case(TREE))["nodes"]]


def test_each_attempt_has_its_own_options_and_an_instructor_sees_the_path(site):
    student, offered = site.launch(activity=TREE), []
    for _ in range(2):
        screens = [student.start().get(f"{student.attempt}/screen").json() for _ in range(2)]
        assert screens[0]["moves"] == screens[1]["moves"]
        offered.append({move["label"]: move["id"] for move in screens[0]["moves"]})
        assert student.act(type="pick", move=offered[-1][option("refusal", "excuse")]).ok
    assert offered[0] != offered[1]
    review = text_of(site.launch("instructor", TREE).review(student))
    assert "The path taken" in review
    assert "Practise the wording" not in review
