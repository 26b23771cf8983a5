"""The quote check on real speech: `python -m tests.benchmarks.quotes primock57.jsonl`.

Each line of the file has `turns` of `{id, speaker, text}`. Runs of each learner's words are quoted
in ways that must verify, and in ways that must not.
"""

import json
import random
import re
import sys
from collections import Counter
from pathlib import Path

from engine.ai.judging import Judgement
from evaluators.contract import Checker, Envelope
from tests.support.messages import judgement

TYPOGRAPHIC = str.maketrans({"'": "’", '"': "“", "-": "–"})
NUMBERS = "one two three four five six seven eight nine ten twenty thirty forty fifty".split()  # noqa: SIM905
NUMBER = re.compile(rf"\b(?:\d+|{'|'.join(NUMBERS)})\b", re.IGNORECASE)


def bare(text):
    return f" {' '.join(re.findall(r'[a-z0-9]+', text.lower()))} "


def forms(words):
    """Each as (what was changed, whether it should verify, the quote)."""
    quote = " ".join(words)
    yield "as spoken", True, quote
    yield "spacing", True, "\n " + " \u00a0\t".join(words) + " "
    yield "letter case", True, quote.swapcase()
    yield "typographic punctuation", True, quote.translate(TYPOGRAPHIC).replace("...", "…")
    if found := NUMBER.search(quote):
        other = str(int(found[0]) + 1) if found[0].isdecimal() else "eleven"
        yield "changed number", False, quote[: found.start()] + other + quote[found.end() :]
    if len(words) > 2:
        gone = random.randrange(1, len(words) - 1)
        yield "word dropped from inside", False, " ".join(words[:gone] + words[gone + 1 :])


def main(path):
    random.seed(1)
    tried, wrong, still_true = Counter(), Counter(), 0
    for line in Path(path).read_text(encoding="utf-8").splitlines():
        turns = json.loads(line)["turns"]
        checker = Checker(Envelope(turns=turns, criteria=[{"id": "c", "description": "D"}]))
        for turn in turns:
            words = turn["text"].split()
            start = random.randrange(len(words)) if words else 0
            for run in (words, words[start : start + random.randint(3, 12)]):
                if not bare(" ".join(run)).strip():
                    continue
                learner = turn["speaker"] == "learner"
                for name, true, quote in (
                    forms(run) if learner else [("wrong speaker", False, " ".join(run))]
                ):
                    judged = Judgement.model_validate(judgement("c", "met", (turn["id"], quote)))
                    verified = checker.assess([judged]).criteria[0].evidence[0].verified
                    # Dropping a word of "no, no, no" leaves a true quote.
                    if verified and not true and learner and bare(quote) in bare(turn["text"]):
                        still_true += 1
                        continue
                    tried[name] += 1
                    if verified != true:
                        wrong[name] += 1
                        print(f"{name}: {quote!r} in {turn['text']!r}")
    for name in tried:
        print(f"  {name:28}{tried[name]:6} quotes, {wrong[name]} wrong")
    print(f"  {still_true} changed quotes still stood in the turn, and are not counted")
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
