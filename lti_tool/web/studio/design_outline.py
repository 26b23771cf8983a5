"""A draft's parts, by the names that the editor gives them, for the AI designer's page."""

from dataclasses import dataclass, field

from flask import Blueprint

from evaluators import contents
from lti_tool.authoring import paths, shapes
from lti_tool.authoring.designer import places
from lti_tool.authoring.paths import Document, Path
from lti_tool.web.studio import words

blueprint = Blueprint("design_outline", __name__)


@dataclass(frozen=True)
class Part:
    at: str
    name: str
    parts: list["Part"] = field(default_factory=list)


def _trail(document: Document, path: Path) -> list[str]:
    return words.trail(shapes.of(contents.schema_of(document)), document, path)


def _name(document: Document, path: Path) -> str:
    return "".join(_trail(document, path)[-1:])


@blueprint.app_template_global()
def outline(document: Document) -> list[Part]:
    sections = []
    for key, value in document.items():
        items = value if isinstance(value, list) else []
        records = [(key, n) for n, item in enumerate(items) if isinstance(item, dict)]
        if records or key in ("briefing", "character"):
            parts = [Part(paths.spell(at), _name(document, at)) for at in records]
            sections.append(Part(key, _name(document, (key,)), parts))
    return sections


@blueprint.app_template_filter()
def found_in(place: Path, document: Document) -> str:
    return paths.spell(places.locate(document, place) or ())


@blueprint.app_template_filter()
def place_in(place: Path | str, document: Document) -> str:
    place = paths.parse(place) if isinstance(place, str) else place
    named = tuple(step for step in place if step != places.END)
    path = places.locate(document, named) or named[:1]
    return " › ".join(_trail(document, path))
