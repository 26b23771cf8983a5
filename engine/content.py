"""What all content has: scenarios, evaluators and activities."""

from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    Base64Bytes,
    Field,
    StringConstraints,
    field_validator,
    model_validator,
)

from config.settings import origin
from engine.data import Data, Id, Text, Title
from engine.errors import N_
from engine.faults import Fault, Faulty
from engine.results import exact

Share = Annotated[float, Field(ge=0, le=1)]
Points = Annotated[float, Field(gt=0, le=1000)]
Origin = Annotated[str, AfterValidator(origin)]
Icon = Annotated[str, StringConstraints(min_length=1, max_length=12)]
Colour = Literal["green", "blue", "amber", "rose", "slate"]
AssetId = Annotated[str, StringConstraints(pattern=r"^asset:[0-9a-f]{64}$")]
MAX_ASSET_BYTES = 5_000_000


def asset_id(data: bytes) -> str:
    return f"asset:{sha256(data).hexdigest()}"


class Emblem(Data):
    emoji: Icon
    colour: Colour = "green"


class Document(Data):
    """Markdown for designers and instructors. No learner and no character sees it."""

    title: Title
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=50_000)]


class Reference(Data):
    title: Title
    file: AssetId
    for_learners: bool = False


class Grading(Data):
    """How a rubric is judged, where that differs from the server's own choice."""

    model: Annotated[str, StringConstraints(pattern=r"^[\w.:@/-]{1,100}$")] | None = None
    effort: Literal["low", "medium", "high"] | None = None


class Content(Data):
    kind: str
    format_version: Annotated[int, Field(ge=1, le=1)] = 1
    id: Id
    title: Title
    summary: Text | None = None
    pass_threshold: Annotated[float, Field(ge=0, le=100)] = 70
    allowed_origins: Annotated[tuple[Origin, ...], Field(max_length=50)] = ()
    """The sites whose pages may use its embed key. With none, any may."""
    icon: Emblem | None = None
    documents: Annotated[tuple[Document, ...], Field(max_length=10)] = ()
    references: Annotated[tuple[Reference, ...], Field(max_length=10)] = ()
    assets: Annotated[dict[AssetId, Base64Bytes], Field(max_length=11)] = Field({}, exclude=True)
    """The uploaded files that it names. They travel in a content file, and are stored apart."""

    @field_validator("assets")
    @classmethod
    def _are_what_they_say(cls, assets: dict[str, bytes]) -> dict[str, bytes]:
        for name in (name for name, data in assets.items() if name != asset_id(data)):
            raise Faulty(Fault((name,), N_("This id is not the SHA-256 digest of its file.")))
        return assets

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if problems := dict.fromkeys(self._problems()):
            raise Faulty(*problems)
        return self

    def _problems(self) -> Iterator[Fault]:
        """What is wrong between its parts."""
        yield from ()


def repeated(place: str, ids: Iterable[str]) -> Iterator[str]:
    return (f"{place}: {id_} is used twice" for id_, times in Counter(ids).items() if times > 1)


def weights_off_100(weights: Iterable[float]) -> Iterator[Fault]:
    if (total := sum(map(exact, weights))) != 100:
        message = N_("The weights must total 100, not %(total)g.")
        yield Fault(("criteria",), message, {"total": float(total)})
