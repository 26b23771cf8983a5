"""Finding a quote in its source.

A match is on whole words, and forgives white space, letter case and typographic punctuation.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

# One character for one, so that positions in the plain text are positions in the source.
_PLAIN = str.maketrans("‘’‚‛ʼ′“”„‟«»″‐‑", "''''''" + '"""""""' + "--")
_DASHES = "-‒–—―−"
# Chinese, Japanese and Thai put no spaces between words, so each character stands alone.
_LETTERS = r"(?:[^\W\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]+|[\u0300-\u036f])++"
_TOKEN = re.compile(
    rf"({_LETTERS}(?:(?:'|(?<=\d)[.,:/](?=\d)){_LETTERS})*|[{_DASHES}]+|\.{{3}}|\S)"
)
_DASH_RUN = re.compile(f"[{_DASHES}]+")
_JOINED = re.compile(r"\w-\w|\d[‒–]\d")
_SIGN = re.compile(r"(?<![\w.])[-−.<>]\d")
_SENTENCE_END = re.compile(r"[.!?…][\"')\]]*\s+|\n\s*")


@dataclass(frozen=True)
class Passage:
    """A quote as its source has it, inside the rest of its sentence."""

    before: str
    quote: str
    after: str


def _folded(tokens: list[str]) -> str:
    """One space before, between and after the tokens, so that counting spaces numbers them."""
    joined = unicodedata.normalize("NFC", f" {' '.join(tokens)} ").casefold()
    return _DASH_RUN.sub("-", joined).replace("...", "…")


def sentences(text: str) -> list[str]:
    """Each with the white space that follows it, so that together they are the text."""
    ends = [match.end() for match in _SENTENCE_END.finditer(text.translate(_PLAIN))]
    return [text[start:end] for start, end in pairwise([0, *ends, len(text)]) if start < end]


class Source:
    """A text prepared once for any number of searches."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._plain = text.translate(_PLAIN)
        # White space and tokens, turn about.
        pieces = _TOKEN.split(self._plain)
        self._edges = list(accumulate(map(len, pieces)))
        self._tokens = _folded(pieces[1::2])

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
        tokens = _TOKEN.findall(quote.translate(_PLAIN))
        wanted, at, first = _folded(tokens), -1, 0
        while (found := self._tokens.find(wanted, at + 1)) >= 0:
            first, at = first + self._tokens.count(" ", max(at, 0), found), found
            start, end = self._edges[2 * first], self._edges[2 * (first + len(tokens)) - 1]
            if not self._splits_a_word(start, end):
                return start, end
        return None

    def _splits_a_word(self, start: int, end: int) -> bool:
        """As "smoker" would split "non-smoker", and "5" would split ".5" or a range."""
        edges = (start - 2, start - 1, end - 2, end - 1)
        signed = start > 0 and _SIGN.match(self._plain, start - 1)
        return bool(signed) or any(at >= 0 and _JOINED.match(self._plain, at) for at in edges)

    @cached_property
    def _sentence_starts(self) -> list[int]:
        return [0, *(found.end() for found in _SENTENCE_END.finditer(self._plain))]

    def _in_sentence(self, start: int, end: int) -> Passage:
        opens = self._sentence_starts[bisect_right(self._sentence_starts, start) - 1]
        closing = _SENTENCE_END.search(self._plain, end - 1)
        closes = closing.end() if closing else len(self._text)
        text = self._text
        return Passage(text[opens:start].lstrip(), text[start:end], text[end:closes].rstrip())
