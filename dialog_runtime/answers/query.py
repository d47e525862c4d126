"""The `database` answer: a search whose result is remembered, or a write."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from dialog_runtime.answers.answers import failure
from dialog_runtime.answers.templates import Template
from dialog_runtime.config.nodes import Place
from dialog_runtime.config.slot_spec import DONT_CARE, Value
from dialog_runtime.database.rows import Row
from dialog_runtime.database.sql import Sql
from dialog_runtime.errors import DialogError
from dialog_runtime.sessions.session import Result, Session
from dialog_runtime.turn import Outcome, Turn

if TYPE_CHECKING:
    from dialog_runtime.database.database import Database

RESULT_NAMES = ("row", "rows", "count")


class Parameter(NamedTuple):
    """Where the value of a `:parameter` comes from."""

    source: str
    """One of slot, row, context and key."""
    name: str = ""
    column: str = ""
    waivable: bool = False
    """Whether "I don't care" may widen a search on it."""

    def value(self, turn: Turn) -> Any:
        if self.source == "slot":
            return turn.session.slots.get(self.name)
        if self.source == "key":
            return turn.write_key()
        if self.source == "context":
            holder, what = turn.context, "the caller's context"
        elif result := turn.session.results.get(self.name):
            holder, what = result.row, f"the row '{self.name}'"
        else:
            return None
        if self.column not in holder:
            raise DialogError(f"the query needs '{self.column}' from {what}, which has only {sorted(holder)}")
        return holder[self.column]


def _as_value(cell: Any) -> Value | None:
    if isinstance(cell, Decimal):
        return int(cell) if cell.is_finite() and cell == int(cell) else float(cell)
    return cell if isinstance(cell, Value | None) else json.dumps(cell, default=str, ensure_ascii=False)


class _AtLeast(int):
    """The count of a result that the row limit cut short."""

    def __str__(self) -> str:
        return f"{int(self)}+"


@dataclass(frozen=True, kw_only=True)
class Query:
    name: str
    place: Place
    database: "Database"
    statements: list[Sql]
    parameters: Mapping[str, Parameter]
    depends_on: list[str]
    remember: str | None
    fills: Mapping[str, str]
    found: Template
    empty: Template | None
    writes: bool

    async def run(self, turn: Turn) -> Outcome:
        session = turn.session
        try:
            values = {name: parameter.value(turn) for name, parameter in self.parameters.items()}
            waived = self._waived(session)
            values.update(dict.fromkeys(waived))
            bound = [statement.bind(values, waived) for statement in self.statements]
            if self.writes:
                work = partial(self.database.write, bound, None if turn.rehearsal else turn.key())
            else:
                work = partial(self.database.read, bound[0])
            found = await turn.waiter.call(self.database.workers, work)
        except DialogError as error:
            raise failure(self.place, error, commits=self.writes) from error

        # A receipt outlives the slots that it was written with, and is no list to choose from.
        result = Result(found, None, []) if self.writes else Result(found, self.name, self.depends_on)
        if self.remember:
            session.remember(self.remember, result if found.rows else None)
            self._fill(session, result.row if found.rows else {})
        if not found.rows:
            if not (self.empty and self.empty.say(turn, "database")):
                turn.say(turn.language.phrases.empty, "database", self.place)
            return Outcome.EMPTY
        if self.writes:
            turn.report_done(lambda: self._say_found(turn, result), "database", self.place)
        else:
            self.present(turn, result)
        return Outcome.DONE

    def choose(self, session: Session, position: int) -> None:
        """Move to another row of the remembered result."""
        name = self.remember or ""
        if position != (result := session.results[name]).chosen:
            result.chosen = position
            session.forget({name})
            self._fill(session, result.row)

    def present(self, turn: Turn, result: Result) -> None:
        if self._say_found(turn, result):
            return
        phrases, label = turn.language.phrases, next(iter(result.row.values()), None)
        left_open = any(turn.session.slots.get(name) == DONT_CARE for name in self.depends_on)
        turn.say(
            phrases.found.replace("{row}", str(label)) if left_open and label else phrases.missing,
            "database",
            self.place,
        )

    def _say_found(self, turn: Turn, result: Result) -> bool:
        rows, truncated = result.found
        extra = {"row": result.row, "rows": rows, "count": _AtLeast(len(rows)) if truncated else len(rows)}
        # Where the user left a slot open, the row can tell what it turned out to be.
        extra |= {name: cell for name, cell in result.row.items() if turn.session.slots.get(name) == DONT_CARE}
        return self.found.say(turn, "database", extra)

    def _fill(self, session: Session, row: Row) -> None:
        values = {slot: _as_value(row.get(column)) for slot, column in self.fills.items()}
        session.assign(values, sparing=self.remember)

    def _waived(self, session: Session) -> dict[str, list[Value]]:
        """The parameters that the user has left open, each with the values that are ruled out. A write has none."""
        waived = {}
        for name, parameter in () if self.writes else self.parameters.items():
            value, excluded = session.slots.get(parameter.name), session.excluded.get(parameter.name, [])
            if parameter.waivable and (value == DONT_CARE or (value is None and excluded)):
                waived[name] = excluded
        return waived
