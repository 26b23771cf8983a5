"""The Publish stage."""

from uuid import uuid4

from flask import redirect, render_template, request, url_for
from pydantic import BaseModel
from werkzeug import Response

from engine.errors import Refusal
from lti_tool.authoring import cost
from lti_tool.authoring.integration import agent, snippets, storyline
from lti_tool.services.admin.workspaces import Tokens
from lti_tool.services.studio.publishing import Publishing
from lti_tool.web.context import filled_in, parsed, services
from lti_tool.web.errors import status_of, translated
from lti_tool.web.studio.context import author, content_blueprint, draft

blueprint = content_blueprint("publishing", "/publish")


class KeyChange(BaseModel):
    enabled: bool | None = None
    monthly_tokens: Tokens | None = None
    rotate: bool = False


def _publishing() -> Publishing:
    return Publishing(services().tool, author(), draft())


def _done(what: str, anchor: str | None = None) -> Response:
    return redirect(url_for(".page", done=what, _anchor=anchor), 303)


@blueprint.get("")
def page(problem: str | None = None) -> str:
    publication, uses = _publishing().publication(), {}
    if publication:
        uses = {
            "guide": storyline.guide(publication.offer),
            "iframe": snippets.iframe(publication.offer),
            "api_example": snippets.api_example(publication.offer, uuid4()),
            "agent_prompt": agent.prompt(publication.offer),
        }
    return render_template(
        "studio/publishing/page.html",
        readiness=_publishing().readiness(),
        publication=publication,
        has_model=services().tool.settings.has_claude,
        field_words=cost.FIELD_WORDS,
        problem=problem,
        **uses,
    )


@blueprint.post("")
def publish() -> Response | tuple[str, int]:
    try:
        revision = request.form.get("revision", 0, type=int)
        services().tool.drafts.publish(author(), draft().row.slug, revision)
    except Refusal as refusal:
        return page(translated(refusal)), status_of(refusal)
    return _done("published")


@blueprint.post("/key")
def change_key() -> Response:
    change = parsed(KeyChange, filled_in())
    services().tool.library.change_key(author().workspace_id, draft().row.slug, **dict(change))
    return _done("rotated" if change.rotate else "key", "key")


@blueprint.post("/form")
def turn_form_on() -> Response:
    is_on = _publishing().turn_form_on(request.form.get("evaluator", ""))
    return _done("form" if is_on else "form_drafted", "hosted")


@blueprint.post("/sign-off")
def sign_off() -> Response:
    _publishing().sign_off(request.form.get("version", 0, type=int))
    services().worker.nudge()
    return _done("signed")
