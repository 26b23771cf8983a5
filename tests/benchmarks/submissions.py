"""The tool's own time for a final submission: `python -m tests.benchmarks.submissions`.

It goes through HTTP to `greenroom demo`, and on through the SDK to a judge that answers at once.
"""

import json
import random
import subprocess
import tempfile
from pathlib import Path
from types import SimpleNamespace

import requests

from engine import files
from tests.benchmarks.timing import Times
from tests.support.cases import case, scripted_labels
from tests.support.messages import Answer, Messages, judgement
from tests.support.serving import GREENROOM, demo, environment
from tests.support.work import Api

ROUNDS = 20
WORDS = " ".join(scripted_labels()).split()
# Characters in each of four fields, and turns of conversation.
SIZES = {"3,200 characters, 6 turns": (800, 6), "32,000 characters, 60 turns": (8000, 60)}
KEYS = ["one", "two", "three", "four"]
CONTENT = [
    files.dump(case()) | {"id": "long", "max_turns": 200, "variants": []},
    {
        "kind": "evaluator",
        "id": "essay",
        "title": "Essay",
        "guidance": "Look for substance over length, and reward what is specific to this case.",
        "fields": [{"key": key, "max_length": 8000} for key in KEYS],
        "criteria": [{"id": f"c{n}", "description": f"Does thing {n}."} for n in range(12)],
    },
    {"kind": "activity", "id": "both", "title": "Both", "scenario": "long", "evaluator": "essay"},
]


def prose(length):
    return " ".join(random.choices(WORDS, k=length // 3))[:length]


def verdict(fields):
    """Twelve criteria, each with two true quotes from anywhere in the work."""

    def quote():
        words = fields[key := random.choice(KEYS)].split()
        start = random.randrange(len(words) - 12)
        return key, " ".join(words[start : start + 10])

    judgements = [judgement(f"c{n}", "met", quote(), quote()) for n in range(12)]
    return Answer({"judgements": judgements, "feedback": prose(900)})


def main():
    random.seed(1)
    timed = Times()
    with tempfile.TemporaryDirectory() as folder, Messages() as messages:
        claude = {"anthropic_api_key": "not-a-real-key", "anthropic_base_url": messages.url}
        paths = [Path(folder, f"{content['id']}.json") for content in CONTENT]
        for path, content in zip(paths, CONTENT, strict=True):
            path.write_text(json.dumps(content))
        command = [*GREENROOM, "import", "--publish", "--json", *paths]
        stored = subprocess.check_output(command, env=environment(data_dir=folder))
        key = json.loads(stored)[-1]["embed_key"]
        with demo(data_dir=folder, **claude) as lms:
            site = SimpleNamespace(url=lms.removesuffix("/lms"))
            for _ in range(ROUNDS):
                for name, (length, turns) in SIZES.items():
                    api, fields = Api(site, key, key), {key: prose(length) for key in KEYS}
                    api.start()
                    for number in range(turns):
                        timed(f"A turn by the API, of {turns}", api.turn, number, text=prose(300))
                    api.turn("last", action="end")
                    messages.next("judge", verdict(fields))
                    assert timed(name, api.submit, fields).json()["score"] == 100
                    timed("/healthz", requests.get, f"{site.url}/healthz")
    timed.print("/healthz")


if __name__ == "__main__":
    main()
