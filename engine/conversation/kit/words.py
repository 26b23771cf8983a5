"""The words that are particular to a text, in English."""

import re
from functools import cache
from pathlib import Path

# Words with an apostrophe or a hyphen are matched whole, and then left out.
_WORD = re.compile(r"[\w'’-]+")


def stem(word: str) -> str:
    """Enough to tell that "scan", "scans" and "scanned" are one word."""
    root = re.sub(r"(?<=\w{3})(?:ing|ie[sd]|e[sd]|(?<!s)s|e|y)$", "", word)
    return re.sub(r"(\w)\1$", r"\1", root)


@cache
def _common() -> frozenset[str]:
    text = Path(__file__).with_name("common.txt").read_text(encoding="utf-8")
    return frozenset(map(stem, text.split()))


def particular(text: str) -> dict[str, str]:
    """Each as it is first written, by its stem."""
    found: dict[str, str] = {}
    for word in (each.lower() for each in _WORD.findall(text)):
        if word.isalpha() and 2 < len(word) < 40 and stem(word) not in _common():
            found.setdefault(stem(word), word)
    return found
