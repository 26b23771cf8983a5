"""The forms in which an author speaks to the AI designer."""

from datetime import timedelta
from itertools import starmap
from typing import Any

from babel import Locale
from flask_babel import get_locale, lazy_gettext
from flask_wtf import FlaskForm
from wtforms import (
    MultipleFileField,
    RadioField,
    SelectChoice,
    SelectField,
    StringField,
    TextAreaField,
)
from wtforms.validators import DataRequired, Length

from engine.ai.catalogue import MODELS
from engine.content import Grading
from engine.errors import Refusal
from lti_tool.authoring.designer import references
from lti_tool.authoring.designer.brief import Brief
from lti_tool.services.allowances import Rate
from lti_tool.web import errors, rates
from lti_tool.web.studio.context import author

MAX_MESSAGE = 4000
MAX_UPLOAD = 4 * references.MAX_BYTES
_REQUESTS = Rate(60, timedelta(hours=1))
_LANGUAGES = "ar cs cy da de el en es fi fr he hi id it ja ko nb nl pl pt ro ru sv th tr uk vi zh"


def count_request() -> None:
    rates.limit(_REQUESTS, author().id)


class Asking(FlaskForm):  # type: ignore[misc]
    class Meta:
        csrf = False
        """Every request to the Studio has been checked already."""

    message = TextAreaField(
        validators=[
            DataRequired(lazy_gettext("Say what you would like.")),
            Length(
                max=MAX_MESSAGE,
                message=lazy_gettext("This is too long. Attach the long part as a reference."),
            ),
        ]
    )
    files = MultipleFileField(
        lazy_gettext("Attach documents"),
        description=lazy_gettext(
            "PDF, Word, Markdown, text, HTML, CSV, JSON, XML or YAML, up to 5 MB each. "
            "Their text is sent to the model, and students never see it."
        ),
        render_kw={"accept": ",".join(references.EXTENSIONS)},
    )
    model = SelectField(
        lazy_gettext("Model"),
        default="",
        choices=[
            SelectChoice("", lazy_gettext("Automatic")),
            *(SelectChoice(id_, m.name) for id_, m in MODELS.items()),
        ],
    )
    effort = SelectField(
        lazy_gettext("Reasoning effort"),
        default="low",
        choices=[
            SelectChoice("low", lazy_gettext("Low (quickest)")),
            SelectChoice("medium", lazy_gettext("Medium")),
            SelectChoice("high", lazy_gettext("High (slowest)")),
        ],
    )

    @property
    def using(self) -> Grading:
        return Grading(model=self.model.data or None, effort=self.effort.data)

    def sources(self) -> list[references.Source] | None:
        """What was attached, or None if the form has errors, which are put beside its fields."""
        if not self.validate():
            return None
        count_request()
        files = [each for each in self.files.data or () if getattr(each, "filename", None)]
        try:
            references.refuse_too_many(len(files))
            return [references.read(each.filename, each.read()) for each in files]
        except Refusal as refusal:
            self.files.errors = [errors.translated(refusal)]
            return None


class Composer(Asking):
    mode = RadioField(
        default="build",
        choices=[
            SelectChoice("plan", lazy_gettext("Plan")),
            SelectChoice("build", lazy_gettext("Build")),
        ],
    )
    focus = StringField(default="")


class Briefing(Asking):
    type = SelectField(lazy_gettext("Kind"), default="simulation")
    setting = SelectField(
        lazy_gettext("Setting"),
        default="role_play",
        choices=[
            SelectChoice("role_play", lazy_gettext("Role-play: coaching, sales, service")),
            SelectChoice("medical", lazy_gettext("Medical: with findings and results")),
        ],
    )
    language = SelectField(lazy_gettext("Language"), default=lambda: get_locale().language)
    stages = SelectField(
        lazy_gettext("Stages"),
        default="",
        choices=[
            SelectChoice("", lazy_gettext("Let the AI decide")),
            *(SelectChoice(str(n)) for n in range(1, 11)),
        ],
    )
    existing = SelectField(lazy_gettext("Something from your library"), default="")
    use = RadioField(
        default="reference",
        choices=[
            SelectChoice("reference", lazy_gettext("As a reference only")),
            SelectChoice("copy", lazy_gettext("As a working copy to change")),
        ],
    )

    def __init__(self, library: list[tuple[str, str]], **options: Any) -> None:
        super().__init__(**options)
        self.type.choices = [
            SelectChoice("simulation", lazy_gettext("Simulation")),
            SelectChoice("conversation", lazy_gettext("Conversation")),
            SelectChoice("tree", lazy_gettext("Branching tree")),
            SelectChoice("station", lazy_gettext("Clinical station")),
            SelectChoice("evaluator", lazy_gettext("Written work")),
        ]
        names = (
            SelectChoice(tag, Locale(tag).get_display_name(get_locale()))
            for tag in _LANGUAGES.split()
        )
        self.language.choices = sorted(names, key=lambda each: each.label)
        self.existing.choices = [
            SelectChoice("", lazy_gettext("Nothing")),
            *starmap(SelectChoice, library),
        ]

    @property
    def brief(self) -> Brief:
        return Brief.model_validate({name: self[name].data or None for name in Brief.model_fields})
