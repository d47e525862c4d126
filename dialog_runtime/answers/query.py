"""The `database` answer: a search or a write, with its parameters bound."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import Struct

from dialog_runtime.answers.actions import Caller, Runner
from dialog_runtime.config.nodes import Place
from dialog_runtime.config.slot_spec import DONT_CARE, Value
from dialog_runtime.database.rows import Rows
from dialog_runtime.database.sql import Sql, Statement
from dialog_runtime.dialogue.effects import Effect, Outcome
from dialog_runtime.dialogue.state import State
from dialog_runtime.dialogue.values import lines_of
from dialog_runtime.errors import DialogError

if TYPE_CHECKING:
    from dialog_runtime.database.database import Database

RESULT_NAMES = ("row", "rows", "count")


class Parameter(NamedTuple):
    """Where the value of a `:parameter` comes from."""

    source: str
    """One of "slot", "line", "row", "previous", "context" and "key"."""
    name: str = ""
    column: str = ""
    waivable: bool = False
    """Whether "I don't care" may widen a search on it."""

    def value(self, effect: Effect, caller: Caller) -> Any:
        if self.source in ("slot", "line"):
            return effect.slots.get(self.name)
        if self.source == "key":
            return caller.key().value
        if self.source == "previous":
            return (caller.variables.previous or {}).get(self.column)
        if self.source == "context":
            holder, what = caller.variables.context, "the caller's context"
        elif result := caller.variables.session.results.get(self.name):
            holder, what = result.row, f"the row '{self.name}'"
        else:
            return None
        if self.column not in holder:
            raise DialogError(f"the query needs '{self.column}' from {what}, which has only {sorted(holder)}")
        return holder[self.column]


class Query(Struct, frozen=True, kw_only=True):
    place: Place
    database: "Database"
    statements: list[Sql]
    parameters: Mapping[str, Parameter]
    writes: bool

    @property
    def runner(self) -> Runner:
        return self.database.workers

    @property
    def source(self) -> str:
        return str(self.place)

    def argument(self, effect: Effect, caller: Caller) -> Callable[[], Rows]:
        values = {name: parameter.value(effect, caller) for name, parameter in self.parameters.items()}
        if self.writes:
            statements = [one for sql in self.statements for one in self._for_each_line(sql, values)]
            is_undone = caller.is_dry_run and not self.database.is_throwaway
            return partial(self.database.write, statements, None if is_undone else caller.key())
        waived = self._waived(caller.variables.session)
        return partial(self.database.read, self.statements[0].bind(values | dict.fromkeys(waived), waived))

    def outcome(self, result: Rows) -> Outcome:
        return Outcome(result)

    def _for_each_line(self, sql: Sql, values: Mapping[str, Any]) -> list[Statement]:
        """A statement that reads a part of an order's line runs once for each line."""
        parts = {name: self.parameters[name] for name in sql.parameters if self.parameters[name].source == "line"}
        if not parts:
            return [sql.bind(values, {})]
        lines = lines_of(values[next(iter(parts))])
        return [
            sql.bind({**values, **{name: line.get(part.column) for name, part in parts.items()}}, {}) for line in lines
        ]

    def _waived(self, state: State) -> dict[str, list[Value]]:
        """The parameters that the user has left open, each with the values that are ruled out."""
        waived = {}
        for name, parameter in self.parameters.items():
            value, excluded = state.slots.get(parameter.name), state.excluded.get(parameter.name, [])
            if parameter.waivable and (value == DONT_CARE or (value is None and excluded)):
                waived[name] = excluded
        return waived
