"""One property as one form control, and back again."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from flask_babel import gettext
from wtforms import (
    BooleanField,
    PasswordField,
    SelectChoice,
    SelectField,
    SelectMultipleField,
    StringField,
    TextAreaField,
)
from wtforms.widgets import NumberInput

from lti_tool.authoring.shapes import Shape
from lti_tool.web.studio.words import Words

Choices = Sequence[tuple[str, str]]
_ONE_LINE = 320


def _line(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_line, value))
    if isinstance(value, bool):
        return str(value).lower()
    text = "" if value is None else str(value)
    return text.removesuffix(".0") if isinstance(value, float) else " ".join(text.splitlines())


def _parsed(shape: Shape, text: str) -> Any:
    """What is no number stays as it was typed, for the model to object to."""
    if shape.kind == "list":
        return [word.strip() for word in text.split(",") if word.strip()]
    if shape.kind == "flag":
        return text == "true"
    with suppress(ValueError):
        if shape.kind == "number" and math.isfinite(number := float(text)):
            return int(number) if number.is_integer() else number
    return text


def _options(labels: dict[str, str]) -> list[Any]:
    return [SelectChoice(value, label) for value, label in labels.items()]


@dataclass(frozen=True)
class Control:
    shape: Shape
    words: Words
    choices: Choices | None

    @property
    def _is_tick(self) -> bool:
        return self.shape.kind == "flag" and not self.shape.is_nullable

    @property
    def _rows(self) -> int:
        is_long = self.shape.kind == "text" and self.shape.limits.get("max_length", 0) > _ONE_LINE
        return self.words.rows or (2 if is_long or self.shape.item else 0)

    def shown(self, value: Any) -> Any:
        value = self.shape.default if value is None else value
        if self._is_tick:
            return value in (True, "true")
        if self.shape.item:
            lines = [_line(each) for each in value] if isinstance(value, list) else []
            return lines if self.choices is not None else "\n".join(lines)
        if self._rows and isinstance(value, str):
            return value.replace("\r\n", "\n")
        return "" if self.words.secret else _line(value)

    def field(self, name: str, value: Any) -> Any:
        shape, shown = self.shape, self.shown(value)
        given = {"label": gettext(self.words.label), "default": shown, "name": name, "id": name}
        if self._is_tick:
            return BooleanField(**given)
        if self.choices is not None:
            # What is no longer on offer stays in sight, so that it can be changed.
            chosen = shown if shape.item else [shown] if shown else []
            choices = dict(self.choices)
            choices |= {each: each[:80] for each in chosen if each not in choices}
            if shape.item:
                return SelectMultipleField(choices=_options(choices), **given)
            blank = {"": gettext(self.words.options.get("", "—"))} if shape.default is None else {}
            return SelectField(choices=_options(blank | choices), **given)
        if shape.kind == "number":
            step = 1 if shape.is_whole else "any"
            return StringField(
                widget=NumberInput(step, shape.limits.get("ge"), shape.limits.get("le")), **given
            )
        if self.words.secret:
            return PasswordField(render_kw={"autocomplete": "new-password"}, **given)
        return (
            TextAreaField(render_kw={"rows": self._rows}, **given)
            if self._rows
            else StringField(**given)
        )

    def sent(self, field: Any) -> Any:
        """In the form of `shown`."""
        if isinstance(field, SelectMultipleField):
            before, ticked = field.default, field.data or []
            return [each for each in dict.fromkeys([*before, *ticked]) if each in ticked]
        if self._is_tick:
            return field.data
        return field.data.replace("\r\n", "\n") if field.raw_data else field.default

    def value(self, sent: Any) -> Any:
        """None where it is left empty, so that its default applies."""
        if self._is_tick:
            return sent
        if self.shape.item:
            lines = sent if isinstance(sent, list) else sent.split("\n")
            items = [_parsed(self.shape.item, line.strip()) for line in lines if line.strip()]
            return items if items or self.shape.default else None
        return _parsed(self.shape, sent) if sent.strip() else None
