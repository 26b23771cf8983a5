"""The authoring kit's one page."""

from collections.abc import Iterable
from uuid import uuid4

from flask import redirect, render_template, request, session, url_for
from flask_babel import lazy_gettext
from flask_wtf import FlaskForm
from werkzeug import Response
from wtforms import HiddenField, StringField, TextAreaField

from engine.conversation.kit import answers, checks
from engine.conversation.kit.build import build
from engine.faults import Fault
from lti_tool.web.context import services
from lti_tool.web.studio.context import author, studio_blueprint

blueprint = studio_blueprint("kit", "/kit")


class KitForm(FlaskForm):  # type: ignore[misc]
    sheet = HiddenField(default=lambda: uuid4().hex)
    """Tells the browser which of the answers that it has kept are now a draft."""
    name = StringField(lazy_gettext("The character’s name"))
    role = StringField(lazy_gettext("Their job or role"))
    manner = TextAreaField(lazy_gettext("How they speak"))
    student = TextAreaField(lazy_gettext("Who the student plays"))
    title = StringField(lazy_gettext("Title"))
    situation = TextAreaField(lazy_gettext("What the student is told"))
    opening = StringField(lazy_gettext("The character’s first line"))
    pattern = TextAreaField(lazy_gettext("The visible pattern"))
    cause = TextAreaField(lazy_gettext("The hidden cause"))
    own_fix = TextAreaField(lazy_gettext("Their own fix"))
    early_fix = TextAreaField(lazy_gettext("The fix they suggest if asked too early"))
    proposal = TextAreaField(lazy_gettext("Their proposal, with a time"))

    @property
    def written(self) -> dict[str, str]:
        texts = {key: (self[key].data or "").strip() for key in answers.Answers.model_fields}
        return {key: text.replace("\r\n", "\n") for key, text in texts.items() if text}


@blueprint.get("")
def page() -> str:
    return _shown(KitForm(obj=answers.example() if "example" in request.args else None))


@blueprint.post("")
def create() -> Response | tuple[str, int]:
    form = KitForm()
    refusals, warnings = [*checks.refusals(form.written)], [*checks.warnings(form.written)]
    if refusals or (warnings and "anyway" not in request.form):
        return _shown(form, refusals, warnings), 422
    made = services().tool.drafts.create(author(), build(answers.Answers(**form.written)))
    session["kit_built"] = form.sheet.data[:32]
    return redirect(url_for("studio.testing.page", slug=made.row.slug), 303)


def _shown(form: KitForm, refusals: Iterable[Fault] = (), warnings: Iterable[Fault] = ()) -> str:
    return render_template(
        "studio/kit.html",
        form=form,
        refusals=refusals,
        warnings=warnings,
        model=answers.Answers.model_fields,
    )
