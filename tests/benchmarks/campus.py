"""A whole campus: `python -m tests.benchmarks.campus [LEARNERS [SECONDS [ARRIVING]]]`.

Each learner takes a turn every 15 seconds on a new `greenroom serve` with SQLite, and begins
another attempt when one ends. Half use the player of a graded LMS link, with its briefing and
debrief, and half use the API. The learners, the model and the gradebook share this process, and
the tool's cores. Memory and CPU are read from /proc, so it needs Linux.
"""

import json
import os
import random
import re
import statistics
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict, deque
from contextlib import contextmanager
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path
from uuid import uuid4

from sqlalchemy import func, select
from werkzeug import Request

from config.settings import Settings
from lti_tool.services.tool import Tool
from lti_tool.services.visits import Visits
from lti_tool.store.tables import Event, Link, Member, Person, Platform, Visit, Voicing
from lti_tool.web.learning.streaming import NDJSON
from tests.benchmarks.learners import GUESSES, KINDS, scripts_of
from tests.benchmarks.slow_model import SlowMessages
from tests.benchmarks.timing import p95
from tests.support.cases import CASE_IDS, case
from tests.support.serving import GREENROOM, environment, eventually, free_port, process

EVERY_SECONDS = 15
# Arrivals are spread over the length of an attempt, so that they do not all end together.
ARRIVING_SECONDS = 90
SCORE_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
_TAG = re.compile(r" zq[a-j]+")
_AS_LETTERS = str.maketrans("0123456789", "abcdefghij")


class Model(SlowMessages):
    """Each message ends in a tag, by which a call's delay is set against its own turn."""

    def __init__(self):
        super().__init__()
        self.labels |= GUESSES
        self.calls, self.delays = deque(maxlen=0), defaultdict(list)

    def usual(self, call):
        tag = _tag_of(call)
        if call.role == "reader":
            message = call.document["message"]
            self.labels[message] = self.labels.get(message.removesuffix(tag), ([], []))
        answer = super().usual(call)
        return {"reply": answer["reply"] + tag} if call.role == "voice" else answer

    def used(self, call, text):
        began = time.perf_counter()
        usage = super().used(call, text)
        ends = time.perf_counter() + self.writing_seconds(call, usage)
        self.delays[_tag_of(call)].append((began, ends))
        return usage

    def delay_of(self, tag, answered):
        """Calls side by side count once, and one that the turn did not wait for not at all."""
        total = reached = 0
        for began, ended in sorted(self.delays[tag]):
            if reached < ended <= answered:
                total, reached = total + ended - max(began, reached), ended
        return total


def _tag_of(call):
    document = call.document
    found = _TAG.search(document.get("message") or document.get("reply") or "")
    return found[0] if found else ""


@contextmanager
def outside(model, scores):
    """The model and a gradebook. Unlike Werkzeug's server, it keeps connections as theirs do."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version, wbufsize = "HTTP/1.1", -1

        def do_POST(self):
            data = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if self.path == "/v1/messages":
                body = model._answer(Request.from_values(data=data, mimetype="application/json"))
                body = body.get_data()
            else:
                scores.extend([self.path] if self.path.endswith("/scores") else [])
                body = b'{"access_token": "token", "expires_in": 3600}'
            self.send_response_only(200)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    class Server(ThreadingHTTPServer):
        request_queue_size = 1024

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


class Caller:
    def __init__(self, port, cookie=None):
        self._connection = HTTPConnection("127.0.0.1", port, timeout=60)
        self._headers = {"Cookie": f"greenroom_visit={cookie}"} if cookie else {}

    def __call__(self, method, path, body=None, **headers):
        """Gives the path that it ended on, and what was there."""
        data = body is not None and json.dumps(body).encode()
        try:
            self._connection.request(method, path, data or None, self._headers | headers)
            answer = self._connection.getresponse()
            text = answer.read()
        except (OSError, HTTPException):
            self._connection.close()
            raise
        if answer.status >= 400:
            raise HTTPException(f"{answer.status} {text[:100]}")
        return self("GET", onward) if (onward := answer.headers["Location"]) else (path, text)


class InPlayer:
    def __init__(self, port, issued):
        self.call, self.home = Caller(port, issued.cookie), f"/v/{issued.token}"

    def start(self):
        self.call("GET", f"{self.home}/")
        self.attempt = self.call("POST", f"{self.home}/attempts")[0].removesuffix("/conversation")

    def say(self, text):
        return self._act(type="say", text=text)

    def finish(self, ended):
        ended or self._act(type="end")
        self.call("GET", f"{self.attempt}/debrief")

    def _act(self, **action):
        body = {"key": uuid4().hex, "action": action}
        lines = self.call("POST", f"{self.attempt}/actions", body, Accept=NDJSON)[1].splitlines()
        if "answer" not in (last := json.loads(lines[-1])):
            raise HTTPException(str(last)[:100])
        return last["answer"]["ended"]


class ByApi:
    def __init__(self, port, key):
        self.call, self.key = Caller(port), key

    def start(self):
        self.session = f"/api/v1/scenarios/{self.key}/sessions/{uuid4()}"
        self.call("PUT", self.session, {})

    def say(self, text):
        return self._act(text=text)

    def finish(self, ended):
        ended or self._act(action="end")

    def _act(self, **action):
        body = {"turn_id": uuid4().hex, **action}
        return json.loads(self.call("POST", f"{self.session}/turns", body)[1])["ended"]


def launched(tool, slug, lms, people):
    """What a launch leaves behind, for each student of a graded link that has no limit."""
    own = {"workspace_id": tool.workspace()}
    with tool.database.writing() as db:
        content = {"content_id": tool.library.row(db, own["workspace_id"], slug).id}
        urls = dict.fromkeys(("issuer", "auth_url", "token_url", "jwks_url"), lms)
        db.add(platform := Platform(client_id=slug, deployment_ids=["1"], **urls, **own))
        db.flush()
        own_lms = own | {"platform_id": platform.id}
        place = dict.fromkeys(("deployment_id", "context_id", "resource_link_id"), "1")
        graded = {"line_item_url": f"{lms}/column", "scopes": [SCORE_SCOPE]}
        link = Link(**place, **graded, policy={"attempts": None}, **content, **own_lms)
        students = [Person(subject=str(number), **own_lms) for number in range(people)]
        db.add_all([link, *students])
        db.flush()
        each = [own | {"link_id": link.id, "person_id": s.id, "role": "learner"} for s in students]
        db.add_all(Member(**who, has_launched=True) for who in each)
    visits = Visits(tool.database, tool.library)
    return [visits.admit(Visit(**who, **content), has_cookies=True) for who in each]


class Campus:
    def __init__(self, seconds, arriving):
        self.began = time.perf_counter()
        self.all_here = self.began + arriving
        self.until = self.all_here + seconds
        self.turns, self.errors, self.finished, self._numbers = [], Counter(), [], count()

    def _is_over(self, due):
        return max(due, time.perf_counter()) >= self.until

    def learn(self, learner, case_id, seed):
        """Turns keep to the clock, so a slow tool is not given less to do."""
        chance = random.Random(seed)
        due = chance.uniform(self.began, self.all_here)
        while not self._is_over(due):
            script = chance.choice(scripts_of(chance.choice(KINDS), case_id))
            try:
                _sleep_until(due - chance.uniform(0, EVERY_SECONDS / 2))
                learner.start()
                for turn in script:
                    if self._is_over(due):
                        return
                    sent, due = _sleep_until(due), due + EVERY_SECONDS
                    tag = f" zq{next(self._numbers)}".translate(_AS_LETTERS)
                    ended = learner.say(turn["say"] + tag)
                    self.turns.append((type(learner), tag, sent, time.perf_counter()))
                    if ended:
                        break
                learner.finish(ended)
                self.finished.append(learner)
            except (OSError, HTTPException) as error:
                self.errors[repr(error)] += 1
                due += EVERY_SECONDS


def _sleep_until(moment):
    time.sleep(max(moment - time.perf_counter(), 0))
    return time.perf_counter()


def _family(pid):
    """The fields of /proc/PID/stat that follow the name, for a process and all below it."""
    stats = {}
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            stats[folder.name] = (folder / "stat").read_text().rpartition(")")[2].split()
        except OSError:
            continue
    found = [str(pid)]
    for parent in found:
        found += [child for child, fields in stats.items() if fields[1] == parent]
    return {each: stats[each] for each in found}


def cpu_seconds(pid):
    ticks = sum(int(fields[11]) + int(fields[12]) for fields in _family(pid).values())
    return ticks / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid):
    statuses = (Path(f"/proc/{each}/status").read_text() for each in _family(pid))
    return [int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * 1024 // 10**6 for status in statuses]


def _count(tool, table, *conditions):
    with tool.database.reading() as db:
        return db.scalar(select(func.count()).select_from(table).where(*conditions))


def main(people=1000, seconds=120, arriving=ARRIVING_SECONDS):
    scores = []
    with tempfile.TemporaryDirectory() as folder, Model() as model, outside(model, scores) as away:
        tool, port = Tool(Settings(data_dir=folder)).prepare(), free_port()
        rows = tool.library.add(tool.workspace(), list(map(case, CASE_IDS)), publish=True)
        learners, share = [], people // len(rows) // 2
        for row in rows:
            learners += [(InPlayer(port, s), row.id) for s in launched(tool, row.id, away, share)]
            learners += [(ByApi(port, row.embed_key), row.id) for _ in range(share)]
        url = f"http://127.0.0.1:{port}"
        settings = {"anthropic_api_key": "not-a-real-key", "anthropic_base_url": away}
        env = environment(data_dir=folder, base_url=url, **settings)
        command = [*GREENROOM, "serve", "--port", str(port)]
        log = Path(folder, "log").open("w")  # noqa: SIM115
        with log, process(command, f"{url}/healthz", env=env, stderr=log) as server:
            model.every_call_takes = 0.01
            for row in rows:
                ByApi(port, row.embed_key).start()
            eventually(lambda: _count(tool, Voicing, Voicing.is_complete) == len(rows), 120)
            model.every_call_takes = None
            campus = Campus(seconds, arriving)
            threads = [
                threading.Thread(target=campus.learn, args=(*learner, seed), daemon=True)
                for seed, learner in enumerate(learners)
            ]
            for thread in threads:
                thread.start()
            _sleep_until(campus.all_here)
            cpu = -cpu_seconds(server.pid)
            _sleep_until(campus.until)
            cpu += cpu_seconds(server.pid)
            for thread in threads:
                thread.join()
            memory = peak_megabytes(server.pid)
        stored = _count(tool, Event)

    turns = [turn for turn in campus.turns if turn[2] >= campus.all_here]
    print(f"{os.cpu_count()} cores, {len(learners):,} learners, load {os.getloadavg()[0]:.1f}")
    print(f"  Whole run: {len(campus.turns):,} turns answered, {stored:,} events stored")
    print(f"  {len(campus.finished):,} attempts ended, {len(scores):,} grades posted")
    print(f"  Errors: {campus.errors.total()}", *campus.errors.most_common(3))
    print(f"  With everyone there: {len(turns) / seconds:.1f} turns a second for {seconds} s")
    for name, kinds in (("all", (InPlayer, ByApi)), ("player", (InPlayer,)), ("API", (ByApi,))):
        added = [
            (answered - sent - model.delay_of(tag, answered)) * 1000
            for kind, tag, sent, answered in turns
            if kind in kinds
        ]
        median, slow = statistics.median(added), p95(added)
        print(f"  Added wait, {name:7}median {median:5.0f} ms   p95 {slow:5.0f} ms")
    print(f"  CPU: {cpu / seconds:.0%} of a core, {cpu / len(turns) * 1000:.1f} ms a turn in all")
    print(f"  Peak memory: {sum(memory)} MB, of {len(memory)} processes {memory}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
