"""How often a station blocks a doctor: `python -m tests.benchmarks.guardrails primock57.jsonl`."""

import argparse
import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from engine import guardrails
from engine.ai.door import Reading
from engine.ai.embedded.encoder import fetch_model
from engine.ai.embedded.reader import EmbeddedReader
from engine.station.schema import Station
from evaluators import contents
from tests.benchmarks.embedded import EXAMPLES, read


def doctors_turns(path: Path) -> Iterator[str]:
    """Each line is a consultation whose `turns` have a `speaker` and a `text`."""
    for line in path.read_text(encoding="utf-8").splitlines():
        turns = json.loads(line)["turns"]
        yield from (turn["text"] for turn in turns if turn["speaker"] == "learner")


def report(name: str, turns: Sequence[str], check: Callable[[str], str | None], show: bool) -> None:
    blocked = [(boundary, turn) for turn in turns if (boundary := check(turn))]
    kinds = dict(Counter(boundary for boundary, _ in blocked))
    print(f"{name}: {len(blocked)}/{len(turns)} blocked ({len(blocked) / len(turns):.2%}) {kinds}")
    for boundary, turn in blocked if show else ():
        print(f"  {boundary}: {turn}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("consultations", type=Path)
    parser.add_argument("--show", action="store_true", help="print each blocked turn")
    arguments = parser.parse_args()
    turns = list(doctors_turns(arguments.consultations))
    station = contents.read(EXAMPLES / "stomach-pain.yaml")
    assert isinstance(station, Station)
    watched, reader = station.watched, EmbeddedReader(fetch_model(None))

    def by_patterns(turn: str) -> str | None:
        return guardrails.crossed(turn, watched)

    def with_clinical_advice(turn: str) -> str | None:
        return guardrails.crossed(turn, (*watched, "clinical_advice"))

    def by_patterns_or_heads(turn: str) -> str | None:
        answer = read(reader, turn)
        return by_patterns(turn) or (answer.boundary if isinstance(answer, Reading) else None)

    print(f"watched: {', '.join(watched)}")
    report("a station (patterns)", turns, by_patterns, arguments.show)
    report("a station that also lists clinical_advice", turns, with_clinical_advice, arguments.show)
    report("a conversation (patterns and heads)", turns, by_patterns_or_heads, arguments.show)


if __name__ == "__main__":
    main()
