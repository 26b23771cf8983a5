"""A draft's parts, by the names that the AI designer's page gives them."""

from dataclasses import dataclass, field

from flask import Blueprint

from evaluators.schema import readable
from lti_tool.authoring import paths
from lti_tool.authoring.designer import places
from lti_tool.authoring.paths import Document, Path

blueprint = Blueprint("design_outline", __name__)


@dataclass(frozen=True)
class Part:
    at: str
    name: str
    parts: list["Part"] = field(default_factory=list)


def _name(document: Document, path: Path) -> str:
    if isinstance(path[-1], str):
        return readable(path[-1])
    names = (paths.get(document, (*path, key)) for key in ("name", "title", "label", "id", "key"))
    return str(next(filter(None, names), path[-1] + 1))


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
    return " › ".join(_name(document, path[:n]) for n in range(1, len(path) + 1))
