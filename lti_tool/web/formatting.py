"""Filters and names for templates."""

from datetime import datetime

from babel import Locale
from flask import Blueprint
from flask_babel import format_datetime, format_percent, get_locale, gettext
from pydantic_core import to_jsonable_python

from engine import guardrails
from engine.results import rounded_down
from evaluators.activity import threshold
from evaluators.schema import readable
from lti_tool.web import markup

blueprint = Blueprint("formatting", __name__)
blueprint.add_app_template_global(get_locale)
blueprint.add_app_template_filter(readable)
blueprint.add_app_template_filter(zip)
blueprint.add_app_template_filter(markup.formatted)
blueprint.add_app_template_filter(markup.markdown)
blueprint.add_app_template_filter(to_jsonable_python, "plain")
blueprint.add_app_template_global(Locale.parse, "locale_of")
blueprint.add_app_template_global(threshold)
blueprint.add_app_template_global(guardrails.NAMES.get, "boundary_name")


@blueprint.app_template_filter()
def percent(score: float | None) -> str:
    if score is None:
        return ""
    return str(format_percent(rounded_down(score) / 100, "#.#%"))


@blueprint.app_template_filter()
def moment(at: datetime) -> str:
    return f"{format_datetime(at, 'd MMM y, HH:mm')} UTC"


@blueprint.app_template_filter()
def translated(text: str) -> str:
    """For text held in a variable. Jinja's own `_` would trust it as markup."""
    return str(gettext(text))
