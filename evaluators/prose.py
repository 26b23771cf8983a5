"""The checks on what a judge writes, before a learner reads it."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from functools import cached_property

from engine.ai.judging import Judged
from engine.locales import subtags
from engine.quotes import sentences

RUN = 6
"""So many words in a row count as repeating a text."""
_WORD = re.compile(r"[^\W_]+")


def _words(text: str) -> str:
    return f" {' '.join(_WORD.findall(text.casefold()))} "


class Censor:
    """Drops each sentence that repeats guidance which the learner does not already have."""

    def __init__(self, guidance: Iterable[str], known: Iterable[str]) -> None:
        self._known = known
        self._runs: set[str] = set()
        for words in (_words(text).split() for text in guidance):
            starts = range(max(len(words) - RUN, 0) + 1)
            self._runs.update(f" {' '.join(words[at : at + RUN])} " for at in starts if words)

    @cached_property
    def _known_words(self) -> str:
        return _words(" ".join(self._known))

    def __call__(self, text: str) -> str:
        whole = _words(text)
        leaked = [run for run in self._runs if run in whole and run not in self._known_words]
        kept = [s for s in sentences(text) if not any(run in _words(s) for run in leaked)]
        cleaned = "".join(kept).strip()
        # A run can also lie across the end of a sentence.
        return "" if any(run in _words(cleaned) for run in leaked) else cleaned


def within(text: str, limit: int) -> str:
    """As many whole sentences as fit, or else as many words."""
    fitted = ""
    for sentence in sentences(text):
        if len((fitted + sentence).rstrip()) > limit:
            break
        fitted += sentence
    return fitted.rstrip() or textwrap.shorten(text, limit, placeholder="…")


def review_faults(judged: Judged, locale: str) -> Iterator[str]:
    """The rules for the written part of a 1 to 5 review, as issue codes."""
    if not judged.feedback:
        yield "missing_description"
    for name, least in (("strengths", 2), ("improvements", 2), ("action_items", 1)):
        if len({text.casefold() for text in getattr(judged, name)}) < least:
            yield f"too_few_{name}"
    if subtags(judged.locale)[0] != subtags(locale)[0]:
        yield "wrong_locale"
