"""The command that checks content files."""

from collections.abc import Sequence
from pathlib import Path

import click

from lti_tool.cli import shared


@click.command()
@shared.files
@shared.examples_flag
@shared.json_flag
def check(files: Sequence[Path], examples: bool, as_json: bool) -> None:
    """Validate content files and run their rule checks."""
    from engine.errors import ContentError
    from engine.play import Finding
    from evaluators import contents

    valid, reports = {}, dict[Path, list[Finding]]()
    for path in shared.chosen(files, examples):
        try:
            valid[path], reports[path] = contents.read(path), []
        except ContentError as error:
            reports[path] = [Finding("The file is valid", str(error).splitlines())]
    together = {content.id: content for content in valid.values()}
    reports |= {path: contents.check(content, together) for path, content in valid.items()}
    if as_json:
        shared.print_json(
            [{"file": str(p), "checks": [vars(f) for f in found]} for p, found in reports.items()]
        )
    else:
        for path, findings in reports.items():
            click.secho(path.name, bold=True)
            for finding in findings:
                click.echo(f"  {'FAIL' if finding.problems else 'ok  '}  {finding.rule}")
                for problem in finding.problems:
                    click.echo(f"          {problem}")
    failed = [
        f"{path.name}: {finding.problems[0]}"
        for path, findings in reports.items()
        for finding in findings
        if finding.problems
    ]
    if failed:
        raise click.ClickException("\n".join(["Some checks failed.", *failed]))
