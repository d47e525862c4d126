"""From a bot's files to its playbook, with every cross-reference checked."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from dialog_runtime.answers.answers import Answer, CallHook, HandOn, Say, Skipped, Steer
from dialog_runtime.answers.hook_runner import HookRunner
from dialog_runtime.answers.learned import Decoding, Retrieval
from dialog_runtime.answers.query import RESULT_NAMES, Query
from dialog_runtime.answers.strategy import Case, Playbook, Strategy
from dialog_runtime.answers.templates import Expression
from dialog_runtime.config.folder import BotFolder
from dialog_runtime.config.nodes import Text
from dialog_runtime.config.specs import AnswerSpec, ButtonSpec, CaseSpec, DatabaseSpec, FallbackSpec, StrategySpec
from dialog_runtime.database.sql import Sql
from dialog_runtime.errors import suggest
from dialog_runtime.hooks import Hook, takes_a_call
from dialog_runtime.loading.scope import Scope, answers_of
from dialog_runtime.sessions.session import Choice
from dialog_runtime.system.bundled_files import STOCK_STRATEGIES
from dialog_runtime.turn import Turn
from dialog_runtime.understanding.classifier import Classifier

if TYPE_CHECKING:
    from dialog_runtime.database.database import Database

_KINDS = "template, retrieval, decoder, database, hook, run or control"


class Compiler:
    """Mistakes are added to the folder's problems. The playbook is usable only if there are none."""

    def __init__(
        self, folder: BotFolder, classifier: Classifier, database: "Database | None", hooks: Mapping[str, Hook] | None
    ) -> None:
        """With `hooks` as None, hooks and writes are skipped."""
        self._folder = folder
        self._classifier = classifier
        self._database = database
        self._hooks = hooks
        self._scope = Scope(folder)
        self._playbook = Playbook()
        self._spoiled = {problem.partition(": ")[0].rpartition(":")[0] for problem in folder.problems}
        self._titles = {name: str(spec.title) for spec in folder.strategies for name in (spec.title, *spec.category)}

    def compile(self) -> Playbook:
        playbook, settings = self._playbook, self._folder.settings
        for spec in self._folder.strategies:
            strategy = playbook.by_name[str(spec.title)] = self._strategy(spec)
            playbook.by_category.update(dict.fromkeys(map(str, spec.category), strategy))
        for name in self._classifier.names:
            if name not in playbook.by_category:
                case = Case(answer=Retrieval(self._classifier, (name,), None))
                strategy = Strategy(name=name, place=None, cases=(case,), is_wired=False)
                playbook.by_category[name] = playbook.by_name.setdefault(name, strategy)
        if settings.fallback and (cases := self._cases(settings.fallback, "fallback", StrategySpec())):
            playbook.fallback = Strategy(name="fallback", place=settings.fallback.place, cases=cases)
        for slot, slot_spec in settings.slots.items():
            asks = [Text.at(slot_spec.ask, slot.place)] if slot_spec.ask else []
            if question := self._scope.template(asks, f"ask {slot}"):
                playbook.questions[str(slot)] = question
        playbook.link()
        for spec in self._folder.strategies:
            if spec.need and playbook.waits_for_itself(playbook.by_name[spec.title]):
                problem = "'need' asks for a row that only this strategy can find. Remove it."
                self._scope.report(spec.need[0].place, problem)
        playbook.reads_act = self._scope.reads_act
        return playbook

    def _strategy(self, spec: StrategySpec) -> Strategy:
        scope, name = self._scope, str(spec.title)
        self._check_categories(spec)
        need = self._need(spec)
        if not (cases := self._cases(spec, name, spec)) and str(spec.place.path) not in self._spoiled:
            scope.report(spec.place, f"the strategy has no answer. Add one of {_KINDS}.")
        queries = [case.answer for case in cases if isinstance(case.answer, Query)]
        # Which case holds may turn on what another case reads, so a row goes stale with any of it.
        sources = list(dict.fromkeys(source for query in queries for source in query.depends_on))
        for query in queries:
            query.depends_on[:] = [source for source in sources if source != query.remember]
        needed_slots = [slot for slot in need if slot in scope.slots]
        read = [slot for slot in sources if slot in scope.slots]
        learned_only = all(isinstance(case.answer, (Retrieval, Decoding)) for case in cases)
        strategy = Strategy(
            name=name,
            place=spec.place,
            cases=cases,
            requirements=tuple(tuple(map(str, choices)) for choices in spec.requirements),
            need=need,
            confirm=scope.template(spec.confirm, f"{name} confirm"),
            clears=tuple(slot for slot in needed_slots if spec.confirm and slot not in spec.keep),
            slots=tuple(dict.fromkeys([*needed_slots, *read])),
            is_wired=bool(spec.need or spec.examples) or not learned_only,
            is_small_talk=spec.place.path.is_relative_to(STOCK_STRATEGIES) and spec.control in (None, "cancel"),
            searches=any(not query.writes for query in queries) and not spec.confirm,
            commits=bool(spec.confirm) or any(query.writes for query in queries),
            controls=tuple(case.answer.control for case in cases if isinstance(case.answer, Steer)),
            examples=tuple(spec.examples),
        )
        for row in {query.remember for query in queries if query.remember}:
            self._playbook.providers.setdefault(row, []).append(strategy)
        if spec.control == "handoff":
            self._playbook.handoff = strategy
        return strategy

    def _need(self, spec: StrategySpec) -> tuple[str, ...]:
        scope, need = self._scope, [name for choices in spec.requirements for name in choices]
        for needed in need:
            if needed not in scope.slots and needed not in scope.rows:
                advice = suggest(needed, [*scope.slots, *scope.rows])
                scope.report(needed.place, f"'{needed}' is not a slot or a remembered row. {advice}")
        for kept in spec.keep:
            if kept not in need:
                scope.report(kept.place, f"'keep' lists '{kept}', which is not in 'need'. {suggest(kept, need)}")
        return tuple(map(str, need))

    def _check_categories(self, spec: StrategySpec) -> None:
        known = self._classifier.names
        for category in spec.category:
            if category in known:
                continue
            if spec.examples:
                advice = f"Teach it the examples with: dialog-runtime train --out {self._folder.path}"
            else:
                advice = f"{suggest(category, known)} To rename a category, add 'replaces: OLD_NAME'."
            self._scope.report(category.place, f"the model has no category '{category}'. {advice}")

    def _cases(self, spec: FallbackSpec, name: str, owner: StrategySpec) -> tuple[Case, ...]:
        cases = []
        for index, answer in enumerate(answers_of(spec)):
            if len(answer.kinds) > 1:
                self._scope.report(
                    answer.place, f"{' and '.join(answer.kinds)} can't both answer. Keep one, or use 'cases'."
                )
            elif not answer.kinds and answer is not spec and str(answer.place.path) not in self._spoiled:
                self._scope.report(answer.place, f"the case has no answer. Add one of {_KINDS}.")
            if answer.kinds:
                cases.append(self._case(answer, f"{name} {index}", owner))
        return tuple(cases)

    def _case(self, spec: AnswerSpec, name: str, owner: StrategySpec) -> Case:
        condition = spec.when if isinstance(spec, CaseSpec) else None
        return Case(
            answer=self._answer(spec, name, owner),
            condition=self._scope.expression(condition, is_condition=True) if condition else None,
            buttons=tuple(map(self._button, spec.buttons)),
            data=self._data(spec.data) if spec.data else None,
        )

    def _answer(self, spec: AnswerSpec, name: str, owner: StrategySpec) -> Answer | HandOn | Steer:
        template = self._scope.template(spec.template, name, None if spec.hook else ())
        if spec.database:
            query = self._query(spec.database, name, owner)
            return Skipped("database", query.place) if query.writes and self._hooks is None else query
        if spec.hook and self._hooks is None:
            return Skipped("hook", spec.hook.place)
        if spec.hook:
            return CallHook(spec.hook, self._hook(spec.hook), template, self._scope.slots, commits=bool(owner.confirm))
        if spec.run:
            return HandOn(self._title(spec.run))
        if spec.control:
            return Steer(spec.control, template)
        if template:
            return Say(template, spec.place)
        retrieval = Retrieval(self._classifier, tuple(map(str, owner.category)), spec.place)
        return Decoding(retrieval, spec.decoder) if spec.decoder else retrieval

    def _query(self, spec: DatabaseSpec, name: str, owner: StrategySpec) -> Query:
        scope, place = self._scope, spec.query[0].place
        if not self._folder.settings.database:
            scope.report(place, "the bot has no database. Add 'database: sqlite:///FILE' to bot.yaml.")
        statements = list(map(Sql, spec.query))
        writes = bool(spec.done) or any(statement.writes for statement in statements)
        if len(statements) > 1 and not writes:
            scope.report(place, "a search is one statement. Join these into one, or put the SQL in quotes.")
        parameters = {used: scope.parameter(used, place) for sql in statements for used in sql.parameters}
        scope.check_slots(spec.fills)
        read = [parameter.name for parameter in parameters.values() if parameter.source in ("slot", "row")]
        needed = [name for choices in owner.requirements for name in choices]
        found = scope.template(spec.found or spec.done, f"{name} found", RESULT_NAMES)
        assert found is not None
        query = self._playbook.queries[name] = Query(
            name=name,
            place=place,
            database=self._database,  # type: ignore[arg-type]  # Without one, a problem has been reported.
            statements=statements,
            parameters=parameters,
            depends_on=[str(used) for used in dict.fromkeys([*needed, *read, *spec.fills]) if used != spec.remember],
            remember=spec.remember and str(spec.remember),
            fills={str(slot): column for slot, column in spec.fills.items()},
            found=found,
            writes=writes,
            empty=scope.template(spec.empty, f"{name} empty"),
        )
        return query

    def _hook(self, name: Text) -> HookRunner:
        assert self._hooks is not None
        if name not in self._hooks:
            advice = (
                f"Define it in hooks.py, or pass it to Bot.load. {suggest(name, self._hooks) if self._hooks else ''}"
            )
            self._scope.report(name.place, f"there is no hook '{name}'. {advice.strip()}")
        elif not takes_a_call(self._hooks[name]):
            self._scope.report(name.place, f"a hook takes one argument, a HookCall. Write: def {name}(call)")
        return HookRunner(self._hooks.get(name, repr), self._folder.settings.hook_timeout_s)

    def _title(self, name: Text) -> str:
        if name not in self._titles:
            self._scope.report(name.place, f"there is no strategy '{name}'. {suggest(name, self._titles)}")
        return self._titles.get(name, "")

    def _button(self, spec: Text | ButtonSpec) -> tuple[Expression, Choice]:
        if isinstance(spec, Text):
            return self._scope.expression(spec), Choice("")
        self._scope.check_slots(spec.set)
        slots = {str(slot): value for slot, value in spec.set.items()}
        return self._scope.expression(spec.label), Choice("", spec.run and self._title(spec.run), slots)

    def _data(self, value: Any) -> Callable[[Turn], Any]:
        if isinstance(value, dict):
            fields = {key: self._data(item) for key, item in value.items()}
            return lambda turn: {key: render(turn) for key, render in fields.items()}
        if isinstance(value, tuple):
            items = list(map(self._data, value))
            return lambda turn: [render(turn) for render in items]
        return self._scope.expression(value or Text("")).value
