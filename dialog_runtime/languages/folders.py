"""Finding a language's folder. Each folder's `__init__.py` gives its `CODE`, so no list of languages is kept."""

from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType


def code_and_region(tag: str) -> tuple[str, str]:
    """("pt", "BR") for `pt-br` or `pt_BR`. The region is empty if the tag has none."""
    code, *rest = tag.replace("_", "-").split("-")
    return code.lower(), next((part.upper() for part in rest if len(part) == 2 or part.isdigit()), "")


@cache
def folders() -> dict[str, ModuleType]:
    """The package of each language, by its code."""
    names = sorted(path.parent.name for path in Path(__file__).parent.glob("*/__init__.py"))
    packages = [import_module(f"{__package__}.{name}") for name in names]
    return {package.CODE: package for package in packages}


def folder_of(tag: str) -> ModuleType | None:
    return folders().get(code_and_region(tag)[0])
