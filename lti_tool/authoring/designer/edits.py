"""Making a model's edits, and no more of them than was asked for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import from_json

from lti_tool.authoring import paths
from lti_tool.authoring.designer.answers import Edit
from lti_tool.authoring.designer.places import END, locate
from lti_tool.authoring.paths import Document, Path

PROTECTED = (
    "kind",
    "format",
    "format_version",
    "id",
    "allowed_origins",
    "hosted_form",
    "references",
    "assets",
    "grading",
    "variants",
    "scenario",
    "evaluator",
    "course_url",
)
"""What the content is, who can reach it, what it costs, and what else it opens."""

EVERYTHING: Path = ()


@dataclass
class Workpiece:
    """A copy of a draft, with the parts of it that may change."""

    document: Document
    scope: list[Path] = field(default_factory=list)
    growing: list[Path] = field(default_factory=list)
    """Lists that may be added to, though their present items are not in the scope."""
    left_out: set[str] = field(default_factory=set)

    def allow(self, places: Iterable[Sequence[str | int]]) -> None:
        for place in places:
            if (path := locate(self.document, place)) is None:
                continue
            if place and place[-1] == END:
                self.growing.append(path[:-1])
            else:
                self.scope.append(path)

    @property
    def may_change(self) -> list[str]:
        places = [*self.scope, *((*path, END) for path in self.growing)]
        return [paths.spell(place) or "everything" for place in places]

    def make(self, edits: Iterable[Edit]) -> list[str]:
        """Gives what was wrong with those that could not be made."""
        problems, removals = [], set[Path]()
        for edit in edits:
            if not (path := locate(self.document, paths.parse(edit.path))):
                problems.append(f"{edit.path}: there is no such place")
            elif path[0] in PROTECTED:
                continue
            elif not self._admits(path):
                self.left_out.add(edit.path)
            else:
                try:
                    value = _value(edit)
                except ValueError as error:
                    problems.append(f"{edit.path}: its value is not JSON ({error})")
                    continue
                if value is None:
                    removals.add(path)
                else:
                    self.document = paths.put(self.document, path, value)
        for path in sorted(removals, key=_deepest_and_last, reverse=True):
            self._remove(path)
        return problems

    def _admits(self, path: Path) -> bool:
        if any(path[: len(each)] == each for each in self.scope):
            return True
        is_new = paths.get(self.document, path) is None
        if is_new and path[:-1] in self.growing and isinstance(path[-1], int):
            self.scope.append(path)
            return True
        # A list that has no items yet can be given all of them at once.
        return path in self.growing and not paths.get(self.document, path)

    def _remove(self, path: Path) -> None:
        if paths.get(self.document, path) is None:
            return
        self.document = paths.put(self.document, path, None)
        if isinstance(path[-1], int):
            self.scope, self.growing = _closed_up(self.scope, path), _closed_up(self.growing, path)


def _value(edit: Edit) -> Any:
    if edit.op == "set":
        return from_json(edit.value, allow_inf_nan=False)
    return edit.value if edit.op == "write" else None


def _deepest_and_last(path: Path) -> tuple[int, int]:
    return len(path), path[-1] if isinstance(path[-1], int) else 0


def _closed_up(places: list[Path], removed: Path) -> list[Path]:
    """The items after a removed one move up, and the one that takes its place gains nothing."""
    depth, kept = len(removed) - 1, []
    for place in places:
        step = place[depth] if len(place) > depth and place[:depth] == removed[:-1] else None
        if isinstance(step, int) and step > int(removed[-1]):
            kept.append((*place[:depth], step - 1, *place[depth + 1 :]))
        elif step != removed[-1]:
            kept.append(place)
    return kept
