"""Commands for content files."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

from lti_tool.cli import shared

if TYPE_CHECKING:
    from lti_tool.authoring.exchange.incoming import Incoming


@click.command("import")
@shared.files
@shared.examples_flag
@click.option("--into", metavar="ID", help="Put the files in this stored content, in their order.")
@click.option("--owner", metavar="EMAIL", help="The account that will own them in the Studio.")
@click.option("--share", is_flag=True, help="Let all of the workspace's staff open and edit them.")
@click.option("--publish", is_flag=True, help="Publish each one, if its rule checks pass.")
@shared.json_flag
def import_(
    files: Sequence[Path],
    examples: bool,
    into: str | None,
    owner: str | None,
    share: bool,
    publish: bool,
    as_json: bool,
) -> None:
    """Store content files, rubrics and simulations' workbooks. A file called - is standard input.

    If one is refused, nothing changes.
    """
    from evaluators.activity import Activity
    from lti_tool.services.content.importing import as_content

    brought = [_read(path) for path in shared.chosen(files, examples)]
    tool = shared.tool()
    workspace = shared.workspace(tool)
    items = as_content(tool.library, workspace, brought, into)
    stored = tool.library.add(workspace, items, publish=publish, owner=owner, share=share)
    for note in (note for each in brought for note in each.remarks):
        click.echo(note, err=True)
    published = {each.id for each in tool.library.catalogue(workspace)}
    for each in items if publish else ():
        if isinstance(each, Activity) and each.scenario and each.evaluator:
            click.echo(f"The key of {each.evaluator} now begins the activity {each.id}.", err=True)
        for variant in set(getattr(each, "variants", ())) - published:
            click.echo(f"{each.id} names the variant {variant}, which is not published.", err=True)
    if as_json:
        shared.print_json([vars(item) for item in stored])
        return
    for item in stored:
        state = "published" if publish else "draft"
        click.echo(f"{item.id}  {item.format or item.kind}  {state}  embed key {item.embed_key}")


def _read(path: Path) -> "Incoming":
    from engine import files
    from lti_tool.authoring.exchange import incoming

    if str(path) == "-":
        data = sys.stdin.buffer.read(files.MAX_BYTES + 1)
        return incoming.pasted("Standard input", data, "Rubric")
    return incoming.from_file(str(path), files.bytes_of(path))


@click.command("sign-off")
@click.argument("content_id", metavar="ID")
@click.option(
    "--by", required=True, help="The name of the person who has read it and vouches for it."
)
def sign_off(content_id: str, by: str) -> None:
    """Record a person's approval of a published station, which it needs before it counts."""
    tool = shared.tool()
    tool.library.sign_off(shared.workspace(tool), content_id, by)
    click.echo(f"{content_id} is signed off.")


@click.command()
@click.argument("content_id", metavar="ID")
@click.option("--format", "form", type=click.Choice(["json", "yaml", "xlsx"]), default="json")
@click.option("--output", type=click.File("wb"), default="-", help="The file to write.")
@click.option("--json", is_flag=True, expose_value=False, hidden=True)
def export(content_id: str, form: str, output: BinaryIO) -> None:
    """Print stored content in the shape of its file, or a simulation as a workbook."""
    from lti_tool.authoring.exchange.outgoing import WRITERS

    if form == "xlsx" and output.name == "<stdout>" and output.isatty():
        raise click.UsageError("A workbook needs --output FILE.xlsx.")
    tool = shared.tool()
    data = WRITERS[form](tool.library.export(shared.workspace(tool), content_id))
    output.write(data)


@click.command()
def schema() -> None:
    """Print the JSON Schema of content files."""
    from lti_tool.authoring.exchange.schema import json_schema

    shared.print_json(json_schema())
