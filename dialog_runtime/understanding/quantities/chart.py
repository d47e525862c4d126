"""Rules that combine words into phrases, and the parser that applies them.

A rule's pattern is a row of tags: `day:ordinal|number of? month`. A bar separates alternatives, and a question mark
makes a part optional. The rule's function is passed the values of the parts that it has a parameter for, named by the
label before the colon or else by the tag, and `now` if it asks for it. It returns the phrase's value, or None if the
rule does not apply. If it raises ValueError, the phrase has the form of a quantity but no meaning: "February 30".
"""

from collections.abc import Callable, Container, Sequence, Set
from functools import cache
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


_Ending = tuple[str, Callable[..., Any] | None, Callable[[tuple[Any, ...]], Any], tuple[Any, ...]]
"""For a rule that has matched: its tag, its function, what picks the arguments, and the defaults that it picks from
after `now` and the values matched."""


_Node = tuple[dict[str, "_Node"], list[_Ending]]
"""A point in the patterns: where each tag leads from it, and the rules that end at it. Patterns that start alike share
their nodes, and so do those that go on alike."""


_Progress = tuple[int, int, tuple[str, ...]]
"""How far a rule has matched: its number, its next part, and the parameter that each value so far is for, if any."""


class Parser:
    def __init__(self, rules: Sequence[Rule], tags: Set[str]) -> None:
        """`tags` are those that words can have. Patterns that need any other are left out."""
        self._rules = rules
        self._parts = [list(map(_part, rule.pattern.split())) for rule in rules]
        self._parameters = [_parameters(rule) for rule in rules]
        self._tags = {*tags, *(rule.tag for rule in rules)}
        self._nodes: dict[tuple[_Progress, ...], _Node] = {}
        usable = (
            (number, 0, ("now",))
            for number, parts in enumerate(self._parts)
            if all(is_optional or not self._tags.isdisjoint(choice) for _, choice, is_optional in parts)
        )
        self._first = self._node(tuple(usable))[0]

    def _node(self, passing: tuple[_Progress, ...]) -> _Node:
        if passing in self._nodes:
            return self._nodes[passing]
        onward: dict[str, list[_Progress]] = {}
        endings = []
        for number, start, labels in passing:
            for index, (label, choice, is_optional) in enumerate(self._parts[number][start:], start + 1):
                for tag in filter(self._tags.__contains__, choice):
                    name = label or tag if (label or tag) in self._parameters[number] else ""
                    onward.setdefault(tag, []).append((number, index, (*labels, name)))
                if not is_optional:
                    break
            else:
                endings.append(_ending(self._rules[number], labels))
        node = self._nodes[passing] = {tag: self._node(tuple(own)) for tag, own in onward.items()}, endings
        return node

    def parse(self, chart: list[Cell], start: int, now: Now, unused: Container[str]) -> None:
        """Add every phrase that begins at a word. The words to its right must have been parsed."""
        first, limit = self._first, start + _MOST_WORDS
        cell = word = chart[start]
        paths: list[tuple[_Node, int, tuple[Any, ...]]] = []
        for tag in word:
            if tag in first:
                paths.append((first[tag], start + 1, (now, word[tag][1])))
        for (following, endings), end, values in paths:
            for tag in chart[end] if following else ():
                if tag in following:
                    for length, value in chart[end][tag].items():
                        paths.append((following[tag], end + length, (*values, value)))
            for ending in endings if end <= limit else ():
                tag, value = _applied(ending, values) if ending[0] not in unused else ("", None)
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


@cache
def _part(written: str) -> tuple[str, list[str], bool]:
    """One part of a pattern, as its label, its tags, and whether it is optional."""
    label, _, tags = written.removesuffix("?").rpartition(":")
    return label, tags.split("|"), written.endswith("?")


def _parameters(rule: Rule) -> tuple[str, ...]:
    return rule.function.__code__.co_varnames[: rule.function.__code__.co_argcount] if rule.function else ("it",)


def _ending(rule: Rule, labels: tuple[str, ...]) -> _Ending:
    if rule.function is None:
        return rule.tag, None, itemgetter(labels.index("it") if "it" in labels else -1), (True,)
    names, defaults = _parameters(rule), rule.function.__defaults__ or ()
    row = labels + names[len(names) - len(defaults) :]
    positions = list(map(row.index, names))
    # With one index, itemgetter would give the item and not a tuple.
    only = slice(positions[0], positions[0] + 1) if positions else slice(0)
    return rule.tag, rule.function, itemgetter(*positions) if len(positions) > 1 else itemgetter(only), defaults
