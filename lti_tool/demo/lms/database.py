"""The tables of the LMS's own SQLite file."""

from pathlib import Path

import sqlalchemy as sa

metadata = sa.MetaData()

secrets = sa.Table(
    "secrets",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)
cells = sa.Table(
    "cells",
    metadata,
    sa.Column("person_id", sa.Text, primary_key=True),
    sa.Column("link_id", sa.Text, primary_key=True),
    sa.Column("score", sa.Float),
    sa.Column("comment", sa.Text, nullable=False),
    sa.Column("override", sa.Float),
    sa.Column("written_at", sa.Integer),
)
locks = sa.Table("locks", metadata, sa.Column("link_id", sa.Text, primary_key=True))


def open_database(path: Path) -> sa.Engine:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=0o600)  # It holds the signing key.
    # Without a pool no handle stays open, so Windows can delete the file after a run.
    engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)), poolclass=sa.NullPool)
    metadata.create_all(engine)
    return engine
