"""The library: what an author can open, and the ways to begin something new."""

from flask import redirect, render_template, request, session, url_for
from flask_babel import gettext
from werkzeug import Response

from lti_tool.authoring import blanks
from lti_tool.services.errors import NotFound
from lti_tool.web.context import filled_in, parsed, services
from lti_tool.web.preferences import Preferences
from lti_tool.web.studio.context import author, studio_blueprint
from lti_tool.web.teaching.instructor import page_number

blueprint = studio_blueprint("library")

_PAGE = 50


@blueprint.get("/")
def page() -> str:
    shelf, show, number = services().tool.shelf, request.args.get("state", ""), page_number()
    rows = [
        row
        for row in shelf.listing(author(), request.args.get("name", ""))
        if row.is_hidden == (show == "hidden") and show in ("", "hidden", row.kind)
    ]
    shown = rows[(number - 1) * _PAGE : number * _PAGE]
    return render_template(
        "studio/library.html",
        rows=shown,
        icons=shelf.icons(shown),
        page={"number": number, "has_more": len(rows) > number * _PAGE},
    )


@blueprint.post("/new")
def create() -> Response:
    if (kind := request.form.get("kind")) not in blanks.KINDS:
        raise NotFound
    title = " ".join(request.form.get("title", "").split()) or gettext("Untitled")
    made = services().tool.drafts.create(author(), blanks.blank(kind, title))
    return redirect(url_for("studio.design.page", slug=made.row.slug), 303)


@blueprint.post("/preferences")
def prefer() -> Response:
    services().tool.authors.prefer(author(), parsed(Preferences, filled_in()).model_dump())
    return redirect(url_for(".page"), 303)


@blueprint.post("/sign-out")
def sign_out() -> Response:
    if account := services().tool.accounts.signed_in(session.get("stamp", "")):
        services().tool.accounts.sign_out(account)
    session.clear()
    return redirect(url_for("staff.sign_in"), 303)
