"""One small module for each LMS that departs from, or adds to, the standard."""

from lti_tool.lti.quirks.canvas import Canvas
from lti_tool.lti.quirks.standard import Quirks

__all__ = ["Quirks", "quirks_of"]


def quirks_of(family: str | None) -> Quirks:
    return Canvas() if family == "canvas" else Quirks()
