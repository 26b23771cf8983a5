"""Calibration's pages, which the Studio and a course's instructors both have."""

from collections.abc import Callable
from typing import Annotated, Any
from uuid import UUID

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask_babel import gettext
from pydantic import BaseModel, Field
from werkzeug import Response

from evaluators.calibration import words
from evaluators.calibration.measures import Measures, measure
from lti_tool.services.calibration import sources
from lti_tool.services.calibration.bench import Bench, Purpose
from lti_tool.services.calibration.runs import EMBEDDED, MOST_REPEATS
from lti_tool.web.context import Remark, parsed, services, visit, visit_blueprint

blueprint = visit_blueprint("calibration", "/class/calibration", role="instructor")
blueprint.add_app_template_filter(words.strength)


class Order(BaseModel):
    purpose: Purpose
    repeats: Annotated[int, Field(ge=1, le=MOST_REPEATS)] = 3

    @property
    def times(self) -> int:
        return 1 if self.purpose == "regrade" else self.repeats


class Why(BaseModel):
    reason: Remark = ""


@blueprint.app_template_filter()
def as_a_report(found: Measures) -> words.Words:
    return words.in_words(found, gettext)


def bench() -> Bench:
    found: Bench = g.bench
    return found


def _shown(name: str, **values: Any) -> str:
    return render_template(f"calibration/{name}.html", bench=bench(), embedded=EMBEDDED, **values)


def _to_run(run_id: UUID, **values: Any) -> Response:
    return redirect(url_for(".run", run_id=run_id, **values), 303)


def page(**values: Any) -> str:
    recorded = services().collected.recorded(bench(), ("scenario", "evaluator"))
    return _shown(
        "page",
        samples=services().tool.samples.kept(bench()),
        rated=sum(map(len, recorded.values())),
        runs=services().tool.calibrations.listing(bench()),
        **values,
    )


def recorded() -> str:
    found = services().collected.recorded(bench(), ("scenario", "evaluator"))
    return _shown("recorded", by_part={kind: measure(cases) for kind, cases in found.items()})


def estimate() -> str:
    order = parsed(Order, request.args.to_dict())
    pieces = sources.pieces(services(), bench(), order.purpose)
    quote = services().tool.calibrations.quote(bench(), pieces, order.times)
    return _shown("estimate", order=order, quote=quote, most_repeats=MOST_REPEATS)


def start() -> Response:
    order = parsed(Order, request.form.to_dict())
    pieces = sources.pieces(services(), bench(), order.purpose)
    return carry_on(services().tool.calibrations.make(bench(), order.purpose, pieces, order.times))


def run(run_id: UUID) -> str:
    runs = services().tool.calibrations
    if (going := runs.progress(bench(), run_id)).is_running:
        return _shown("run", progress=going)
    found = runs.open(bench(), run_id)
    if going.row.purpose == "regrade":
        preview = services().regrading.preview(bench(), found)
        return _shown("regrade", progress=found.progress, preview=preview)
    since = runs.since(bench(), found)
    return _shown("run", progress=found.progress, found=found.measures, since=since)


def progress(run_id: UUID) -> dict[str, object]:
    going = services().tool.calibrations.progress(bench(), run_id)
    return {
        "running": going.is_running,
        "done": going.done,
        "words": gettext("%(some)d of %(all)d", some=going.done, all=going.total),
        "problem": gettext(going.row.problem) if going.row.problem else "",
    }


def carry_on(run_id: UUID) -> Response:
    services().calibrating.carry_on(bench(), run_id)
    services().worker.nudge()
    return _to_run(run_id)


def pause(run_id: UUID) -> Response:
    services().calibrating.pause(bench(), run_id)
    return _to_run(run_id)


def apply(run_id: UUID) -> Response:
    found = services().tool.calibrations.open(bench(), run_id)
    count = services().regrading.apply(bench(), found, parsed(Why, request.form.to_dict()).reason)
    services().worker.nudge()
    return _to_run(run_id, regraded=count)


def add_pages(to: Blueprint, frame: str, bench_of: Callable[[], Bench]) -> None:
    @to.before_request
    def set_up() -> None:
        g.frame, g.bench = frame, bench_of()

    to.get("")(page)
    to.get("/reviews")(recorded)
    to.get("/estimate")(estimate)
    to.post("/runs")(start)
    to.get("/runs/<uuid:run_id>")(run)
    to.get("/runs/<uuid:run_id>/progress")(progress)
    to.post("/runs/<uuid:run_id>/carry-on")(carry_on)
    to.post("/runs/<uuid:run_id>/pause")(pause)
    to.post("/runs/<uuid:run_id>/apply")(apply)


add_pages(blueprint, "instructor.html", lambda: sources.in_course(services(), visit()))
