"""Where the AI designer starts: a brief, with its settings and references."""

from flask import redirect, render_template, request, url_for
from werkzeug import Response

from engine.errors import Refusal
from lti_tool.services.studio.design_records import Request
from lti_tool.web import errors
from lti_tool.web.context import services
from lti_tool.web.studio.context import author, studio_blueprint, takes_files
from lti_tool.web.studio.design_forms import MAX_UPLOAD, Briefing

blueprint = studio_blueprint("briefing", "/briefing")


@blueprint.route("", methods=["GET", "POST"])
@takes_files(MAX_UPLOAD)
def page() -> Response | tuple[str, int]:
    designs, shelf = services().designs, services().tool.shelf.listing(author())
    form = Briefing([(row.slug, row.title) for row in shelf if row.kind != "activity"])
    problem, status = None, 422 if request.method == "POST" else 200
    try:
        if request.method == "POST" and (sources := form.sources()) is not None:
            started = designs.start(
                author(),
                form.brief,
                Request(message=form.message.data, mode="plan", using=form.using),
                sources,
                form.existing.data,
                as_copy=form.use.data == "copy",
            )
            return redirect(url_for("studio.designing.page", design_id=started), 303)
    except Refusal as refusal:
        problem, status = errors.translated(refusal), errors.status_of(refusal)
    shown = {"unbuilt": designs.unbuilt(author()), "has_model": designs.asker is not None}
    return render_template("studio/briefing.html", form=form, problem=problem, **shown), status
