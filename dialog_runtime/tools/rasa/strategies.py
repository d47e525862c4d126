"""From a graph of steps to the bodies of strategy files.

A part that one way leads to is written in place. One that several lead to, or that loops, gets a file of its own.
"""

from collections import Counter
from collections.abc import Mapping

from dialog_runtime.dialogue.linking import reachable
from dialog_runtime.tools.rasa.graph import Node
from dialog_runtime.tools.rasa.project import Document, identifier

_MAX_DEPTH = 4
_MAX_REPEATED_STEPS = 2
_PHASES = (("need", "questions"), ("forget", "set"), (), ("next", "wait"))
"""The order in which the keys of one step take effect. Cases and answers come third."""

_Part = tuple[Node, Node | None]
"""From a node up to another, or to the end."""


class StrategyWriter:
    def __init__(self, roots: Mapping[str, Node], fallback: str) -> None:
        """`fallback` is the title of the one root that no other can `run`."""
        self._taken = {identifier(title.lstrip("/")).casefold() for title in roots}
        self._names: dict[_Part, str] = {}
        for title, root in roots.items():
            if title != fallback and not _is_small((root, None)):
                self._names.setdefault((root, None), title)
        self._pending: list[tuple[str, _Part]] = [(title, (root, None)) for title, root in roots.items()]
        self._joins: dict[Node, Node | None] = {}
        self._ways: Counter[_Part] = Counter()
        self._count_ways()

    def bodies(self) -> dict[str, Document]:
        """Those of the roots, and of the parts that have got a file."""
        bodies = {}
        for title, part in self._pending:  # It grows meanwhile.
            steps = self._steps(part, 0, is_own=self._names.get(part, title) == title)
            is_loop = any(part[0] in node.following for node in reachable(part[0], _same_task))
            # A strategy that runs itself would start afresh, where Rasa keeps each value that is not unset.
            needed = list(dict.fromkeys(_needed(steps)))
            head = {"definite": bool(needed), "keep": needed if is_loop else []}
            bodies[title] = {key: value for key, value in head.items() if value} | _whole(steps)
        return bodies

    def _count_ways(self) -> None:
        parts: list[_Part] = [part for _, part in self._pending]
        for part in parts:
            self._ways[part] += 1
            node, end = part
            if self._ways[part] == 1 and node is not end:
                join = self._join(node, end)
                parts += [(one, join or end) for _, one in node.cases]
                parts += [(one, None) for one in node.follow_ups.values()]
                parts += [(join, end)] if join else []

    def _steps(self, part: _Part, depth: int, *, is_own: bool = False) -> list[Document]:
        (node, end), steps = part, list[Document]()
        while node is not end:
            if not is_own and (name := self._name((node, end), depth)):
                return [*steps, {"run": name}]
            steps, is_own, join = [*steps, *node.steps], False, self._join(node, end)
            if node.follow_ups:
                later = {title: _whole(self._steps((one, None), depth + 1)) for title, one in node.follow_ups.items()}
                steps.append({"next": later} | ({"wait": True} if node.waits else {}))
            if any(when for when, _ in node.cases):
                steps += _cases([(when, self._steps((one, join or end), depth + 1)) for when, one in node.cases])
            elif node.cases:
                join = node.cases[0][1]
            if join is None:
                break
            node = join
        return steps

    def _name(self, part: _Part, depth: int) -> str | None:
        if part not in self._names and (self._ways[part] > 1 or depth > _MAX_DEPTH) and not _is_small(part):
            stem = name = identifier(part[0].name or "part")
            number = 1
            while name.casefold() in self._taken:
                name = f"{stem}_{(number := number + 1)}"
            self._taken.add(name.casefold())
            self._names[part] = name
            self._pending.append((name, part))
        return self._names.get(part)

    def _join(self, node: Node, end: Node | None) -> Node | None:
        """The first node at which all the cases of one meet again, unless that is the `end`."""
        if node not in self._joins:
            self._joins[node] = None  # A loop comes back to it.
            if len(node.cases) > 1 and not node.cases[-1][0]:
                first, *others = (self._passed(one) for _, one in node.cases)
                meetings = (one for one in first if all(one in other for other in others) and one.steps)
                self._joins[node] = next((one for one in meetings if node not in reachable(one, _same_task)), None)
        return None if self._joins[node] is end else self._joins[node]

    def _passed(self, start: Node) -> list[Node]:
        """The nodes that every way from this one goes through."""

        def certain(node: Node) -> list[Node]:
            return list(
                filter(None, [node.cases[0][1] if node.cases and not node.cases[0][0] else self._join(node, None)])
            )

        return list(reachable(start, certain))


def _same_task(node: Node) -> list[Node]:
    return node.in_task


def _is_small(part: _Part) -> bool:
    """Whether repeating it is plainer than a file for it. A loop never is."""
    nodes, size = [part[0]], 0
    for node in nodes:
        size += sum(_MAX_REPEATED_STEPS if "need" in step else 1 for step in node.steps if step)
        if size > _MAX_REPEATED_STEPS or len(nodes) > 4 * _MAX_REPEATED_STEPS:
            return False
        nodes += [one for one in node.following if one is not part[1]]
    return True


def _cases(cases: list[tuple[str, list[Document]]]) -> list[Document]:
    cases = [case for index, case in enumerate(cases) if case[0] not in dict(cases[:index])]
    while cases and not cases[-1][1]:
        cases.pop()
    if len(cases) == 2 and not cases[0][1] and not cases[1][0]:
        when = cases[0][0]
        cases = [(when[4:] if when.startswith("not ") and when[4:].isidentifier() else f"not ({when})", cases[1][1])]
    written = [({"when": when} if when else {}) | _as_one(steps) for when, steps in cases]
    return [{"cases": written}] if len(written) > 1 else written


def _whole(steps: list[Document]) -> Document:
    """A strategy needs an answer, and falls back if none of its own cases holds. Its `steps` do neither."""
    body = _as_one(steps)
    has_gap = "cases" in body and "when" in body["cases"][-1] and not body.keys() & {"template", "data"}
    return {"steps": [body]} if has_gap or body.keys() <= {*_PHASES[0]} else body


def _as_one(steps: list[Document]) -> Document:
    """Neighbours share one step where the order of its keys is theirs."""
    merged: list[Document] = []
    for step in filter(None, steps):
        last = merged[-1] if merged else {"when": ""}
        if "when" in last or "when" in step:
            merged.append(step)
        elif max(map(_phase, last)) < min(map(_phase, step)) or _announces(last, step):
            merged[-1] = last | step
        elif last.keys() <= {*_PHASES[0]} and "need" in step:
            questions = last.get("questions", {}) | step.get("questions", {})
            merged[-1] = step | {"need": last["need"] + step["need"]} | ({"questions": questions} if questions else {})
        else:
            merged.append(step)
    if len(merged) == 1 and "when" not in merged[0]:
        return merged[0]
    return {"steps": merged} if merged else {"control": "resume"}


def _announces(said: Document, step: Document) -> bool:
    """With no template beside it, `start_over` would add words of the bot's own."""
    return step == {"control": "start_over"} and "template" in said and said.keys().isdisjoint({"cases", "next"})


def _phase(key: str) -> int:
    return next((index for index, keys in enumerate(_PHASES) if key in keys), 2)


def _needed(steps: list[Document]) -> list[str]:
    inner = (_needed(step.get(key, [])) for step in steps for key in ("steps", "cases"))
    return [*(slot for step in steps for slot in step.get("need", ())), *(slot for slots in inner for slot in slots)]
