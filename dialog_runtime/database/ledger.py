"""The table of the keys that have been written, which makes a retried write happen once."""

import json
from datetime import UTC, datetime, timedelta

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    DateTime,
    MetaData,
    String,
    Table,
    Text,
    exc,
    func,
    inspect,
    select,
)

from dialog_runtime.database.rows import Rows, rows_from_json, rows_to_json
from dialog_runtime.database.write_key import WriteKey
from dialog_runtime.errors import OutcomeUnknownError

WRITES = Table(
    "dialog_runtime_writes",
    MetaData(),
    Column("write_key", String(64), primary_key=True),
    Column("outcome", Text),
    Column("written_at", DateTime, server_default=func.now(), index=True),
)

_PRUNED_AT_ONCE = 500
_MYSQL_DEADLOCK = 1213


def create(connection: Connection) -> None:
    try:
        WRITES.create(connection, checkfirst=True)
        connection.commit()
    except exc.DBAPIError:
        connection.rollback()
        if not inspect(connection).has_table(WRITES.name):  # Another process may have won.
            raise


def claim(connection: Connection, key: WriteKey) -> Rows | None:
    """The outcome of an earlier try. If there was none, the key now belongs to this transaction."""
    outcomes, now = select(WRITES.c.outcome), _utc(key.now_s)
    if key.previous:
        is_recent = WRITES.c.written_at > now - timedelta(seconds=key.retry_s)
        if earlier := connection.execute(outcomes.where(WRITES.c.write_key == key.previous, is_recent)).first():
            return _outcome(earlier[0])
    try:
        connection.execute(WRITES.insert(), {"write_key": key.value, "written_at": now})
    except exc.IntegrityError:
        connection.rollback()
        return _outcome(connection.execute(outcomes.where(WRITES.c.write_key == key.value)).scalar_one())
    return None


def lost_a_deadlock(error: exc.DBAPIError) -> bool:
    """MySQL may undo a claim that waits for another's, or for the table's new index. Nothing was written yet."""
    return error.orig is not None and error.orig.args[:1] == (_MYSQL_DEADLOCK,)


def record(connection: Connection, key: WriteKey, outcome: Rows) -> None:
    stored = json.dumps(outcome._replace(rows=rows_to_json(outcome.rows)))
    connection.execute(WRITES.update().where(*_is_open(key)), {"outcome": stored})


def is_half_done(connection: Connection, key: WriteKey) -> bool:
    """After a rollback: whether a stored procedure has committed by itself, and the claim with it."""
    return connection.execute(select(WRITES.c.write_key).where(*_is_open(key))).first() is not None


def prune(connection: Connection, before_s: float) -> bool:
    """Delete some old keys, few enough to keep locks short. True once none is left."""
    old = select(WRITES.c.write_key).where(WRITES.c.written_at < _utc(before_s)).limit(_PRUNED_AT_ONCE)
    if keys := connection.execute(old).scalars().all():
        connection.execute(WRITES.delete().where(WRITES.c.write_key.in_(keys)))
        connection.commit()
    return len(keys) < _PRUNED_AT_ONCE


def _is_open(key: WriteKey) -> tuple[ColumnElement[bool], ...]:
    return WRITES.c.write_key == key.value, WRITES.c.outcome.is_(None)


def _outcome(stored: str | None) -> Rows:
    if stored is None:
        raise OutcomeUnknownError("an earlier try committed a part of the write, and did not finish")
    rows, truncated = json.loads(stored)
    return Rows(rows_from_json(rows), truncated)


def _utc(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC).replace(tzinfo=None)
