"""What the rest of the runtime needs of a database's connections. `sqlite.py` and `alchemy.py` provide it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from dialog_runtime.system.workers import Workers

T = TypeVar("T")

GRACE_S = 0.5
"""How long a database has, after the time limit, to report that it has stopped a statement."""


class QueryError(Exception):
    """Any driver's failure. Its text is the first line of the driver's, and has no parameters."""

    def __init__(self, cause: BaseException, *, is_lost: bool = False, breaks_constraint: bool = False) -> None:
        super().__init__(str(cause).strip().partition("\n")[0])
        self.code = cause.args[0] if cause.args else None
        """For MySQL, the number of the error."""
        self.is_lost = is_lost
        """Whether the connection broke."""
        self.breaks_constraint = breaks_constraint


class Result(NamedTuple):
    names: list[str] | None
    """The columns. None for a statement that gives no rows."""
    rows: Sequence[Sequence[Any]]
    changed: int = 0
    """How many rows were changed, by a statement that gives none."""


class Connection(Protocol):
    """Its methods raise `QueryError`."""

    @property
    def dialect(self) -> str:
        """SQLAlchemy's name for the kind of database."""

    @property
    def types(self) -> tuple[str, str]:
        """What the database calls a long text, and a date with a time."""

    def begin(self, *, writes: bool) -> None:
        """Open a transaction, in which the database itself keeps to the time limit."""

    def run(self, sql: str, parameters: Mapping[str, Any], most: int | None = None, *, streams: bool = False) -> Result:
        """Parameters are written `:name`. It gives the first `most` rows, and if it `streams`, no more are sent."""

    def commit(self) -> None: ...

    def rollback(self) -> None: ...


class Connections(Protocol):
    """A pool that is safe across threads and forks, and on which nobody waits past a time limit."""

    dialect: str
    workers: Workers
    """For async callers, to call `use` on."""

    def use(self, work: Callable[[Connection], T]) -> T:
        """What `work` does not commit is undone. It is run again if its connection is lost, so that must be safe.

        Raises `QueryError` or `TimeLimitError`.
        """


def has_table(connection: Connection, name: str) -> bool:
    """It ends any transaction, since a failed query would leave PostgreSQL's unusable."""
    try:
        connection.run(f"SELECT 1 FROM {name} WHERE 1 = 0", {})
    except QueryError as error:
        if error.is_lost:
            raise
        return False
    finally:
        connection.rollback()
    return True
