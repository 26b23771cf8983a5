"""How a turn grows with what is stored: `python -m tests.benchmarks.growth [sqlite|postgresql]`.

The server is Werkzeug's, in this process, and the model answers at once. History is copies of
real attempts at all four formats: half by embed key, and half by classmates on the same links.
"""

import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from engine import files
from tests.support import trees
from tests.support.cases import case
from tests.support.history import FIRST_WORDS, ByApi, History, teach, ways_in
from tests.support.messages import Messages
from tests.support.platform import Platform
from tests.support.postgres import Cluster
from tests.support.site import Site

ROUNDS = 11
STORED = (100, 10_000, 100_000)
USUAL_TURNS = 8


def _timed(do, *arguments, **options):
    started = time.perf_counter()
    do(*arguments, **options).raise_for_status()
    return (time.perf_counter() - started) * 1000


def _attempt(example, learner):
    turn = _timed(learner.start().say, FIRST_WORDS[example])
    learner.act(type="end").raise_for_status()
    return turn


def by_history(site, platform):
    learners = {
        (example, name): way
        for example in FIRST_WORDS
        for name, way in ways_in(site, platform, example).items()
    }
    for (example, _), learner in learners.items():
        _attempt(example, learner)
    history, stored, times = History(site), 0, {key: [] for key in learners}
    for size in STORED:
        history.add(size - stored)
        stored = size
        if not site.tool.database.is_sqlite:
            with site.tool.database.engine.begin() as connection:
                connection.exec_driver_sql("analyze")
        for key, learner in learners.items():
            times[key].append(statistics.median(_attempt(key[0], learner) for _ in range(ROUNDS)))
    print(f"  {'A turn, by attempts stored':28}" + "".join(f"{size:>11,}" for size in STORED))
    for (example, name), medians in times.items():
        _print(f"{case(example).format}, {name}", medians)


def _endless(example):
    document = files.dump(case(example)) | {"id": f"long-{example}"}
    if case(example).format == "simulation":
        long = {"min_messages": 100, "max_messages": 100}
        return document | {"stages": [stage | long for stage in document["stages"]]}
    return document | ({"step_back": True} if example == trees.TREE else {"max_turns": 100})


def by_transcript(site):
    places = (USUAL_TURNS, USUAL_TURNS * 10)
    print(f"  {'A turn, by turns before it':28}" + "".join(f"{place:>11}" for place in places))
    for example, words in FIRST_WORDS.items():
        site.publish(document := _endless(example))
        learner, times = ByApi(site, document["id"]).start(), []
        for place in range(places[-1] + 5):
            # A tree is short, so every other turn steps back. Only the others are counted.
            if example == trees.TREE and place % 2:
                learner.act(type="do", command="back").raise_for_status()
                times.append(None)
            else:
                times.append(_timed(learner.say, words))
        near = (filter(None, times[place - 4 : place + 5]) for place in places)
        _print(case(example).format, list(map(statistics.median, near)))


def _print(name, times):
    figures = "".join(f"{each:8.1f} ms" for each in times)
    print(f"    {name:26}{figures}{times[-1] / times[0]:7.1f}x", flush=True)


def main(*databases):
    for database in databases or ("sqlite", "postgresql"):
        print(database)
        with ExitStack() as stack:
            enter = stack.enter_context
            url = enter(Cluster()).create() if database == "postgresql" else None
            folder, messages = Path(enter(tempfile.TemporaryDirectory())), enter(Messages())
            claude = {"anthropic_api_key": "not-a-real-key", "anthropic_base_url": messages.url}
            site = enter(Site(data_dir=folder, database_url=url, **claude))
            teach(site, messages)
            by_history(site, enter(Platform(site)))
            by_transcript(site)


if __name__ == "__main__":
    main(*sys.argv[1:])
