"""A turn's wait and a class's cost, beside three calls in a row.

`python -m tests.benchmarks.conversation`. A class of 30 plays each case through the API of a
new `greenroom serve`. The reference is the same program with no prepared lines, and with only
its system prompts cached.
"""

import statistics
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from uuid import uuid4

import requests
from sqlalchemy import select

from config.settings import Settings
from lti_tool.services.tool import Tool
from lti_tool.store.tables import Event
from tests.benchmarks.learners import GUESSES, KINDS, scripts_of
from tests.benchmarks.slow_model import SlowMessages
from tests.benchmarks.timing import p95
from tests.support.cases import CASE_IDS, case
from tests.support.serving import GREENROOM, environment, free_port, process

CLASS = 30
ARRIVING_SECONDS, FIRST_MESSAGE_SECONDS, PAUSE_SECONDS = 30, 30, 2


@dataclass
class Run:
    waits: dict
    dollars: float
    dollars_ahead: float
    turns: list
    repeats: int

    def of(self, kind):
        return self.waits.get(kind) or [wait for each in self.waits.values() for wait in each]


def _learner(url, case_id, number):
    kind = KINDS[number % len(KINDS)]
    choices = scripts_of(kind, case_id)
    session, waits = f"{url}/sessions/{uuid4()}", []
    time.sleep(ARRIVING_SECONDS * number / CLASS)
    with requests.Session() as http:
        requests.put(session, json={}).raise_for_status()
        time.sleep(FIRST_MESSAGE_SECONDS)
        for place, turn in enumerate(choices[number // len(KINDS) % len(choices)]):
            started = time.perf_counter()
            answer = http.post(f"{session}/turns", json={"turn_id": place, "text": turn["say"]})
            waits.append(time.perf_counter() - started)
            answer.raise_for_status()
            time.sleep(PAUSE_SECONDS)
        said = [e["text"] for e in http.get(session).json()["lines"] if e["speaker"] == "actor"]
    return kind, waits, len(said) - len(set(said))


def run(prepared, every_call_takes):
    model = SlowMessages(every_call_takes, caches_messages=prepared)
    model.labels |= GUESSES
    with tempfile.TemporaryDirectory() as folder, model:
        tool, port = Tool(Settings(data_dir=folder)).prepare(), free_port()
        rows = tool.library.add(tool.workspace(), list(map(case, CASE_IDS)), publish=True)
        url = f"http://127.0.0.1:{port}"
        settings = {"anthropic_api_key": "not-a-real-key", "anthropic_base_url": model.url}
        env = environment(data_dir=folder, base_url=url, prepare_lines=prepared, **settings)
        command = [*GREENROOM, "serve", "--port", str(port)]
        with process(command, f"{url}/healthz", env=env), ThreadPoolExecutor(CLASS * 4) as pool:
            playing = [
                pool.submit(_learner, f"{url}/api/v1/scenarios/{row.embed_key}", case_id, number)
                for case_id, row in zip(CASE_IDS, rows, strict=True)
                for number in range(CLASS)
            ]
            played = [each.result() for each in playing]
        with tool.database.reading() as db:
            turns = [data for data in db.scalars(select(Event.data)) if data["type"] == "turn"]
    waits = {kind: [w for of, each, _ in played if of == kind for w in each] for kind in KINDS}
    ahead = sum(use.dollars for role, use in model.uses if role.endswith("ahead"))
    return Run(waits, model.bill.dollars, ahead, turns, sum(each[2] for each in played))


def _source(turn):
    if turn["fallback"]:
        return f"authored ({turn['fallback']})"
    return "prepared" if turn["prepared"] else "live" if turn["authored"] else "authored ending"


def compare(title, every_call_takes):
    reference, ours = run(False, every_call_takes), run(True, every_call_takes)
    print(f"{title}: {len(ours.turns)} turns")
    for kind in ("all", *KINDS):
        for name, figure in (("median", statistics.median), ("p95", p95)):
            was, now = figure(reference.of(kind)), figure(ours.of(kind))
            print(f"  {kind:9}{name:7}{was:6.2f} s  to {now:5.2f} s  {now / was:.2f}x")
    was, now, ahead = (
        dollars / (CLASS * len(CASE_IDS))
        for dollars in (reference.dollars, ours.dollars, ours.dollars_ahead)
    )
    print(
        f"  An attempt costs ${was:.4f} to ${now:.4f}, ${ahead:.4f} of it ahead: {now / was:.2f}x"
    )
    for source, count in Counter(map(_source, ours.turns)).most_common():
        print(f"  {source}: {count / len(ours.turns):.1%}")
    print(f"  Lines repeated within an attempt: {ours.repeats}")


def main():
    compare("Assumed latencies", None)
    compare("Every call takes one second", 1)


if __name__ == "__main__":
    main()
