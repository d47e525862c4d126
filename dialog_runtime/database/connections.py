"""A pool of connections that is safe across forks, and on which nobody waits past a time limit."""

import math
import os
import socket
import weakref
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import sqlalchemy
from sqlalchemy import URL, Connection, exc

from dialog_runtime.system.workers import Workers

T = TypeVar("T")

_GRACE_S = 0.5


class Connections:
    def __init__(self, url: URL, timeout_s: float, max_threads: int, **engine_options: Any) -> None:
        """Connects to nothing yet. Raises what SQLAlchemy raises for a bad URL or a missing driver."""
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.workers = Workers(max_threads, timeout_s, inline=self.is_sqlite, grace_s=_GRACE_S)
        options = {name: value for name, value in _driver_options(url, timeout_s).items() if name not in url.query}
        self._engine = sqlalchemy.create_engine(url, hide_parameters=True, connect_args=options, **engine_options)
        self._process = os.getpid()
        weakref.finalize(self, _close, self._engine, self._process)

    @property
    def engine(self) -> sqlalchemy.Engine:
        if self._process != os.getpid():
            self._process = os.getpid()
            self._engine.dispose(close=False)  # The pooled connections are the parent's.
        return self._engine

    def use(self, work: Callable[[Connection], T]) -> T:
        """`work` is run again if its connection is lost, so that must be safe.

        Raises what SQLAlchemy raises, or `TimeLimitError`.
        """
        return self.workers.run(partial(self._use, work))

    def _use(self, work: Callable[[Connection], T]) -> T:
        try:
            return self._attempt(work)
        except exc.DBAPIError as lost:
            if not lost.connection_invalidated:
                raise
        return self._attempt(work)  # Pooled connections don't outlive a restart of the server.

    def _attempt(self, work: Callable[[Connection], T]) -> T:
        with self.engine.connect() as connection:
            if self.is_sqlite:
                return work(connection)
            with self.workers.interruptible(partial(_hang_up, connection.connection.driver_connection)):
                try:
                    return work(connection)
                finally:
                    connection.rollback()  # Closing would do it too, but could not be interrupted.


def _driver_options(url: URL, seconds: float) -> dict[str, Any]:
    driver, whole_seconds = url.get_driver_name(), math.ceil(seconds + _GRACE_S)
    if url.get_backend_name() == "sqlite":
        return {"timeout": seconds}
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


def _close(engine: sqlalchemy.Engine, owner: int) -> None:
    engine.dispose(close=os.getpid() == owner)
