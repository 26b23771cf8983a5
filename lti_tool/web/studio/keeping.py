"""Looking after one piece of content: its history, who shares it, copying it and hiding it."""

from flask import redirect, render_template, request, url_for
from flask_babel import gettext
from werkzeug import Response

from lti_tool.web.context import services
from lti_tool.web.studio.context import author, content_blueprint, draft
from lti_tool.web.teaching.instructor import page_number

blueprint = content_blueprint("keeping")


@blueprint.get("/history")
def history() -> str:
    number = page_number()
    edits, has_more = services().tool.shelf.history(author(), draft().row.slug, number)
    page = {"number": number, "has_more": has_more}
    return render_template("studio/history.html", edits=edits, page=page)


@blueprint.post("/restore")
def restore() -> Response:
    number = request.form.get("number", 0, type=int)
    services().tool.drafts.restore(author(), draft().row.slug, number)
    return redirect(url_for(".history"), 303)


@blueprint.get("/sharing")
def sharing() -> str:
    found = services().tool.shelf.sharing(author(), draft().row.slug)
    return render_template("studio/sharing.html", sharing=found)


@blueprint.post("/sharing")
def share() -> Response:
    people, everyone = request.form.getlist("person"), "everyone" in request.form
    services().tool.shelf.share(author(), draft().row.slug, people, everyone)
    return redirect(url_for(".sharing", done="saved"), 303)


@blueprint.post("/duplicate")
def duplicate() -> Response:
    title = gettext("%(title)s (copy)", title=draft().row.title[:180])
    copy = services().tool.drafts.create(author(), draft().document | {"id": None, "title": title})
    return redirect(url_for("studio.design.page", slug=copy.row.slug), 303)


@blueprint.post("/hide")
def hide() -> Response:
    hidden = "hidden" in request.form
    services().tool.shelf.hide(author(), draft().row.slug, hidden)
    return redirect(url_for("studio.library.page", done="hidden" if hidden else "shown"), 303)
