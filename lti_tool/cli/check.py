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
@shared.json_flag
def check(files: Sequence[Path], examples: bool, as_json: bool) -> None:
    """Validate content files and run their rule checks."""
    from engine.errors import ContentError
    from engine.faults import Fault
    from engine.play import Finding
    from evaluators import contents

    valid, reports = {}, dict[Path, list[Finding]]()
    for path in shared.chosen(files, examples):
        try:
            valid[path], reports[path] = contents.read(path), []
        except ContentError as error:
            lines = [Fault((), "%(text)s", {"text": line}) for line in str(error).splitlines()]
            reports[path] = [Finding("The file is valid", lines)]
    together = {content.id: content for content in valid.values()}
    reports |= {path: contents.check(content, together) for path, content in valid.items()}
    if as_json:
        shared.print_json(
            [{"file": str(p), "checks": [*map(_as_json, found)]} for p, found in reports.items()]
        )
    else:
        for path, findings in reports.items():
            click.secho(path.name, bold=True)
            for finding in findings:
                _print(finding)
    failed = [
        f"{path.name}: {finding.problems[0]}"
        for path, findings in reports.items()
        for finding in findings
        if finding.problems
    ]
    if failed:
        raise click.ClickException("\n".join(["Some checks failed.", *failed]))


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
