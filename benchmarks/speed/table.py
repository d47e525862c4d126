"""Markdown tables, printed row by row so that a long run shows its progress."""


def print_header(*names: str) -> None:
    print()
    print_row(*names)
    print("|" + "---|" * len(names))


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def rounded(number: float) -> str:
    return f"{number:,.{2 if number < 1 else 1 if number < 20 else 0}f}"
