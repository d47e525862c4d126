"""The independent scorers, `tasks.py` and `support.py`. They come with the corpora, and are no part of this project."""

from pathlib import Path
from types import ModuleType


def load_scorer(file: Path) -> ModuleType:
    """Unlike an import, this writes no bytecode beside the file."""
    if not file.is_file():
        raise SystemExit(f"{file}: no such scorer. Name the folder that holds it with --scorers.")
    scorer = ModuleType(file.stem)
    scorer.__file__ = str(file)
    exec(compile(file.read_bytes(), file, "exec"), vars(scorer))
    return scorer
