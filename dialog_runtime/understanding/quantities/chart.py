"""Rules that combine words into phrases, and the parser that applies them.

A rule's pattern is a row of tags: `day:ordinal|number of? month`. A bar separates alternatives, and a question mark
makes a part optional. The rule's function is passed the values of the parts that it has a parameter for, named by the
label before the colon or else by the tag, and `now` if it asks for it. It returns the phrase's value, or None if the
rule does not apply. If it raises ValueError, the phrase has the form of a quantity but no meaning: "February 30".
"""

from collections.abc import Callable, Container, Iterable
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from dialog_runtime.understanding.quantities.values import Now

Cell = dict[str, dict[int, Any]]
"""The phrases that start at one word: by tag, and then by length in words, their values."""

UNKNOWN: Cell = {"word": {1: None}}
UNCLEAR = "unclear"
"""The tag of a phrase that has no value, and keeps its parts from giving theirs."""

_MOST_WORDS = 24
"""Bounds the work at each word, which makes parsing linear in the message's length."""

Function = TypeVar("Function", bound=Callable[..., Any])


class Rule(NamedTuple):
    tag: str
    pattern: str
    function: Callable[..., Any] | None
    """None passes on the value of the part labelled `it`."""


class Rules(list[Rule]):
    def __call__(self, tag: str, *patterns: str) -> Callable[[Function], Function]:
        """Decorate the function that gives these patterns their value."""

        def register(function: Function) -> Function:
            self.extend(Rule(tag, pattern, function) for pattern in patterns)
            return function

        return register

    def alias(self, tag: str, *patterns: str) -> None:
        """Patterns whose value is that of their part labelled `it`, if they have one."""
        self.extend(Rule(tag, pattern, None) for pattern in patterns)


class _Ending(NamedTuple):
    """A rule that has matched. Its arguments are picked from `now`, the values matched and its defaults, in a row."""

    tag: str
    function: Callable[..., Any] | None
    pick: Callable[[tuple[Any, ...]], Any]
    defaults: tuple[Any, ...]


def _ending(rule: Rule, labels: list[str]) -> _Ending:
    if rule.function is None:
        return _Ending(rule.tag, None, itemgetter(labels.index("it") if "it" in labels else -1), (True,))
    code, defaults = rule.function.__code__, rule.function.__defaults__ or ()
    names = code.co_varnames[: code.co_argcount]
    row = [*labels, *names[len(names) - len(defaults) :]]
    positions = [row.index(name) for name in names]
    # With one index, itemgetter would give the item and not a tuple.
    only = slice(positions[0], positions[0] + 1) if positions else slice(0)
    return _Ending(
        rule.tag, rule.function, itemgetter(*positions) if len(positions) > 1 else itemgetter(only), defaults
    )


class _Node:
    """A point in the patterns. Those that start alike share their nodes, each of which is built when first reached."""

    __slots__ = ("endings", "following", "pending")

    def __init__(self) -> None:
        self.pending: list[tuple[Rule, list[str], list[str]]] = []
        """Each rule that passes here, with the labels of the parts behind and the parts ahead."""
        self.following: dict[str, _Node] | None = None
        self.endings: list[_Ending] = []

    def build(self) -> dict[str, "_Node"]:
        following: dict[str, _Node] = {}
        endings = []
        for rule, labels, parts in self.pending:
            for index, part in enumerate(parts):
                label, _, tags = part.removesuffix("?").rpartition(":")
                for tag in tags.split("|"):
                    node = following.get(tag) or following.setdefault(tag, _Node())
                    node.pending.append((rule, [*labels, label or tag], parts[index + 1 :]))
                if not part.endswith("?"):
                    break
            else:
                endings.append(_ending(rule, labels))
        # In this order, another thread never sees a node that is half built.
        self.endings = endings
        self.following = following
        return following


class Parser:
    def __init__(self, rules: Iterable[Rule]) -> None:
        root = _Node()
        root.pending = [(rule, ["now"], rule.pattern.split()) for rule in rules]
        self._first = root.build()

    def parse(self, chart: list[Cell], start: int, now: Now, unused: Container[str]) -> None:
        """Add every phrase that begins at a word. The words to its right must have been parsed."""
        first, limit = self._first, start + _MOST_WORDS
        cell = word = chart[start]
        paths: list[tuple[_Node, int, tuple[Any, ...]]] = []
        for tag in word:
            if tag in first:
                paths.append((first[tag], start + 1, (now, word[tag][1])))
        for node, end, values in paths:
            following = node.build() if node.following is None else node.following
            for tag in chart[end]:
                if tag in following:
                    for length, value in chart[end][tag].items():
                        if end + length <= limit:
                            paths.append((following[tag], end + length, (*values, value)))
            for ending in node.endings:
                tag, value = _applied(ending, values) if ending.tag not in unused else (ending.tag, None)
                if value is None or (tag in cell and end - start in cell[tag]):
                    continue
                if cell is word:  # The vocabulary's own cell is shared by all messages.
                    cell = chart[start] = word.copy()
                cell[tag] = {**cell[tag], end - start: value} if tag in cell else {end - start: value}
                if tag in first:
                    paths.append((first[tag], end, (now, value)))


def _applied(ending: _Ending, values: tuple[Any, ...]) -> tuple[str, Any]:
    tag, function, pick, defaults = ending
    try:
        return tag, function(*pick(values + defaults)) if function else pick(values + defaults)
    except (ValueError, ArithmeticError):
        return UNCLEAR, True
