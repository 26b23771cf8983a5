"""What is kept of a model's edits, through the real SDK."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import files
from evaluators import contents
from lti_tool.authoring.designer import work
from lti_tool.authoring.designer.answers import Edit
from lti_tool.authoring.designer.brief import Brief
from lti_tool.authoring.designer.edits import Workpiece
from tests.support.cases import PATHS
from tests.support.designer import SIMULATION, WRITTEN, planned, put, remove, teach, whole
from tests.support.messages import Answer

ORDER, STOCK = SIMULATION["actions"]
WIDGET = "<table><tr><th>Due</th><td>Tuesday</td></tr></table>"


@pytest.fixture
def will_edit(messages):
    return teach(messages)


@pytest.fixture
def ask(claude, will_edit):
    return lambda question, shape: claude.asker.ask(question, shape, claude.errand())


@pytest.fixture
def build(ask):
    return lambda document=SIMULATION, **job: work.build(work.Job(document, "Do it", **job), ask)


@pytest.fixture
def first_draft(build):
    return lambda brief: build({"id": "new"} | brief.seed(), is_first=True, brief=brief)


@pytest.mark.parametrize(
    "example", ["open-day", "late-rooms", "not-presenting", "stomach-pain", "coaching-record"]
)
def test_every_format_can_be_drafted(first_draft, messages, example):
    written = files.dump(contents.read(PATHS[example]))
    messages.next("build", Answer(whole(written)))
    outcome = first_draft(Brief(type=written.get("format", "evaluator")))
    assert (outcome.problems, outcome.document["criteria"]) == ((), written["criteria"])
    system = messages.calls[0].body["system"][0]
    assert '"$defs"' in system["text"]
    assert "cache_control" in system


@pytest.mark.parametrize(
    ("brief", "written", "problem"),
    [
        (Brief(stages=3), WRITTEN, "stages: the brief asks for 3"),
        (Brief(language="fr"), WRITTEN | {"language": "en"}, "language: the brief asks for fr"),
        (Brief(setting="medical"), WRITTEN | {"actions": []}, "actions: a medical"),
    ],
)
def test_a_first_draft_is_held_to_its_brief(first_draft, messages, brief, written, problem):
    messages.answerers["build"] = lambda call: whole(written)
    assert first_draft(brief).problems[0].startswith(problem)
    assert len(messages.calls) == 1 + work.MOST_REPAIRS


@pytest.mark.parametrize(
    ("faulty", "told"),
    [
        (put("actions.order.widget", '<img src="https://example.org/a.png">'), "needs the network"),
        (put("actions.order.widget", 5), "widget: This must be text"),
        ({"op": "set", "path": "actions.order.widget", "value": "<p>"}, "not JSON"),
        ({"op": "set", "path": "actions.order.widget", "value": "[" * 9000}, "not JSON"),
        (put("actions.9.widget", WIDGET), "no such place"),
    ],
)
def test_a_faulty_edit_is_repaired_before_it_is_offered(build, will_edit, messages, faulty, told):
    will_edit(faulty)
    will_edit({"op": "Write", "path": "actions.0.widget", "value": WIDGET})
    outcome = build(focus=("actions", "order"))
    assert outcome.document == SIMULATION | {"actions": [ORDER | {"widget": WIDGET}, STOCK]}
    assert told in messages.calls[1].document["problems"][0]
    assert outcome.problems == ()


def test_a_widget_cannot_replace_its_text(build, will_edit, messages):
    will_edit(put("actions.0.widget", WIDGET), remove("actions.0.text"))
    will_edit(put("actions.0.text", ORDER["text"]))
    assert build().document["actions"][0] == ORDER | {"widget": WIDGET}


def test_only_the_item_in_focus_changes(build, will_edit):
    will_edit(put("actions.1.text", "None left."), put("title", "Mine"), put("actions", []))
    outcome = build(focus=("actions", "stock"))
    assert outcome.document == SIMULATION | {"actions": [ORDER, STOCK | {"text": "None left."}]}
    assert outcome.left_out == 2


def test_a_repair_cannot_widen_the_scope(build, will_edit):
    will_edit(put("summary", ""))
    will_edit(put("summary", "Shorter."), put("title", "Mine"))
    assert build().document == SIMULATION | {"summary": "Shorter."}


def test_a_plan_holds_its_items_though_they_have_moved_since(ask, build, will_edit, messages):
    messages.next("plan", Answer(planned("actions.1.text", "documents.-", "id")))
    plan = work.plan(work.Job(SIMULATION, "Less stock, and a guide"), ask).plan
    guide = {"title": "Guide", "text": "Debrief."}
    will_edit(
        put("actions.0.text", "None left."),
        put("actions.1.text", "Lost."),
        put("documents.-", guide),
        remove("documents.0"),
    )
    assert build(SIMULATION | {"actions": [STOCK, ORDER]}, approved=plan).document == SIMULATION | {
        "actions": [STOCK | {"text": "None left."}, ORDER],
        "documents": [*SIMULATION["documents"], guide],
    }


def test_what_it_is_and_who_can_reach_it_never_change(build, will_edit):
    will_edit(put("id", "other"), put("allowed_origins", ["https://a.org"]), remove("format"))
    assert build().document is None


def test_a_background_cannot_be_pointed_at_another_site(build, will_edit):
    scene = {"icon": "🪑", "caption": "Shop"}
    will_edit(put("scene", scene | {"background": "https://example.org/seen.png"}))
    will_edit(put("scene.background", "blue"))
    assert build().document["scene"] == scene | {"background": "blue"}


def test_a_fault_that_was_there_before_holds_nothing_up(build, will_edit, messages):
    will_edit(put("title", "Late"))
    outcome = build(SIMULATION | {"summary": ""})
    assert (outcome.document["title"], outcome.problems, len(messages.calls)) == ("Late", (), 1)


PATHS_TRIED = st.lists(
    st.sampled_from(["actions", "cast", "0", "1", "2", "-", "order", "stock", "text", ""]),
    min_size=1,
    max_size=3,
).map(".".join)
EDITS = st.builds(
    Edit,
    op=st.sampled_from(["set", "write", "remove"]),
    path=PATHS_TRIED | st.sampled_from(["actions.0", "actions.0.text"]),
    value=st.sampled_from(["{}", "[]", "null", '"x"', "x"]),
)


@given(st.lists(st.lists(EDITS, max_size=5), max_size=3))
def test_no_rounds_of_edits_touch_anything_outside_the_scope(rounds):
    piece = Workpiece(SIMULATION)
    piece.allow([("actions", "order")])
    for edits in rounds:
        piece.make(edits)
    assert piece.document | {"actions": None} == SIMULATION | {"actions": None}
    assert piece.document["actions"][-1] == STOCK
    assert len(piece.document["actions"]) <= 2
