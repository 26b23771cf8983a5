"""Where an LMS's administrator registers the tool, with an invitation."""

from flask import Blueprint, render_template, request

from engine.errors import Refusal
from lti_tool.lti import registration
from lti_tool.lti.registration import Registration
from lti_tool.services.errors import NotFound
from lti_tool.web import rates
from lti_tool.web.context import filled_in, parsed, services
from lti_tool.web.errors import translated

blueprint = Blueprint("install", __name__, url_prefix="/lti")


def _by_hand(problem: str | None = None) -> str:
    base_url = services().tool.settings.base_url
    urls = registration.tool_urls(base_url)
    return render_template("install.html", urls=urls, base_url=base_url, problem=problem)


@blueprint.get("/register")
def register() -> str:
    """An LMS that opens this registers itself. A person who opens it gets the form."""
    rates.limit(rates.SIGN_INS_BY_ADDRESS)
    asked, tool = request.args, services().tool
    if "openid_configuration" not in asked:
        tool.platforms.check_invitation(asked.get("invitation", ""))
        return _by_hand()
    platform = tool.platforms.accept(
        asked.get("invitation", ""),
        lambda: registration.register(
            tool.settings.base_url, asked["openid_configuration"], asked.get("registration_token")
        ),
    )
    return render_template("installed.html", platform=platform)


@blueprint.post("/register")
def register_by_hand() -> str | tuple[str, int]:
    rates.limit(rates.SIGN_INS_BY_ADDRESS)
    tool = services().tool
    try:
        platform = tool.platforms.accept(
            request.args.get("invitation", ""),
            lambda: registration.vetted(parsed(Registration, filled_in()), tool.settings.base_url),
        )
    except NotFound:
        raise
    except Refusal as refusal:
        return _by_hand(translated(refusal)), 422
    return render_template("installed.html", platform=platform)


@blueprint.get("/canvas.json")
def canvas() -> dict[str, object]:
    return registration.canvas_configuration(services().tool.settings.base_url)
