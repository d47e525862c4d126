"""Every error that the library raises. Each says where, what, and how to mend it."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class DialogError(Exception):
    """The base class of all errors."""


class ConfigError(DialogError):
    """Mistakes in a bot's YAML files or hooks, all reported at once."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(self.problems)


class ModelError(DialogError):
    """A model folder that is missing, damaged or too new."""


class InputError(DialogError):
    """A message, a data file or an option that can't be used."""


class OutcomeUnknownError(DialogError):
    """A write that may or may not have happened. Trying it again is safe."""


def suggest(found: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or lists the choices."""
    choices = sorted(known)
    if nearest := get_close_matches(found.lower(), choices, n=1):
        return f"Did you mean '{nearest[0]}'?"
    if not choices:
        return "None is defined."
    return f"Choose from: {', '.join(choices[:20])}{', ...' if len(choices) > 20 else ''}."


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import inside the block into the command that installs it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise DialogError(
            f"This needs {error.name}, which comes with the '{extra}' extra. {_how_to_install(extra)}"
        ) from error


def _how_to_install(extra: str) -> str:
    """Installers take the package's name for the copy that is installed, wherever that came from."""
    import shlex
    from importlib.metadata import PackageNotFoundError, distribution

    pip = [sys.executable, "-m", "pip", "install"]
    try:
        installer = distribution("dialog-runtime").read_text("INSTALLER") or ""
    except PackageNotFoundError:
        return f"In a checkout of dialog-runtime, run: {shlex.join([*pip, f'.[{extra}]'])}"
    command = ["uv", "pip", "install", "--python", sys.executable] if installer.strip() == "uv" else pip
    return f"Run: {shlex.join([*command, f'dialog-runtime[{extra}]'])}"
