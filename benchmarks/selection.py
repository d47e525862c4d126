"""Which rows and columns a run measures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

INTERFACES = ("library", "async", "batch", "predict", "http")


@dataclass(frozen=True)
class Selection:
    rows: Sequence[str]
    skipped: Sequence[str]
    interfaces: Sequence[str]
    rounds: int

    def has(self, row: str) -> bool:
        def is_named(texts: Sequence[str]) -> bool:
            return any(text.lower() in row.lower() for text in texts)

        return (not self.rows or is_named(self.rows)) and not is_named(self.skipped)

    def of(self, rows: Mapping[str, T]) -> dict[str, T]:
        return {name: row for name, row in rows.items() if self.has(name)}
