"""Rules and stories, read into lists of events."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from dialog_runtime.tools.rasa.conditions import ANY
from dialog_runtime.tools.rasa.domain import REQUESTED_SLOT, Domain
from dialog_runtime.tools.rasa.project import Document, is_null, is_true, listed, mapping

DEACTIVATE = "action_deactivate_loop"

_SCRIPT_KEYS = ("rule", "story", "steps", "condition", "conversation_start", "wait_for_user_input")
_STEP_KEYS = ("intent", "user", "entities", "action", "bot", "active_loop", "slot_was_set", "checkpoint", "or")


class Fact(NamedTuple):
    """Something that holds at a point of a script."""

    kind: Literal["slot", "entity", "form", "asked", "first"]
    name: str = ""
    value: str | None = ANY
    standing: Literal["required", "open", "assumed"] = "required"
    """An open fact is tested only where it tells two scripts apart. It is assumed once an action has followed it."""


class Event(NamedTuple):
    kind: Literal["user", "action", "text", "loop", "facts", "checkpoint", "end"]
    name: str = ""
    facts: tuple[Fact, ...] = ()


@dataclass(eq=False)
class Script:
    name: str
    is_rule: bool
    steps: list[list[Event]]
    """Each step with its alternatives."""
    listens: bool = True
    """False for a rule that lets others go on after it."""

    def __str__(self) -> str:
        return f"the {'rule' if self.is_rule else 'story'} '{self.name}'"


def read_scripts(domain: Domain) -> list[Script]:
    written = [(kind, mapping(one)) for kind in ("rules", "stories") for one in domain.project.items(kind)]
    return [_Reader(domain, is_rule=kind == "rules").read(one) for kind, one in written]


class _Reader:
    def __init__(self, domain: Domain, *, is_rule: bool) -> None:
        self._domain, self._is_rule = domain, is_rule

    def read(self, written: Document) -> Script:
        name = str(written.get("rule" if self._is_rule else "story"))
        self._script = script = Script(
            name, self._is_rule, [], is_true(written.get("wait_for_user_input"), default=True)
        )
        self._domain.report.add_other_keys(str(script), written, _SCRIPT_KEYS)
        if is_true(written.get("conversation_start")):
            script.steps.append([Event("facts", facts=(Fact("first"),))])
        for step in map(mapping, [*listed(written.get("condition")), *listed(written.get("steps"))]):
            if events := [event for one in listed(step.get("or")) or [step] for event in self._events(mapping(one))]:
                script.steps.append(events)
        return script

    def _events(self, step: Document) -> Iterator[Event]:
        self._domain.report.add_other_keys(f"a step of {self._script}", step, _STEP_KEYS)
        facts = tuple(fact for item in listed(step.get("slot_was_set")) for fact in self._slot_facts(item))
        if "intent" in step or "user" in step:
            intent = str(step.get("intent", ""))
            yield Event("user", intent, tuple(self._entity_facts(intent, step.get("entities"))))
        elif "action" in step and step["action"] != "action_listen":
            yield Event("action", DEACTIVATE if step["action"] == "action_deactivate_form" else str(step["action"]))
        elif "bot" in step:
            yield Event("text", str(step["bot"]))
        elif "checkpoint" in step:
            yield Event("checkpoint", str(step["checkpoint"]), facts)
        elif "active_loop" in step and (is_null(form := step["active_loop"]) or str(form) in self._domain.forms):
            name = "" if is_null(form) else str(form)
            is_condition = all(event.kind == "facts" for events in self._script.steps for event in events)
            yield Event("facts", facts=(Fact("form", "", name or None),)) if is_condition else Event("loop", name)
        elif facts:
            yield Event("facts", facts=facts)

    def _slot_facts(self, item: object) -> Iterator[Fact]:
        for name, written in ({item: ANY} if isinstance(item, str) else mapping(item)).items():
            value = None if is_null(written) or written == [] else written if isinstance(written, str) else ANY
            slot = self._domain.slots.get(name)
            if name == REQUESTED_SLOT:
                if value in self._domain.slots or not value:
                    yield Fact("asked", "", value, "required" if self._is_rule and value else "open")
            elif slot is None:
                self._domain.report.add(f"The slot '{name}' in {self._script}, as the domain has no such slot.")
                yield Fact("slot", str(name), ANY)
            elif self._is_rule or slot.steers:
                # What a story says after a value that code has found must not be said after another value.
                kind = slot.declared.get("type")
                is_finding = kind == "bool" or (kind == "categorical" and not slot.entities)
                yield Fact("slot", str(name), value, "required" if self._is_rule or is_finding else "open")

    def _entity_facts(self, intent: str, entities: object) -> Iterator[Fact]:
        for item in listed(entities):
            written = {item: ANY} if isinstance(item, str) else dict(mapping(item))
            role, _ = written.pop("role", None), written.pop("group", None)
            if "entity" in written:
                written = {written["entity"]: written.get("value", ANY)}
            for entity, value in written.items():
                if self._domain.uses_entity(intent, entity):
                    slot = self._domain.slot_of(entity, role) or str(entity)
                    value = value if isinstance(value, str) and not is_null(value) else ANY
                    yield Fact("entity", slot, value, "required" if self._is_rule else "open")
