"""Profiles whose headings, `## [all]` and `## [stage N]`, say when each part applies."""

import re

_HEADING = re.compile(r"^[ \t]*##[ \t]*\[([^\]\n]*)\]", re.MULTILINE)
_STAGE = re.compile(r"stage\s*(\d{1,2})")


def _sections(profile: str) -> list[tuple[str, str]]:
    preamble, *rest = _HEADING.split(profile)
    labels = (label.strip().casefold() for label in rest[::2])
    return [("all", preamble), *zip(labels, rest[1::2], strict=True)]


def _stage_of(label: str) -> int:
    return int(found[1]) if (found := _STAGE.fullmatch(label)) else 0


def for_stage(profile: str, number: int) -> str:
    parts = (
        text for label, text in _sections(profile) if label == "all" or _stage_of(label) == number
    )
    return "\n\n".join(filter(None, map(str.strip, parts)))


def unusable_headings(profile: str, stages: int) -> list[str]:
    labels = (label for label, _ in _sections(profile))
    return [label for label in labels if label != "all" and not 1 <= _stage_of(label) <= stages]
