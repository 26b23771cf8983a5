import pytest

from engine.ai import lineup, prompts
from engine.ai.connect import connect
from engine.ai.door import Usage
from lti_tool.services import budget
from lti_tool.services.running import Running
from lti_tool.services.tool import Tool
from lti_tool.store.tables import Delivery, Event, Spending, Voicing, Workspace
from tests.support.cases import strong
from tests.support.messages import Answer
from tests.support.site import Site, text_of


def prepare(site):
    site.running.worker.outbox.deliver_due("voicing")


def test_opening_a_version_prepares_it_once_and_turns_then_need_one_call(
    site_on_each_database, messages
):
    site = site_on_each_database
    student = site.launch()
    prepare(site)
    made = len(messages.calls)
    site.launch("instructor").start()
    prepare(site)
    assert len(messages.calls) == made > 0
    assert sum(row.output_tokens for row in site.rows(Spending)) > 1000
    student.play(strong()[:3])
    assert {call.role for call in messages.calls[made:]} == {"reader"}
    assert all(event.data["prepared"] for event in site.rows(Event))


def test_until_they_are_ready_turns_are_live_and_a_failure_is_tried_again(site, messages):
    student = site.launch().start()
    messages.next("voice_ahead", *[Answer(status=401)] * 40)
    prepare(site)
    student.say(strong()[0]).raise_for_status()
    assert len(messages.made("leak_check")) == 1
    assert [row.state for row in site.rows(Delivery, kind="voicing")] == ["owed"]


def test_nothing_is_prepared_once_the_budget_is_spent(site, messages):
    with site.tool.database.writing() as db:
        db.get_one(Workspace, site.workspace).monthly_tokens = 0
    site.launch()
    prepare(site)
    assert [row.tries for row in site.rows(Delivery, kind="voicing")] == [1]
    assert messages.calls == []


def test_it_can_be_switched_off(tmp_path, with_claude):
    with Site(data_dir=tmp_path, prepare_lines=False, **with_claude) as site:
        site.launch().start()
        assert site.rows(Delivery, kind="voicing") == []


def test_a_token_read_from_the_cache_spends_a_tenth_of_a_token(site_on_each_database):
    site = site_on_each_database
    used = Usage(role="reader", model="m", version="1", input_tokens=7, cache_read_tokens=1005)
    with site.tool.database.writing() as db:
        budget.charge(db, site.workspace, None, [used])
        assert budget.spent(db, site.workspace) == {budget.SIGNED_IN: 107}


def test_the_reviewer_sees_who_read_the_turns_and_who_made_their_prepared_lines(site):
    student = site.launch()
    prepare(site)
    student.play(strong())
    page = text_of(site.launch("instructor").review(student))
    makers = [lineup.gated(site.settings)["reader"], *lineup.preparing(site.settings).values()]
    assert [each for each in makers if each.replace(" ", " · ") not in page] == []


@pytest.mark.parametrize("change", ["voice_model", "leak_check_model", "prompt", "judge_model"])
def test_lines_are_made_again_when_their_own_model_or_prompt_changes(
    site, messages, monkeypatch, change
):
    site.launch()
    prepare(site)
    changed = {} if change == "prompt" else {change: "claude-haiku-5-5"}
    if change == "prompt":
        monkeypatch.setattr(prompts, "version", lambda path: "edited")
    settings = site.settings.model_copy(update=changed)
    after, made = Running(Tool(settings), connect(settings)), len(messages.calls)
    vars(site.running).update(vars(after))
    student = site.launch().play(strong()[:1])
    prepare(site)
    student.say(strong()[1]).raise_for_status()
    is_stale = change != "judge_model"
    assert [event.data["prepared"] for event in site.rows(Event)] == [not is_stale, True]
    assert any(call.role == "voice_ahead" for call in messages.calls[made:]) == is_stale
    (row,) = site.rows(Voicing)
    made_by = {f"{each['model']} {each['version']}" for each in row.made_by}
    assert made_by == set(lineup.preparing(settings).values())
