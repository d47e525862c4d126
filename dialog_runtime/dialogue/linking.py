"""Working out, once at load, what each flow needs and does through the others."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from dialog_runtime.dialogue.flows import (
    OF_OWN_TASK,
    Act,
    Ask,
    Branch,
    Call,
    Collect,
    Confirm,
    Expect,
    Flow,
    Flows,
    Say,
    Steering,
    Step,
)

T = TypeVar("T")


def link(flows: Flows) -> None:
    every = list(flows.by_name.values())
    flows.sensitive = frozenset(name for name, spec in flows.slots.items() if spec.sensitive)
    flows.order_of = {option: name for name, spec in flows.slots.items() for option in spec.options}
    for flow in every:
        _describe(flow, flows)
    for providers in flows.providers.values():
        providers.sort(key=lambda flow: flow.commits)
    families = {flow: list(reachable(flow, lambda one: callees(one, flows))) for flow in every}
    for flow, family in families.items():
        _describe_with_callees(flow, family, flows)
    for flow in every:
        finders = reachable(flow, lambda one: [flows.providers[row][0] for row in one.rows])
        flow.reach = frozenset(slot for one in finders for slot in one.slots)
    for flow, family in families.items():
        flow.uses = _uses(flow, family, flows)
        _link_steps(flow, flows)
    flows.unused = frozenset(flows.slots).difference(*(flow.uses for flow in every))


def callees(flow: Flow, flows: Flows) -> list[Flow]:
    return [flows.by_name[step.flow] for step in flow.steps if isinstance(step, Call) and step.flow in flows.by_name]


def reachable(start: T, following: Callable[[T], Iterable[T]]) -> Iterator[T]:
    found, seen = [start], {start}
    for item in found:
        yield item
        fresh = [one for one in dict.fromkeys(following(item)) if one not in seen]
        found += fresh
        seen.update(fresh)


def steps_from(flow: Flow, start: int, is_last: Callable[[Step], bool] = lambda _: False) -> Iterator[Step]:
    """The steps that can run from a position on. None is followed past one that `is_last`."""

    def following(index: int) -> list[int]:
        if index >= len(flow.steps) or is_last(step := flow.steps[index]):
            return []
        if isinstance(step, Branch):
            return [index + offset for _, offset in step.cases]
        return [index + option.offset for option in step.options] if isinstance(step, Ask) else [index + 1]

    return (flow.steps[index] for index in reachable(start, following) if index < len(flow.steps))


def _describe(flow: Flow, flows: Flows) -> None:
    collects = [step for step in flow.steps if isinstance(step, Collect) and not step.only_if_open]
    actions = [step for step in flow.steps if isinstance(step, Act)]
    flow.need = tuple(dict.fromkeys(name for step in collects for name in step.names))
    flow.confirms = any(isinstance(step, Confirm) for step in flow.steps)
    flow.commits = flow.confirms or any(step.writes for step in actions)
    flow.definite = flow.definite or flow.commits
    flow.searches = not flow.confirms and any(step.gives_rows and not step.writes for step in actions)
    controls = [step.control for step in flow.steps if isinstance(step, Steering)]
    flow.controls = tuple(control for control in controls if control not in OF_OWN_TASK)
    flow.takes_charge = "abandon" in controls or any(isinstance(step, Expect) and step.waits for step in flow.steps)
    confirmed = (name for name in flow.need if flow.confirms and name in flows.slots and name not in flow.keep)
    flow.clears = (*confirmed, *flow.clear)
    flow.own_slots = frozenset(name for step in flow.steps for name in step.reads if name in flows.slots)
    flow.only_routes = not (flow.own_slots or flow.clear) and all(
        isinstance(step, (Branch, Say)) or (isinstance(step, Call) and _is_last(flow, index))
        for index, step in enumerate(flow.steps)
    )
    for step in actions:
        flows.actions[step.name] = step
    for row in dict.fromkeys(step.remember for step in actions if step.remember):
        flows.providers.setdefault(row, []).append(flow)
    for name in filter(None, (flow.change, flow.cancel)):
        flows.follow_ups.setdefault(name, []).append(flow)


def _is_last(flow: Flow, index: int) -> bool:
    return not any(step.place for step in steps_from(flow, index + 1))


def _describe_with_callees(flow: Flow, family: list[Flow], flows: Flows) -> None:
    steps = [step for one in family for step in one.steps]
    needed = [name for one in family for name in one.need]
    queried = [name for step in steps if isinstance(step, Act) for name in step.depends_on]
    flow.slots = tuple(name for name in dict.fromkeys([*needed, *queried]) if name in flows.slots)
    flow.rows = frozenset(name for name in needed if name in flows.providers)
    flow.acts = any(isinstance(step, Act) for step in steps)
    flow.leads_to_commit = any(one.commits for one in family)
    flow.only_talks = not any(isinstance(step, (Collect, Confirm, Ask, Act)) for step in steps)
    flow.sees_all_slots = any("turn" in step.reads or (isinstance(step, Act) and step.kind == "hook") for step in steps)


def _uses(flow: Flow, family: list[Flow], flows: Flows) -> frozenset[str]:
    """The slots that a flow has a use for. A search includes those of the booking to come: "Thai for four at 8"."""
    found = {step.remember for one in family for step in one.steps if isinstance(step, Act) and one.searches}
    bookers = [one for one in flows.by_name.values() if not found.isdisjoint(one.rows)] if found else []
    changed = flows.follow_ups.get(flow.name, [])
    names = flow.reach.union(
        flow.marked, *(one.own_slots for one in family), *(one.slots for one in (*bookers, *changed))
    )
    return names.union(option for option, order in flows.order_of.items() if order in names)


def _link_steps(flow: Flow, flows: Flows) -> None:
    for index, step in enumerate(flow.steps):
        if isinstance(step, Confirm):
            step.reads |= flow.uses | flow.rows
        elif isinstance(step, Call) and (callee := flows.by_name.get(step.flow)) and not callee.leads_to_commit:
            step.reads = frozenset() if callee.afresh else callee.reach
        elif isinstance(step, Ask) and step.options[0].agrees:
            after_yes = list(
                steps_from(flow, index + step.options[0].offset, lambda one: isinstance(one, (Confirm, Ask)))
            )
            step.is_consent = any(_acts_unasked(one, flows) for one in after_yes)
            step.yes_slots = frozenset(name for one in after_yes for name in _collected(one, flows))


def _acts_unasked(step: Step, flows: Flows) -> bool:
    if isinstance(step, Call) and (callee := flows.by_name.get(step.flow)):
        return callee.acts and not (callee.confirms or callee.searches)
    return isinstance(step, Act) and (step.writes or not step.gives_rows)


def _collected(step: Step, flows: Flows) -> Iterable[str]:
    if isinstance(step, Call) and step.flow in flows.by_name:
        return flows.by_name[step.flow].reach
    return step.names if isinstance(step, Collect) else ()
