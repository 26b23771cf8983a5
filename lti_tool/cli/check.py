"""The command that checks content files."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lti_tool.cli import shared

if TYPE_CHECKING:
    from engine.play import Finding


@click.command()
@shared.files
@shared.examples_flag
@click.option("--live", is_flag=True, help="Then put the cases to the configured model.")
@click.option("--estimate", is_flag=True, help="With --live: stop once the cost is estimated.")
@click.option("--accept", is_flag=True, help="With --live: let all but critical failures pass.")
@shared.json_flag
def check(
    files: Sequence[Path], examples: bool, live: bool, estimate: bool, accept: bool, as_json: bool
) -> None:
    """Validate content and case files, and run their rule checks.

    With --live and no file, it runs the bundled cases: the release gate.
    """
    from config import case_files
    from engine.errors import ContentError
    from engine.faults import Fault
    from engine.play import Finding
    from evaluators import contents
    from evaluators.gate import suites
    from evaluators.gate.cases import Cases

    if (estimate or accept) and not live:
        raise click.UsageError("--estimate and --accept go with --live.")
    examples |= live and not files
    valid, cases, reports = {}, {}, dict[Path, list[Finding]]()
    for path in [*shared.chosen(files, examples), *(case_files() if examples else ())]:
        try:
            found, reports[path] = suites.read(path), []
        except ContentError as error:
            lines = [Fault((), "%(text)s", {"text": line}) for line in str(error).splitlines()]
            reports[path] = [Finding("The file is valid", lines)]
            continue
        if isinstance(found, Cases):
            cases[path] = found
        else:
            valid[path] = found
    together = {content.id: content for content in valid.values()}
    own = {content.id: content for path, content in valid.items() if path in files}
    held = suites.shelf(cases.values(), together | own)
    reports |= {path: contents.check(content, together) for path, content in valid.items()}
    reports |= {path: suites.check(suite, held) for path, suite in cases.items()}
    if not live or any(each.faults for findings in reports.values() for each in findings):
        _report(reports, as_json)
        return

    from lti_tool.cli.live import run

    pairs = ((suite, held[name]) for suite in cases.values() for name in suite.content)
    trials = [trial for pair in pairs for _, trial in suites.trials(*pair)]
    run(trials, is_whole=not files, estimate=estimate, accept=accept, as_json=as_json)


def _report(reports: "dict[Path, list[Finding]]", as_json: bool) -> None:
    if as_json:
        shared.print_json(
            [{"file": str(p), "checks": [*map(_as_json, found)]} for p, found in reports.items()]
        )
    else:
        for path, findings in reports.items():
            click.secho(_name(path), bold=True)
            for finding in findings:
                _print(finding)
    failed = [
        f"{_name(path)}: {finding.problems[0]}"
        for path, findings in reports.items()
        for finding in findings
        if finding.problems
    ]
    if failed:
        raise click.ClickException("\n".join(["Some checks failed.", *failed]))


def _name(path: Path) -> str:
    """A file of cases is often named as its content is."""
    return f"cases/{path.name}" if path.parent.name == "cases" else path.name


def _as_json(finding: "Finding") -> dict[str, object]:
    faults = [
        {"at": fault.at, "message": fault.text, "exchange": [*map(asdict, fault.exchange)]}
        for fault in finding.faults
    ]
    return {"rule": finding.rule, "problems": finding.problems, "faults": faults}


def _print(finding: "Finding") -> None:
    click.echo(f"  {'FAIL' if finding.faults else 'ok  '}  {finding.rule}")
    for fault in finding.faults:
        click.echo(f"          {fault}")
        for line in fault.exchange:
            moves = f" [{', '.join(line.moves)}]" if line.moves else ""
            click.echo(f"            {line.speaker or 'Student'}{moves}: {line.text}")
