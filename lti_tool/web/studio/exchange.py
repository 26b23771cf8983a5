"""One draft as a file to download, and files brought into it."""

from io import BytesIO

from flask import g, redirect, render_template, request, send_file, url_for
from werkzeug import Response

from lti_tool.authoring.exchange.outgoing import WRITERS
from lti_tool.authoring.exchange.tables import Remark
from lti_tool.services.studio import exchange
from lti_tool.web.context import services
from lti_tool.web.studio.context import author, content_blueprint, draft
from lti_tool.web.studio.importing import brought, takes_an_import

blueprint = content_blueprint("exchange", "/exchange")


@blueprint.get("")
def page() -> str:
    return render_template("studio/exchange.html")


@blueprint.get("/download.<any(json, yaml, xlsx):form>")
def download(form: str) -> Response:
    row = draft().row
    data = WRITERS[form](services().tool.library.export(row.workspace_id, row.slug))
    response = send_file(BytesIO(data), as_attachment=True, download_name=f"{row.slug}.{form}")
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.post("")
@takes_an_import
def bring() -> str | tuple[str, int]:
    before = draft().document
    try:
        g.draft = exchange.into(services().tool, author(), draft(), file := brought())
    except Remark as refusal:
        return render_template("studio/exchange.html", refusal=refusal), 422
    changed = draft().document != before
    return render_template("studio/exchange.html", done=True, changed=changed, notes=file.remarks)


@blueprint.post("/undo")
def undo() -> Response:
    revision = request.form.get("revision", 0, type=int)
    services().tool.drafts.step(author(), draft().row.slug, back=True, base=revision)
    return redirect(url_for(".page", done="undone"), 303)
