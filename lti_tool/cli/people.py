"""Commands for one person's data."""

import json

import click

from lti_tool.cli import shared

_who = click.argument("who", metavar="ID")
_issuer = click.option("--issuer", help="Whose id it is, if that is in doubt. `none` for no LMS.")


@click.group()
def person() -> None:
    """Export or erase one person, by an LMS's or a course's id, or an account's address."""


@person.command()
@_who
@_issuer
def export(who: str, issuer: str | None) -> None:
    """Print all that is kept about them, as JSON."""
    tool = shared.tool()
    found = tool.privacy.export(shared.workspace(tool), who, issuer)
    shared.print_json(json.loads(json.dumps(found, default=str)))


@person.command()
@_who
@_issuer
@click.confirmation_option(prompt="This cannot be undone. Erase them?")
def erase(who: str, issuer: str | None) -> None:
    """Erase them and their work. What an LMS or an LRS already has stays there."""
    tool = shared.tool()
    click.echo(
        f"Erased {who}. Attempts: {tool.privacy.erase(shared.workspace(tool), who, issuer)}."
    )
