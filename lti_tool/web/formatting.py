"""Filters and names for templates."""

import math

from flask import Blueprint
from flask_babel import format_percent, get_locale, gettext

from engine import guardrails

blueprint = Blueprint("formatting", __name__)
blueprint.add_app_template_global(get_locale)
blueprint.add_app_template_global(guardrails.NAMES.get, "boundary_name")


@blueprint.app_template_filter()
def percent(score: float) -> str:
    """Rounded down, so that a score just short of a threshold never looks as if it met it."""
    return str(format_percent(math.floor(round(score * 10, 6)) / 1000, "#.#%"))


@blueprint.app_template_filter()
def translated(text: str) -> str:
    """For text held in a variable. Jinja's own `_` would trust it as markup."""
    return str(gettext(text))
