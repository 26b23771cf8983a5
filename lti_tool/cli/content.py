"""Commands for content files."""

from collections.abc import Sequence
from pathlib import Path

import click

from lti_tool.cli import shared


@click.command("import")
@shared.files
@shared.examples_flag
@click.option("--publish", is_flag=True, help="Publish each one, if its rule checks pass.")
@shared.json_flag
def import_(files: Sequence[Path], examples: bool, publish: bool, as_json: bool) -> None:
    """Store content files. If one is refused, nothing changes."""
    from evaluators import contents
    from evaluators.activity import Activity

    items = [contents.read(path) for path in shared.chosen(files, examples)]
    tool = shared.tool()
    stored = tool.library.add(shared.workspace(tool), items, publish=publish)
    published = {each.id for each in tool.library.catalogue(shared.workspace(tool))}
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
@click.option("--json", is_flag=True, expose_value=False, hidden=True)
def export(content_id: str) -> None:
    """Print stored content as JSON, in the shape of its file."""
    tool = shared.tool()
    shared.print_json(tool.library.export(shared.workspace(tool), content_id))
