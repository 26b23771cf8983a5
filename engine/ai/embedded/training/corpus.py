"""Labelled messages. In their files, a line like `[acknowledge open]` labels those below it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

MESSAGES = Path(__file__).with_name("messages")
AIMS = Path(__file__).with_name("aims.txt")


@dataclass(frozen=True)
class Message:
    text: str
    labels: frozenset[str]


def read_messages(path: Path) -> Iterator[Message]:
    labels = frozenset[str]()
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            labels = frozenset(line.strip("[]").split())
        elif line and not line.startswith("#"):
            yield Message(line, labels)


def training_messages() -> list[Message]:
    return [message for path in sorted(MESSAGES.glob("*.txt")) for message in read_messages(path)]
