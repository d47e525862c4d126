"""The table of the keys that have been written, which makes a retried write happen once."""

import json
from datetime import UTC, datetime

from dialog_runtime.database.connections import Connection, QueryError, has_table
from dialog_runtime.database.rows import Rows, rows_from_json, rows_to_json
from dialog_runtime.database.sql import Sql
from dialog_runtime.database.write_key import WriteKey
from dialog_runtime.errors import OutcomeUnknownError

TABLE = "dialog_runtime_writes"

_PRUNED_AT_ONCE = 500
_MYSQL_DEADLOCK = 1213

_OUTCOME = f"SELECT outcome FROM {TABLE} WHERE write_key = :key"
_UNFINISHED = "write_key = :key AND outcome IS NULL"


def create(connection: Connection) -> None:
    if has_table(connection, TABLE):
        return
    text, time = connection.types
    columns = f"write_key VARCHAR(64) NOT NULL PRIMARY KEY, outcome {text}, written_at {time} DEFAULT CURRENT_TIMESTAMP"
    try:
        connection.begin(writes=True)
        connection.run(f"CREATE TABLE {TABLE} ({columns})", {})
        connection.run(f"CREATE INDEX ix_{TABLE}_written_at ON {TABLE} (written_at)", {})
        connection.commit()
    except QueryError:
        connection.rollback()
        if not has_table(connection, TABLE):  # Another process may have made it meanwhile.
            raise


def claim(connection: Connection, key: WriteKey) -> Rows | None:
    """The outcome of an earlier try. If there was none, the key now belongs to this transaction."""
    if key.previous:
        recent = {"key": key.previous, "since": _moment(connection, key.now_s - key.retry_s)}
        if earlier := connection.run(f"{_OUTCOME} AND written_at > :since", recent).rows:
            return _outcome(earlier[0][0])
    try:
        new = {"key": key.value, "now": _moment(connection, key.now_s)}
        connection.run(f"INSERT INTO {TABLE} (write_key, written_at) VALUES (:key, :now)", new)
    except QueryError as error:
        if not error.breaks_constraint:
            raise
        connection.rollback()
        if not (earlier := connection.run(_OUTCOME, {"key": key.value}).rows):
            raise
        return _outcome(earlier[0][0])
    return None


def lost_a_deadlock(error: QueryError) -> bool:
    """MySQL may undo a claim that waits for another's, or for the table's new index. Nothing was written yet."""
    return error.code == _MYSQL_DEADLOCK


def record(connection: Connection, key: WriteKey, outcome: Rows) -> None:
    stored = json.dumps(outcome._replace(rows=rows_to_json(outcome.rows)))
    connection.run(f"UPDATE {TABLE} SET outcome = :stored WHERE {_UNFINISHED}", {"key": key.value, "stored": stored})


def is_half_done(connection: Connection, key: WriteKey) -> bool:
    """After a rollback: whether a stored procedure has committed by itself, and the claim with it."""
    return bool(connection.run(f"SELECT 1 FROM {TABLE} WHERE {_UNFINISHED}", {"key": key.value}).rows)


def prune(connection: Connection, before_s: float) -> bool:
    """Delete some old keys, few enough to keep locks short. True once none is left."""
    old, before = f"SELECT write_key FROM {TABLE} WHERE written_at < :before", _moment(connection, before_s)
    if keys := [row[0] for row in connection.run(old, {"before": before}, _PRUNED_AT_ONCE, streams=True).rows]:
        connection.run(*Sql(f"DELETE FROM {TABLE} WHERE write_key IN (:keys)").bind({"keys": keys}, {}))
        connection.commit()
    return len(keys) < _PRUNED_AT_ONCE


def _outcome(stored: str | None) -> Rows:
    if stored is None:
        raise OutcomeUnknownError("an earlier try committed a part of the write, and did not finish")
    rows, truncated = json.loads(stored)
    return Rows(rows_from_json(rows), truncated)


def _moment(connection: Connection, seconds: float) -> datetime | str:
    """In UTC. SQLite keeps it as text."""
    moment = datetime.fromtimestamp(seconds, UTC).replace(tzinfo=None)
    return moment.isoformat(" ", "microseconds") if connection.dialect == "sqlite" else moment
