"""The language and theme of the pages, and the support details that every one of them leads to."""

import re
from datetime import timedelta
from typing import Literal

from flask import current_app, g, redirect, request, session, url_for
from pydantic import BaseModel
from werkzeug import Response
from werkzeug.datastructures import LanguageAccept

from engine.locales import TAG, Locale
from lti_tool.reporting.lrs import Lrs
from lti_tool.web.context import filled_in, parsed, services, set_cookie, visit, visit_blueprint

blueprint = visit_blueprint("preferences")

_REMEMBERED = timedelta(days=365)


class Preferences(BaseModel):
    language: Locale | None = None
    theme: Literal["light", "dark"] | None = None


@blueprint.app_template_global()
def preferred(name: str) -> str | None:
    """Kept with a person who is known, and otherwise by their browser."""
    if "author" in g:
        return (g.author.preferences or {}).get(name)
    if "visit" in g and (g.visit.preferences or g.visit.person_id):
        return (g.visit.preferences or {}).get(name)
    return request.cookies.get(f"greenroom_{name}")


@blueprint.app_template_global()
def wanted_locale() -> str:
    """As it was asked for, region and all, since content can be in languages that pages are not."""
    launched = g.visit.locale if "visit" in g else session.get("locale") if "author" in g else None
    asked = (preferred("language"), launched, request.accept_languages.best)
    return next((tag for tag in asked if tag and re.fullmatch(TAG, tag)), "en")


def page_locale() -> str:
    wanted = LanguageAccept([(wanted_locale().replace("_", "-"), 1)])
    return wanted.best_match(current_app.config["LANGUAGES"], default="en")


@blueprint.app_template_global()
def support_details() -> str | None:
    return services().tool.workspaces.support(visit().workspace_id)


@blueprint.app_template_global()
def workspace_lrs() -> Lrs | None:
    return services().tool.workspaces.lrs(visit().workspace_id)


@blueprint.post("/preferences")
def change() -> Response:
    chosen = parsed(Preferences, filled_in()).model_dump()
    services().visits.prefer(visit(), chosen)
    home, back = url_for("learner.prebrief"), request.form.get("back", "")
    response = redirect(back if back.startswith(home) and back.isprintable() else home, 303)
    for name, value in chosen.items() if visit().person_id is None else ():
        set_cookie(response, f"greenroom_{name}", value or "", "/", _REMEMBERED)
    return response
