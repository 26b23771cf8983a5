"""One page of the editor: its form, and the document that a POST of it comes to."""

from dataclasses import dataclass
from functools import cached_property

from flask import request

from engine.content import Content
from engine.errors import Refusal
from engine.faults import NEEDED, TWICE, Fault
from evaluators import contents
from lti_tool.authoring import lists, names, paths, shapes
from lti_tool.authoring.paths import Document, Path
from lti_tool.web.studio import outline, uploads
from lti_tool.web.studio.forms import ModelForm
from lti_tool.web.studio.offers import Offers

_SHARE_IDS = {"nodes": "endings", "endings": "nodes"}


@dataclass
class Editing:
    document: Document
    """As the page was drawn from it."""
    at: Path

    def __post_init__(self) -> None:
        self.model = contents.schema_of(self.document)
        self.root = shapes.of(self.model)
        self.pages = outline.pages_to(self.root, self.document, self.at)
        self.refused: list[Fault] = []

    @cached_property
    def form(self) -> ModelForm[Content]:
        page = self.pages[-1]
        only = None if page.at else page.properties
        return ModelForm(self.model, self.document, page.at, only, Offers(self.document))

    def typed(self) -> Document:
        """An id that is changed is changed wherever it is used, unless that would confuse two."""
        if "whole" not in request.form:
            return self.document
        edits = dict(self.form.edits())
        ids = {at: edits.pop(at) for at in list(edits) if len(at) == 3 and at[2] in ("id", "key")}
        document = self.form.applied(edits.items())
        for at, new in ids.items():
            listed, old = str(at[0]), paths.get(document, at)
            others = names.items(document, listed, _SHARE_IDS.get(listed, ""))
            if new is None or new in map(names.id_of, others):
                self.refused.append(
                    Fault(at, TWICE if new else NEEDED, {"name": new} if new else {})
                )
            else:
                document = names.renamed(self.root, paths.put(document, at, new), listed, old, new)
        return document

    def done(self, document: Document, command: str, newest: Document) -> tuple[Document, Path]:
        """What a button asked for, and the place to show next."""
        verb, _, target = command.partition(":")
        at = paths.parse(target)
        match verb:
            case "add":
                taken = self._taken(newest)
                return lists.add(
                    self.root, document, at, request.form.get("new-key", "").strip(), taken
                )
            case "copy":
                return lists.copy(self.root, document, at, self._taken(newest))
            case "remove":
                return lists.remove(self.root, document, at)
            case "up" | "down":
                document, at = lists.move(self.root, document, at, -1 if verb == "up" else 1)
                return document, at[:-1]
            case "picture" if "scene" in self.root.parts:
                return uploads.with_picture(document), ("scene", "background")
            case "attach":
                return uploads.with_file(self.root, document)
            case "" | "undo" | "redo":
                return document, paths.parse(self.pages[-1].address)
        raise Refusal(NEEDED)

    def _taken(self, newest: Document) -> set[str]:
        """The ids that others have used since the page was drawn."""
        return self._ids(newest) - self._ids(self.document)

    def _ids(self, document: Document) -> set[str]:
        found = self.root.walk(document)
        return {str(value) for _, shape, value in found if shape.name in ("id", "key")}
