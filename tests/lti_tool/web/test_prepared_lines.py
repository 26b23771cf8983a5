from engine.ai.door import Usage
from lti_tool.services import budget
from lti_tool.store.tables import Delivery, Event, Spending, Workspace
from tests.support.cases import strong
from tests.support.messages import Answer
from tests.support.site import Site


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
