"""From a bot's files to its flows, with every cross-reference checked."""

import zlib
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from dialog_runtime.answers.learned import Retrieval
from dialog_runtime.config.folder import BotFolder
from dialog_runtime.config.nodes import Text
from dialog_runtime.config.specs import FallbackSpec, StepSpec, StrategySpec
from dialog_runtime.dialogue.flows import FALLBACK, Act, Ask, Branch, Call, Collect, Confirm, Flow, Flows, Say, Step
from dialog_runtime.dialogue.linking import link, reachable
from dialog_runtime.errors import suggest
from dialog_runtime.hooks import Hook
from dialog_runtime.loading.actions import ActionCompiler
from dialog_runtime.loading.scope import Scope
from dialog_runtime.loading.steps import StepCompiler
from dialog_runtime.understanding.classifier import Classifier

if TYPE_CHECKING:
    from dialog_runtime.database.database import Database


def compile_flows(
    folder: BotFolder, classifier: Classifier | None, database: "Database | None", hooks: Mapping[str, Hook] | None
) -> Flows:
    """Mistakes are added to the folder's problems, and the flows are usable only if there are none.

    With `hooks` as None, hooks and writes are skipped. With no `classifier`, nothing learned can be said.
    """
    scope = Scope(folder)
    actions = ActionCompiler(scope, database, hooks)
    flows = Flows({str(name): spec for name, spec in scope.slots.items()})
    stand_ins: dict[Flow, str] = {}

    def add(name: str, spec: StepSpec, title: str | None = None) -> Flow:
        compiler = StepCompiler(title or name, spec, scope, actions, classifier)
        flow = flows.by_name[name] = _flow(name, spec, compiler.compile())
        stand_ins.update({add(other, part): usual for other, (usual, part) in compiler.follow_ups.items()})
        return flow

    for spec in folder.strategies:
        name = str(spec.title)
        flow = add(name, spec)
        scope.check_slots(spec.clear)
        flow.clear, flow.afresh, flow.definite = tuple(map(str, spec.clear)), spec.afresh, spec.definite
        flow.marked = frozenset(slot for _, marks in spec.marked_examples for *_, slot in marks if slot in flows.slots)
        flow.change, flow.cancel = (title and scope.title(title) for title in (spec.change, spec.cancel))
        flow.label = spec.label or next((example.rstrip(".?!。？！") for example in flow.examples), None)
        flows.by_category.update(dict.fromkeys(map(str, spec.category), flow))
        flows.handoff = flow if _is_the_handoff(name, spec) else flows.handoff
        if classifier:
            _check_categories(spec, classifier.names, scope)
    for name in classifier.names if classifier else ():
        if name not in flows.by_category:
            say = Say(place=None, template=Retrieval(classifier, (name,), None), is_learned=True)
            flows.by_category[name] = flows.by_name.setdefault(name, Flow(name=name, steps=(say,), is_wired=False))
    if (fallback := folder.settings.fallback) and (fallback.kinds or fallback.cases):
        add(FALLBACK, fallback, "fallback")
    for flow, usual in stand_ins.items():
        flow.marked, flow.is_wired = flows.by_name[usual].marked, True
    _compile_slots(flows, scope, actions)
    link(flows)
    for spec in folder.strategies:
        if (needed := [name for step in spec.walk() for name in step.need]) and _waits_for_itself(spec, flows):
            scope.report(needed[0].place, "'need' asks for a row that only this strategy can find. Remove it.")
    flows.reads_act = scope.reads_act
    return flows


def _is_the_handoff(name: str, spec: StrategySpec) -> bool:
    """Whether to run this strategy when the bot gives up. One with steps or cases counts only if named `handoff`."""
    return any(step.control == "handoff" for step in (spec.walk() if name == "handoff" else [spec]))


def _flow(name: str, spec: StepSpec, steps: Sequence[Step]) -> Flow:
    answers = (step for step in steps if not isinstance(step, Branch))
    only_learned = all(isinstance(step, Say) and (step.is_learned or not step.template) for step in answers)
    examples = tuple(spec.plain_examples) if isinstance(spec, FallbackSpec) else ()
    return Flow(
        name=name,
        steps=tuple(steps),
        place=spec.place,
        examples=examples,
        version=f"{zlib.crc32(repr(list(map(_outline, steps))).encode()):08x}",
        keep=tuple(str(slot) for step in spec.walk(follow_ups=False) for slot in step.keep),
        is_wired=(bool(examples) or not only_learned) and (spec.control != "fallback" or len(steps) > 1),
        is_small_talk=_is_small_talk(name, spec),
    )


def _is_small_talk(name: str, spec: StepSpec) -> bool:
    """Whether it is the stock greeting, thanks, goodbye or cancel, or an author's rewording of one."""
    only_speaks = {*spec.kinds} <= {"template", "control"} and not (spec.need or spec.cases or spec.next)
    if name in ("greet", "thanks", "goodbye"):
        return only_speaks and spec.control in (None, "cancel")
    return only_speaks and name == spec.control == "cancel"


def _outline(step: Step) -> tuple[object, ...]:
    """What of a step goes into its flow's version. Wording is left out, except that of a confirmation."""
    if isinstance(step, Branch):
        return (*(offset for _, offset in step.cases), *sorted(step.reads))
    if isinstance(step, Confirm):
        return step.wording
    if isinstance(step, Ask):
        return tuple(option[:2] for option in step.options)
    if isinstance(step, Act):
        return step.kind, step.outline
    return type(step).__name__, step.names if isinstance(step, Collect) else step.flow if isinstance(step, Call) else ""


def _compile_slots(flows: Flows, scope: Scope, actions: ActionCompiler) -> None:
    for slot, spec in scope.slots.items():
        if spec.ask and (question := scope.template([Text.at(spec.ask, slot.place)], f"ask {slot}")):
            flows.questions[str(slot)] = question
        if spec.validate:
            flows.validators[str(slot)] = actions.validator(Text.at(spec.validate, slot.place))
        for category in spec.interruptions or ():
            scope.title(Text.at(category, slot.place))
        for option in spec.options:
            scope.check_slots([Text.at(option, slot.place)])
            if option in ("item", "count", slot) or (option in flows.slots and flows.slots[option].is_order):
                scope.report(slot.place, f"'{option}' can't be an option of an order's lines. Name another slot.")


def _check_categories(spec: StrategySpec, known: Sequence[str], scope: Scope) -> None:
    """Training will teach a strategy's examples to its first category. Until then, no message reaches it."""
    for category in spec.category[1:] if spec.examples else spec.category:
        if category not in known:
            advice = f"{suggest(category, known)} Add 'examples' for a new one, or 'replaces: OLD_NAME' to rename one."
            scope.report(category.place, f"the model has no category '{category}'. {advice}")


def _waits_for_itself(spec: StrategySpec, flows: Flows) -> bool:
    def awaited(flow: Flow) -> list[Flow]:
        """The flows that find the rows which this flow needs, and has not found itself by then."""
        found, finders = set(), []
        for step in flow.steps:
            if isinstance(step, Act):
                found.add(step.remember)
            elif isinstance(step, Collect):
                finders += [flows.providers[row][0] for row in step.names if row in flows.providers.keys() - found]
        return finders

    flow = flows.by_name[spec.title]
    return any(flow in reachable(finder, awaited) for finder in awaited(flow))
