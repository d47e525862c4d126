"""How a value reads in a reply, and templates that only print values."""

import re
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from typing import Any

from dialog_runtime.languages.language import Language

Render = Callable[[dict[str, Any]], str | None]
"""Gives None if a value that it needs is unset."""

# Jinja reads these words as constants or as its own, not as names.
_PRINTED_NAME = re.compile(r"\{\{ *(?!(?:true|false|none|not|self)\b)([a-z_]\w*(?:\.[a-z_]\w*)?) *\}\}", re.ASCII)


class UnsetError(Exception):
    """A value would leave a hole in a sentence."""


class Line(dict[str, Any]):
    """A line of an order, as a template sees it."""


def printed(value: Any, language: Language) -> str:
    """Nothing of Python's shows: no None, True, brackets or methods. Raises `UnsetError`."""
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
    """A row's column named `items` is that column, and blank is the same as NULL."""
    value = row.get(name)
    return None if value == "" else value


def plain_template(source: str, language: Language, *, with_columns: bool) -> tuple[Render, set[str]] | None:
    """A function and the names that it reads, if the source prints only names and, `with_columns`, row.column.

    Most templates do, and Jinja would take three times as long over them.
    """
    opening, *rest = parts = _PRINTED_NAME.split(source)
    holes = [(*name.partition(".")[::2], text) for name, text in zip(rest[::2], rest[1::2], strict=True)]
    if any("{" in text or "\r" in text for text in parts) or (not with_columns and "." in "".join(rest[::2])):
        return None

    def render(variables: dict[str, Any]) -> str | None:
        reply = opening
        for name, key, text in holes:
            value = variables.get(name)
            if key:
                value = column(value, key) if isinstance(value, (dict, Mapping)) else None
            if value is None:
                return None
            try:
                reply += printed(value, language) + text
            except UnsetError:
                return None
        return reply

    return render, {name for name, _, _ in holes}
