import random

import pytest

from engine.files import dump
from evaluators import contents
from lti_tool.authoring import blanks, paths, shapes
from lti_tool.store.tables import Content
from lti_tool.web.studio import outline
from tests.support.cases import PATHS, case, strong
from tests.support.editor import Form, every_page, picture
from tests.support.site import text_of
from tests.support.studio import Designer

NOTE, PARCELS = "handover-note", "wrong-parcels"


@pytest.fixture
def me(site):
    return Designer(site)


def document(designer, slug):
    return designer.draft(slug).document


@pytest.mark.parametrize("slug", PATHS)
def test_every_page_of_an_example_opens_and_sending_it_back_changes_nothing(me, slug):
    before = me.draft(slug)
    for form in every_page(me, slug):
        address = form.element["action"].removeprefix("/studio")
        sent = me.post(address, data=form.values(), headers={"Accept": "application/json"})
        assert (sent.json()["revision"], sent.json()["errors"]) == (before.revision, {}), address
    assert document(me, slug) == before.document


@pytest.mark.parametrize("kind", blanks.KINDS)
def test_a_blank_opens_whole_and_each_of_its_lists_takes_an_item(me, kind):
    me.post("/new", data={"kind": kind, "title": "Blank"}).raise_for_status()
    root = shapes.of(contents.schema_of(document(me, "blank")))
    placed = [name for section in outline.SECTIONS.values() for name in section.split()]
    assert set(root.parts) <= {*placed, *outline.FIXED}
    for name in (name for name, shape in root.parts.items() if shape.holds_records):
        before = len(document(me, "blank").get(name, ()))
        Form.open(me, "blank", name).send(do=f"add:{name}", **{"new-key": "es"})
        assert len(document(me, "blank")[name]) == before + 1
    assert all(form.response.ok for form in every_page(me, "blank"))
    assert me.get("/content/blank/history").ok


def test_a_wrong_value_is_kept_with_its_error_beside_it(me):
    page = Form.open(me, NOTE, "criteria").send({"pass_threshold": "140"})
    assert page.error("pass_threshold") == "Give a number that is 100 or less."
    assert page.values()["pass_threshold"] == ["140"]


def test_changing_an_id_changes_what_refers_to_it_and_a_taken_id_is_not_used(me):
    old = case("not-presenting").nodes[1].id
    Form.open(me, "not-presenting", "nodes.1").send({"nodes.1.id": "renamed"})
    assert me.draft("not-presenting").content.nodes[1].id == "renamed" != old
    taken = case("not-presenting").endings[0].id
    Form.open(me, "not-presenting", "nodes.1").send({"nodes.1.id": taken})
    assert me.draft("not-presenting").content.nodes[1].id == "renamed"


@pytest.mark.parametrize(
    "command", ["remove:title", "add:nothing", "up:criteria.99", "copy:", "remove:", "x", "picture"]
)
def test_a_button_that_fits_nothing_is_refused_and_changes_nothing(me, command):
    before = document(me, NOTE)
    assert Form.open(me, NOTE).send(do=command).response.status_code == 422
    assert document(me, NOTE) == before


def test_editing_what_is_published_changes_no_attempt_under_way(site, me):
    student = site.launch().play(strong()[:1])
    Form.open(me, PARCELS).send({"title": "Another title"})
    site.tool.drafts.publish(me.person, PARCELS, me.draft(PARCELS).revision)
    for line in strong()[1:]:
        student.say(line).raise_for_status()
    assert "100%" in student.debrief()
    assert "Another title" not in student.debrief()


def test_two_people_who_each_add_a_criterion_get_one_each(site, me):
    count = len(case(NOTE).criteria)
    mine, theirs = (Form.open(who, NOTE, "criteria") for who in (me, Designer(site)))
    theirs.send(do="add:criteria").send({f"criteria.{count}.description": "Theirs"})
    mine.send(do="add:criteria").send({f"criteria.{count + 1}.description": "Mine"})
    added = document(me, NOTE)["criteria"][count:]
    assert [each["description"] for each in added] == ["Theirs", "Mine"]


@pytest.mark.parametrize("prefer", ["mine", "theirs"])
def test_a_clash_saves_nothing_until_it_is_settled(site_on_each_database, prefer):
    me, other = Designer(site_on_each_database), Designer(site_on_each_database)
    mine = Form.open(me, NOTE)
    Form.open(other, NOTE).send({"title": "theirs"})
    clash = mine.send({"title": "mine", "summary": "Also mine"})
    assert (clash.response.status_code, document(me, NOTE)["title"]) == (409, "theirs")
    clash.send(prefer=prefer)
    assert (document(me, NOTE)["title"], document(me, NOTE)["summary"]) == (prefer, "Also mine")


def test_an_outdated_page_cannot_undo_what_it_does_not_show(site, me):
    mine = Form.open(me, NOTE).send({"title": "Mine"})
    Form.open(Designer(site), NOTE).send({"summary": "Theirs"})
    assert mine.send(do="undo").response.status_code == 409
    assert document(me, NOTE)["summary"] == "Theirs"


@pytest.mark.parametrize("seed", range(4))
def test_undo_and_redo_walk_a_line_in_which_typing_in_one_box_is_one_step(site, me, seed):
    chance, drafts = random.Random(seed), site.tool.drafts
    draft = drafts.create(me.person, blanks.blank("evaluator", "Walk"))
    line, place, typing = [draft.document], 0, None
    for count in range(120):
        move = chance.choice(["undo", "undo", "redo", "redo", "summary", "guidance", "restore"])
        if move in ("undo", "redo"):
            draft = drafts.step(me.person, "walk", move == "undo", draft.revision)
            to = min(max(place + (-1 if move == "undo" else 1), 0), len(line) - 1)
            place, typing = to, typing if to == place else None
        elif move == "restore":
            draft = drafts.restore(me.person, "walk", 1)
            if line[place] != line[0]:
                line, place = [*line[: place + 1], line[0]], place + 1
            typing = None
        else:
            new = line[place] | {move: f"Words {count}"}
            draft = drafts.save(me.person, "walk", new, draft.revision)
            place += typing != move
            line, typing = [*line[:place], new], move
        assert draft.document == line[place]
        assert (draft.can_undo, draft.can_redo) == (place > 0, place < len(line) - 1)


def test_a_copy_is_a_private_draft_with_a_key_of_its_own(site, me):
    me.post(f"/content/{NOTE}/duplicate").raise_for_status()
    copy = site.rows(Content)[-1]
    assert (copy.status, copy.is_shared) == ("draft", False)
    assert copy.embed_key != site.key(NOTE)
    assert document(me, copy.slug) == dump(case(NOTE)) | {"id": copy.slug, "title": copy.title}
    assert Designer(site).get(f"/content/{copy.slug}/design").status_code == 404


def test_the_library_searches_titles_and_keeps_what_is_hidden_apart(site_on_each_database):
    me = Designer(site_on_each_database)
    me.post("/new", data={"kind": "evaluator", "title": "Évaluation <b>100%</b>"})
    address = f"/content/{site_on_each_database.rows(Content)[-1].slug}"

    def lists(**query):
        return "Évaluation <b>100%</b> Written work · 1 field" in text_of(me.get("/", params=query))

    assert lists(name="éVAL 100%")
    assert not any([lists(name="_x"), lists(state="scenario"), lists(state="hidden")])
    me.post(f"{address}/hide", data={"hidden": 1})
    assert (lists(), lists(state="hidden")) == (False, True)
    me.post(f"{address}/hide")
    assert lists()


def test_a_learner_gets_the_picture_and_handouts_but_no_other_file_or_document(site, me):
    Form.open(me, PARCELS, "scene").send(do="picture", files={"picture": ("p.png", picture())})
    for name in ("handout.html", "answers.txt"):
        Form.open(me, PARCELS, "references").send(do="attach", files={"file": (name, name)})
    page = Form.open(me, PARCELS, "references").send({"references.0.for_learners": "y"})
    page.send(do="add:documents").send({"documents.0.title": "Key", "documents.0.text": "Quince"})
    background = document(me, PARCELS)["scene"]["background"]
    handout, answers = (each["file"] for each in document(me, PARCELS)["references"])
    earlier = site.launch("student-2").start()
    site.tool.drafts.publish(me.person, PARCELS, me.draft(PARCELS).revision)

    student = site.launch().start()
    assert student.get(f"{student.attempt}/files/{background}").content == picture()
    got = student.get(f"{student.attempt}/files/{handout}")
    assert (got.text, got.headers["Content-Type"]) == ("handout.html", "application/octet-stream")
    assert student.get(f"{student.attempt}/files/{answers}").status_code == 404
    assert earlier.get(f"{earlier.attempt}/files/{handout}").status_code == 404
    assert me.get(f"/content/{PARCELS}/files/{answers}").text == "answers.txt"
    assert me.get(f"/content/{NOTE}/files/{answers}").status_code == 404
    seen = student.page.text + student.get(f"{student.home}/").text
    seen += "".join(student.say(line).text for line in strong()) + student.debrief()
    assert "handout.html" in seen
    assert not any(secret in seen for secret in ("answers.txt", answers[6:], "Quince"))


@pytest.mark.parametrize(
    ("command", "name", "data", "said"),
    [
        ("picture", "picture", b"<svg onload='x()'/>", "not a PNG"),
        ("attach", "file", b"", "cannot be empty"),
        ("attach", "file", 5_000_001, "larger than 5 MB"),
    ],
)
def test_a_file_that_will_not_do_is_refused_with_the_reason(me, command, name, data, said):
    page = Form.open(me, PARCELS, "scene").send(do=command, files={name: ("a.png", bytes(data))})
    assert said in text_of(page.response)
    assert document(me, PARCELS) == dump(case(PARCELS))


def test_each_field_made_in_the_editor_has_a_course_variable_of_its_own(me):
    me.post("/new", data={"kind": "evaluator", "title": "Blank"})
    for command in ("add:fields", "copy:fields.0", "remove:fields.1", "add:fields"):
        Form.open(me, "blank", "fields").send(do=command)
    variables = [field["variable"] for field in document(me, "blank")["fields"]]
    assert variables == ["Answer", "Answer3", "Answer4"]


def test_a_requirement_is_listed_by_what_it_asks(me):
    me.post("/new", data={"kind": "conversation", "title": "Blank"})
    links = Form.open(me, "blank", "criteria.0").soup.select(".item-link > a")
    assert [each.text for each in links] == ["At least 1: Open question, with no answer suggested"]


@pytest.mark.parametrize(("tag", "name"), [("pt-BR", "Portuguese (Brazil) (pt-BR)"), ("qq", "qq")])
def test_a_translation_is_called_by_its_language_if_that_is_known(me, tag, name):
    added = Form.open(me, PARCELS, "translations").send(do="add:translations", **{"new-key": tag})
    assert added.soup.select_one(".toolbar h2").text == name


@pytest.mark.parametrize("at", ["character", "endings"])
def test_a_page_shows_its_heading_once(me, at):
    shown = Form.open(me, PARCELS, at).soup.select(".toolbar h2, legend:not(.unseen)")
    assert [each.text for each in shown].count(at.capitalize()) == 1


@pytest.mark.parametrize("kind", ["evaluator", "conversation", "tree", "simulation"])
def test_a_blank_passes_its_rule_checks_once_what_it_asks_for_is_filled_in(kind):
    draft = blanks.blank(kind, "Blank") | {"id": "blank"}
    for number, fault in enumerate(contents.faults(draft)):
        shape = shapes.of(contents.schema_of(draft)).at(fault.at)
        words = f"Words{number}"
        draft = paths.put(draft, fault.at, [words] if shape.item else words)
    findings = contents.check(contents.validate(draft))
    assert [str(fault) for each in findings for fault in each.problems] == []
