"""A whole database as one file, the same from SQLite and from PostgreSQL.

The file is gzipped lines of JSON: a header, then each table's columns and rows, then an end. Tables
are reflected and not taken from the models, so that any past schema can be written and read.
"""

import base64
import gzip
import json
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import IO, Any
from uuid import UUID

import sqlalchemy as sa
from sqlalchemy.exc import OperationalError, StatementError

from engine.errors import Refusal
from lti_tool.store import tables
from lti_tool.store.base import Base, now
from lti_tool.store.database import Database, exclusively, revision_of, upgrade

_FORMAT = "greenroom-backup-1"
_END = {"end": True}
_BATCH_BYTES = 2_000_000
_DAMAGE = (
    *(EOFError, gzip.BadGzipFile, zlib.error, RecursionError),
    *(ValueError, LookupError, TypeError, OverflowError, StatementError),
)


def write(database: Database, file: IO[bytes]) -> Counter[str]:
    """From one snapshot, which holds up no writer. Gives each table's number of rows."""
    counts = Counter[str]()
    try:
        with database.engine.connect() as connection:
            if not database.is_sqlite:
                connection.execution_options(isolation_level="REPEATABLE READ")
            if (revision := revision_of(connection)) is None:
                raise Refusal("There is no Greenroom database here. Check GREENROOM_DATABASE_URL.")
            if revision > database.head:
                raise Refusal("The database is from a newer Greenroom. Back it up with that one.")
            with gzip.GzipFile("", "wb", 3, file) as packed:
                packed.write(_line({"format": _FORMAT, "revision": revision, "made_at": now()}))
                for table in _ours(connection).sorted_tables:
                    packed.write(_line({"table": table.name, "columns": table.c.keys()}))
                    for row in _rows(connection, table):
                        packed.write(_line(tuple(row)))
                        counts[table.name] += 1
                packed.write(_line(_END))
    except OperationalError as error:
        raise Refusal(f"The database cannot be read: {error.orig}") from error
    return counts


def restore(database: Database, file: IO[bytes], *, replace: bool) -> Counter[str]:
    """In one transaction, so that whatever goes wrong leaves the database as it was."""
    try:
        with gzip.GzipFile("", "rb", fileobj=file) as lines, database.writing() as db:
            header = json.loads(lines.readline(1000))
            if header["format"] != _FORMAT or header["revision"] > database.head:
                raise Refusal("The backup is from a newer Greenroom. Upgrade, and then restore it.")
            exclusively(db)
            connection = db.connection()
            _clear(connection, replace)
            upgrade(connection, header["revision"])
            counts = _fill(connection, iter(lines))
            upgrade(connection, "head")
            return counts
    except OperationalError as error:
        raise Refusal(f"The database cannot be written: {error.orig}") from error
    except _DAMAGE as error:
        raise Refusal(
            f"The file is damaged or is no backup ({type(error).__name__}). Nothing was changed."
        ) from error


def _ours(connection: sa.Connection) -> sa.MetaData:
    """Not the queue's tables, which only say when to look, nor another program's."""
    (found := sa.MetaData()).reflect(connection, only=lambda name, _: name in Base.metadata.tables)
    return found


def _rows(connection: sa.Connection, table: sa.Table) -> sa.Result[*tuple[Any, ...]]:
    # As text, JSON keeps its order of keys, and its null stays apart from SQL's.
    columns = [sa.cast(c, sa.Text) if isinstance(c.type, sa.JSON) else c for c in table.c]
    at_once = 4 if any(isinstance(c.type, sa.LargeBinary) for c in table.c) else 200
    return connection.execute(sa.select(*columns).execution_options(yield_per=at_once))


def _line(value: object) -> bytes:
    return json.dumps(value, default=_as_text, separators=(",", ":")).encode() + b"\n"


def _as_text(value: UUID | datetime | bytes) -> str:
    if isinstance(value, UUID):
        return value.hex
    return value.isoformat() if isinstance(value, datetime) else base64.b64encode(value).decode()


def _clear(connection: sa.Connection, replace: bool) -> None:
    """A server that has only been started has keys, and no workspace to own anything."""
    there = _ours(connection)
    workspaces = there.tables.get(tables.Workspace.__tablename__)
    if not replace and workspaces is not None and connection.scalar(sa.select(workspaces.c.id)):
        raise Refusal("The database already holds data. To discard it all, add --replace.")
    there.drop_all(connection)
    connection.exec_driver_sql("drop table if exists alembic_version")


def _fill(connection: sa.Connection, lines: Iterator[bytes]) -> Counter[str]:
    empty, counts = _ours(connection).tables, Counter[str]()
    heading = json.loads(next(lines, b""))
    while heading != _END:
        table = empty[heading["table"]]
        readers = {name: _reader(connection, table.c[name]) for name in heading["columns"]}
        insert = sa.insert(sa.table(table.name, *(_column(table.c[name]) for name in readers)))
        batch: list[dict[str, Any]] = []
        size = 0
        while True:
            is_row = (line := next(lines, b"")).startswith(b"[")
            if is_row:
                cells = zip(readers.items(), json.loads(line), strict=True)
                batch.append({name: c if c is None else read(c) for (name, read), c in cells})
                size += len(line)
            if batch and (size > _BATCH_BYTES or not is_row):
                connection.execute(insert, batch)
                counts[table.name] += len(batch)
                batch, size = [], 0
            if not is_row:
                break
        heading = json.loads(line)
    # Reading to the very end is what makes gzip compare its checksum.
    if next(lines, None) is not None:
        raise ValueError
    return counts


def _column(column: sa.Column[Any]) -> sa.ColumnClause[Any]:
    """With no type, an id or JSON goes in as its text, which both databases take."""
    is_text = isinstance(column.type, sa.JSON | sa.Uuid)
    return sa.column(column.name, None if is_text else column.type)


def _reader(connection: sa.Connection, column: sa.Column[Any]) -> Callable[[Any], Any]:
    if isinstance(column.type, sa.DateTime):
        return datetime.fromisoformat
    if isinstance(column.type, sa.LargeBinary):
        return base64.b64decode
    if isinstance(column.type, sa.Text) and connection.dialect.name == "postgresql":
        # SQLite's text can hold this character, and PostgreSQL's cannot.
        return lambda text: str.replace(text, "\0", "\ufffd")
    return lambda value: value
