"""Having the database look over each query, without running it."""

import re
from typing import TYPE_CHECKING

from dialog_runtime.checks.specs import all_answers
from dialog_runtime.config.folder import BotFolder
from dialog_runtime.config.nodes import Text
from dialog_runtime.errors import DialogError
from dialog_runtime.strategies.sql import Sql

if TYPE_CHECKING:
    from dialog_runtime.database import Database

Columns = dict[Text, list[str]]
"""The columns of each search, by its SQL."""

_EXPLAINS_WRITES = ("sqlite", "postgresql", "mysql", "mariadb")
_EXPLAINABLE = re.compile(r"(?is)(?:\s|--[^\n]*\n|/\*.*?\*/)*+(?:insert|update|delete|replace|with)\b")


def try_queries(folder: BotFolder, database: "Database | None") -> tuple[Columns, list[str]]:
    """The columns that the searches give, and the mistakes."""
    columns: Columns = {}
    mistakes = []
    for source in (source for answer in all_answers(folder) if answer.database for source in answer.database.query):
        try:
            if database and (names := _try(Sql(source), database)):
                columns[source] = names
        except DialogError as error:
            mistakes.append(f"{source.place}: {error}. Check the SQL against the database's tables.")
    return columns, mistakes


def _try(sql: Sql, database: "Database") -> list[str]:
    from sqlalchemy import text

    statement, _ = sql.bind(dict.fromkeys(sql.parameters, 1), {})
    for name in sql.parameters:  # NULL fits a column of any type.
        statement = re.sub(rf"(?<![:\w\\]):{name}\b", "NULL", statement)
    statement = re.sub(r"(?i)\b(limit|offset)\s+NULL\b", r"\1 1", re.sub(r";\s*(--[^\n]*\s*)?\Z", "", statement))
    dialect = database.engine.dialect.name
    with database.connection() as connection:
        if not sql.writes:
            return list(connection.execute(text(f"SELECT * FROM ({statement}\n) checked WHERE 1 = 0")).keys())
        # SQLite compiles any statement for EXPLAIN, and so finds a misspelt SELECT too.
        if dialect == "sqlite" or (dialect in _EXPLAINS_WRITES and _EXPLAINABLE.match(statement)):
            connection.execute(text(f"EXPLAIN {statement}")).close()
    return []
