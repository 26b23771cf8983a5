"""What a Pydantic model allows at each place, in the few shapes that a form needs to know."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from lti_tool.authoring import paths
from lti_tool.authoring.paths import Path

Kind = Literal["text", "number", "flag", "choice", "list", "record", "keyed"]
_LIMITS = ("ge", "gt", "le", "max_length")


@dataclass(frozen=True)
class Shape:
    kind: Kind
    options: tuple[str, ...] = ()
    parts: Mapping[str, "Shape"] = field(default_factory=dict)
    item: "Shape | None" = None
    """Of a list, or of a mapping whose keys are free."""
    limits: Mapping[str, float] = field(default_factory=dict)
    is_whole: bool = False
    is_nullable: bool = False
    # These are of a model's property.
    owner: type[BaseModel] | None = None
    name: str = ""
    is_required: bool = False
    default: Any = None

    @property
    def holds_records(self) -> bool:
        return self.item is not None and self.item.kind == "record"

    @property
    def is_leaf(self) -> bool:
        return self.kind != "record" and not self.holds_records

    def at(self, path: Path) -> "Shape | None":
        if not path:
            return self
        fits = isinstance(path[0], int) == (self.kind == "list")
        inner = (self.item if fits else None) or self.parts.get(str(path[0]))
        return inner and inner.at(path[1:])

    def walk(self, value: Any, at: Path = ()) -> Iterator[tuple[Path, "Shape", Any]]:
        """Everything that the value holds, with its place and shape."""
        yield at, self, value
        for step in paths.steps(value):
            if inner := self.at((step,)):
                yield from inner.walk(paths.get(value, (step,)), (*at, step))

    def filled_out(self, value: Any = None) -> dict[str, Any]:
        """A record with the records that it requires, so that their own fields can be asked for."""
        given = value if isinstance(value, dict) else {}
        required = (name for name, p in self.parts.items() if p.kind == "record" and p.is_required)
        return given | {name: self.parts[name].filled_out(given.get(name)) for name in required}


@cache
def of(model: type[BaseModel]) -> Shape:
    parts = {
        name: replace(
            _of(info.annotation, info.metadata),
            owner=model,
            name=name,
            is_required=info.is_required(),
            default=None
            if info.is_required()
            else to_jsonable_python(info.get_default(call_default_factory=True)),
        )
        for name, info in model.model_fields.items()
        if not info.exclude
    }
    return Shape("record", parts=parts)


def _of(hint: Any, metadata: list[Any]) -> Shape:
    origin, inner = get_origin(hint), get_args(hint)
    if origin is Annotated:
        more = (each.metadata if isinstance(each, FieldInfo) else [each] for each in inner[1:])
        return _of(inner[0], [*(note for notes in more for note in notes), *metadata])
    if origin in (Union, UnionType):
        first = next(each for each in inner if each is not NoneType)
        return replace(_of(first, metadata), is_nullable=NoneType in inner)
    if origin is Literal:
        return Shape("choice", options=inner)
    limits = {
        n: v for note in metadata for n in _LIMITS if (v := getattr(note, n, None)) is not None
    }
    if origin in (tuple, list):
        return Shape("list", item=_of(inner[0], []), limits=limits)
    if origin is dict:
        item = _of(inner[1], [])
        if keys := _of(inner[0], []).options:
            return Shape("record", parts={k: replace(item, name=k, is_required=True) for k in keys})
        return Shape("keyed", item=item, limits=limits)
    if isinstance(hint, type) and issubclass(hint, BaseModel):
        return of(hint)
    if hint in (int, float):
        return Shape("number", limits=limits, is_whole=hint is int)
    return Shape("flag" if hint is bool else "text", limits=limits)
