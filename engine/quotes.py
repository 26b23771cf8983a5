"""Finding a quote in its source.

A match is on whole words, and forgives white space, letter case and typographic punctuation.
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

# One character for one, so that positions in the plain text are positions in the source.
_PLAIN = str.maketrans("‘’‚‛ʼ′“”„‟«»″‐‑", "''''''" + '"""""""' + "--")
_DASHES = "-‒–—―−"
_LETTERS = r"[\w\u0300-\u036f]+"
_TOKEN = re.compile(rf"{_LETTERS}(?:(?:'|(?<=\d)[.,:/](?=\d)){_LETTERS})*|[{_DASHES}]+|\S")
_HYPHENATED = re.compile(r"\w-\w")
_SENTENCE_END = re.compile(r"[.!?…]+[\"')\]]*\s+|\n\s*")


@dataclass(frozen=True)
class Passage:
    """A quote as its source has it, inside the rest of its sentence."""

    before: str
    quote: str
    after: str


def _folded(token: str) -> str:
    if token[0] in _DASHES:
        return "-"
    return ". . ." if token == "…" else unicodedata.normalize("NFC", token).casefold()


def sentences(text: str) -> list[str]:
    """Each with the white space that follows it, so that together they are the text."""
    ends = [match.end() for match in _SENTENCE_END.finditer(text.translate(_PLAIN))]
    return [text[start:end] for start, end in pairwise([0, *ends, len(text)]) if start < end]


class Source:
    """A text prepared once for any number of searches."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._plain = text.translate(_PLAIN)
        self._starts: dict[int, int] = {}
        self._ends: dict[int, int] = {}
        tokens, position = [], 0
        for match in _TOKEN.finditer(self._plain):
            tokens.append(token := _folded(match[0]))
            self._starts[position] = match.start()
            position += len(token) + 1
            self._ends[position] = match.end()
        self._tokens = f" {' '.join(tokens)} "

    def find(self, quote: str) -> Passage | None:
        return self._in_sentence(*span) if (span := self._span(quote)) else None

    def marked(self, quotes: Iterable[str]) -> list[tuple[str, bool]]:
        """The whole text in pieces, each with whether it is quoted."""
        edges = [0]
        for start, end in sorted(filter(None, map(self._span, quotes))):
            if start <= edges[-1] and len(edges) > 1:
                edges[-1] = max(edges[-1], end)
            else:
                edges += [start, end]
        pieces = enumerate(pairwise([*edges, len(self._text)]))
        return [(self._text[a:b], place % 2 == 1) for place, (a, b) in pieces if a < b]

    def _span(self, quote: str) -> tuple[int, int] | None:
        # A thumbs-up can be a whole answer, but a stray full stop is no quote.
        if not any(map(str.isalnum, quote)) and not "" != quote.strip() == self._text.strip():
            return None
        wanted, at = Source(quote)._tokens, -1
        while (at := self._tokens.find(wanted, at + 1)) >= 0:
            start, end = self._starts.get(at), self._ends.get(at + len(wanted) - 1)
            if start is not None and end is not None and not self._splits_a_word(start, end):
                return start, end
        return None

    def _splits_a_word(self, start: int, end: int) -> bool:
        """As "smoker" would split "non-smoker"."""
        edges = (start - 2, start - 1, end - 2, end - 1)
        return any(at >= 0 and _HYPHENATED.match(self._plain, at) for at in edges)

    def _in_sentence(self, start: int, end: int) -> Passage:
        opens = max((m.end() for m in _SENTENCE_END.finditer(self._plain, 0, start)), default=0)
        closing = _SENTENCE_END.search(self._plain, end - 1)
        closes = closing.end() if closing else len(self._text)
        text = self._text
        return Passage(text[opens:start].lstrip(), text[start:end], text[end:closes].rstrip())
