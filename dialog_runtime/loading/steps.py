"""From one strategy to its list of steps."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any

from dialog_runtime.answers.learned import Decoding, Retrieval
from dialog_runtime.answers.templates import Extras, Template
from dialog_runtime.answers.variables import Variables
from dialog_runtime.config.nodes import Tagged, Text
from dialog_runtime.config.slot_spec import SlotValue
from dialog_runtime.config.specs import ButtonSpec, StepSpec
from dialog_runtime.dialogue.flows import (
    Act,
    Answer,
    Ask,
    Assign,
    Await,
    Branch,
    Call,
    Collect,
    Confirm,
    Expect,
    Option,
    Say,
    Send,
    Steering,
    Step,
)
from dialog_runtime.dialogue.state import Choice
from dialog_runtime.errors import suggest
from dialog_runtime.loading.actions import ActionCompiler
from dialog_runtime.loading.scope import Scope
from dialog_runtime.understanding.classifier import Classifier

_KINDS = "template, retrieval, decoder, database, hook, run, control, steps or ask"


class StepCompiler:
    def __init__(
        self, name: str, spec: StepSpec, scope: Scope, actions: ActionCompiler, classifier: Classifier | None
    ) -> None:
        self._name, self._spec, self._scope, self._actions, self._classifier = name, spec, scope, actions, classifier
        self._parts = list(spec.walk(follow_ups=False))
        # Sessions refer to templates and searches by these names.
        self._names = {id(step): f"{name} {index}" for index, step in enumerate(self._parts)}
        self._needed: list[str] = []
        self.follow_ups: dict[str, tuple[str, StepSpec]] = {}
        """The flows to make for what is under `next`. By name: the flow that each stands in for, and its spec."""

    def compile(self) -> list[Step]:
        spec, scope = self._spec, self._scope
        if not (spec.kinds or spec.cases or spec.set or spec.forget or spec.next) and not scope.is_spoiled(spec.place):
            scope.report(spec.place, f"the strategy has no answer. Add one of {_KINDS}.")
        steps = self._step(spec, otherwise=[Say(place=None, template=None)])
        needed = [name for step in self._parts for name in (*step.optional, *chain(*step.requirements))]
        for kept in (kept for step in self._parts for kept in step.keep if kept not in needed):
            scope.report(kept.place, f"'keep' lists '{kept}', which is not in 'need'. {suggest(kept, needed)}")
        _share_sources(steps, are_alternatives=not any(step.steps or step.ask for step in self._parts))
        for index, step in enumerate(steps):
            if isinstance(step, Act) and step.remember and not (step.empty or step.writes):
                branches = (later for later in steps[index:] if isinstance(later, Branch))
                step.ends_if_empty = not any(step.remember in branch.reads for branch in branches)
        return steps

    def _step(self, spec: StepSpec, otherwise: Sequence[Step] = (), *, is_case: bool = False) -> list[Step]:
        """`otherwise` is what happens if no condition holds."""
        scope, known = self._scope, len(self._needed)
        if len(spec.kinds) > 1:
            scope.report(spec.place, f"{' and '.join(spec.kinds)} can't both answer. Keep one, or use 'steps'.")
        is_silent = spec.need or spec.optional or spec.set or spec.forget or spec.next
        is_empty = not (spec.kinds or spec.cases or spec.confirm or is_silent)
        if is_empty and spec is not self._spec and not scope.is_spoiled(spec.place):
            scope.report(spec.place, f"the {'case' if is_case else 'step'} has no answer. Add one of {_KINDS}.")
        steps = [step for collect in self._collects(spec) for step in self._with_question(collect, spec)]
        if question := scope.template(spec.confirm, f"{self._title(spec)} confirm"):
            steps += [
                *self._definite(spec),
                Confirm(
                    place=spec.confirm[0].place, question=question, wording=spec.confirm, reads=scope.reads(question)
                ),
            ]
        if spec.set or spec.forget:
            steps.append(Assign(place=spec.place, values=self._values(spec)))
        cases = [(case.when, self._step(case, is_case=True)) for case in spec.cases]
        answer = self._answer(spec) if spec.kinds else list(otherwise if spec.cases else ())
        steps += self._branch(spec, cases, answer) if cases else answer
        if spec.next:
            steps.append(self._expect(spec))
        if spec.when or is_case:
            del self._needed[known:]
        return self._branch(spec, [(spec.when, steps)], list(otherwise)) if spec.when and not is_case else steps

    def _steps(self, specs: Sequence[StepSpec]) -> list[Step]:
        known = len(self._needed)
        steps = [step for spec in specs for step in self._step(spec)]
        if specs is not self._spec.steps:
            del self._needed[known:]
        return steps

    def _title(self, spec: StepSpec) -> str:
        return self._name if spec is self._spec else self._names[id(spec)]

    def _collects(self, spec: StepSpec) -> list[Collect]:
        scope, collects = self._scope, list[Collect]()
        scope.check_slots(spec.optional)
        for names in spec.requirements:
            for name in names:
                if name not in scope.slots and name not in scope.rows:
                    advice = suggest(name, [*scope.slots, *scope.rows])
                    scope.report(name.place, f"'{name}' is not a slot or a remembered row. {advice}")
        for names in (*spec.requirements, *([slot] for slot in spec.optional)):
            plain = tuple(map(str, names))
            reads = frozenset(plain).union(*(scope.orders_with(name) for name in plain))
            is_optional = len(collects) >= len(spec.need)
            collects.append(Collect(place=names[0].place, names=plain, is_optional=is_optional, reads=reads))
            self._needed += plain
        return collects

    def _with_question(self, collect: Collect, spec: StepSpec) -> list[Step]:
        slot = Text.at(collect.names[0], collect.place or spec.place)
        if collect.is_optional or not (question := spec.questions.get(slot)):
            return [collect]
        self._scope.check_slots([slot])
        if isinstance(question, Text):
            question = StepSpec(place=question.place, template=(question,))
            self._names[id(question)] = f"{self._title(spec)} ask {slot}"
        steps = self._step(question)
        if waits := next((step for step in steps if isinstance(step, (Collect, Confirm, Ask, Call))), None):
            self._scope.report(waits.place or spec.place, "a question can't ask or run anything else. Move this out.")
        collect.question_steps = len(steps) + 1
        return [collect, *steps, Await(place=None, offset=-collect.question_steps)]

    def _values(self, spec: StepSpec) -> dict[str, SlotValue | None]:
        scope, values = self._scope, dict[str, SlotValue | None].fromkeys(map(str, spec.forget))
        scope.check_slots([*spec.forget, *spec.set])
        for slot, written in spec.set.items():
            try:
                values[str(slot)] = scope.slots[slot].value_of(str(written)) if scope.slots.get(slot) else None
            except ValueError as error:
                scope.report(written.place, f"'{slot}' takes {error}, not '{written}'.")
        return values

    def _expect(self, spec: StepSpec) -> Expect:
        flows = {}
        for category, follow_up in spec.next.items():
            if follow_up and (title := self._scope.title(category)):
                flows[title] = f"{self._title(spec)} > {title}"
                self.follow_ups[flows[title]] = title, follow_up
        return Expect(place=spec.place, flows=flows, waits=spec.wait)

    def _definite(self, spec: StepSpec) -> list[Collect]:
        """Steps that ask again for each slot that a write uses, if the user has answered "any". Unset slots pass."""
        queries = (step.database for step in (self._parts if spec.confirm else [spec]) if step.database)
        slots = dict.fromkeys(slot for query in queries for slot in self._actions.slots_written(query, spec.confirm))
        return [Collect(place=None, names=(slot,), only_if_open=True, reads=frozenset([slot])) for slot in slots]

    def _branch(
        self, spec: StepSpec, cases: Sequence[tuple[Text | None, list[Step]]], default: list[Step]
    ) -> list[Step]:
        conditions = [self._scope.expression(when, is_condition=True) if when else None for when, _ in cases]
        steps, offsets = _alternatives([*(block for _, block in cases), default])
        reads = frozenset().union(*(self._scope.reads(condition) for condition in conditions if condition))
        return [
            Branch(place=spec.place, cases=tuple(zip([*conditions, None], offsets, strict=True)), reads=reads),
            *steps,
        ]

    def _answer(self, spec: StepSpec) -> list[Step]:
        scope, name = self._scope, self._names[id(spec)]
        if spec.steps:
            return self._steps(spec.steps)
        if question := scope.template(spec.ask, f"{name} ask"):
            return self._ask(spec, question)
        step: Answer
        if spec.database or spec.hook:
            step = self._actions.compile(spec, name, self._needed)
        elif spec.run:
            step = Call(place=spec.run.place, flow=scope.title(spec.run))
        elif spec.control:
            step = Steering(place=spec.place, control=spec.control, template=scope.template(spec.template, name))
        elif spec.todo:
            step = Say(place=spec.place, template=None)
        elif template := scope.template(spec.template, name):
            step = Say(place=spec.place, template=template, reads=scope.reads(template))
        elif spec.kinds == ["data"]:
            step = Send(place=spec.place)
        else:
            categories = tuple(map(str, getattr(self._spec, "category", ())))
            retrieval = Retrieval(self._classifier, categories, spec.place)
            step = Say(
                place=spec.place,
                template=Decoding(retrieval, spec.decoder) if spec.decoder else retrieval,
                is_learned=True,
            )
        if spec.buttons or spec.data:
            labels = [scope.expression(button.label) for button in spec.button_specs]
            buttons = tuple(zip(labels, map(self._choice, spec.button_specs), strict=True))
            names = set[str]()
            data = self._data(spec.data, names) if spec.data else None
            step.extras = Extras(buttons, data, frozenset(names).union(*(label.names for label in labels)))
            step.reads |= scope.reads(step.extras)
        is_unconfirmed_write = isinstance(step, Act) and step.writes and not any(one.confirm for one in self._parts)
        return [*self._definite(spec), step] if is_unconfirmed_write else [step]

    def _ask(self, spec: StepSpec, question: Template) -> list[Step]:
        if spec.buttons:
            blocks = [[*self._run(button), *self._steps(button.steps)] for button in spec.button_specs]
            steps, offsets = _alternatives(blocks)
            options = [
                Option(offset, None, self._scope.expression(button.label), self._choice(button).slots)
                for offset, button in zip(offsets, spec.button_specs, strict=True)
            ]
        else:
            steps, offsets = _alternatives([self._steps(spec.yes), self._steps(spec.no)])
            options = [Option(offsets[0], True), Option(offsets[1], False)]
        return [
            Ask(place=spec.ask[0].place, question=question, options=tuple(options), reads=self._scope.reads(question)),
            *steps,
        ]

    def _run(self, button: ButtonSpec) -> list[Step]:
        return [Call(place=button.run.place, flow=self._scope.title(button.run))] if button.run else []

    def _choice(self, button: ButtonSpec) -> Choice:
        self._scope.check_slots(button.set)
        slots = {str(slot): value for slot, value in button.set.items()}
        return Choice("", button.run and self._scope.title(button.run), slots or None)

    def _data(self, value: Any, names: set[str]) -> Callable[[Variables], Any]:
        if isinstance(value, dict):
            fields = {key: self._data(item, names) for key, item in value.items()}
            return lambda variables: {key: render(variables) for key, render in fields.items()}
        if isinstance(value, tuple):
            items = [self._data(item, names) for item in value]
            return lambda variables: [render(variables) for render in items]
        if isinstance(value, Tagged):
            return lambda _: value.value
        expression = self._scope.expression(value or Text(""))
        names |= expression.names
        return expression.value


def _alternatives(blocks: Sequence[list[Step]]) -> tuple[list[Step], list[int]]:
    """Blocks one after another, each skipping the rest when it ends, and their offsets from the step before them."""
    length = sum(map(len, blocks)) + len(blocks) - 1
    steps, offsets = list[Step](), []
    for index, block in enumerate(blocks):
        offsets.append(len(steps) + 1)
        steps += block
        if index < len(blocks) - 1:
            steps.append(Branch(place=None, cases=((None, length - len(steps)),)))
    return steps, offsets


def _share_sources(steps: Sequence[Step], *, are_alternatives: bool) -> None:
    """Make alternative searches depend on each other's slots, since a change to any may select another search."""
    searches = [step for step in steps if isinstance(step, Act)]
    for step in searches:
        rivals = [one for one in searches if are_alternatives or (one.remember and one.remember == step.remember)]
        sources = dict.fromkeys(source for one in (step, *rivals) for source in one.depends_on)
        step.depends_on = [source for source in sources if source != step.remember]
