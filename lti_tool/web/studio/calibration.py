"""Calibration in the Test stage, where samples are kept with a rubric."""

from io import BytesIO
from uuid import UUID

from flask import redirect, request, send_file, url_for
from pydantic import BaseModel
from werkzeug import Response

from engine.errors import N_, Refusal
from lti_tool.authoring.exchange import delimited, scored
from lti_tool.authoring.exchange.tables import Remark
from lti_tool.services.calibration import sources
from lti_tool.web.context import filled_in, parsed, services
from lti_tool.web.studio.context import author, content_blueprint, draft, takes_files
from lti_tool.web.teaching.calibration import add_pages, bench, page

blueprint = content_blueprint("calibration", "/test/calibration")
add_pages(
    blueprint, "studio/content.html", lambda: sources.in_studio(services(), author(), draft())
)


class Removal(BaseModel):
    sample: UUID | None = None


@blueprint.get("/template.csv")
def template() -> Response:
    sheet, name = BytesIO(scored.template(bench().rubric)), f"{draft().row.slug}-samples.csv"
    return send_file(sheet, "text/csv", as_attachment=True, download_name=name)


@blueprint.post("/samples")
@takes_files(delimited.MAX_BYTES + 100_000)
def keep() -> str | tuple[str, int]:
    if not (file := request.files.get("file")):
        raise Refusal(N_("Choose a file first."))
    try:
        read = scored.read(file.filename or "", file.read(), bench().rubric)
    except Remark as refusal:
        return page(refusal=refusal), 422
    services().tool.samples.keep(bench(), read.samples, invented="invented" in request.form)
    return page(read=read)


@blueprint.post("/samples/remove")
def remove() -> Response:
    services().tool.samples.remove(bench(), parsed(Removal, filled_in()).sample)
    return redirect(url_for(".page"), 303)
