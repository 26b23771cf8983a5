"""The `greenroom` command."""

import atexit
import gc
from typing import Any

import click

from engine.errors import Refusal
from lti_tool.cli import admin, backups, check, content, evaluate, people, play, serve, workspace


class _Group(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        # Importing makes many objects and no garbage, so collecting it is only a delay.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(str(refusal)) from refusal


# Each command imports what it needs when it runs, so that none waits for the others' libraries.
main = _Group(
    "greenroom",
    help="Rehearse hard conversations with AI characters, inside your LMS.",
    params=[
        click.Option(
            ["--workspace", "workspace_name"], default="default", help="The workspace to act on."
        ),
    ],
    commands=[
        serve.demo,
        serve.serve,
        serve.worker,
        check.check,
        content.import_,
        content.export,
        content.schema,
        content.sign_off,
        play.play,
        evaluate.evaluate,
        evaluate.assess,
        workspace.workspace,
        workspace.embed,
        workspace.invite,
        workspace.results,
        admin.platform,
        admin.keys,
        admin.doctor,
        people.person,
        backups.backup,
        backups.restore,
    ],
)
