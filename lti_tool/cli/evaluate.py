"""Judging written work in the terminal. Nothing is stored."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import click

from engine.errors import Refusal
from lti_tool.cli import shared

if TYPE_CHECKING:
    from engine.ai.door import Models
    from evaluators.evaluation import Evaluation
    from evaluators.schema import Evaluator
    from evaluators.sheets import Row

AT_ONCE = 8
_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("file", type=_FILE)
@click.option("--field", "fields", multiple=True, metavar="KEY=TEXT", help="One field of the work.")
@click.option("--csv", "sheet", type=_FILE, help="Many submissions: a row each, a column a field.")
@click.option("--output", type=click.File("wb"), default="-", help="For the results of --csv.")
@click.option("--locale", default="en", show_default=True, help="The language of the feedback.")
@shared.json_flag
def evaluate(
    file: Path,
    fields: Sequence[str],
    sheet: Path | None,
    output: BinaryIO,
    locale: str,
    as_json: bool,
) -> None:
    """Judge work by the evaluator in FILE, or by the bundled example of that name."""
    from engine.ai.connect import connect
    from evaluators import sheets
    from evaluators.schema import Evaluator

    if bool(fields) == bool(sheet) or not all("=" in field for field in fields):
        raise click.UsageError("Give either --field KEY=TEXT, once for each field, or --csv FILE.")
    evaluator = shared.content_file(file, Evaluator)
    if sheet:
        rows = sheets.read(sheet, evaluator)
        _many(evaluator, rows, connect(shared.settings()), locale, output, as_json)
        return
    work = {key: text for key, _, text in (field.partition("=") for field in fields)}
    result = _judged(evaluator, work, connect(shared.settings()), locale)
    if as_json:
        shared.print_json(_as_json(evaluator, result))
    else:
        shared.print_result(result)


def _judged(
    evaluator: "Evaluator", sent: dict[str, str], models: "Models", locale: str
) -> "Evaluation":
    from evaluators import evaluate, submission

    work = submission.merged(evaluator, {}, sent)
    submission.check_complete(evaluator, work)
    return evaluate.evaluate(evaluator, evaluate.sources(evaluator, work), models, locale)


def _as_json(evaluator: "Evaluator", result: "Evaluation") -> dict[str, object]:
    from evaluators.reply import Reply

    return Reply.of(evaluator, result).model_dump(mode="json")


def _many(
    evaluator: "Evaluator",
    rows: Sequence["Row"],
    models: "Models",
    locale: str,
    output: BinaryIO,
    as_json: bool,
) -> None:
    """A row that is refused says why in the results, and the others go on."""
    from tqdm import tqdm

    from evaluators import sheets

    def judge(row: "Row") -> "Evaluation | Refusal":
        try:
            return _judged(evaluator, row.work, models, locale)
        except Refusal as refusal:
            return refusal

    pool = ThreadPoolExecutor(AT_ONCE)
    try:
        results = list(tqdm(pool.map(judge, rows), total=len(rows), unit="row", disable=None))
    finally:
        pool.shutdown(cancel_futures=True)
    lines: list[dict[str, Any]] = []
    for row, result in zip(rows, results, strict=True):
        if isinstance(result, Refusal):
            found: Mapping[str, object] = {"status": "refused", "problem": str(result)}
        else:
            found = _as_json(evaluator, result) if as_json else sheets.result_cells(result)
        given = row.others | row.work
        # The results' own names win, so a column that has one of them is renamed and kept.
        taken = {"status", "problem", "score", "passed", "feedback", *found}
        lines.append({f"given {k}" if k in taken else k: v for k, v in given.items()} | dict(found))
    output.write(shared.as_json(lines) if as_json else sheets.write(lines))
    refused = [
        f"line {row.line}: {r}"
        for row, r in zip(rows, results, strict=True)
        if isinstance(r, Refusal)
    ]
    if refused:
        raise Refusal("\n".join([f"{len(refused)} of {len(rows)} rows were not judged.", *refused]))


@click.command()
@click.argument("file", type=_FILE)
@click.option("--json", is_flag=True, expose_value=False, hidden=True)
def assess(file: Path) -> None:
    """Print the assessment of a certesian.assessment.v1.2 envelope, as JSON.

    If FILE also has `judgements`, they are checked and no model is called.
    """
    from engine import files
    from engine.ai.connect import connect
    from evaluators import judge
    from evaluators.contract import Checker, Given

    given = files.read(file, Given.model_validate)
    if given.judgements is None:
        assessment = judge.assess(given, connect(shared.settings()))
    else:
        assessment = Checker(given).assess(given.judgements)
    shared.print_json(assessment.model_dump(mode="json"))
