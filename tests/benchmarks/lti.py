"""A grade post and a warm launch, beside PyLTI1p3 2.0.0: `python -m tests.benchmarks.lti PYTHON`.

That release has the module name of the one that Greenroom uses, so it needs a Python of its own:

    python -m venv baseline && baseline/bin/pip install pylti1p3==2.0.0 flask flask-caching

The two take turns against one practice LMS, with one RSA-2048 key. CPU is the sending thread's,
so the LMS's is left out. Greenroom's runs from claiming the row to recording the outcome on SQLite.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from pylti1p3.registration import Registration

from lti_tool.store.tables import Platform, SigningKey
from tests.support.grading import WRITTEN, course_in, students

ROUNDS = 20
BACKLOG = 10
THEIRS = "PyLTI1p3 2.0.0"


@contextmanager
def baseline(python, site, folder):
    (platform,), (key,) = site.rows(Platform), site.rows(SigningKey)
    public = site.tool.keys.current().private.public_key()
    pem = public.public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo).decode()
    # It names the key in a way of its own, and the LMS must find it under that name.
    published = {"keys": [*site.tool.keys.jwks()["keys"], Registration.get_jwk(pem)]}
    site.flask.view_functions["lti.jwks"] = lambda: published
    registration = {
        "default": True,
        "client_id": platform.client_id,
        "auth_login_url": platform.auth_url,
        "auth_token_url": platform.token_url,
        "key_set_url": platform.jwks_url,
        "private_key_file": "private.key",
        "public_key_file": "public.key",
        "deployment_ids": platform.deployment_ids,
    }
    (folder / "private.key").write_text(key.private_pem)
    (folder / "public.key").write_text(pem)
    (folder / "tool.json").write_text(json.dumps({platform.issuer: [registration]}))
    script, start = Path(__file__).with_name("lti_baseline.py"), f"activities/{WRITTEN}/start"
    command = [python, "-I", script, folder / "tool.json", f"{site.lms}/{start}"]
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, bufsize=1, **pipes) as child:

        def ask(line):
            child.stdin.write(f"{line}\n")
            return float(child.stdout.readline())

        yield ask


def measure(python, mode, folder):
    everyone = students((ROUNDS + 1) * (BACKLOG + 2))
    with course_in(mode, folder, len(everyone)) as course:
        site, people = course.site, iter(everyone)
        model, calls, cpu = course.earn(75, "instructor"), defaultdict(list), defaultdict(list)

        def counted(name, do, *arguments, each=1):
            course.services.calls.clear()
            answer = do(*arguments)
            calls[name].append(len(course.services.calls) / each)
            return answer

        def deliver():
            started = time.thread_time()
            site.running.worker.outbox.deliver_due("grade")
            return (time.thread_time() - started) * 1000

        with baseline(python, site, folder) as ask:
            for _ in range(ROUNDS + 1):
                person = next(people)
                counted("Launch, Greenroom", course.launch, person)
                assert counted(f"Launch, {THEIRS}", ask, f"launch {person}") == 200
                cpu[f"Grade, {THEIRS}"].append(counted(f"Grade, {THEIRS}", ask, "grade"))
                for name, count in [("alone", 1), (f"one of {BACKLOG} owed", BACKLOG)]:
                    for _ in range(count):
                        course.repeat(model, next(people))
                    name = f"Grade, Greenroom, {name}"
                    cpu[name].append(counted(name, deliver, each=count) / count)
        assert [course.grade(person) for person in everyone] == [75] * len(everyone)
    # The first round fetches keys and tokens.
    cpu = {name: statistics.median(samples[1:]) for name, samples in cpu.items()}
    for name, made in calls.items():
        share = name in cpu and cpu[name] / cpu[f"Grade, {THEIRS}"]
        used = f"{cpu[name]:7.2f} ms of CPU {share:7.1%}" if share else ""
        print(f"  {name:36}{statistics.mean(made[1:]):4.1f} LMS calls{used}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for mode in ("moodle", "canvas"):
        print(f"The practice LMS as {mode.title()}")
        with tempfile.TemporaryDirectory() as folder:
            measure(sys.argv[1], mode, Path(folder))
