"""What keeps a template from running long or filling memory, as `{{ "*" * stars }}` would for a billion stars.

Jinja's sandbox guards attributes only. Each function here raises `SecurityError` past a limit.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sized
from functools import wraps
from typing import Any, TypeVar

from jinja2 import nodes, pass_context
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.visitor import NodeTransformer

from dialog_runtime.answers.templates import MAX_REPLY_CHARS, TOO_LONG

T = TypeVar("T")

MAX_STEPS = 100_000
"""A pass through a loop is a step, and so is a call, and every hundred characters or items that are made."""
MAX_COUNT = 100_000

GROWING = frozenset(
    {"batch", "center", "expandtabs", "indent", "join", "ljust", "replace", "rjust", "round", "slice", "to_bytes"}
    | {"tojson", "wordwrap", "zfill"}
)
"""Filters and methods whose result can be as large as the product of their arguments."""
FORMATTING = frozenset({"date", "format", "format_map", "strftime"})

STEPS = "<steps>"
"""The variable that holds a rendering's `Steps`. No template can spell it."""

_SIZE_OF_A_STEP = 100
_WIDE_FIELD = re.compile(r"%(?:\(\w*\))?[-+ #_^]*+(?:\d*+\.)?\d{6}|\{[^{}]*\d{6}")
_WIDTH_FROM_ARGUMENT = re.compile(r"%[-+ #.\d]*\*|\{[^{}]*\{")


class Steps:
    __slots__ = ("_left",)

    def __init__(self) -> None:
        self._left = MAX_STEPS

    def take(self, result: T) -> T:
        self._left -= 1 + _length(result) // _SIZE_OF_A_STEP
        if self._left < 0:
            raise SecurityError(f"it took over {MAX_STEPS:,} steps. Loop over less, or do the work in a hook")
        return result


@pass_context
def step(context: Context, result: T) -> T:
    steps: Steps = context.parent[STEPS]
    return steps.take(result)


@pass_context
def _each(context: Context, items: Iterable[T]) -> Iterator[T]:
    return (step(context, item) for item in items)


COUNTING_FILTERS: dict[str, Callable[..., Any]] = {"<step>": step, "<each>": _each}


class CountSteps(NodeTransformer):
    """Sends loops, filters and `~` through `COUNTING_FILTERS`, as the sandbox has no hook for them."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node, *args, **kwargs)
        if isinstance(node, nodes.For):
            node.iter = _filtered(node.iter, "<each>")
        return _filtered(node, "<step>") if isinstance(node, (nodes.Filter, nodes.Concat)) else node


def _filtered(node: nodes.Node, name: str) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno, environment=node.environment)


def checked(name: str, function: Callable[..., T]) -> Callable[..., T]:
    """A filter that checks its arguments first."""

    @wraps(function)
    def call(*arguments: Any, **keywords: Any) -> T:
        if len(arguments) > 1 or keywords:
            check_call(name, (*arguments, *keywords.values()))
        return function(*arguments, **keywords)

    return call


def check_call(name: str, arguments: tuple[Any, ...]) -> None:
    """Refuse a call that would make too large a value. `arguments` includes the value that the call works on."""
    if name in GROWING:
        subject, *others = [one for one in arguments if isinstance(one, (int, float, Iterable))] or [""]
        for other in others:
            _check_growth(name, subject, other)
    elif name in FORMATTING and (patterns := [one for one in arguments if isinstance(one, str)]):
        pattern = patterns[-1 if name == "date" else 0]
        if _WIDE_FIELD.search(pattern):
            raise _too_large(name)
        for width in arguments if _WIDTH_FROM_ARGUMENT.search(pattern) else ():
            _check_growth(name, "", width)


def check_operator(operator: str, left: Any, right: Any) -> None:
    if operator == "%" and isinstance(left, str):
        check_call("format", (left, *right) if isinstance(right, tuple) else (left, right))
    elif operator == "**" and isinstance(right, int):
        _check_growth(operator, "", _length(left) * right)
    elif operator == "*" and isinstance(left, Sized) != isinstance(right, Sized):
        _check_growth(operator, *((left, right) if isinstance(left, Sized) else (right, left)))


def join_output(parts: Iterable[str]) -> str:
    kept, length = [], 0
    for part in parts:
        kept.append(part)
        if (length := length + len(part)) > MAX_REPLY_CHARS:
            raise SecurityError(TOO_LONG)
    return "".join(kept)


def _check_growth(name: str, subject: object, by: object) -> None:
    count, length = (abs(by), abs(by)) if isinstance(by, int) else (0, _length(by))
    if count >= MAX_COUNT or _length(subject) * length > MAX_STEPS * _SIZE_OF_A_STEP:
        raise _too_large(name)


def _too_large(name: str) -> SecurityError:
    return SecurityError(f"'{name}' would make too large a value. Keep counts and widths under {MAX_COUNT:,}")


def _length(value: object) -> int:
    if isinstance(value, (str, list, tuple, bytes)):
        return len(value)
    return value.bit_length() if isinstance(value, int) else 0
