"""Finding a language's folder. Each holds a file named for its code, such as `es.yaml`, so no list of them is kept."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

LANGUAGES = Path(__file__).parent


def code_and_region(tag: str) -> tuple[str, str]:
    """("pt", "BR") for `pt-br` or `pt_BR`. The region is empty if the tag has none."""
    code, *rest = tag.replace("_", "-").split("-")
    return code.lower(), next((part.upper() for part in rest if len(part) == 2 or part.isdigit()), "")


@cache
def folders() -> dict[str, Path]:
    """The folder of each language, by its code. No file is opened."""
    return {file.stem: file.parent for file in sorted(LANGUAGES.glob("*/*.yaml")) if len(file.stem) <= 3}


def folder_of(tag: str) -> Path | None:
    return folders().get(code_and_region(tag)[0])


def read_tables(folder: Path | None, name: str) -> dict[str, Any]:
    """A YAML file of a folder. It is empty if there is no such file."""
    if folder is None or not (folder / name).exists():
        return {}
    # The base loaders leave every scalar as text, where others would take "on" for true.
    return yaml.load((folder / name).read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader)) or {}


@cache
def about(tag: str) -> dict[str, Any]:
    """The file that is named for the language's code: its usual region, and how it is spelt and recognised."""
    return read_tables(folder_of(tag), f"{code_and_region(tag)[0]}.yaml")
