"""What is wrong with a document, and where: in words for a file's author and for a form alike."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engine.errors import N_

At = tuple[int | str, ...]
"""A path into a document, such as `("facts", 2, "when", "after")`."""


@dataclass(frozen=True)
class Utterance:
    """A line of an example conversation."""

    speaker: str | None
    """A character's name, or none for the student."""
    text: str
    moves: tuple[str, ...] = ()
    """The labels of what the student does with these words."""


@dataclass(frozen=True)
class Fault:
    at: At
    message: str
    """Interface text, to be translated and then filled in with `values`."""
    values: Mapping[str, object] = field(default_factory=dict, hash=False)
    exchange: tuple[Utterance, ...] = ()
    """A conversation that shows it."""

    @property
    def text(self) -> str:
        return self.message % self.values

    def __str__(self) -> str:
        steps = (f"item {step + 1}" if isinstance(step, int) else step for step in self.at)
        return ": ".join(filter(None, [" > ".join(steps), self.text]))


class Faulty(ValueError):
    """Raised by a validator. Its faults' paths start at the model that is being validated."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


def used_twice(at: At, names: Iterable[str], key: str | None = "id") -> Iterator[Fault]:
    """Points at each repeat in the list at `at`: at its `key`, or with none at the list itself."""
    seen = set()
    for place, name in enumerate(names):
        if name in seen:
            yield Fault((*at, place, key) if key else at, TWICE, {"name": name})
        seen.add(name)


def unknown(at: At, names: Iterable[str], known: Container[str], message: str) -> Iterator[Fault]:
    return (Fault(at, message, {"name": name}) for name in names if name not in known)


TWICE = N_("“%(name)s” is used twice.")
RESERVED = N_("“%(name)s” is kept for Greenroom’s own use. Choose another.")
NO_FACT = N_("No fact is called “%(name)s”.")
NEEDED = N_("This is needed.")
_WHOLE_NUMBER = N_("Give a whole number.")
_NUMBER = N_("Give a number.")
_YES_OR_NO = N_("Give true or false.")
_LIST = N_("This must be a list.")
_PARTS = N_("This must be a set of named parts.")
_PLAIN = {
    "missing": NEEDED,
    "extra_forbidden": N_("Nothing has this name here. Check its spelling, or remove it."),
    "string_type": N_("This must be text."),
    "string_too_short": N_("Use at least %(min_length)s characters."),
    "string_too_long": N_("Use at most %(max_length)s characters."),
    "string_pattern_mismatch": N_("This is not written in the form that is needed."),
    "too_short": N_("Add at least %(min_length)s."),
    "too_long": N_("There can be at most %(max_length)s of these."),
    "greater_than": N_("Give a number above %(gt)g."),
    "greater_than_equal": N_("Give a number that is %(ge)g or more."),
    "less_than": N_("Give a number below %(lt)g."),
    "less_than_equal": N_("Give a number that is %(le).10g or less."),
    "literal_error": N_("Choose one of: %(expected)s."),
    **dict.fromkeys(["int_type", "int_parsing", "int_from_float"], _WHOLE_NUMBER),
    **dict.fromkeys(["float_type", "float_parsing", "finite_number"], _NUMBER),
    **dict.fromkeys(["bool_type", "bool_parsing"], _YES_OR_NO),
    **dict.fromkeys(["list_type", "tuple_type"], _LIST),
    **dict.fromkeys(["dict_type", "model_type"], _PARTS),
}
_PATTERNS = {
    "^[a-z0-9]": N_("Use only small letters, digits, - and _, and begin with a letter or digit."),
    "^[A-Za-z][": N_("Use only letters, digits, - and _, and begin with a letter."),
    "^asset:": N_("This must be an uploaded file."),
}
# Pydantic adds a step to the path for each member of a union that it tried, and for a key.
_NO_PLACE = re.compile(r"constrained-\w+|[\w-]*\[.*\]|str|int|float|bool", re.DOTALL)


def faults_in(error: ValidationError) -> list[Fault]:
    problems = error.errors(include_url=False)
    # A list with a faulty item is also reported as too short, which only misleads.
    parents = {problem["loc"][:n] for problem in problems for n in range(len(problem["loc"]))}
    # Of a union's members the last is kept, so the most general goes last in a schema.
    by_place = {_place(problem): problem for problem in problems if problem["loc"] not in parents}
    return [fault for at, problem in by_place.items() for fault in _reworded(at, problem)]


def _place(problem: ErrorDetails) -> At:
    if problem["type"] == "extra_forbidden":
        return problem["loc"]
    return tuple(step for step in problem["loc"] if not _NO_PLACE.fullmatch(str(step)))


def _reworded(at: At, problem: ErrorDetails) -> list[Fault]:
    kind, given = problem["type"], problem["input"]
    values: dict[str, Any] = dict(problem.get("ctx", {}))
    if isinstance(cause := values.get("error"), Faulty):
        return [Fault((*at, *each.at), each.message, each.values) for each in cause.faults]
    if kind not in _PLAIN:
        return [Fault(at, "%(text)s", {"text": problem["msg"].removeprefix("Value error, ")})]
    blank = given is None or (isinstance(given, str) and not given.strip())
    if blank and kind != "extra_forbidden":
        return [Fault(at, NEEDED)]
    if "expected" in values:
        values["expected"] = values["expected"].replace("'", "").replace(" or ", ", ")
    pattern = values.get("pattern", "")
    fitting = (message for start, message in _PATTERNS.items() if pattern.startswith(start))
    return [Fault(at, next(fitting, _PLAIN[kind]), values)]
