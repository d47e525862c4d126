"""Sessions in a table of SQLite or PostgreSQL. Each step is one statement, so no transaction stays open."""

import math
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import sqlalchemy
from sqlalchemy import Connection, TextClause, event, exc, text

from dialog_runtime.config.sessions_spec import SessionsSpec
from dialog_runtime.database.connections import Connections
from dialog_runtime.errors import InputError
from dialog_runtime.sessions.errors import StoreError, unreachable
from dialog_runtime.sessions.shared import ABANDONED_S, MAX_THREADS, Locked, SharedStore
from dialog_runtime.system.workers import TimeLimitError

_SWEEP_EVERY_S = 1

_TABLE = "dialog_runtime_sessions"
_THIS = "namespace = :namespace AND name = :name"
_HELD = f"{_THIS} AND holder = :holder RETURNING 1"
_UNLOCKED = f"namespace = :namespace AND held_until < :wall - {ABANDONED_S}"

_CREATE = (
    text(f"""CREATE TABLE IF NOT EXISTS {_TABLE} (
        namespace TEXT, name TEXT, session TEXT, ends_at DOUBLE PRECISION NOT NULL DEFAULT 0,
        holder TEXT, held_until DOUBLE PRECISION NOT NULL, PRIMARY KEY (namespace, name))"""),
    text(f"CREATE INDEX IF NOT EXISTS {_TABLE}_ends_at ON {_TABLE} (namespace, ends_at)"),
)
_READ = text(f"SELECT session FROM {_TABLE} WHERE {_THIS} AND ends_at >= :now")
_LOCK = text(f"""
    INSERT INTO {_TABLE} (namespace, name, holder, held_until) VALUES (:namespace, :name, :holder, :until)
    ON CONFLICT (namespace, name) DO UPDATE SET holder = :holder, held_until = :until
    WHERE {_TABLE}.held_until < :wall OR {_TABLE}.holder = :holder
    RETURNING CASE WHEN ends_at >= :now THEN session END""")
_RELEASE = text(f"UPDATE {_TABLE} SET holder = NULL, held_until = 0 WHERE {_HELD}")
_WRITE = text(f"UPDATE {_TABLE} SET holder = NULL, held_until = 0, session = :stored, ends_at = :ends WHERE {_HELD}")
_REPLACE = text(f"""
    UPDATE {_TABLE} SET session = :stored, ends_at = :ends
    WHERE {_THIS} AND holder IS NULL AND ends_at >= :now AND substr(session, 1, :chars) = :opening RETURNING 1""")
_ERASE = text(f"DELETE FROM {_TABLE} WHERE {_HELD}")
_COUNT = text(f"SELECT count(*) FROM {_TABLE} WHERE namespace = :namespace AND ends_at >= :now")
_EXPIRE = text(f"DELETE FROM {_TABLE} WHERE {_UNLOCKED} AND ends_at < :now")
_EVICT = text(f"""
    DELETE FROM {_TABLE} WHERE {_UNLOCKED}
    AND name IN (SELECT name FROM {_TABLE} WHERE {_UNLOCKED} ORDER BY ends_at LIMIT :excess)""")


class SqlStore(SharedStore):
    can_replace = True

    def __init__(self, url: str, limits: SessionsSpec, clock: Callable[[], float]) -> None:
        super().__init__(limits, clock)
        try:
            self._connections = _connections(sqlalchemy.make_url(url), limits.timeout_s)
        except (exc.ArgumentError, ValueError) as error:
            raise InputError("The session store's URL is not one that SQLAlchemy reads. Check it.") from error
        except ImportError as error:
            raise InputError(f"This session store needs the {error.name} package. Install it.") from error
        self.workers = self._connections.workers
        self._has_table = False
        self._swept_at = -math.inf

    def release(self, name: str) -> None:
        self._run(_RELEASE, name=name)

    def count(self) -> int:
        return int(self._run(_COUNT)[0][0])

    def _read(self, name: str) -> str | None:
        rows = self._run(_READ, name=name)
        return rows[0][0] if rows else None

    def _lock(self, name: str) -> Locked | None:
        rows = self._run(_LOCK, name=name, until=time.time() + self.limits.lease_s)
        return Locked(*rows[0]) if rows else None

    def _write(self, name: str, stored: str, idle_s: float) -> bool:
        return self._keep(_WRITE, idle_s, name=name, stored=stored)

    def _replace(self, name: str, stored: str, idle_s: float, opening: str) -> bool:
        return self._keep(_REPLACE, idle_s, name=name, stored=stored, opening=opening, chars=len(opening))

    def _keep(self, statement: TextClause, idle_s: float, **parameters: object) -> bool:
        now = self._clock()
        written = self._run(statement, ends=now + idle_s, **parameters)
        if abs(now - self._swept_at) >= _SWEEP_EVERY_S:
            self._swept_at = now
            with suppress(StoreError):  # The turn is saved, and the next sweep will catch up.
                self._sweep()
        return bool(written)

    def _erase(self, name: str) -> bool:
        return bool(self._run(_ERASE, name=name))

    def _sweep(self) -> None:
        self._run(_EXPIRE)
        if (excess := self.count() - self.limits.max) > 0:
            self._run(_EVICT, excess=excess)

    def _run(self, statement: TextClause, **parameters: object) -> Sequence[Any]:
        parameters.update(namespace=self._namespace, holder=self._holder, now=self._clock(), wall=time.time())

        def execute(connection: Connection) -> Sequence[Any]:
            if not self._has_table:
                self._create_table(connection)
            result = connection.execute(statement, parameters)
            return result.all() if result.returns_rows else ()

        try:
            return self._connections.use(execute)
        except (exc.SQLAlchemyError, OSError, TimeLimitError) as error:
            raise unreachable(getattr(error, "orig", error)) from error

    def _create_table(self, connection: Connection) -> None:
        # Another turn may be creating it, or the user may have no right to create what is already there.
        try:
            for statement in _CREATE:
                connection.execute(statement)
        except exc.DBAPIError as error:
            if error.connection_invalidated or not sqlalchemy.inspect(connection).has_table(_TABLE):
                raise
        self._has_table = True


def _connections(url: sqlalchemy.URL, timeout_s: float) -> Connections:
    options = {"isolation_level": "AUTOCOMMIT", "pool_timeout": timeout_s}
    if url.get_backend_name() == "postgresql":
        return Connections(url, timeout_s, MAX_THREADS, pool_size=MAX_THREADS, **options)
    if url.database in (None, "", ":memory:"):
        raise InputError("A SQLite session store needs a file, as in sqlite:///sessions.db.")
    file = Path(url.database or "").absolute()
    # SQLite has one writer at a time, and threads line up for a connection faster than for its lock.
    connections = Connections(
        url.set(database=str(file)), timeout_s, MAX_THREADS, pool_size=1, max_overflow=0, **options
    )
    event.listen(connections.engine, "do_connect", lambda *_: None if file.exists() else file.touch(mode=0o600))
    event.listen(connections.engine, "connect", _write_ahead)
    return connections


def _write_ahead(driver: sqlite3.Connection, _record: object) -> None:
    driver.execute("PRAGMA synchronous = NORMAL")
    with suppress(sqlite3.OperationalError):  # Another process is switching the file over at this moment.
        driver.execute("PRAGMA journal_mode = WAL")
