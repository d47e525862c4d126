"""Sessions in a table of SQLite or PostgreSQL. Each step is one statement, so no transaction stays open."""

import math
import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from dialog_runtime.config.sessions_spec import SessionsSpec
from dialog_runtime.database.connections import Connection, Connections, QueryError, has_table
from dialog_runtime.database.location import SqliteFile, sqlite_file
from dialog_runtime.database.sqlite import SqliteConnections, connector
from dialog_runtime.errors import InputError
from dialog_runtime.sessions.errors import StoreError, unreachable
from dialog_runtime.sessions.shared import ABANDONED_S, MAX_THREADS, Locked, SharedStore
from dialog_runtime.system.workers import TimeLimitError

T = TypeVar("T")

_SWEEP_EVERY_S = 1

_TABLE = "dialog_runtime_sessions"
_THIS = "namespace = :namespace AND name = :name"
_HELD = f"{_THIS} AND holder = :holder RETURNING 1"
_UNLOCKED = f"namespace = :namespace AND held_until < :wall - {ABANDONED_S}"

_CREATE = (
    f"""CREATE TABLE IF NOT EXISTS {_TABLE} (
        namespace TEXT, name TEXT, session TEXT, ends_at DOUBLE PRECISION NOT NULL DEFAULT 0,
        holder TEXT, held_until DOUBLE PRECISION NOT NULL, PRIMARY KEY (namespace, name))""",
    f"CREATE INDEX IF NOT EXISTS {_TABLE}_ends_at ON {_TABLE} (namespace, ends_at)",
)
_READ = f"SELECT session FROM {_TABLE} WHERE {_THIS} AND ends_at >= :now"
_LOCK = f"""
    INSERT INTO {_TABLE} (namespace, name, holder, held_until) VALUES (:namespace, :name, :holder, :until)
    ON CONFLICT (namespace, name) DO UPDATE SET holder = :holder, held_until = :until
    WHERE {_TABLE}.held_until < :wall OR {_TABLE}.holder = :holder
    RETURNING CASE WHEN ends_at >= :now THEN session END"""
_RELEASE = f"UPDATE {_TABLE} SET holder = NULL, held_until = 0 WHERE {_HELD}"
_WRITE = f"UPDATE {_TABLE} SET holder = NULL, held_until = 0, session = :stored, ends_at = :ends WHERE {_HELD}"
_REPLACE = f"""
    UPDATE {_TABLE} SET session = :stored, ends_at = :ends
    WHERE {_THIS} AND holder IS NULL AND ends_at >= :now AND substr(session, 1, :chars) = :opening RETURNING 1"""
_ERASE = f"DELETE FROM {_TABLE} WHERE {_HELD}"
_COUNT = f"SELECT count(*) FROM {_TABLE} WHERE namespace = :namespace AND ends_at >= :now"
_EXPIRE = f"DELETE FROM {_TABLE} WHERE {_UNLOCKED} AND ends_at < :now"
_EVICT = f"""
    DELETE FROM {_TABLE} WHERE {_UNLOCKED}
    AND name IN (SELECT name FROM {_TABLE} WHERE {_UNLOCKED} ORDER BY ends_at LIMIT :excess)"""


class SqlStore(SharedStore):
    can_replace = True

    def __init__(self, url: str, limits: SessionsSpec, clock: Callable[[], float]) -> None:
        super().__init__(limits, clock)
        try:
            self._connections = _connections(url, limits.timeout_s)
        except ValueError as error:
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

    def _keep(self, statement: str, idle_s: float, **parameters: object) -> bool:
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

    def _run(self, statement: str, **parameters: object) -> Sequence[Any]:
        parameters.update(namespace=self._namespace, holder=self._holder, now=self._clock(), wall=time.time())

        def execute(connection: Connection) -> Sequence[Any]:
            if not self._has_table:
                self._create_table(connection)
            return connection.run(statement, parameters).rows

        try:
            return self._connections.use(execute)
        except (QueryError, OSError, TimeLimitError) as error:
            raise unreachable(error) from error

    def _create_table(self, connection: Connection) -> None:
        # Another turn may be creating it, or the user may have no right to create what is already there.
        try:
            for statement in _CREATE:
                connection.run(statement, {})
        except QueryError as error:
            if error.is_lost or not has_table(connection, _TABLE):
                raise
        self._has_table = True


class _SessionFile(SqliteConnections):
    """SQLite has one writer at a time, and threads queue for a lock of ours faster than for its own."""

    def __init__(self, file: SqliteFile, timeout_s: float) -> None:
        path = file.path and file.path.absolute()
        if path is None or path.name == ":memory:":
            raise InputError("A SQLite session store needs a file, as in sqlite:///sessions.db.")
        super().__init__(partial(_open, path, connector(file.at(path), timeout_s)), timeout_s, MAX_THREADS)
        self._lock, self._timeout_s = threading.Lock(), timeout_s

    def use(self, work: Callable[[Connection], T]) -> T:
        if not self._lock.acquire(timeout=self._timeout_s):
            raise TimeLimitError(self._timeout_s, started=False)
        try:
            return super().use(work)
        finally:
            self._lock.release()


def _connections(url: str, timeout_s: float) -> Connections:
    if file := sqlite_file(url):
        return _SessionFile(file, timeout_s)
    from dialog_runtime.database.alchemy import ServerConnections

    return ServerConnections(url, timeout_s, MAX_THREADS, pool_size=MAX_THREADS, isolation_level="AUTOCOMMIT")


def _open(path: Path, connect: Callable[[], sqlite3.Connection]) -> sqlite3.Connection:
    if not path.exists():
        path.touch(mode=0o600)
    driver = connect()
    driver.isolation_level = None  # Each statement commits itself.
    try:
        driver.execute("PRAGMA synchronous = NORMAL")
        with suppress(driver.OperationalError):  # Another process is switching the file over at this moment.
            driver.execute("PRAGMA journal_mode = WAL")
    except driver.Error as error:
        driver.close()
        raise QueryError(error) from error
    return driver
