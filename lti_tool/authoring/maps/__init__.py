"""A draft as blocks and lines, laid out for drawing. The draft may be incomplete or invalid."""

from collections.abc import Mapping
from typing import Any, Protocol

from lti_tool.authoring.maps import simulation, tree
from lti_tool.authoring.maps.drawing import Drawing


class Mapper(Protocol):
    def draw(self, document: Mapping[str, Any]) -> Drawing: ...

    def starts(self, document: Mapping[str, Any]) -> dict[str, str]: ...

    def starting_at(self, document: Mapping[str, Any], id_: str) -> dict[str, Any]: ...


MAPPERS: dict[str | None, Mapper] = {"simulation": simulation, "tree": tree}
