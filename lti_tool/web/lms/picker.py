"""Deep linking: an instructor chooses activities for a course, and how they count."""

from flask import g, render_template, request

from config.settings import site_of
from engine.errors import Refusal
from lti_tool.lti.deep_linking import Picking
from lti_tool.reporting.policy import Policy
from lti_tool.web.context import services, visit, visit_blueprint
from lti_tool.web.errors import status_of, translated
from lti_tool.web.teaching.link_settings import sent_policy

blueprint = visit_blueprint("picker", "/choose", picking=True)


@blueprint.get("")
def choose(problem: str | None = None) -> str:
    scores_allowed = services().links.scores_allowed(visit())
    library, workspace = services().tool.library, visit().workspace_id
    return render_template(
        "picker.html",
        catalogue={content.id: content for content in library.catalogue(workspace)},
        offered=library.catalogue(workspace, hidden_too=False),
        many=Picking.model_validate(visit().picking).settings.accept_multiple,
        policy=Policy(grade="percentage" if scores_allowed else "completion"),
        scores_allowed=scores_allowed,
        problem=problem,
    )


@blueprint.post("")
def add() -> str | tuple[str, int]:
    try:
        answer = services().links.pick(visit(), request.form.getlist("content"), sent_policy())
    except Refusal as refusal:
        return choose(translated(refusal)), status_of(refusal)
    url = Picking.model_validate(visit().picking).settings.deep_link_return_url
    # The LMS may send the browser on to another of its hosts.
    g.policy = {"form-action": [site_of(url), "https:"]}
    return render_template("picked.html", url=url, answer=answer)
