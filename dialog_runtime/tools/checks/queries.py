"""Having the database look over each query, without running it."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING

from dialog_runtime.config.folder import BotFolder
from dialog_runtime.config.nodes import Text
from dialog_runtime.database.sql import Sql, counts_rows
from dialog_runtime.errors import DialogError

if TYPE_CHECKING:
    from dialog_runtime.database.database import Database

Columns = dict[Text, list[str]]
"""The columns of each search, by its SQL."""

_EXPLAINS_WRITES = ("sqlite", "postgresql", "mysql", "mariadb")
_SAMPLES = {"number": 1, "money": 1, "yes/no": True}
"""Other slots give text, which drivers send with no type, as they do None."""


def try_queries(folder: BotFolder, database: "Database | None") -> tuple[Columns, list[str]]:
    """The columns that the searches give, and the mistakes."""
    columns: Columns = {}
    mistakes = []
    samples = {name.replace(".", "_"): _SAMPLES.get(spec.kind) for name, spec in folder.settings.slots.items()}
    for spec in (answer.database for answer in folder.steps if answer.database):
        for source in spec.query:
            try:
                if database and (names := _try(Sql(source), samples, database)):
                    columns[source] = names
            except DialogError as error:
                is_untyped = "data type of parameter" in str(error)
                advice = "Write it as CAST(:name AS text)" if is_untyped else "Check the SQL against the tables"
                mistakes.append(f"{source.place}: {error}. {advice}.")
    return columns, mistakes


def _try(sql: Sql, samples: Mapping[str, object], database: "Database") -> list[str]:
    """Slots are bound as they would be in a turn. The types of other parameters are unknown, and NULL fits all."""
    statement = sql.bind(dict.fromkeys(sql.parameters, 1), {}).sql
    for name in set(sql.parameters) - samples.keys():
        statement = re.sub(rf"(?<![:\w\\]):{name}\b", "NULL", statement)
    statement = re.sub(r"(?i)\b(limit|offset)\s+(?:NULL|:\w+)\b", r"\1 1", re.sub(r";\s*\Z", "", statement))
    dialect = database.dialect
    if not sql.writes:
        search = f"SELECT * FROM ({statement}\n) checked WHERE 1 = 0"
        return database.transact(lambda connection: connection.run(search, samples)).names or []
    # SQLite compiles any statement for EXPLAIN, and so finds a misspelt SELECT too.
    if dialect == "sqlite" or (dialect in _EXPLAINS_WRITES and counts_rows(statement)):
        database.transact(
            lambda connection: connection.run(f"EXPLAIN {statement}", samples), writes=dialect != "sqlite"
        )
    return []
