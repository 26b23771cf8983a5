"""What all content has: scenarios, evaluators and activities."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from config.settings import origin
from engine.data import Data, Id, Text, Title

Share = Annotated[float, Field(ge=0, le=1)]
Points = Annotated[float, Field(gt=0, le=1000)]
Origin = Annotated[str, AfterValidator(origin)]


class Content(Data):
    kind: str
    format_version: Annotated[int, Field(ge=1, le=1)] = 1
    id: Id
    title: Title
    summary: Text | None = None
    pass_threshold: Annotated[float, Field(ge=0, le=100)] = 70
    allowed_origins: Annotated[tuple[Origin, ...], Field(max_length=50)] = ()
    """The sites whose pages may use its embed key. With none, any may."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if problems := list(self._problems()):
            raise ValueError("; ".join(problems))
        return self

    def _problems(self) -> Iterator[str]:
        """What is wrong between its parts."""
        yield from ()


def repeated(place: str, ids: Iterable[str]) -> Iterator[str]:
    return (f"{place}: {id_} is used twice" for id_, times in Counter(ids).items() if times > 1)
