"""What a designer asks for at the start."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from engine.data import Data
from engine.locales import Locale
from lti_tool.authoring.paths import Document

Type = Literal["simulation", "conversation", "tree", "station", "evaluator"]


class Brief(Data):
    type: Type = "simulation"
    setting: Literal["role_play", "medical"] = "role_play"
    language: Locale = "en"
    stages: Annotated[int, Field(ge=1, le=10)] | None = None
    """Of a simulation. Without it, the model decides."""

    def seed(self) -> Document:
        """What is settled before anything is written."""
        if self.type == "evaluator":
            return {"kind": "evaluator"}
        seed: Document = {"kind": "scenario", "format": self.type, "language": self.language}
        if self.setting == "medical":
            # Otherwise a learner who talks of medicines is told that they cannot.
            seed["boundaries"] = ["personal_info", "rule_override", "personal_advice", "off_topic"]
        return seed

    def unmet(self, document: Document) -> Iterator[str]:
        """Where a valid first draft departs from the brief."""
        if document.get("language", "en") != self.language and self.type != "evaluator":
            yield f"language: the brief asks for {self.language}"
        if self.type == "simulation":
            if self.stages not in (None, len(document["stages"])):
                yield f"stages: the brief asks for {self.stages}"
            if self.setting == "medical" and not document.get("actions"):
                yield "actions: a medical simulation needs findings or results to open"
