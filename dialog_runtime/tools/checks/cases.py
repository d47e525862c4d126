"""Cases that no turn can reach."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from jinja2 import nodes

from dialog_runtime.answers.jinja import Sandbox
from dialog_runtime.config.folder import BotFolder
from dialog_runtime.config.nodes import Text
from dialog_runtime.config.slot_spec import SlotSpec
from dialog_runtime.errors import suggest
from dialog_runtime.loading.components import Components
from dialog_runtime.tools.checks.references import dotted_names, parse

_NEVER = "this case is never reached"
_MAX_COMBINATIONS = 5000
_ARITHMETIC = (nodes.Add, nodes.Sub, nodes.Mul, nodes.Div, nodes.FloorDiv, nodes.Mod, nodes.Pow, nodes.Filter)

Choices = dict[str, list[Any]]
"""The values to try for each name."""


def shadowed_cases(folder: BotFolder) -> Iterator[str]:
    """Answers after a case that always holds, and conditions that come twice."""
    spoiled = {problem.partition(": ")[0].rpartition(":")[0] for problem in folder.problems}
    for spec in folder.steps:
        always, seen = None, dict[str, Text]()
        for case in spec.cases if str(spec.place.path) not in spoiled else ():  # A spoiled `when` looks like none.
            if always:
                yield f"{case.place}: {_NEVER}, as the one at line {always.line} has no 'when'. Move that one down."
            elif case.when is None:
                always = case.place
            elif (first := seen.setdefault(" ".join(case.when.split()), case.when)) is not case.when:
                yield f"{case.place}: {_NEVER}, as line {first.place.line} has the same 'when'. Keep one of the two."
        if always and spec.kinds:
            yield f"{always}: with no 'when' here, the {spec.kinds[0]} beside 'cases' is never reached. Remove one."


def impossible_cases(components: Components) -> Iterator[str]:
    """Tries each condition on all values of its slots and of `act`, where those are few enough to list."""
    sandbox = Sandbox(components.folder.language)
    for spec in components.folder.steps:
        earlier: list[Text] = []
        for condition in dict.fromkeys(case.when for case in spec.cases if case.when):
            if _choices([condition], components) is None:
                continue
            if not _can_hold(condition, [], components, sandbox):
                yield f"{condition.place}: '{condition}' never holds. {_advice(condition, components)}"
            elif earlier and not _can_hold(condition, earlier, components, sandbox):
                yield f"{condition.place}: whenever '{condition}' holds, an earlier case does too. Move it up."
            earlier.append(condition)


def _can_hold(condition: Text, earlier: Sequence[Text], components: Components, sandbox: Sandbox) -> bool:
    if (choices := _choices([condition, *earlier], components)) is None:
        return True
    holds, *rivals = (sandbox.compiled(source, is_condition=True)[0] for source in (condition, *earlier))
    for values in product(*choices.values()):
        variables: dict[str, Any] = {}
        for name, value in zip(choices, values, strict=True):
            group, _, field = name.rpartition(".")
            if value is not None:
                (variables.setdefault(group, {}) if group else variables)[field] = value
        try:
            if holds(variables) and not any(rival(variables) for rival in rivals):
                return True
        except Exception:  # A condition that fails gives the error reply, so it does not hold.
            continue
    return False


def _choices(conditions: Sequence[Text], components: Components) -> Choices | None:
    """None if the conditions read something whose values can't be listed."""
    tree = nodes.Template([parse(source, is_condition=True) for source in conditions])
    dotted, used = list(dotted_names(tree)), [name.name for name in tree.find_all(nodes.Name)]
    for owner, _ in dotted:
        used.remove(owner)
    slots, choices = components.folder.settings.slots, {}
    for name in [*used, *map(".".join, dotted)]:
        if name == "act" and components.acts:
            choices[name] = list[Any](components.acts.acts)
        elif name in slots and (values := _slot_values(slots[Text(name)], tree)):
            choices[name] = [None, *values]
        else:
            return None
    return choices if math.prod(map(len, choices.values())) <= _MAX_COMBINATIONS else None


def _slot_values(spec: SlotSpec, tree: nodes.Node) -> list[Any]:
    if spec.is_list:
        return []
    if spec.kind == "yes/no":
        return [True, False]
    if spec.kind == "listed":
        return [] if spec.query or spec.same_as else list(spec.values)
    if spec.kind != "number" or any(map(tree.find, _ARITHMETIC)):
        return []
    # Comparisons change their answer only at the numbers that they name.
    low, high = (limit if isinstance(limit, float) else None for limit in spec.limits)
    named = [node.value for node in tree.find_all(nodes.Const) if isinstance(node.value, int | float)]
    edges = {0, *named, *(-number for number in named if tree.find(nodes.Neg)), *filter(None, [low, high])}
    near = {edge + step for edge in edges for step in (-2, -1, -1e-6, 0, 1e-6, 1, 2)}
    numbers = near if spec.decimals else {round(number) for number in near}
    return [number for number in numbers if (low is None or number >= low) and (high is None or number <= high)]


def _advice(condition: Text, components: Components) -> str:
    known = {value for values in (_choices([condition], components) or {}).values() for value in values}
    texts = [value for value in known if isinstance(value, str)]
    for node in parse(condition, is_condition=True).find_all(nodes.Const):
        if texts and node.value not in known:
            return f"{node.value!r} is no value of it. {suggest(str(node.value), texts)}"
    return "Compare it with the slot's type, values and limits."
