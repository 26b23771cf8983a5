"""What can be chosen where a property names something else."""

from dataclasses import dataclass

from flask_babel import gettext

from engine.ai.catalogue import MODELS
from lti_tool.authoring import names, paths
from lti_tool.authoring.paths import Document, Path
from lti_tool.authoring.shapes import Shape
from lti_tool.web.context import services
from lti_tool.web.studio import captions
from lti_tool.web.studio.context import author
from lti_tool.web.studio.controls import Choices
from lti_tool.web.studio.words import Words


@dataclass(frozen=True)
class Offers:
    document: Document

    def __call__(self, shape: Shape, words: Words, at: Path) -> Choices | None:
        if lists := names.lists_named_by(shape):
            return self._own(lists, at)
        if words.offers == "models":
            return [(model_id, model.name) for model_id, model in MODELS.items()]
        if words.offers in ("scenario", "evaluator"):
            rows = services().tool.shelf.listing(author())
            others = (r for r in rows if r.kind == words.offers and r.slug != self.document["id"])
            return sorted(((row.slug, row.title) for row in others), key=lambda each: each[1])
        if words.offers == "pictures" and str(now := paths.get(self.document, at)).startswith(
            "asset:"
        ):
            colours = [(name, gettext(label)) for name, label in words.options.items()]
            return [*colours, (now, gettext("Your uploaded picture"))]
        return None

    def _own(self, lists: tuple[str, ...], at: Path) -> Choices:
        items = list(names.items(self.document, *lists))
        if lists == ("stages",):
            return [(str(n), f"{n}. {names.called(each)}") for n, each in enumerate(items, 1)]
        itself = paths.get(self.document, at[:2]) if at[0] in lists else None
        own = {
            str(names.id_of(each)): names.called(each) or str(names.id_of(each))
            for each in items
            if each is not itself and not paths.get(each, ("assistant",))
        }
        return list((captions.built_in(lists[0]) | own).items())
