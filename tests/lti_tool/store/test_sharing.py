"""What several processes must agree on."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from uuid import uuid4

import pytest
from sqlalchemy import event, update
from sqlalchemy.exc import OperationalError

from config.settings import Settings
from engine import files
from engine.ai.connect import connect
from lti_tool.reporting import lanes, outbox
from lti_tool.reporting.worker import THREADS
from lti_tool.services import allowances
from lti_tool.services.allowances import Allowances, Rate
from lti_tool.services.playing import claims
from lti_tool.services.running import Running
from lti_tool.services.tool import Tool
from lti_tool.store.base import now
from lti_tool.store.database import Database
from lti_tool.store.tables import Delivery, Part, RateWindow
from tests.support.cases import case, strong
from tests.support.messages import Answer
from tests.support.platform import Platform
from tests.support.serving import eventually

HOUR = timedelta(hours=1)


@pytest.fixture
def nodes(tmp_path, new_database):
    settings = Settings(data_dir=tmp_path, database_url=new_database(stocked=True))
    return [Database(settings) for _ in range(3)]


@pytest.mark.parametrize("limit", [1, 10, 240, 1013])
def test_all_nodes_together_allow_a_limit_exactly_once(nodes, limit):
    counters, rate = list(map(Allowances, nodes)), Rate(limit, HOUR)
    with ThreadPoolExecutor(6) as pool:
        waits = list(pool.map(lambda n: counters[n % 3].wait(rate, "a"), range(3 * limit + 3)))
    refused = [wait for wait in waits if wait]
    # A draw that is on its way can be overtaken by a refusal, and is then still there to use.
    late = sum(not counter.wait(rate, "a") for counter in counters for _ in range(limit))
    assert len(waits) - len(refused) + late == limit
    assert all(timedelta(0) < wait <= HOUR for wait in refused)
    assert counters[0].wait(rate, "b") is None


def test_a_flood_asks_the_database_no_more_than_the_limit_does(nodes):
    asked, counter = [], Allowances(nodes[0])
    event.listen(nodes[0].engine, "after_cursor_execute", lambda *_: asked.append(1))
    assert sum(not counter.wait(Rate(1000, HOUR), "a") for _ in range(5000)) == 1000
    assert len(asked) == allowances.DRAWS_PER_WINDOW + 1


def test_a_limit_starts_again_after_its_window_and_keeps_no_name(
    site_on_each_database, monkeypatch
):
    database, rate = site_on_each_database.tool.database, Rate(2, HOUR)
    counter = Allowances(database)
    for hours in (0, 2):
        monkeypatch.setattr(allowances, "now", lambda: now() + hours * HOUR)  # noqa: B023
        assert [bool(counter.wait(rate, "sam@x")) for _ in range(3)] == [False, False, True]
    with database.reading() as db:
        assert "sam" not in str([row.key for row in db.query(RateWindow)])
    monkeypatch.setattr(allowances, "now", lambda: now() + 4 * HOUR)
    counter.expire()
    with database.reading() as db:
        assert db.query(RateWindow).count() == 0


def test_nodes_that_start_together_make_one_queue_and_one_secret(
    tmp_path, postgres_url, with_claude
):
    settings = Settings(data_dir=tmp_path, database_url=postgres_url, **with_claude)
    together = threading.Barrier(4, timeout=60)

    def start(tool):
        together.wait()
        Running(tool, connect(settings)).worker.stop()
        return tool.secret("cookies")

    # Alembic keeps its state in a global, so threads cannot stand for processes while it runs.
    tools = [Tool(settings).prepare() for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(start, tools))) == 1


def test_a_claim_lasts_as_long_as_its_process_works(site_on_each_database, messages, monkeypatch):
    site = site_on_each_database
    monkeypatch.setattr(claims, "LEASE", timedelta(seconds=1))
    student = site.launch().start()
    messages.next("reader", Answer(delay=3))
    with ThreadPoolExecutor() as pool:
        first = pool.submit(student.say, strong()[0])
        taken = eventually(lambda: site.rows(Part)[0].busy_since)
        eventually(lambda: site.rows(Part)[0].busy_until > taken + timedelta(seconds=2))
        assert first.result().json()["turns_used"] == 1
    assert site.rows(Part)[0].busy_until is None


def test_the_wait_for_a_killed_node_costs_no_time_on_the_clock(site):
    site.publish(files.dump(case()) | {"timing": {"minutes": 10}})
    student = site.launch().play(strong()[:1])
    began = now() - timedelta(minutes=11)
    dead = {"busy_key": "k", "busy_since": now() - timedelta(minutes=2), "busy_until": now()}
    with site.tool.database.writing() as db:
        db.execute(update(Part).values(clock_started_at=began, **dead))
    assert student.say(strong()[1], key="k").json()["turns_used"] == 2


def test_a_database_that_goes_away_during_a_request_gives_a_page_and_a_503(site):
    student, engine, taken = site.launch(), site.tool.database.engine, []

    @event.listens_for(engine, "checkout")
    def go_away_once_the_visit_is_known(*_):
        if taken:
            raise OperationalError("", None, OSError())
        taken.append(1)

    page = student.get(student.page.url)
    assert (page.status_code, "Your earlier work is saved" in page.text) == (503, True)


def test_a_slow_send_keeps_its_lease(site_on_each_database, monkeypatch):
    database = (site := site_on_each_database).tool.database
    monkeypatch.setattr(outbox, "LEASE", timedelta(seconds=1))

    def send(delivery):
        outlasted = delivery.leased_at + timedelta(seconds=2)
        eventually(lambda: site.rows(Delivery, kind="slow")[0].leased_until > outlasted, 10)

    with database.writing() as db:
        outbox.owe(db, site.workspace, "slow", "one", {})
    outbox.Outbox(database, {"slow": send}, {}).deliver_due("slow")
    assert [(d.state, d.leased_until) for d in site.rows(Delivery, kind="slow")] == [("sent", None)]


def test_a_silent_lms_holds_up_no_other(site_on_each_database):
    site, speaks, waiting = site_on_each_database, threading.Event(), []

    def silence():
        waiting.append(1)
        speaks.wait()
        return 200

    def finish(platform):
        platform.launch(sub=uuid4().hex).play(["Hello"]).act(type="end")

    with Platform(site, "silent") as silent, Platform(site, "sound") as sound:
        silent.score_answers.extend([silence] * (owed := THREADS["grade"] + 1))
        for platform in [*[silent] * owed, sound]:
            finish(platform)
        with ThreadPoolExecutor(THREADS["grade"]) as pool:
            try:
                for _ in range(THREADS["grade"]):
                    pool.submit(site.running.worker.outbox.deliver_due, "grade")
                eventually(lambda: sound.scores and len(waiting) >= lanes.AT_ONCE, 10)
                time.sleep(0.2)
                assert (len(waiting), silent.scores) == (lanes.AT_ONCE, [])
            finally:
                speaks.set()
        assert len(silent.scores) == owed


def test_what_could_not_be_reached_gets_one_thread_until_it_answers():
    shared, lms = lanes.Lanes(), uuid4()
    shared.enter(lms)
    shared.leave(lms, reached=False)
    assert [shared.enter(lms), shared.enter(lms), shared.full()] == [True, False, [lms]]
    shared.leave(lms, reached=True)
    assert sum(shared.enter(lms) for _ in range(9)) == lanes.AT_ONCE
