"""The flows of Rasa 3.7 and later: how each starts, and what it resets at its end."""

from dialog_runtime.dialogue.linking import reachable
from dialog_runtime.tools.rasa.actions import FALL_BACK, Actions
from dialog_runtime.tools.rasa.conditions import Conditions
from dialog_runtime.tools.rasa.domain import Domain
from dialog_runtime.tools.rasa.flow_steps import FlowSteps, all_steps
from dialog_runtime.tools.rasa.graph import Node
from dialog_runtime.tools.rasa.project import Document, identifier, is_true, listed, mapping, names

_FLOW_KEYS = ("name", "description", "steps", "if", "nlu_trigger", "persisted_slots")


class Flows:
    def __init__(self, domain: Domain, actions: Actions, conditions: Conditions) -> None:
        self._domain, self._actions, self._conditions, self._report = domain, actions, conditions, domain.report
        self._written = {name: mapping(flow) for name, flow in domain.project.section("flows").items()}
        steps = [step for flow in self._written.values() for step in all_steps(flow.get("steps"))]
        self._called, self._linked = ({str(step.get(key)) for step in steps} for key in ("call", "link"))
        self.roots: dict[str, Node] = {}
        """By the titles of their strategies."""
        self.heads: dict[str, Document] = {}
        """By title, the keys that come before a strategy's steps."""
        self.triggers: dict[str, Node] = {}
        """By intent."""
        unused = (name for name in self._written if name not in self._called | self._linked)
        patterns = [name for name in unused if name.startswith("pattern_")]
        self._report.add_names("Patterns, as the bot has its own way with corrections and the like", patterns)
        for name in (name for name in self._written if name not in patterns):
            self._add(name, self._written[name])

    def _title(self, flow: str) -> str:
        taken = (identifier(name).casefold() for name in (*self._domain.intents, *self._domain.forms))
        return f"{identifier(flow)}_flow" if identifier(flow).casefold() in taken else identifier(flow)

    def _body(self, flow: str) -> str:
        """A flow resets no slots when another calls it. So one that can also run by itself has two strategies."""
        is_both = flow in self._called and (flow in self._linked or self._can_start(flow))
        return f"{self._title(flow)}_steps" if is_both else self._title(flow)

    def _can_start(self, flow: str) -> bool:
        return str(self._written[flow].get("if")).lower() != "false" and not flow.startswith("pattern_")

    def _add(self, name: str, flow: Document) -> None:
        self._report.add_other_keys(f"the flow '{name}'", flow, _FLOW_KEYS)
        title, body, cleared = self._title(name), self._body(name), self._cleared(name)
        forget: list[Document] = (
            [{"forget": cleared}] if cleared else []
        )  # A linked flow begins once this one has ended.
        transfers = {("link", other): [*forget, {"run": self._title(other)}] for other in self._written}
        transfers |= {("call", other): [{"run": self._body(other)}] for other in self._written}
        steps = FlowSteps(name, flow.get("steps"), transfers, self._domain, self._actions, self._conditions)
        # The first step may begin a loop, which must not end the flow each time round.
        self.roots |= {title: Node([{"run": body}]), body: Node(cases=[("", steps.first)]), **steps.questions}
        is_only_called = name in self._called and body == title
        self.heads[title] = {"name": title} | ({"clear": cleared} if cleared and not is_only_called else {})
        if self._can_start(name) and (guard := steps.condition(flow.get("if", "true"))):
            self._add_starts(name, flow, guard)

    def _add_starts(self, name: str, flow: Document, guard: str) -> None:
        title = self._title(name)
        start = Node([{"run": title}])
        start = start if guard == "true" else Node(cases=[(guard, start), ("", Node([FALL_BACK]))])
        written = list(map(mapping, listed(flow.get("nlu_trigger"))))
        triggers = [trigger.get("intent") for trigger in written]
        for one in (*written, *map(mapping, triggers)):
            self._report.add_other_keys(f"the trigger of '{name}'", one, ("intent", "name"))
        intents = [intent for one in triggers for intent in self._domain.intents_of(str(mapping(one).get("name", one)))]
        self.triggers |= dict.fromkeys(intents, start)
        if any(map(self._domain.nlu.examples.get, intents)):
            return
        # No language model reads the description here, so it and the name are the flow's first examples.
        self._report.add(f"Examples for the flow '{name}', which has only its name and description. Write ten or so.")
        texts = (str(flow.get("name", name)).replace("_", " "), " ".join(str(flow.get("description", "")).split()))
        if guard != "true":
            title = f"start_{title}"
            self.roots[title] = start
        rest = {key: value for key, value in self.heads.get(title, {}).items() if key != "name"}
        self.heads[title] = {"category": title, "examples": list(dict.fromkeys(filter(None, texts))), **rest}

    def _cleared(self, name: str) -> list[str]:
        """The slots that a flow and those that it calls collect or set, unless it keeps them."""

        def called(flow: str) -> list[str]:
            targets = (str(step.get("call")) for step in all_steps(self._written[flow].get("steps")))
            return [target for target in targets if target in self._written]

        steps = [step for flow in reachable(name, called) for step in all_steps(self._written[flow].get("steps"))]
        filled = [slot for step in steps for slot in (*names(step.get("collect")), *names(step.get("set_slots")))]
        lasting = (step for step in steps if not is_true(step.get("reset_after_flow_ends"), default=True))
        kept = [*names(self._written[name].get("persisted_slots")), *(step.get("collect") for step in lasting)]
        slots = self._domain.slots
        return [slots[slot].name for slot in dict.fromkeys(filled) if slot in slots and slot not in kept]
