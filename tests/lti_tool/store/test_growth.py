from itertools import count

from sqlalchemy import event

from tests.support.history import FIRST_WORDS, History, teach, ways_in
from tests.support.platform import Platform

STORED = 1600


def play_each(learners):
    for example, learner in learners:
        learner.start().say(FIRST_WORDS[example]).raise_for_status()
        learner.act(type="end").raise_for_status()


def _rows_read(plan):
    seen = plan["Actual Rows"] + plan.get("Rows Removed by Filter", 0)
    return max([seen * plan["Actual Loops"], *map(_rows_read, plan.get("Plans", ()))])


def test_no_query_of_an_attempt_reads_through_the_history(site_on_each_database, messages):
    site, work = site_on_each_database, {}
    engine = site.tool.database.engine
    teach(site, messages)
    with Platform(site) as platform:
        learners = [(e, way) for e in FIRST_WORDS for way in ways_in(site, platform, e).values()]
        play_each(learners)
        History(site).add(STORED)

        def on_sqlite(connection, cursor, statement, *_):
            steps = count()

            def step():
                work[statement] = max(work.get(statement, 0), next(steps))

            # Reading a row takes a few of SQLite's instructions.
            cursor.connection.set_progress_handler(step, 5)

        def on_postgresql(connection, cursor, statement, parameters, *_):
            if statement.startswith("SELECT"):
                explain = f"explain (analyze, format json) {statement}"
                plan = cursor.connection.execute(explain, parameters).fetchone()[0][0]["Plan"]
                work[statement] = max(work.get(statement, 0), _rows_read(plan))

        if not site.tool.database.is_sqlite:
            with engine.begin() as connection:
                connection.exec_driver_sql("analyze")
        counter = on_sqlite if site.tool.database.is_sqlite else on_postgresql
        event.listen(engine, "before_cursor_execute", counter)
        play_each(learners)
    assert len(work) > 20
    heavy = {query: n for query, n in work.items() if n >= STORED / len(learners) * 0.9}
    assert not {query: n for query, n in heavy.items() if not query.startswith("INSERT")}
