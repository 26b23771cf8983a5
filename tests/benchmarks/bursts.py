"""300 launches, then 300 final submissions, each in ten seconds.

`python -m tests.benchmarks.bursts`. A new `greenroom serve` on SQLite meets a model with no rate
limit, and another meets one that takes four requests a second. Each learner launches by LTI,
starts an attempt, hands in 12-criterion work on the page, and waits as that page does.
"""

import statistics
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.benchmarks.judging import essay, serving, work
from tests.benchmarks.slow_model import SlowMessages
from tests.benchmarks.timing import p95
from tests.support.messages import RateLimit
from tests.support.platform import Platform, key
from tests.support.serving import eventually
from tests.support.site import text_of

LEARNERS, SECONDS = 300, 10
LONGEST_WAIT = 600


def burst(name, do):
    """Gives what each learner's `do` gave. Each wait counts from when that learner was due."""
    begins = time.monotonic() + 1

    def one(number):
        due = begins + SECONDS * number / LEARNERS
        time.sleep(max(due - time.monotonic(), 0))
        return do(number), time.monotonic() - due

    with ThreadPoolExecutor(LEARNERS) as pool:
        futures = [pool.submit(one, number) for number in range(LEARNERS)]
    failures = Counter(repr(each.exception())[:100] for each in futures if each.exception())
    assert not failures, failures
    answers, waits = zip(*(each.result() for each in futures), strict=True)
    print(
        f"  {len(waits)} {name}, none failed: median {statistics.median(waits):.2f} s,"
        f" p95 {p95(waits):.2f} s, longest {max(waits):.2f} s"
    )
    return answers


def run(title, limit):
    print(title)
    model = SlowMessages()
    model.limit = limit

    def launch(number):
        learner = lms.launch(sub=f"learner-{number}", custom={"activity": "essay"})
        learner.page.raise_for_status()
        return learner

    def hand_in(number):
        learner, give_up = learners[number], time.monotonic() + LONGEST_WAIT
        page = learner.post(f"{learner.attempt}/writing", data=work(1500, number))
        page.raise_for_status()
        pause = 0.7
        while (status := learner.get(f"{learner.attempt}/status").json()["evaluator"]) == "waiting":
            assert time.monotonic() < give_up, "it was never judged"
            time.sleep(pause := min(pause * 1.3, 10))
        assert status == "scored", status
        return "is in a queue" in text_of(page)

    with serving(model, [essay("essay")]) as site, Platform(site) as lms:
        # Made once beforehand, or each thread would make its own.
        key(lms.kid)
        learners = [each.start() for each in burst("launches", launch)]
        queued = burst("results", hand_in)
        eventually(lambda: len({score["userId"] for score in lms.scores}) == LEARNERS, 120)
    print(f"  {sum(queued)} were shown the queue. Every learner's grade reached the LMS.")
    print(
        f"  {len(model.uses)} calls were answered and {limit.refused if limit else 0} refused,"
        f" for ${model.bill.dollars / LEARNERS:.4f} a submission."
    )


def main():
    run("No rate limit", None)
    run("Four requests a second, after the first 20", RateLimit(4, 20))


if __name__ == "__main__":
    main()
