"""From rules and stories to a graph. Each node stands for the set of scripts that fit the conversation so far."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from dialog_runtime.errors import InputError
from dialog_runtime.tools.rasa.actions import FALL_BACK, Actions, ends_task
from dialog_runtime.tools.rasa.choices import LISTEN, choices, move_of
from dialog_runtime.tools.rasa.conditions import ANY, Conditions, quoted
from dialog_runtime.tools.rasa.cursors import Cursor, Head, Scripts
from dialog_runtime.tools.rasa.domain import FALLBACK_INTENT, Domain
from dialog_runtime.tools.rasa.graph import Node
from dialog_runtime.tools.rasa.openings import Openings
from dialog_runtime.tools.rasa.scripts import DEACTIVATE, Fact, Script

MAX_NODES = 20_000


class _State(NamedTuple):
    cursors: tuple[Cursor, ...]
    intent: str | None = None
    """That of the message, while it makes a difference."""
    is_unanswered: bool = False


class Policy:
    def __init__(self, domain: Domain, actions: Actions, conditions: Conditions) -> None:
        self._domain, self._actions, self._conditions = domain, actions, conditions
        self._scripts = Scripts(domain)
        self._openings = Openings(domain, self._scripts)
        self._nodes: dict[_State, Node] = {}
        self._pending: list[_State] = []
        self._taken: set[tuple[Script, int]] = set()
        """The steps that the graph has, each by the index after it."""

    def answers(self, intent: str) -> bool:
        """Whether a message of this intent gets an answer, whatever came before."""
        return bool(self._entries(intent))

    def graph(self, intents: Iterable[str]) -> dict[str, Node]:
        """The node at which each intent begins. Raises `InputError`."""
        roots = {intent: self._turn(intent, []) for intent in intents}
        for state in self._pending:  # It grows meanwhile.
            if len(self._nodes) > MAX_NODES:
                raise InputError(f"The stories branch in over {MAX_NODES:,} ways. Move some out of the project.")
            self._fill(self._nodes[state], state)
        self._report_steps_not_taken()
        return roots

    def _entries(self, intent: str) -> list[Cursor]:
        """A part of a retrieval intent also has those of the whole."""
        own, whole = (self._openings.by_intent[name] for name in (intent, intent.partition("/")[0]))
        return own if own is whole else own + whole

    def _turn(self, intent: str, expecting: Sequence[Cursor]) -> Node:
        setting = self._actions.set_by(intent)
        relevant = intent if "/" in intent or self._actions.is_trigger(intent) else None
        node = self._node(expecting, self._entries(intent), intent=relevant, is_unanswered=not setting)
        return Node([setting], [("", node)], name=intent) if setting else node

    def _node(
        self, older: Iterable[Cursor], newer: Iterable[Cursor], *, intent: str | None, is_unanswered: bool = False
    ) -> Node:
        """For scripts that have fitted so far, and those that begin here, which fit less of the conversation."""
        ranked = [*(((0, one.rank), one) for one in older), *(((1, one.rank), one) for one in newer)]
        best: dict[Cursor, tuple[int, int]] = {}
        for rank, cursor in sorted(ranked, key=lambda pair: pair[0]):
            best.setdefault(replace(cursor, rank=0), rank)
        ranks = sorted({*best.values()})
        state = _State(tuple(replace(one, rank=ranks.index(rank)) for one, rank in best.items()), intent, is_unanswered)
        if state not in self._nodes:
            self._nodes[state] = Node()
            self._pending.append(state)
        return self._nodes[state]

    def _fill(self, node: Node, state: _State) -> None:
        heads = [head for cursor in state.cursors for head in self._scripts.heads(cursor)]
        heads = [head for head in heads if head.event.kind != "end" or head.cursor.script.listens]
        if state.is_unanswered:  # A story that breaks off after a message says nothing of its answer.
            heads = [head for head in heads if head.event.kind != "end"]
        found = list(choices(heads, self._has_classes)) if heads else []
        if found and not found[0].facts:
            self._follow(node, found[0].heads, state)
            return
        for facts, agreeing in found:
            node.cases.append((self._condition(facts), branch := Node()))
            self._follow(branch, agreeing, state)
            node.name = node.name or branch.name
        if state.is_unanswered and not found:
            node.steps = [FALL_BACK]
        elif state.is_unanswered and found[-1].facts:
            node.cases.append(("", Node([FALL_BACK])))

    def _follow(self, node: Node, heads: Sequence[Head], state: _State) -> None:
        kind, name = move_of(heads[0])
        if (kind, name) == LISTEN:
            self._listen(node, heads)
            return
        older, newer, intent = [head.cursor for head in heads], self._openings.by_action[name], state.intent
        self._taken.update((cursor.script, cursor.index) for cursor in (*older, *newer))
        if name in self._domain.forms:
            node.steps, intent = self._actions.form_start(name, intent), None
            older, newer = self._after_form(older, name), self._after_form(newer, name)
        else:
            node.steps = [self._actions.text(name)] if kind == "text" else self._actions.steps(name, intent)
            older = [cursor.in_form(None) for cursor in older] if name == DEACTIVATE else older
        node.name = name.removeprefix("utter_").removeprefix("action_") if kind == "action" else ""
        node.name = f"start_{name}" if name in self._domain.forms else node.name
        if not any(map(ends_task, node.steps)):
            node.cases = [("", self._node(older, newer, intent=intent))]

    def _after_form(self, cursors: Iterable[Cursor], form: str) -> list[Cursor]:
        return [after for cursor in cursors for after in self._scripts.after_form(cursor, form)]

    def _listen(self, node: Node, heads: Sequence[Head]) -> None:
        expecting: dict[str, list[Cursor]] = defaultdict(list)
        for event, cursor in heads:
            if event.kind == "user":
                # What the earlier message had no longer counts, and the event has brought the facts of the new one.
                facts = tuple(one for one in cursor.facts if one.kind not in ("entity", "first") or one in event.facts)
                node.waits = node.waits or bool(cursor.form)
                for intent in self._domain.intents_of(event.name):
                    expecting[intent].append(replace(cursor, facts=facts))
        expecting.pop(FALLBACK_INTENT, None)
        node.follow_ups = {self._domain.title(intent): self._turn(intent, some) for intent, some in expecting.items()}
        node.name = f"expect_{'_or_'.join(list(expecting)[:2])}"

    def _has_classes(self, fact: Fact) -> bool:
        slot = self._domain.slots.get(fact.name)
        is_classed = slot is not None and slot.declared.get("type") in ("bool", "categorical")
        return is_classed if fact.kind == "slot" else fact.kind != "entity"

    def _condition(self, facts: Sequence[Fact]) -> str:
        return " and ".join(dict.fromkeys(test for fact in facts for test in self._tests(fact)))

    def _tests(self, fact: Fact) -> list[str]:
        domain, (kind, name, value, _) = self._domain, fact
        if kind == "first":
            return ["turn.number == 1"]
        if kind == "form":
            title = value and self._actions.form_title(value)
            return [f"turn.interrupted == {quoted(title)}" if title else "not turn.interrupted"]
        if kind == "asked":
            return [f"turn.asked == {quoted(domain.slots[value].name)}" if value else "not turn.asked"]
        if name not in domain.slots:
            domain.report.add(f"What depends on '{name}', which is no slot and fills none.")
            return ["false"]
        mentioned = [f"{quoted(domain.slots[name].name)} in turn.mentioned"] if kind == "entity" else []
        return mentioned if mentioned and value == ANY else [*mentioned, self._conditions.equals(name, value)]

    def _report_steps_not_taken(self) -> None:
        taken = self._taken | self._openings.resumptions
        for script in self._scripts.all:
            steps = enumerate(script.steps, start=1)
            actions = ((index, event.name) for index, (event, *_) in steps if event.kind in ("action", "text"))
            if missed := next((name for index, name in actions if (script, index) not in taken), None):
                self._domain.report.add(
                    f"'{missed}' in {script}. Another script contradicts it there, or no intent leads to it."
                )
