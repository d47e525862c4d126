"""How a value reads in a reply."""

from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from typing import Any

from dialog_runtime.languages.language import Language

Render = Callable[[dict[str, Any]], str | None]
"""Gives None if a value that it needs is unset."""


class UnsetError(Exception):
    """A value would leave a hole in a sentence."""


class Line(dict[str, Any]):
    """A line of an order, as a template sees it."""


def printed(value: Any, language: Language) -> str:
    """A value as a user should read it, with no None, True or brackets. Raises `UnsetError` if it is unset."""
    if isinstance(value, str):
        return value
    if value is None or callable(value):
        raise UnsetError
    if isinstance(value, bool):
        return (language.phrases.yes if value else language.phrases.no).lower()
    if isinstance(value, (int, float)):
        return str(value)
    if isinstance(value, Decimal):
        return f"{value:f}"
    if isinstance(value, Line):
        options = printed([option for name, option in value.items() if name not in ("item", "count")], language)
        return f"{value['count']} × {value['item']}" + (f" ({options})" if options else "")
    if isinstance(value, Mapping):
        value = [cell for cell in value.values() if cell is not None]
    if isinstance(value, (list, tuple, Iterator)):
        return ", ".join(printed(item, language) for item in value)
    return str(value)


def column(row: Mapping[Any, Any], name: Any) -> Any:
    """A row's cell, or None if it is blank. Looking it up by key keeps `row.items` from meaning the dict's method."""
    value = row.get(name)
    return None if value == "" else value
