"""What a query finds, as values that templates can compute with and that survive being stored as JSON."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any, NamedTuple

Row = dict[str, Any]

_DECIMAL = "$decimal"


class Rows(NamedTuple):
    rows: list[Row]
    truncated: bool = False


def plain(cell: object) -> Any:
    """Numbers, text, lists and mappings stay what they are. Anything else, such as a date, becomes text."""
    if cell is None or isinstance(cell, (str, int, float, Decimal)):
        return cell
    if isinstance(cell, (list, tuple)):
        return list(map(plain, cell))
    if isinstance(cell, Mapping):
        return {str(key): plain(value) for key, value in cell.items()}
    return str(cell)


def rows_to_json(rows: list[Row]) -> list[Row]:
    """JSON has no exact fractions, so 12.50 is written as {"$decimal": "12.50"}."""
    return [{name: _to_json(cell) for name, cell in row.items()} for row in rows]


def rows_from_json(rows: list[Row]) -> list[Row]:
    return [{name: _from_json(cell) for name, cell in row.items()} for row in rows]


def _to_json(cell: Any) -> Any:
    if isinstance(cell, Decimal):
        return {_DECIMAL: str(cell)}
    if isinstance(cell, dict):  # A further $ keeps the cell's own keys apart from the mark.
        return {f"${key}" if key.startswith("$") else key: _to_json(value) for key, value in cell.items()}
    return list(map(_to_json, cell)) if isinstance(cell, list) else cell


def _from_json(cell: Any) -> Any:
    if isinstance(cell, dict):
        if _DECIMAL in cell:
            return Decimal(cell[_DECIMAL])
        return {key.removeprefix("$"): _from_json(value) for key, value in cell.items()}
    return list(map(_from_json, cell)) if isinstance(cell, list) else cell
