"""Markdown tables, printed row by row so that a long run shows its progress."""

from collections.abc import Iterable, Sequence

Cell = str | float | None


def print_table(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    """Prints nothing if there are no rows."""
    for number, row in enumerate(rows):
        if number == 0:
            print(f"\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
        print(f"| {' | '.join(map(_written, row))} |", flush=True)


def rounded(number: float) -> str:
    return f"{number:,.{2 if number < 1 else 1 if number < 20 else 0}f}"


def _written(cell: Cell) -> str:
    return "" if cell is None else cell if isinstance(cell, str) else rounded(cell)
