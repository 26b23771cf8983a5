"""The LMS's own SQLite file."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

import sqlalchemy as sa
from pydantic import TypeAdapter

T = TypeVar("T")

metadata = sa.MetaData()

secrets = sa.Table(
    "secrets",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)
records = sa.Table(
    "records",
    metadata,
    sa.Column("position", sa.Integer, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("key", sa.Text, nullable=False),
    sa.Column("value", sa.LargeBinary, nullable=False),
    sa.UniqueConstraint("kind", "key"),
)


def open_database(path: Path) -> sa.Engine:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=0o600)  # It holds the signing key.
    # Without a pool no handle stays open, so Windows can delete the file after a run.
    engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)), poolclass=sa.NullPool)
    metadata.create_all(engine)
    return engine


class Records(Generic[T]):
    """Values of one kind by key. One process serves the LMS, so they are read from memory."""

    def __init__(self, engine: sa.Engine, kind: str, shape: type[T]) -> None:
        self._engine, self._kind, self._json = engine, kind, TypeAdapter(shape)
        self._writing = threading.RLock()
        query = sa.select(records).filter_by(kind=kind).order_by(records.c.position)
        with engine.connect() as db:
            self._values = {r.key: self._json.validate_json(r.value) for r in db.execute(query)}

    def all(self) -> dict[str, T]:
        return self._values.copy()

    def get(self, key: str, default: T) -> T:
        return self._values.get(key, default)

    def put(self, key: str, value: T) -> None:
        row = {"kind": self._kind, "key": key, "value": self._json.dump_json(value)}
        with self._writing:
            with self._engine.begin() as db:
                db.execute(records.insert().prefix_with("OR REPLACE"), row)
            self._values[key] = value

    def change(self, key: str, default: T, rule: Callable[[T], T]) -> None:
        """Replace a value with what `rule` makes of it, with no other write in between."""
        with self._writing:
            self.put(key, rule(self.get(key, default)))
