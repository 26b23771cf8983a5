"""Connections and transactions, on SQLite or PostgreSQL."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast
from uuid import UUID

from sqlalchemy import (
    URL,
    Connection,
    Select,
    bindparam,
    create_engine,
    event,
    func,
    inspect,
    make_url,
    select,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, OperationalError
from sqlalchemy.orm import Session

from config.settings import Settings
from engine.errors import Refusal
from lti_tool.store.base import Row

R = TypeVar("R", bound=Row)
# A machine that loses power closes no connection, and TCP would wait two hours for it.
_KEEPALIVES = {"keepalives_idle": "10", "keepalives_interval": "5", "keepalives_count": "3"}
_IMPATIENT = {"connect_timeout": "10", "tcp_user_timeout": "25000", **_KEEPALIVES}


def private_file(path: Path) -> Path:
    """Creates it if need be, readable by this user alone. SQLite's side files follow suit."""
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    # Closing a file that this process has open in SQLite would drop SQLite's locks on it.
    if not path.exists():
        path.touch(mode=0o600)
    path.chmod(0o600)
    return path


def _url(settings: Settings) -> URL:
    if settings.database_url is None:
        return URL.create("sqlite", database=str(settings.data_dir / "greenroom.db"))
    try:
        url = make_url(settings.database_url.get_secret_value())
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg", query={**_IMPATIENT, **url.query})
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    raise Refusal("GREENROOM_DATABASE_URL must be postgresql://… or sqlite:///FILE.")


class Database:
    def __init__(self, settings: Settings) -> None:
        self.url = _url(settings)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        try:
            settings.data_dir.mkdir(parents=True, exist_ok=True)
            # A folder that already holds something may be other people's too.
            if not any(settings.data_dir.iterdir()):
                settings.data_dir.chmod(0o700)
            if self.is_sqlite:
                private_file(Path(str(self.url.database)))
            # Parameters are hidden because errors are logged, and they hold learners' words.
            self.engine = create_engine(
                self.url,
                hide_parameters=True,
                pool_size=10,
                pool_use_lifo=True,
                max_overflow=10 if self.is_sqlite else 5,
                pool_pre_ping=not self.is_sqlite,
            )
        except OSError as error:
            raise Refusal(f"The data folder cannot be used: {error}") from error
        except ImportError as error:
            raise Refusal("PostgreSQL needs the extra: install greenroom[postgres].") from error
        self._log = f"{Path(str(self.url.database)).resolve()}-wal" if self.is_sqlite else None
        self._writer = self.engine.execution_options(writes=True)
        # SQLite makes waiting writers poll and sleep. In one process a lock queues them instead.
        self._turn: AbstractContextManager[Any] = (
            threading.Lock() if self.is_sqlite else nullcontext()
        )
        if self.is_sqlite:
            event.listen(self.engine, "connect", _tune_sqlite)
            event.listen(self.engine, "begin", _begin_sqlite)
        else:
            event.listen(self.engine, "connect", _tune_postgresql)

    def reading(self) -> Session:
        return Session(self.engine)

    @contextmanager
    def writing(self, *, durable: bool = True) -> Iterator[Session]:
        """One transaction. Never wait for a model or a network inside it.

        On SQLite, a power cut can undo one that is not durable, until a durable one follows it.
        """
        with self._turn, Session(self._writer, expire_on_commit=False) as db, db.begin():
            yield db
        if durable:
            self.sync()

    def sync(self) -> None:
        """Waits until all that has been committed is on the disk."""
        # SQLite's own synchronous=full does the same to its log, but keeps other writers waiting.
        if self._log:
            with Path(self._log).open("r+b", buffering=0) as log:
                os.fsync(log.fileno())

    @property
    def head(self) -> str:
        """The last migration, by its file's name, since Alembic is slow to import."""
        return max(Path(__file__).parent.glob("migrations/versions/v*.py")).name[1:5]

    def migrate(self, revision: str = "head") -> None:
        try:
            with self.reading() as db:
                if revision_of(db.connection()) == self.head:
                    return
            with self.writing() as db:
                exclusively(db)
                upgrade(db.connection(), revision)
        except OperationalError as error:
            raise Refusal(f"The database cannot be opened: {error.orig}") from error


def revision_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("select version_num from alembic_version").scalar()


def upgrade(connection: Connection, revision: str) -> None:
    from alembic import command, config, util

    alembic = config.Config(attributes={"connection": connection})
    alembic.set_main_option("script_location", "lti_tool.store:migrations")
    try:
        command.upgrade(alembic, revision)
    except util.CommandError as error:
        raise Refusal(f"The database is from a newer Greenroom: {error}") from error


def exclusively(db: Session, subject: object = "greenroom") -> None:
    """Makes others that name the same subject wait. On SQLite every writer already does."""
    if db.get_bind().dialect.name == "postgresql":
        db.execute(select(func.pg_advisory_xact_lock(func.hashtext(str(subject)))))


@cache
def _by_id(table: type[Row], lock: bool) -> Select[Row]:
    query = select(table).where(table.id == bindparam("id"))
    return query.with_for_update(key_share=True) if lock else query


def by_id(db: Session, table: type[R], id_: UUID | None, *, lock: bool = False) -> R:
    """As `Session.get_one`, which costs several times as much, by building its query anew."""
    held = None if lock else db.identity_map.get(db.identity_key(table, id_))
    return cast(R, held or db.scalars(_by_id(table, lock), {"id": id_}).one())


def get_or_create(db: Session, table: type[R], key: dict[str, Any], **values: Any) -> R:
    """The row with this unique key, even if another transaction is creating it."""
    query = select(table).filter_by(**key)
    if row := db.scalar(query):
        return row
    dialect = sqlite if db.get_bind().dialect.name == "sqlite" else postgresql
    db.execute(dialect.insert(table).values(**key, **values).on_conflict_do_nothing())
    return db.scalars(query).one()


def _tune_postgresql(connection: Any, _: object) -> None:
    """So that the server, too, gives up on a lost machine, and frees the rows that it locked."""
    connection.execute("; ".join(f"set tcp_{name} = {n}" for name, n in _KEEPALIVES.items()))
    connection.commit()


def _tune_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    for pragma in (
        "busy_timeout=30000",
        "journal_mode=wal",
        "synchronous=normal",
        "foreign_keys=on",
    ):
        connection.execute(f"pragma {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    if connection.get_execution_options().get("writes"):
        # A transaction that reads and then writes fails at once if another wrote in between.
        connection.exec_driver_sql("begin immediate")
    else:
        cast(sqlite3.Connection, connection.connection.driver_connection).execute("begin")
