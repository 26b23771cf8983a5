"""Comparing the judge with people's scores, in the terminal."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import UUID

import click

from engine.errors import Refusal
from lti_tool.cli import shared

if TYPE_CHECKING:
    from evaluators.schema import Evaluator
    from lti_tool.services.calibration.bench import Bench, Piece
    from lti_tool.services.calibration.runs import Quote
    from lti_tool.services.tool import Tool

_FAILURES_IN_A_ROW = 3
_AGAIN = "What has been judged is kept: run the same command again to carry on."


@click.command()
@click.argument("rubric")
@click.option(
    "--csv",
    "sheet",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Scored work, as CSV or .xlsx.",
)
@click.option("--out-of", type=click.FloatRange(0.01, 1e6), help="Full marks, for its scores.")
@click.option("--reviews", is_flag=True, help="Use the reviewed attempts from outside any LMS.")
@click.option("--template", is_flag=True, help="Print an empty CSV for this rubric.")
@click.option("--repeats", type=int, default=3, show_default=True, help="Times to judge each.")
@click.option("--model", help="A judge to try in place of the configured one.")
@click.option("--estimate", is_flag=True, help="Say what it would cost, and stop.")
@click.option("--yes", is_flag=True, help="Do not ask before spending.")
@shared.json_flag
def calibrate(
    rubric: str,
    sheet: Path | None,
    out_of: float | None,
    reviews: bool,
    template: bool,
    repeats: int,
    model: str | None,
    estimate: bool,
    yes: bool,
    as_json: bool,
) -> None:
    """Find out whether the judge gives the grades that people gave.

    RUBRIC is an evaluator's file, or the id of a stored or bundled one. With neither --csv nor
    --reviews, the samples that are kept with it are used.
    """
    from lti_tool.authoring.exchange import scored
    from lti_tool.cli import calibration_report as report
    from lti_tool.services.calibration.runs import MOST_REPEATS

    if (sheet and reviews) or not 1 <= repeats <= MOST_REPEATS:
        raise click.UsageError(f"Give one of --csv and --reviews, and 1 to {MOST_REPEATS} repeats.")
    tool = shared.tool()
    bench = _bench(tool, rubric, model)
    if template:
        click.echo(scored.template(bench.rubric), nl=False)
        return
    tool.samples.expire()
    pieces = _from_sheet(bench, sheet, out_of) if sheet else _stored(tool, bench, reviews)
    quote = tool.calibrations.quote(bench, pieces, repeats)
    click.echo(report.of_quote(quote), err=as_json or not estimate)
    if estimate:
        if as_json:
            shared.print_json({"estimate": report.quote_as_json(quote)})
        return
    _ask_first(quote, yes)
    if sheet:
        pieces = tool.samples.hold(bench, [each.sample for each in pieces])
    run_id = tool.calibrations.make(bench, "reviews" if reviews else "samples", pieces, repeats)
    trouble = _judge(tool, bench, run_id)
    run = tool.calibrations.open(bench, run_id)
    since = tool.calibrations.since(bench, run)
    if as_json:
        shared.print_json(report.as_json(quote, run, since))
    elif run.progress.done:
        click.echo("\n".join(report.lines(run, since)))
    if not (progress := run.progress).is_complete:
        raise Refusal(f"Only {progress.done} of {progress.total} are judged. {trouble}\n{_AGAIN}")


def _bench(tool: "Tool", name: str, model: str | None) -> "Bench":
    from evaluators import contents
    from evaluators.schema import Evaluator
    from lti_tool.services.calibration.bench import TERMINAL, Bench
    from lti_tool.services.visits import Visits

    workspace = shared.workspace(tool)
    stored = tool.library.ids(workspace)
    if name in stored and not Path(name).is_file():
        document = tool.library.export(workspace, name)
        if document["kind"] != "evaluator":
            raise Refusal(f"{name} has `kind: {document['kind']}`, and this needs evaluator.")
        if faults := contents.faults(document):
            raise Refusal("\n".join([f"The draft of {name} is not finished:", *map(str, faults)]))
        evaluator = Evaluator.model_validate(document)
    else:
        evaluator = shared.content_file(Path(name), Evaluator)
    if model:
        evaluator = _judged_by(tool, evaluator, model)
    bench = Bench(workspace, TERMINAL + evaluator.id, evaluator)
    if evaluator.id not in stored:
        return bench
    visit = Visits(tool.database, tool.library).reviewing(workspace, evaluator.id)
    return replace(bench, visit=visit, keeps_for=visit.content_id)


def _judged_by(tool: "Tool", evaluator: "Evaluator", model: str) -> "Evaluator":
    from pydantic import ValidationError

    from engine.content import Grading

    if not tool.settings.has_claude:
        raise Refusal("--model needs Claude: set GREENROOM_ANTHROPIC_API_KEY.")
    try:
        grading = Grading(model=model, effort=evaluator.grading.effort)
    except ValidationError:
        raise Refusal(f"{model!r} is not the name of a model.") from None
    return evaluator.model_copy(update={"grading": grading})


def _from_sheet(bench: "Bench", sheet: Path, out_of: float | None) -> list["Piece"]:
    from lti_tool.authoring.exchange import delimited, scored
    from lti_tool.services.calibration.bench import Piece

    with sheet.open("rb") as file:
        read = scored.read(str(sheet), file.read(delimited.MAX_BYTES + 1), bench.rubric, out_of)
    for note in read.notes:
        click.echo(note, err=True)
    return [Piece(sample) for sample in read.samples]


def _stored(tool: "Tool", bench: "Bench", reviews: bool) -> list["Piece"]:
    from lti_tool.services.calibration.collected import Collected
    from lti_tool.services.playing.plans import Plans
    from lti_tool.services.reviewing.reports import Reports

    collected = Collected(tool.database, Reports(tool.database, Plans(tool.library)))
    if pieces := collected.pieces(bench) if reviews else tool.samples.kept(bench):
        return pieces
    lacking = "reviewed attempts from outside an LMS" if reviews else "kept samples"
    raise Refusal(f"{bench.rubric.id} has no {lacking}. Give scored work with --csv.")


def _ask_first(quote: "Quote", yes: bool) -> None:
    """A script has nobody to ask, and has the workspace's budget as its limit."""
    if quote.bill.tokens and not yes and sys.stdin.isatty():
        click.confirm("Go ahead?", abort=True, err=True)


def _judge(tool: "Tool", bench: "Bench", run_id: UUID) -> Refusal | None:
    """Stopping waits for the calls under way, since they are paid for either way."""
    from tqdm import tqdm

    from engine.ai.connect import connect
    from lti_tool.services.calibration.judging import LANES, Judging

    if (begun := tool.calibrations.progress(bench, run_id)).is_complete:
        return None
    judging, stopped = Judging(tool.database, connect(tool.settings)), threading.Event()

    def work(lane: int) -> Refusal | None:
        failures = 0
        while not stopped.is_set():
            try:
                if not judging.step(begun.row, lane):
                    break
            except Refusal as refusal:
                if (failures := failures + 1) == _FAILURES_IN_A_ROW:
                    return refusal
            else:
                failures = 0
                bar.update(max(tool.calibrations.progress(bench, run_id).done - bar.n, 0))
        return None

    bar = tqdm(total=begun.total, initial=begun.done, unit="judgement", disable=None)
    with bar, ThreadPoolExecutor(LANES) as pool:
        try:
            return next(filter(None, list(pool.map(work, range(LANES)))), None)
        except KeyboardInterrupt:
            raise Refusal(f"Stopped. {_AGAIN}") from None
        finally:
            stopped.set()
