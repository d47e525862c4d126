"""A strategy as a list of steps for the page to draw."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from dialog_runtime.config.nodes import Text
from dialog_runtime.config.slot_spec import SlotSpec
from dialog_runtime.config.specs import StepSpec, StrategySpec

Slots = Mapping[Text, SlotSpec]


@dataclass(frozen=True)
class _Drawn:
    kind: str
    text: str
    note: str = ""
    steps: Sequence["_Drawn"] = ()
    """What follows only if it holds, for a case or an answer to a question."""


def outline(spec: StrategySpec | None, slots: Slots) -> list[dict[str, Any]]:
    """A draft's own slots are not among the bot's `slots` yet."""
    return list(map(asdict, _drawn(spec, {**slots, **spec.slots}))) if spec else []


def _drawn(spec: StepSpec, slots: Slots) -> Iterator[_Drawn]:
    """In the order in which a step's parts take effect."""
    for name in (*(names[0] for names in spec.requirements), *spec.optional):
        if slot := slots.get(name):
            own = spec.questions.get(name)
            yield _Drawn(
                "ask",
                own if isinstance(own, str) else slot.ask or name,
                f"{name}: {', '.join(slot.values) or slot.kind}",
            )
        else:
            yield _Drawn("find", name)
    if spec.confirm:
        yield _Drawn("confirm", spec.confirm[0])
    for case in spec.cases:
        yield _Drawn("if" if case.when else "else", case.when or "", steps=list(_drawn(case, slots)))
    yield from _all(spec.steps, slots)
    if spec.ask:
        yield _Drawn("ask", spec.ask[0])
        answers = [("yes", spec.yes), ("no", spec.no), *((one.label, one.steps) for one in spec.button_specs)]
        yield from (_Drawn("if", answer, steps=_all(steps, slots)) for answer, steps in answers if steps)
    said = spec.template or spec.rows.found or (spec.database.done if spec.database else ())
    texts = {
        "query": spec.database.query[0] if spec.database else None,
        "hook": spec.hook,
        "run": spec.run,
        "todo": spec.todo,
        "say": said[0] if said else None,
        "control": spec.control,
    }
    yield from (_Drawn(kind, text) for kind, text in texts.items() if text)
    yield from (_Drawn("next", category, steps=_all([step], slots)) for category, step in spec.next.items() if step)


def _all(specs: Sequence[StepSpec], slots: Slots) -> list[_Drawn]:
    drawn = []
    for spec in specs:
        own = list(_drawn(spec, slots))
        drawn += [_Drawn("if", spec.when, steps=own)] if spec.when else own
    return drawn
