"""How much of a log is read. Each function raises `InputError` past its limit."""

import gzip
from collections.abc import Iterator
from pathlib import Path

from dialog_runtime.errors import InputError
from dialog_runtime.system.files import explained_errors, is_gzipped, open_text

MAX_LINE_CHARS = 50_000_000
MAX_WHOLE_FILE_BYTES = 1_000_000_000
"""For a JSON file or a workbook, which can't be read a piece at a time."""

# Logs pack 4 to 30 times, and made-up ones up to 100. Only a file of next to nothing packs better.
MAX_PACKING = 200
ALWAYS_UNPACKED_BYTES = 20_000_000


def check_size(path: Path, *, whole: bool) -> None:
    """`whole` is for a file that will be held in memory at once."""
    if not path.is_file():
        return
    with explained_errors(path):
        size = path.stat().st_size
        if is_gzipped(path):
            with gzip.open(path) as file:  # The size in its trailer counts only the last part, and only to 4 GB.
                size = file.seek(_most_unpacked(path) + 1)
        check_unpacked(path, size, whole=whole)


def check_unpacked(path: Path, size: int, *, whole: bool) -> None:
    if size > _most_unpacked(path):
        raise InputError(
            f"{path}: the file unpacks to over {MAX_PACKING} times its size, which logs never do. "
            "If you trust it, unpack it or save it as CSV."
        )
    if whole and size > MAX_WHOLE_FILE_BYTES:
        raise InputError(
            f"{path}: the file holds over {MAX_WHOLE_FILE_BYTES:,} bytes. Split it, or save it as .jsonl or .csv."
        )


def read_lines(path: Path) -> Iterator[str]:
    with open_text(path) as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_CHARS + 1), ""), start=1):
            if len(line) > MAX_LINE_CHARS:
                raise InputError(
                    f"{path}:{number}: the line is over {MAX_LINE_CHARS:,} characters long. "
                    "Give each conversation or row a line of its own."
                )
            yield line


def _most_unpacked(path: Path) -> int:
    return max(MAX_PACKING * path.stat().st_size, ALWAYS_UNPACKED_BYTES)
