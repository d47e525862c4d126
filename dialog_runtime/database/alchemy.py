"""All that takes SQLAlchemy: connections to database servers, and SQLite URLs with options."""

import math
import os
import socket
import sqlite3
import weakref
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import lru_cache, partial
from typing import Any, TypeVar

import sqlalchemy
from sqlalchemy import URL, Engine, NullPool, exc

from dialog_runtime.database.connections import GRACE_S, Connection, QueryError, Result
from dialog_runtime.system.workers import Workers

T = TypeVar("T")

_STREAMING = {"stream_results": True}

_compiled = lru_cache(maxsize=1024)(sqlalchemy.text)


class ServerConnections:
    def __init__(self, url: str, timeout_s: float, max_threads: int, **engine_options: Any) -> None:
        """Connects to nothing yet. Raises `ValueError` for a bad URL, or `ImportError` for a missing driver."""
        self._engine = _engine(url, timeout_s, pool_timeout=timeout_s, **engine_options)
        self.dialect = self._engine.name
        self.workers = Workers(max_threads, timeout_s, grace_s=GRACE_S)
        self._timeout_s = timeout_s
        self._process = os.getpid()
        weakref.finalize(self, _close, self._engine, self._process)

    @property
    def engine(self) -> Engine:
        if self._process != os.getpid():
            self._process = os.getpid()
            self._engine.dispose(close=False)  # The pooled connections are the parent's.
        return self._engine

    def use(self, work: Callable[[Connection], T]) -> T:
        return self.workers.run(partial(self._use, work))

    def _use(self, work: Callable[[Connection], T]) -> T:
        try:
            return self._attempt(work)
        except QueryError as error:
            if not error.is_lost:
                raise
        return self._attempt(work)  # Pooled connections don't outlive a restart of the server.

    def _attempt(self, work: Callable[[Connection], T]) -> T:
        with (
            connected(self.engine) as connection,
            self.workers.interruptible(partial(_hang_up, connection.connection.driver_connection)),
        ):
            try:
                return work(_Connection(connection, self._timeout_s))
            finally:
                connection.rollback()  # Closing would do it too, but could not be interrupted.


class _Connection:
    def __init__(self, connection: sqlalchemy.Connection, timeout_s: float) -> None:
        self._connection, self._timeout_s = connection, timeout_s

    @property
    def dialect(self) -> str:
        return self._connection.dialect.name

    @property
    def types(self) -> tuple[str, str]:
        dialect = self._connection.dialect
        return sqlalchemy.Text().compile(dialect), sqlalchemy.DateTime().compile(dialect)

    def begin(self, *, writes: bool) -> None:
        """A search is read-only: one that wrote through a function would be undone, and yet reported."""
        connection, run = self._connection, self._connection.exec_driver_sql
        milliseconds = math.ceil(self._timeout_s * 1000)
        with _translated_errors():
            if self.dialect == "postgresql":
                # For this transaction only: behind a pooler, the connection goes on to other clients.
                run(
                    f"SELECT set_config('statement_timeout', '{milliseconds}', true), "
                    f"set_config('idle_in_transaction_session_timeout', '{milliseconds + 1000}', true)"
                    + ("" if writes else ", set_config('transaction_read_only', 'on', true)")
                )
            elif self.dialect in ("mysql", "mariadb"):
                if not connection.info.get("is_limited"):
                    run(
                        f"SET max_statement_time = {self._timeout_s:f}"
                        if getattr(connection.dialect, "is_mariadb", False)
                        else f"SET max_execution_time = {milliseconds}"
                    )
                    connection.info["is_limited"] = True
                run("START TRANSACTION" if writes else "START TRANSACTION READ ONLY")

    def run(self, sql: str, parameters: Mapping[str, Any], most: int | None = None, *, streams: bool = False) -> Result:
        execute = partial(self._connection.execute, execution_options=_STREAMING if streams else None)
        with _translated_errors(), closing(execute(_compiled(sql), parameters)) as result:
            if not result.returns_rows:
                return Result(None, (), result.rowcount)
            return Result(list(result.keys()), result.fetchmany(most) if most else result.fetchall())

    def commit(self) -> None:
        with _translated_errors():
            self._connection.commit()

    def rollback(self) -> None:
        with _translated_errors():
            self._connection.rollback()


@contextmanager
def connected(engine: Engine) -> Iterator[sqlalchemy.Connection]:
    """Turns SQLAlchemy's errors into `QueryError`."""
    with _translated_errors(), engine.connect() as connection:
        yield connection


def sqlite_engine(connect: Callable[[], sqlite3.Connection]) -> Engine:
    return sqlalchemy.create_engine("sqlite://", creator=connect, poolclass=NullPool, hide_parameters=True)


def sqlite_connector(url: str, timeout_s: float) -> Callable[[], sqlite3.Connection]:
    engine = _engine(url, timeout_s, poolclass=NullPool)

    def connect() -> Any:
        with _translated_errors():
            pooled = engine.raw_connection()
        pooled.detach()
        return pooled.dbapi_connection

    return connect


def parsed(url: str) -> URL:
    """Raises `ValueError`."""
    try:
        return sqlalchemy.make_url(url)
    except exc.ArgumentError as error:
        raise ValueError("not a URL") from error


def _engine(url: str, timeout_s: float, **engine_options: Any) -> Engine:
    parts = parsed(url)
    try:
        options = {name: value for name, value in _driver_options(parts, timeout_s).items() if name not in parts.query}
        return sqlalchemy.create_engine(parts, hide_parameters=True, connect_args=options, **engine_options)
    except exc.ArgumentError as error:
        raise ValueError("not a URL") from error


@contextmanager
def _translated_errors() -> Iterator[None]:
    try:
        yield
    except (exc.SQLAlchemyError, sqlite3.Error, OverflowError) as error:
        raise QueryError(
            getattr(error, "orig", None) or error,
            is_lost=getattr(error, "connection_invalidated", False),
            breaks_constraint=isinstance(error, exc.IntegrityError),
        ) from error


def _driver_options(url: URL, seconds: float) -> dict[str, Any]:
    driver, whole_seconds = url.get_driver_name(), math.ceil(seconds + GRACE_S)
    if url.get_backend_name() == "sqlite":
        return {"timeout": seconds, "check_same_thread": False}
    if driver == "psycopg":
        # A pooler such as PgBouncer sends each transaction to another server, which has not prepared the statement.
        return {"connect_timeout": whole_seconds, "prepare_threshold": None}
    if driver == "psycopg2":
        return {"connect_timeout": whole_seconds}
    if driver in ("pymysql", "mysqldb"):
        return dict.fromkeys(("connect_timeout", "read_timeout", "write_timeout"), whole_seconds)
    return {}


def _hang_up(driver_connection: Any) -> None:
    """Frees the thread that waits for a silent server. PostgreSQL's drivers have no time limit for reading."""
    with suppress(Exception):  # The driver hides its socket, or has closed it already.
        borrowed = socket.socket(fileno=driver_connection.fileno())
        try:
            borrowed.shutdown(socket.SHUT_RDWR)
        finally:
            borrowed.detach()


def _close(engine: Engine, owner: int) -> None:
    engine.dispose(close=os.getpid() == owner)
