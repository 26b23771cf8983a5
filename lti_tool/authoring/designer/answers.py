"""What the model answers with. A format's own schema is too large for structured output."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator

from engine.ai.schemas import TEXT, list_of, one_of, record

Suggestions = Annotated[tuple[str, ...], AfterValidator(lambda all_: all_[:3])]


class Step(BaseModel):
    text: str
    paths: tuple[str, ...]


class Planned(BaseModel):
    reply: str
    title: str
    steps: tuple[Step, ...]
    suggestions: Suggestions = ()


class Edit(BaseModel):
    op: Annotated[Literal["set", "write", "remove"], BeforeValidator(lambda op: str(op).lower())]
    path: str
    value: str = ""


class Built(BaseModel):
    scope: tuple[str, ...]
    edits: tuple[Edit, ...]
    reply: str
    suggestions: Suggestions = ()


_TEXTS = list_of(TEXT)
PLANNED = record(
    reply=TEXT, title=TEXT, steps=list_of(record(text=TEXT, paths=_TEXTS)), suggestions=_TEXTS
)
BUILT = record(
    scope=_TEXTS,
    edits=list_of(record(op=one_of(["set", "write", "remove"]), path=TEXT, value=TEXT)),
    reply=TEXT,
    suggestions=_TEXTS,
)
