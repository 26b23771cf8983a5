"""The `greenroom` command."""

from typing import Any

import click

from engine.errors import Refusal
from lti_tool.cli import content


class _Group(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(str(refusal)) from refusal


# Each command imports what it needs when it runs, so that none waits for the others' libraries.
main = _Group(
    "greenroom",
    help="Rehearse hard conversations with AI characters, inside your LMS.",
    commands=[content.check],
)
