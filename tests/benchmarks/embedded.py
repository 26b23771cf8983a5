"""Scores the embedded reader: `python -m tests.benchmarks.embedded [--folds N]`."""

import argparse
import statistics
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import yaml

from engine.ai.door import Doubt, Errand, Label, Reading, ReadRequest, Spoken
from engine.ai.embedded.encoder import Encoder, fetch_model
from engine.ai.embedded.heads import BOUNDARIES
from engine.ai.embedded.reader import EmbeddedReader
from engine.ai.embedded.training.augment import standalone
from engine.ai.embedded.training.corpus import Message, read_messages, training_messages
from engine.ai.embedded.training.fit import fit
from engine.conversation.schema import default_behaviours

HERE = Path(__file__).parent
EXAMPLES = HERE.parents[1] / "config" / "examples"
Labels = frozenset[str]


@dataclass(frozen=True)
class Outcome:
    truth: Labels
    found: Labels
    doubted: bool
    seconds: float


def read(reader: EmbeddedReader, text: str, topics: Sequence[Label] = ()) -> Reading | Doubt:
    """Mid-conversation and with a proposal pending, so that every label can be given."""
    request = ReadRequest(
        message=text,
        history=[Spoken("learner", "Hello."), Spoken("actor", "Hello.")],
        setting="",
        behaviours=default_behaviours(),
        topics=topics,
        boundaries=[Label(id=id_, description=id_) for id_ in BOUNDARIES],
        proposal="A plan.",
    )
    return reader.read(request, Errand(deadline=0))


def outcomes(reader: EmbeddedReader, messages: Iterable[Message]) -> Iterator[Outcome]:
    for message in messages:
        start = time.perf_counter()
        answer = read(reader, message.text)
        seconds = time.perf_counter() - start
        found = () if isinstance(answer, Doubt) else (*answer.behaviours, answer.boundary)
        labels = frozenset(filter(None, found))
        yield Outcome(message.labels, labels, isinstance(answer, Doubt), seconds)


def cross_validated(folder: Path, folds: int) -> Iterator[Outcome]:
    """Messages are split before they are augmented, so that no copy crosses a fold."""
    messages = training_messages()
    Random(0).shuffle(messages)
    for fold in range(folds):
        heads = fit([m for i, m in enumerate(messages) if i % folds != fold], Encoder(folder))
        yield from outcomes(EmbeddedReader(folder, heads), standalone(messages[fold::folds]))


def valid_open(labels: Labels) -> Labels:
    return labels & {"open"} if labels.isdisjoint({"leading", "self_answer"}) else frozenset()


def report(results: Sequence[Outcome]) -> None:
    """A doubt is never counted as right, and misses every label."""
    right = sum(r.found == r.truth and not r.doubted for r in results)
    doubts = sum(r.doubted for r in results)
    print(f"messages: {len(results)}")
    print(f"fully right: {right / len(results):.1%}")
    print(f"doubts: {doubts / len(results):.1%}")
    print(f"fully right, of those answered: {right / (len(results) - doubts):.1%}")
    views: dict[str, Callable[[Labels], Labels]] = {"all labels": frozenset}
    views["valid open"] = valid_open
    for label in sorted({label for r in results for label in r.truth}):
        views[label] = frozenset({label}).intersection
    for name, view in views.items():
        hits = sum(len(view(r.found) & view(r.truth)) for r in results)
        found = sum(len(view(r.found)) for r in results)
        true = sum(len(view(r.truth)) for r in results)
        f1 = 2 * hits / (found + true)
        print(f"{name}: precision {hits}/{found}, recall {hits}/{true}, F1 {f1:.2f}")
    times = [r.seconds * 1000 for r in results]
    slow = statistics.quantiles(times, n=20)[-1]
    print(f"ms per message: median {statistics.median(times):.1f}, 95th percentile {slow:.1f}")


def report_topics(reader: EmbeddedReader) -> None:
    cases = {path.stem: path for path in EXAMPLES.glob("*.yaml")}
    on_topic, no_topic = list[bool](), list[bool]()
    for message in read_messages(HERE / "embedded_topics.txt"):
        (case,) = message.labels & cases.keys()
        topics = yaml.safe_load(cases[case].read_text(encoding="utf-8"))["topics"]
        found = read(reader, message.text, [Label(**topic) for topic in topics]).topics
        if wanted := message.labels - {case}:
            on_topic.append(not wanted.isdisjoint(found))
        else:
            no_topic.append(not found)
    print(f"a fitting topic found: {sum(on_topic)}/{len(on_topic)}")
    print(f"rightly no topic: {sum(no_topic)}/{len(no_topic)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folds", type=int, help="cross-validate the training messages instead")
    folds, folder = parser.parse_args().folds, fetch_model(None)
    if folds:
        report(list(cross_validated(folder, folds)))
    else:
        reader = EmbeddedReader(folder)
        report(list(outcomes(reader, read_messages(HERE / "embedded_held_out.txt"))))
        report_topics(reader)


if __name__ == "__main__":
    main()
