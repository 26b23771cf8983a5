"""The tool's own time through HTTP: `python -m tests.benchmarks.turns`.

It runs `greenroom demo` on the embedded model, then on a Messages server that answers at once.
Each figure is also given as a ratio to `/healthz` in the same run.
"""

import os
import tempfile

from tests.benchmarks.timing import Times
from tests.support.cases import strong
from tests.support.messages import Messages
from tests.support.serving import demo
from tests.support.site import User

ROUNDS = 20
LONG = ("I went through last week's figures again, and I want to hear how you see it. " * 26)[:2000]


def measure(**settings):
    timed = Times()
    with tempfile.TemporaryDirectory() as folder, demo(data_dir=folder, **settings) as lms:
        # An instructor's own tries have no limit, and take the same path as a student's.
        user = User(lms, "instructor")
        for number in range(ROUNDS):
            timed("Launch, the LMS's half included", user.launch, "wrong-parcels")
            timed("/healthz", user.get, user.home.partition("/v/")[0] + "/healthz")
            timed("Prebrief", user.get, f"{user.home}/")
            timed("Start and player page", user.start)
            timed("Turn of 2,000 characters", user.say, LONG).raise_for_status()
            for line in strong(("wrong-parcels", "late-rooms")[number % 2]):
                timed("Turn", user.say, line)
            user.act(type="end")
            timed("Debrief", user.get, f"{user.attempt}/debrief").raise_for_status()
    timed.print("/healthz")


if __name__ == "__main__":
    print(f"{os.cpu_count()} cores\nEmbedded model")
    measure()
    print("Through the SDK, with no model delay")
    with Messages() as messages:
        measure(anthropic_api_key="not-a-real-key", anthropic_base_url=messages.url)
