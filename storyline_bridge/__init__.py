"""The script that joins a Storyline course to Greenroom, and a small course to try it in."""

from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent

_PARTS = (
    "basics",
    "words",
    "variables",
    "reporting",
    "session",
    "api",
    "results",
    "queue",
    "triggers",
    "frames",
    "start",
)
"""They share one scope, and run in this order."""

# A trigger on the slide master loads the script again on every slide.
_ONCE = b"""// Greenroom's bridge for Articulate Storyline. The guide is docs/storyline.md.
(() => {
"use strict";
if (window.Greenroom?.submit) return;

%s})();
"""


@cache
def script() -> bytes:
    """One classic script, since a course loads it from another origin with a single tag."""
    return _ONCE % b"\n".join((FOLDER / f"script/{name}.js").read_bytes() for name in _PARTS)
