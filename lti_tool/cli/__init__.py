"""The `greenroom` command."""

import atexit
import gc
from typing import Any

import click

from engine.errors import Refusal
from lti_tool.cli import (
    admin,
    backups,
    calibrate,
    check,
    content,
    evaluate,
    people,
    play,
    serve,
    workspace,
)

# Importing makes many objects and no garbage, so to collect meanwhile, or at exit, is only a delay.
# Set here so that the serving process, which is spawned and runs no command, has it too.
gc.set_threshold(100_000)
atexit.register(gc.freeze)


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
        calibrate.calibrate,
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
