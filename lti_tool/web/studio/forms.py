"""A Flask-WTF form for any part of a Pydantic model. The model alone says what is valid.

    form = ModelForm(Kit, document)
    if request.method == "POST" and (kit := form.validated()): ...

A template draws it with `fields.draw(form)`, from studio/fields.html.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from flask_babel import gettext
from flask_wtf import FlaskForm
from pydantic import BaseModel, ValidationError

from engine.errors import N_
from engine.faults import NEEDED, Fault, faults_in
from lti_tool.authoring import paths, shapes
from lti_tool.authoring.paths import Document, Path
from lti_tool.authoring.shapes import Shape
from lti_tool.web.studio import words as wording
from lti_tool.web.studio.controls import Choices, Control
from lti_tool.web.studio.words import Words

M = TypeVar("M", bound=BaseModel)
Offers = Callable[[Shape, Words, Path], Choices | None]

_MOST_FIELDS_INLINE = 5
_YES_OR_NO = {"true": N_("Yes"), "false": N_("No")}


def has_pages(shape: Shape) -> bool:
    """Whether each item of the list is too big to be edited beside the others."""
    if not (shape.item and shape.holds_records):
        return False
    parts = shape.item.parts.values()
    is_small = len(parts) <= _MOST_FIELDS_INLINE and all(part.is_leaf for part in parts)
    return not is_small or wording.of(shape).paged


@dataclass
class Node:
    """A field, a group of them, a list, or a link to an item's own page."""

    at: Path
    shape: Shape
    words: Words
    value: Any
    title: str
    children: list["Node"] = field(default_factory=list)
    control: Control | None = None
    input: Any = None
    is_link: bool = False
    faults: list[Fault] = field(default_factory=list)

    @property
    def name(self) -> str:
        return paths.spell(self.at)

    @property
    def errors(self) -> list[str]:
        if self.is_link and self.faults:
            return [gettext("To finish: %(count)d", count=len(self.faults))]
        return list(dict.fromkeys(gettext(each.message, **each.values) for each in self.faults))

    @property
    def is_only_empty(self) -> bool:
        return self.is_link or all(fault.message == NEEDED for fault in self.faults)

    @property
    def is_used(self) -> bool:
        """Whether folding it away would hide something."""
        is_set = self.value not in (None, [], {}, self.shape.default)
        is_name = self.shape.name in ("id", "key")
        return (is_set and not is_name) or any(each.faults for each in self.all())

    def all(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.all()


class ModelForm(Generic[M]):
    def __init__(
        self,
        model: type[M],
        document: Document,
        at: Path = (),
        only: Iterable[str] | None = None,
        offers: Offers = lambda *_: None,
    ) -> None:
        """Of the record at `at`, or `only` those of its properties. It reads a POST by itself."""
        self.model, self.document, self._offers = model, document, offers
        self._shape = shapes.of(model)
        shape = self._shape.at(at) or self._shape
        self.root = Node(at, shape, Words(""), paths.get(document, at), "")
        self.root.children = self._parts(self.root, shape.parts if only is None else only)
        self._leaves = [(n, n.control) for n in self.root.all() if n.control]
        fields = {f"f{i}": c.field(n.name, n.value) for i, (n, c) in enumerate(self._leaves)}
        # Every POST to the Studio has had its token checked already.
        form = type("Form", (FlaskForm,), fields)(meta={"csrf": False})
        for place, (node, _) in enumerate(self._leaves):
            node.input = form[f"f{place}"]

    def _parts(self, parent: Node, names: Iterable[str]) -> list[Node]:
        nodes = []
        for name in names:
            shape, at = parent.shape.parts[name], (*parent.at, name)
            words = wording.of(shape, parent.words)
            node = Node(at, shape, words, paths.get(parent.value, (name,)), gettext(words.label))
            if shape.is_leaf:
                node.control = Control(shape, words, self._choices(shape, words, at))
            else:
                node.children = self._items(node) if shape.item else self._parts(node, shape.parts)
            nodes.append(node)
        return nodes

    def _items(self, parent: Node) -> list[Node]:
        nodes, is_link = [], has_pages(parent.shape)
        for step in paths.steps(parent.value):
            if shape := parent.shape.at((step,)):
                value = parent.value[step]
                title = wording.item_name(
                    parent.words, step, value if is_link else None, self.document
                )
                node = Node((*parent.at, step), shape, Words(""), value, title, is_link=is_link)
                node.children = [] if is_link else self._parts(node, shape.parts)
                nodes.append(node)
        return nodes

    def _choices(self, shape: Shape, words: Words, at: Path) -> Choices | None:
        if (offered := self._offers(shape, words, at)) is not None:
            return offered
        labels = {name: name for name in (shape.item or shape).options} | dict(words.options)
        labels = _YES_OR_NO | labels if shape.kind == "flag" and shape.is_nullable else labels
        return [(name, gettext(label)) for name, label in labels.items() if name] or None

    def edits(self) -> Iterator[tuple[Path, Any]]:
        """Only what was changed, so that all else stays exactly as it was written."""
        for node, control in self._leaves:
            if (sent := control.sent(node.input)) != node.input.default:
                yield node.at, control.value(sent)

    def applied(self, edits: Iterable[tuple[Path, Any]] | None = None) -> Document:
        document = self.document
        for at, value in self.edits() if edits is None else edits:
            document = paths.put(document, at, value)
            # An optional group goes when its last field is emptied.
            while (at := at[:-1]) and (shape := self._shape.at(at)) and shape.name:
                if shape.is_required or paths.get(document, at) not in ({}, shape.filled_out()):
                    break
                document = paths.put(document, at, None)
        return document

    def show(self, faults: Iterable[Fault]) -> None:
        """Puts each beside the nearest thing to it. Those of other pages are left out."""
        nodes = {node.at: node for node in self.root.all()}
        for fault in faults:
            above = (fault.at[:depth] for depth in range(len(fault.at), -1, -1))
            node = next((nodes[at] for at in above if at in nodes), None)
            if node and (node is not self.root or fault.at == node.at):
                node.faults.append(fault)

    def validated(self) -> M | None:
        """What was sent, or else None, with the faults shown."""
        try:
            return self.model.model_validate(self._shape.filled_out(self.applied()))
        except ValidationError as error:
            self.show(faults_in(error))
            return None
