"""The steps of one of Rasa's flows, as a graph. At one that can't be written here, the bot falls back."""

from collections.abc import Iterator, Mapping

from dialog_runtime.dialogue.linking import reachable
from dialog_runtime.tools.rasa.actions import FALL_BACK, Actions, ends_task
from dialog_runtime.tools.rasa.conditions import Conditions
from dialog_runtime.tools.rasa.domain import Domain
from dialog_runtime.tools.rasa.graph import Node
from dialog_runtime.tools.rasa.project import Document, identifier, is_true, listed, mapping

_COLLECT_KEYS = ("collect", "utter", "rejections", "ask_before_filling", "reset_after_flow_ends")
_STEP_KEYS = ("id", "next", "noop", "action", "call", "link", "set_slots", *_COLLECT_KEYS)
_HANDOFF = ("link", "pattern_human_handoff")


def all_steps(written: object) -> Iterator[Document]:
    for item in (item for item in listed(written) if isinstance(item, dict)):
        if not _is_branch(item):
            yield item
        for key in ("next", "then", "else"):
            yield from all_steps(item.get(key))


def _is_branch(item: Document) -> bool:
    return "if" in item or "else" in item


class FlowSteps:
    def __init__(
        self,
        flow: str,
        written: object,
        transfers: Mapping[tuple[str, str], list[Document]],
        domain: Domain,
        actions: Actions,
        conditions: Conditions,
    ) -> None:
        """`transfers` has the steps for a `call` of each flow, and for a `link` to it."""
        self._flow, self._transfers, self._report = flow, transfers, domain.report
        self._domain, self._actions, self._conditions = domain, actions, conditions
        steps = list(all_steps(written))
        self._nodes = {id(step): Node(name=f"{flow}_{step.get('id', 'part')}") for step in steps}
        self._by_id = {str(step["id"]): self._nodes[id(step)] for step in steps if "id" in step}
        self.questions: dict[str, Node] = {}
        """By title, a strategy for each question that is asked until its answer is not rejected."""
        self.first = self._sequence(written)
        for step in (step for step in steps if str(step.get("collect")) in domain.slots):
            if domain.slots[step["collect"]].declared.get("type") == "bool":
                _protect_writes(self._nodes[id(step)])

    def condition(self, written: object) -> str | None:
        if (when := self._conditions.predicate(written)) is None:
            self._stop(f"the condition `{written}`")
        return when

    def _stop(self, what: str) -> Node:
        self._report.add(f"In the flow '{self._flow}', {what}. The bot falls back there.")
        return Node([FALL_BACK])

    def _sequence(self, written: object) -> Node:
        """The first node of a list of steps, or the one that an id names."""
        if isinstance(written, str):
            return Node() if written == "END" else self._by_id.get(written) or self._stop(f"the jump to '{written}'")
        steps = [step for step in listed(written) if id(step) in self._nodes]
        nodes = [*(self._nodes[id(step)] for step in steps), Node()]
        for step, node, following in zip(steps, nodes, nodes[1:], strict=False):
            self._report.add_other_keys(f"a step of the flow '{self._flow}'", step, _STEP_KEYS)
            own = self._steps(step)
            node.steps = self._stop(f"the step {step}").steps if own is None else own
            if "link" not in step and not any(map(ends_task, node.steps)):
                node.cases = self._cases(step.get("next"), following)
        return nodes[0]

    def _cases(self, written: object, following: Node) -> list[tuple[str, Node]]:
        if not (branches := list(filter(_is_branch, map(mapping, listed(written))))):
            return [("", self._sequence(written) if listed(written) else following)]
        cases: list[tuple[str, Node]] = []
        for branch in branches:
            self._report.add_other_keys(f"a branch of the flow '{self._flow}'", branch, ("if", "then", "else"))
            when = self.condition(branch["if"]) if "if" in branch else ""
            target = self._sequence(branch.get("then" if "if" in branch else "else"))
            if all(earlier for earlier, _ in cases):
                cases.append(("", Node([FALL_BACK])) if when is None else (when, target))
        return cases

    def _steps(self, step: Document) -> list[Document] | None:
        if "collect" in step:
            return self._collect(step) if str(step["collect"]) in self._domain.slots else None
        if "set_slots" in step:
            pairs = (pair for one in listed(step["set_slots"]) for pair in mapping(one).items())
            return [self._actions.slots.setting(dict(pairs))]
        if "action" in step:
            name = str(step["action"])
            return self._actions.form_start(name, None) if name in self._domain.forms else self._actions.steps(name)
        for transfer in ((key, str(step[key])) for key in ("call", "link") if key in step):
            return self._transfers.get(transfer, [{"control": "handoff"}] if transfer == _HANDOFF else None)
        return [] if "noop" in step else None

    def _collect(self, step: Document) -> list[Document] | None:
        name, response = str(step["collect"]), step.get("utter")
        need, slot = self._actions.need(name, response=str(response) if response else None), self._domain.slots[name]
        self._actions.validate(f"validate_{name}", [name])
        forget = {"forget": [slot.name]}
        first = [forget] if is_true(step.get("ask_before_filling")) else []
        if slot.initial is not None and not first:
            return []
        if not (rejections := list(map(mapping, listed(step.get("rejections"))))):
            return [*first, need]
        title = f"{identifier(self._flow)}_ask_{slot.name}"
        title += "_again" * sum(other.startswith(title) for other in self.questions)
        cases = []
        for rejection in rejections:
            self._report.add_other_keys(f"a rejection of '{name}'", rejection, ("if", "utter"))
            if (when := self.condition(rejection.get("if"))) is None:
                return None
            cases.append((when, Node([*self._actions.steps(str(rejection.get("utter"))), forget, {"run": title}])))
        self.questions[title] = Node([need], cases)
        # With the `need`, the later hooks rest on the slot, and so a correction has them called again.
        return [*first, {"run": title}, {"need": [slot.name]}]


def _protect_writes(question: Node) -> None:
    """An action that follows a yes or a no is not called again when the user corrects an earlier value."""

    def unasked(node: Node) -> list[Node]:
        return [one for one in node.following if not any("need" in step for step in one.steps)]

    for node in reachable(question, unasked):
        node.steps = [step | {"once": True} if "hook" in step else step for step in node.steps]
