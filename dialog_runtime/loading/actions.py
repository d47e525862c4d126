"""From a `database` or a `hook` in a strategy to the step that runs it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from dialog_runtime.answers.actions import Action, Skipped
from dialog_runtime.answers.hook_call import CallHook, ValidateHook
from dialog_runtime.answers.hook_runner import HookRunner
from dialog_runtime.answers.query import RESULT_NAMES, Parameter, Query
from dialog_runtime.config.nodes import Text
from dialog_runtime.config.specs import DatabaseSpec, StepSpec
from dialog_runtime.database.sql import Sql
from dialog_runtime.dialogue.flows import Act
from dialog_runtime.errors import suggest
from dialog_runtime.hooks import Hook, takes_a_call
from dialog_runtime.loading.scope import Scope

if TYPE_CHECKING:
    from dialog_runtime.database.database import Database


class ActionCompiler:
    def __init__(self, scope: Scope, database: "Database | None", hooks: Mapping[str, Hook] | None) -> None:
        self._scope, self._database, self._hooks = scope, database, hooks
        self._slots = {str(name): spec for name, spec in scope.slots.items()}
        self._runners: dict[str, HookRunner] = {}

    def compile(self, spec: StepSpec, name: str, needed: Sequence[str]) -> Act:
        """`needed` is what the strategy has collected by this step."""
        scope, rows, action = self._scope, spec.rows, self._action(spec)
        scope.check_slots(rows.fills)
        query = self._query(spec.database) if spec.database else None
        read = [one.name for one in query.parameters.values() if one.source in ("slot", "line", "row")] if query else []
        depends_on = [str(used) for used in dict.fromkeys([*needed, *read, *rows.fills]) if used != rows.remember]
        gives_rows = bool(query) or rows.takes_rows
        if gives_rows:
            found = rows.found or spec.template or (spec.database.done if spec.database else ())
            template = scope.template(found, f"{name} found", RESULT_NAMES)
        else:
            template = scope.template(spec.template, name, None)
        empty = scope.template(rows.empty, f"{name} empty")
        return Act(
            place=query.place if query else (spec.hook and spec.hook.place) or spec.place,
            reads=frozenset(depends_on).difference(rows.fills).union(*map(scope.reads, filter(None, [template, empty])))
            - {rows.remember},
            name=name,
            kind="database" if query else "hook",
            action=action,
            outline=" ".join(spec.database.query) if spec.database else str(spec.hook),
            writes=bool(query and query.writes),
            once=spec.once,
            template=template,
            empty=empty,
            gives_rows=gives_rows,
            remember=rows.remember and str(rows.remember),
            fills={str(slot): column for slot, column in rows.fills.items()},
            depends_on=depends_on,
            identifiers=self._identifiers(needed, read if query else needed, depends_on),
        )

    def validator(self, name: Text) -> Action:
        if self._hooks is None:
            return Skipped(name.place, None)
        return ValidateHook(name, self._runner(name), self._slots, refusal=self._scope.folder.language.phrases.invalid)

    def slots_written(self, spec: DatabaseSpec, confirmed: object) -> list[str]:
        query = self._query(spec)
        return [one.name for one in query.parameters.values() if one.source == "slot" and (query.writes or confirmed)]

    def _identifiers(self, needed: Sequence[str], used: Sequence[str], sources: Sequence[str]) -> tuple[str, ...]:
        """The identifier slots to ask for again if a lookup finds nothing.

        There are none unless the lookup goes by identifiers alone, or one of them has a limit on its tries.
        """
        slots = {name: self._slots[name] for name in sources if name in self._slots}
        asked = tuple(
            name for name in dict.fromkeys(needed) if name in slots and name in used and slots[name].is_identifier
        )
        is_guarded = any(slots[name].max_tries for name in asked)
        return asked if is_guarded or all(spec.is_identifier for spec in slots.values()) else ()

    def _action(self, spec: StepSpec) -> Action:
        if spec.database:
            query = self._query(spec.database)
            return Skipped(query.place, "[database not run]") if query.writes and self._hooks is None else query
        assert spec.hook
        if self._hooks is None:
            return Skipped(spec.hook.place, "[hook not run]")
        return CallHook(spec.hook, self._runner(spec.hook), self._slots, spec.takes_rows)

    def _query(self, spec: DatabaseSpec) -> Query:
        scope, place = self._scope, spec.query[0].place
        if not scope.folder.settings.database:
            scope.report(place, "the bot has no database. Add 'database: sqlite:///FILE' to bot.yaml.")
        statements = list(map(Sql, spec.query))
        writes = bool(spec.done) or any(statement.writes for statement in statements)
        if len(statements) > 1 and not writes:
            scope.report(place, "a search is one statement. Join these into one, or put the SQL in quotes.")
        parameters: dict[str, Parameter] = {
            used: scope.parameter(used, place) for sql in statements for used in sql.parameters
        }
        if not writes and (parts := [name for name, one in parameters.items() if one.source == "line"]):
            scope.report(place, f"':{parts[0]}' differs from line to line, so only a write can use it. Use a hook.")
        # If there is no database, that has been reported above, and the query never runs.
        return Query(place=place, database=self._database, statements=statements, parameters=parameters, writes=writes)  # type: ignore[arg-type]

    def _runner(self, name: Text) -> HookRunner:
        """The hook's runner, which all the strategies that call it share."""
        assert self._hooks is not None
        if name not in self._hooks:
            advice = (
                f"Define it in hooks.py, or pass it to Bot.load. {suggest(name, self._hooks) if self._hooks else ''}"
            )
            self._scope.report(name.place, f"there is no hook '{name}'. {advice.strip()}")
        elif not takes_a_call(self._hooks[name]):
            self._scope.report(name.place, f"a hook takes one argument, a HookCall. Write: def {name}(call)")
        if name not in self._runners:
            self._runners[name] = HookRunner(self._hooks.get(name, repr), self._scope.folder.settings.hook_timeout_s)
        return self._runners[name]
