"""Addressing one part of a document, such as `facts.2.text`."""

from typing import Any

Path = tuple[str | int, ...]
Document = dict[str, Any]


def parse(text: str) -> Path:
    steps = text.split(".") if text else []
    return tuple(int(step) if step.isdecimal() and len(step) < 6 else step for step in steps)


def spell(path: Path) -> str:
    return ".".join(map(str, path))


def steps(value: Any) -> list[str | int]:
    return list(
        range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    )


def get(value: Any, path: Path) -> Any:
    """None where there is nothing."""
    for step in path:
        if isinstance(value, dict):
            value = value.get(step)
        elif isinstance(value, list) and isinstance(step, int) and step < len(value):
            value = value[step]
        else:
            return None
    return value


def put(value: Any, path: Path, new: Any) -> Any:
    """A copy with `new` at the path. None removes what is there, and one past a list appends."""
    if not path:
        return new
    step, rest = path[0], path[1:]
    inner = put(get(value, (step,)), rest, new)
    if isinstance(step, int):
        items = value if isinstance(value, list) else []
        return [*items[:step], *([] if inner is None else [inner]), *items[step + 1 :]]
    mapping = (value if isinstance(value, dict) else {}) | {step: inner}
    return {key: each for key, each in mapping.items() if key != step or inner is not None}
