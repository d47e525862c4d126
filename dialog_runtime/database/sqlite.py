"""Connections to SQLite, straight on Python's driver."""

import math
import re
import sqlite3
import time
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from dialog_runtime.database.connections import GRACE_S, Connection, QueryError, Result
from dialog_runtime.database.location import SqliteFile
from dialog_runtime.database.pool import Pool
from dialog_runtime.database.sql import counts_rows
from dialog_runtime.system.workers import Workers

T = TypeVar("T")

_STEPS_PER_CHECK = 10_000


class SqliteConnections:
    dialect = "sqlite"

    def __init__(self, connect: Callable[[], sqlite3.Connection], timeout_s: float, max_threads: int) -> None:
        """Connects to nothing yet. `connect` raises `QueryError`."""
        self.connect = connect
        self.workers = Workers(max_threads, timeout_s, inline=True, grace_s=GRACE_S)
        self._pool = Pool(lambda: _Connection(connect(), timeout_s), _Connection.close)

    def use(self, work: Callable[[Connection], T]) -> T:
        connection = self._pool.take()
        try:
            return work(connection)
        finally:
            connection.rollback()
            self._pool.give_back(connection)


class _Connection:
    dialect = "sqlite"
    types = "TEXT", "DATETIME"

    def __init__(self, driver: sqlite3.Connection, timeout_s: float) -> None:
        self._driver, self._timeout_s = driver, timeout_s

    def begin(self, *, writes: bool) -> None:
        deadline = time.monotonic() + self._timeout_s
        self._driver.set_progress_handler(lambda: time.monotonic() > deadline, _STEPS_PER_CHECK)
        if writes:  # The driver begins a transaction only for statements that it recognises as writes.
            self.run("BEGIN IMMEDIATE", {})

    def run(self, sql: str, parameters: Mapping[str, Any], most: int | None = None, *, streams: bool = False) -> Result:
        driver = self._driver
        try:
            cursor = driver.execute(sql.replace(r"\:", ":"), parameters)
            if (columns := cursor.description) is None:  # The driver's own count misses what opens with WITH.
                return Result(None, (), driver.execute("SELECT changes()").fetchone()[0] if counts_rows(sql) else 0)
            try:
                return Result([one[0] for one in columns], cursor.fetchmany(most) if most else cursor.fetchall())
            finally:
                cursor.close()  # Rows that are left would keep the file locked.
        except (driver.Error, OverflowError, UnicodeError) as error:  # For a huge number, or half of an emoji.
            raise QueryError(error, breaks_constraint=isinstance(error, driver.IntegrityError)) from error

    def commit(self) -> None:
        self._end("COMMIT")

    def rollback(self) -> None:
        self._end("ROLLBACK")

    def close(self) -> None:
        self._driver.close()

    def _end(self, sql: str) -> None:
        if self._driver.in_transaction:
            self._driver.set_progress_handler(None, 0)  # A transaction must end, however late it is.
            self.run(sql, {})


def connector(file: SqliteFile, timeout_s: float) -> Callable[[], sqlite3.Connection]:
    """What opens the file. Raises `ValueError` for a bad URL, or `ImportError`."""
    if file.url:
        from dialog_runtime.database.alchemy import sqlite_connector

        return sqlite_connector(file.url, timeout_s)

    def connect() -> sqlite3.Connection:
        try:
            driver = sqlite3.connect(str(file.path), timeout_s, check_same_thread=False)
        except sqlite3.Error as error:
            raise QueryError(error) from error
        # SQLAlchemy adds these two functions, so a query may use them however its database is named.
        driver.create_function("regexp", 2, _regexp, deterministic=True)
        driver.create_function("floor", 1, math.floor, deterministic=True)
        return driver

    return connect


def _regexp(pattern: str, text: str | None) -> bool | None:
    return None if text is None else re.search(pattern, text) is not None
