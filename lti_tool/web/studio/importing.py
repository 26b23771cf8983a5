"""New drafts from a file or a pasted table."""

from flask import render_template, request
from flask_babel import gettext

from engine import files
from lti_tool.authoring.exchange import incoming
from lti_tool.authoring.exchange.tables import Remark
from lti_tool.services.studio import exchange
from lti_tool.web.context import services
from lti_tool.web.studio.context import author, studio_blueprint, takes_files

blueprint = studio_blueprint("importing", "/import")

# The form's other parts come with the file.
takes_an_import = takes_files(files.MAX_BYTES + 100_000)


def brought() -> incoming.Incoming:
    if file := request.files.get("file"):
        return incoming.from_file(file.filename or "", file.read())
    title = request.form.get("title", "").strip() or gettext("Rubric")
    return incoming.pasted(gettext("Your table"), request.form.get("table", "").encode(), title)


@blueprint.app_template_filter()
def worded(remark: Remark) -> str:
    return remark.worded(gettext)


@blueprint.get("")
def page() -> str:
    return render_template("studio/importing.html")


@blueprint.post("")
@takes_an_import
def bring() -> str | tuple[str, int]:
    try:
        made = exchange.as_new(services().tool, author(), file := brought())
    except Remark as refusal:
        return render_template("studio/importing.html", refusal=refusal), 422
    return render_template("studio/imported.html", made=made, notes=file.remarks)
