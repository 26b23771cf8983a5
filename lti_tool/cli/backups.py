"""Commands that save the whole database, and bring it back."""

import os
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkstemp
from typing import IO

import click

from lti_tool.cli import shared


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--replace", is_flag=True, help="Overwrite the file if it exists.")
def backup(file: Path, replace: bool) -> None:
    """Save every workspace, with the keys and uploads, to FILE, or - for standard output.

    The server can keep running. The file holds secrets and students' work, and is not encrypted.
    """
    from lti_tool.store import backups
    from lti_tool.store.database import Database

    if str(file) == "-" and sys.stdout.isatty():
        raise click.UsageError("A backup is not text. Name a file, or redirect it.")
    if str(file) != "-" and file.exists() and not (replace and file.is_file()):
        raise click.ClickException(f"{file} exists. To overwrite a file, add --replace.")
    # Not migrated, so that a backup can be made just before an upgrade.
    database = Database(shared.settings())
    try:
        with _whole_or_absent(file) as output:
            counts = backups.write(database, output)
    except OSError as error:
        raise click.ClickException(f"{file} cannot be written: {error.strerror}") from error
    click.echo(f"Saved {_summary(counts)}.", err=True)


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--replace", is_flag=True, help="Discard all that the database holds.")
def restore(file: IO[bytes], replace: bool) -> None:
    """Fill the database from a backup, or - for standard input. Stop servers and workers first.

    The backup may be from SQLite or PostgreSQL, and from an earlier version.
    """
    from lti_tool.store import backups
    from lti_tool.store.database import Database

    counts = backups.restore(Database(shared.settings()), file, replace=replace)
    click.echo(f"Restored {_summary(counts)}.", err=True)


@contextmanager
def _whole_or_absent(file: Path) -> Iterator[IO[bytes]]:
    if str(file) == "-":
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    # It is readable by its owner alone from the start.
    descriptor, name = mkstemp(".partial", f"{file.name}.", file.parent)
    try:
        with os.fdopen(descriptor, "wb") as output:
            yield output
            output.flush()
            os.fsync(descriptor)
        Path(name).replace(file)
    finally:
        Path(name).unlink(missing_ok=True)


def _summary(counts: Counter[str]) -> str:
    return f"{counts.total():,} rows (attempts: {counts['attempts']:,})"
