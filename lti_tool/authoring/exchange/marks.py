"""Points as rubrics write them: `4`, `2,5 pts`, `Good (3)`, `80-89%`, `4: Clear throughout`."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

from engine.errors import N_
from lti_tool.authoring.exchange.tables import Place, Remark

# A comma before three digits could be a decimal point or not, so it is no number here.
_NUMBER = r"(?:\d{1,6}(?:\.\d{1,17}|,\d{1,2})?|\.\d{1,6})(?![.,]?\d)"
_UNIT = r"(?i:%|(?:points?|pts?|marks?|puntos?)\b\.?)"
_AMOUNT = rf"(?P<first>{_NUMBER})(?:\s?%?\s?(?:[-–—]|to)\s?>?\s?(?P<second>{_NUMBER}))?"
_MARK = rf"{_AMOUNT}\s?(?P<unit>{_UNIT})?"
_ALONE = re.compile(rf"[x×/]?\s?{_MARK}\s?[x×]?")
# As Excel saves a cell that is formatted "Scientific".
_SCIENTIFIC = re.compile(r"[0-9](?:\.[0-9]{1,15})?E[+-]0[0-5]")
# In a description a number must be set apart, or "Makes 3 points" would be worth 3.
_IN_TEXT = [
    re.compile(pattern)
    for pattern in (
        rf"^[(\[（]{_MARK}[)\]）]\s?[-–—:]?",
        rf"[(\[（]{_MARK}[)\]）][.:]?$",
        rf"^{_MARK}\s?(?:[:=\n]|[-–—]\s|$)",
        rf"^{_AMOUNT}\s?(?P<unit>{_UNIT})\s(?=[A-Z])",
        rf"(?:[:=\n]|\s[-–—]\s|(?<=\.)\s)\s?{_MARK}$",
    )
]
# "Level 1" is a name: it is the best in some rubrics and the worst in others.
_NUMBERED = re.compile(r"(?i)(level|band|grade|stage|tier|rating|niveau|nivel)\s?\d+")
_IN_HEADING = [*_IN_TEXT, re.compile(rf"^{_MARK}[-–—.)\s]"), re.compile(rf"(?<=\s){_MARK}$")]


@dataclass(frozen=True)
class Mark:
    value: Fraction
    is_percent: bool = False
    is_range: bool = False
    """Then the value is its top, as in Canvas."""


def alone(text: str) -> Mark | None:
    if _SCIENTIFIC.fullmatch(text):
        return Mark(Fraction(text))
    found = _ALONE.fullmatch(unicodedata.normalize("NFKC", text).strip("()[] "))
    return _mark(found) if found else None


def required(place: Place, text: str) -> Mark:
    if mark := alone(text):
        return mark
    message = N_("“%(text)s” should be a number from 0 up, such as 3 or 2.5.")
    raise Remark(place, message, text=text[:50])


def in_text(text: str) -> tuple[Mark | None, str]:
    """The points, and the text without them."""
    return _split(text, _IN_TEXT)


def in_heading(text: str) -> tuple[Mark | None, str]:
    return (None, text) if _NUMBERED.fullmatch(text) else _split(text, _IN_HEADING)


def _split(text: str, patterns: list[re.Pattern[str]]) -> tuple[Mark | None, str]:
    for pattern in patterns:
        if found := pattern.search(text):
            return _mark(found), (text[: found.start()] + text[found.end() :]).strip()
    return None, text


def _mark(found: re.Match[str]) -> Mark:
    ends = [Fraction(end.replace(",", ".")) for end in found.group("first", "second") if end]
    return Mark(max(ends), found["unit"] == "%", len(ends) > 1)
