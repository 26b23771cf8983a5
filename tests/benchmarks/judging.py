"""Judging 12 criteria in parts, beside one single call: `python -m tests.benchmarks.judging`.

Work goes through the API of two `greenroom serve`, one with `JUDGE_IN_PARTS` off. The first
submission of each size meets a cold cache, and the rest of the class then hands in over ten
seconds. Both judges give the same answers: whole sentences as quotes, and 100 words of feedback.
"""

import random
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from types import SimpleNamespace

from config.settings import Settings
from evaluators import contents
from lti_tool.services.tool import Tool
from tests.benchmarks.slow_model import SlowMessages
from tests.support.cases import scripted_labels
from tests.support.messages import judgement
from tests.support.serving import GREENROOM, environment, free_port, process
from tests.support.work import Api

CLASS, ARRIVING_SECONDS = 30, 10
SIZES = (1500, 8000, 32000)
SENTENCE_WORDS, FEEDBACK_WORDS = 20, 100
QUOTES = (2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 0, 0)
"""For each criterion, in an order that differs from learner to learner. With none it is unmet."""
WORDS = [word for word in " ".join(scripted_labels()).split() if word.isalpha()]
FIELDS = ("one", "two", "three", "four")


def words(count, chance):
    return " ".join(chance.choices(WORDS, k=count)).capitalize() + "."


def essay(name):
    chance = random.Random(name)
    criteria = [
        {"id": f"point-{n}", "description": words(15, chance), "guidance": words(15, chance)}
        for n in range(len(QUOTES))
    ]
    fields = [{"key": key, "max_length": 8000} for key in FIELDS]
    about = {"id": name, "title": name, "instructions": words(60, chance)}
    return {"kind": "evaluator", **about, "fields": fields, "criteria": criteria}


def work(size, learner):
    chance = random.Random(f"{size} {learner}")
    sentences = [[words(SENTENCE_WORDS, chance) for _ in range(size // 200)] for _ in FIELDS]
    texts = (" ".join(each)[: size // len(FIELDS)] for each in sentences)
    return dict(zip(FIELDS, texts, strict=True))


def judged(call):
    chance = random.Random(call.work[0]["text"])
    sentences = [(t["id"], each) for t in call.work for each in t["text"].split(". ")[:-1]]
    counts = zip(call.rubric, chance.sample(QUOTES, len(QUOTES)), strict=True)
    cited = {ask["id"]: chance.sample(sentences, count) for ask, count in counts}
    ids = [ask["id"] for ask in call.asked]
    return {
        "judgements": [judgement(i, "met" if cited[i] else "not_met", *cited[i]) for i in ids],
        "feedback": "" if "only" in call.document else words(FEEDBACK_WORDS, chance),
    }


@contextmanager
def serving(model, documents, **settings):
    """A new `greenroom serve` on SQLite, with the documents published."""
    model.answerers["judge"] = judged
    with tempfile.TemporaryDirectory() as folder, model:
        port = free_port()
        url = f"http://127.0.0.1:{port}"
        tool = Tool(Settings(data_dir=folder, base_url=url)).prepare()
        workspace = tool.workspace()
        rows = tool.library.add(workspace, list(map(contents.validate, documents)), publish=True)
        claude = {"anthropic_api_key": "not-a-real-key", "anthropic_base_url": model.url}
        env = environment(data_dir=folder, base_url=url, **claude, **settings)
        keys = [row.embed_key for row in rows]
        with process([*GREENROOM, "serve", "--port", str(port)], f"{url}/healthz", env=env):
            yield SimpleNamespace(
                url=url, tool=tool, settings=tool.settings, workspace=workspace, keys=keys
            )


def run(in_parts):
    model, figures = SlowMessages(), {}

    def hand_in(key, size, learner):
        time.sleep(ARRIVING_SECONDS * learner / CLASS)
        started = time.perf_counter()
        reply = Api(site, key, key).submit(work(size, learner)).json()
        assert (reply["status"], round(reply["score"])) == ("scored", 83)
        assert reply["feedback"]
        return time.perf_counter() - started

    essays = [essay(f"essay-{size}") for size in SIZES]
    with serving(model, essays, judge_in_parts=in_parts) as site, ThreadPoolExecutor(CLASS) as pool:
        for key, size in zip(site.keys, SIZES, strict=True):
            model.uses.clear()
            waits = []
            for name, learners in (("cold cache", [0]), (f"class of {CLASS}", range(1, CLASS))):
                waits += [
                    f.result() for f in [pool.submit(hand_in, key, size, n) for n in learners]
                ]
                dollars = model.bill.dollars
                figures[size, name] = statistics.median(waits), dollars / len(waits)
    return figures


def main():
    with ProcessPoolExecutor(2) as pool:
        single, parts = pool.map(run, (False, True))
    for (size, name), (wait, cost) in single.items():
        our_wait, our_cost = parts[size, name]
        print(
            f"{size:6,} characters, {name:12}{wait:5.1f} s to {our_wait:4.1f} s"
            f"  {our_wait / wait:.2f}x   ${cost:.4f} to ${our_cost:.4f}  {our_cost / cost:.2f}x"
        )


if __name__ == "__main__":
    main()
