"""A review by someone whom a learner has sent a link. That may be anyone, so nothing is kept."""

from flask import Blueprint, g, render_template

from lti_tool.web import rates
from lti_tool.web.context import services
from lti_tool.web.teaching import review_form

blueprint = Blueprint("facilitator", __name__, url_prefix="/r/<secret>")


@blueprint.before_request
def unframed_and_unhurried() -> None:
    g.policy = {"frame-ancestors": ["'none'"]}
    rates.limit(rates.ONE_ADDRESS)


@blueprint.get("")
def blind(secret: str) -> str:
    return render_template("blind.html", report=services().flags.shared(secret), skip=None)


@blueprint.post("")
def compare(secret: str) -> str:
    shown = review_form.as_corrected(services().flags.shared(secret), by_anyone=True)
    return render_template("facilitator.html", **shown, blind=review_form.blind_ratings())
