"""A dialogue as a graph of steps. Rules, stories and flows all become one before strategies are written from it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from dialog_runtime.dialogue.linking import reachable
from dialog_runtime.tools.rasa.project import Document


@dataclass(eq=False)
class Node:
    steps: list[Document] = field(default_factory=list)
    cases: list[tuple[str, "Node"]] = field(default_factory=list)
    """Where it goes on: the first whose condition holds. An empty condition always does."""
    follow_ups: dict[str, "Node"] = field(default_factory=dict)
    """Where the next message leads, by the title of its strategy."""
    waits: bool = False
    name: str = ""
    """What to call it, should it need a file of its own."""

    @property
    def in_task(self) -> list["Node"]:
        """Those that can follow it in the same task."""
        return [node for _, node in self.cases]

    @property
    def following(self) -> list["Node"]:
        return [*self.in_task, *self.follow_ups.values()]


def all_nodes(roots: Iterable[Node]) -> list[Node]:
    start = Node(cases=[("", root) for root in roots])
    return list(reachable(start, lambda node: node.following))[1:]


def simplified(roots: Mapping[str, Node]) -> dict[str, Node]:
    """Makes one of all the nodes that behave alike, and drops each follow-up that does what its strategy would anyway.

    Nodes start out in groups by their own steps, and a group is split until its members lead to the same groups.
    """
    nodes = all_nodes(roots.values())
    group = _numbered({node: repr(node.steps) for node in nodes})

    def follow_ups(node: Node) -> dict[str, Node]:
        return {title: one for title, one in node.follow_ups.items() if group[one] != group[roots[title]]}

    def signature(node: Node) -> object:
        later = sorted((title, group[one]) for title, one in follow_ups(node).items())
        return group[node], *((when, group[one]) for when, one in node.cases), *later, node.waits and bool(later)

    while (finer := _numbered({node: signature(node) for node in nodes})) != group:
        group = finer
    first: dict[int, Node] = {}
    for node in nodes:
        first.setdefault(group[node], node)
    for node in first.values():
        node.cases = _joined([(when, first[group[one]]) for when, one in node.cases])
        node.follow_ups = {title: first[group[one]] for title, one in follow_ups(node).items()}
    return {title: first[group[root]] for title, root in roots.items()}


def _numbered(signatures: Mapping[Node, object]) -> dict[Node, int]:
    numbers: dict[object, int] = {}
    return {node: numbers.setdefault(signature, len(numbers)) for node, signature in signatures.items()}


def _joined(cases: list[tuple[str, Node]]) -> list[tuple[str, Node]]:
    """Neighbours that lead to the same node are one case."""
    joined: list[tuple[str, Node]] = []
    for when, node in cases:
        while joined and joined[-1][1] is node:
            earlier, _ = joined.pop()
            when = when and f"{earlier} or {when}"
        joined.append((when, node))
    return joined
