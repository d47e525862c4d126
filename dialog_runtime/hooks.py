"""Hooks: the plain functions, sync or async, through which a bot calls its host."""

import inspect
import sys
import traceback
import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from types import ModuleType
from typing import Any

from dialog_runtime.config.slot_spec import SlotValue, Value
from dialog_runtime.errors import ConfigError

HOOKS_FILE = "hooks.py"


@dataclass(kw_only=True)
class HookCall:
    """A hook's one argument. Changing it changes nothing."""

    text: str
    category: str | None
    slots: dict[str, SlotValue]
    rows: dict[str, dict[str, Any]]
    """The remembered rows, by name."""
    previous: dict[str, Any] = field(default_factory=dict)
    """In a strategy that changes or cancels a finished task: that task's slots, and what its hook returned."""
    session: str | None
    context: Mapping[str, Any]
    """What the caller passed to `respond`. No message can set it."""
    now: datetime
    """The bot's clock, in the user's time zone."""
    key: str
    """The same whenever a turn is retried or doubled: write once for each key."""


@dataclass(frozen=True)
class Button:
    """Pressing it skips classification."""

    label: str
    run: str | None = None
    """The strategy that gets the turn."""
    set: Mapping[str, Value] = field(default_factory=dict)
    """Slots that it fills."""


@dataclass(frozen=True, kw_only=True)
class HookResult:
    """A hook may also return just the text, just the values, just the rows, or None."""

    text: str | None = None
    """Said as it is, in place of the strategy's template."""
    values: Mapping[str, Any] = field(default_factory=dict)
    """Further variables for the strategy's template."""
    rows: Sequence[Mapping[str, Any]] = ()
    """What it found, for a strategy with `remember`, `found` or `empty`."""
    slots: Mapping[str, SlotValue | None] = field(default_factory=dict)
    """Slots to set, or with None to unset."""
    data: Mapping[str, Any] = field(default_factory=dict)
    buttons: Sequence[str | Button] = ()
    handoff: bool = False


Hook = Callable[[HookCall], Any]


def takes_a_call(hook: Hook) -> bool:
    try:
        inspect.signature(hook).bind(None)
    except TypeError:
        return False
    except ValueError:  # A built-in need not tell its signature.
        pass
    return True


def load_hooks(bot: Path) -> dict[str, Hook]:
    """The functions of the bot's hooks.py, if it has one. Raises `ConfigError`."""
    path = bot / HOOKS_FILE
    if not path.exists():
        return {}
    # A name of its own keeps two bots apart, and dataclasses look their module up in sys.modules.
    module = ModuleType(f"dialog_runtime_hooks_{zlib.crc32(bytes(path.resolve())):08x}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    try:
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except Exception as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        line = lines[-1] if lines else getattr(error, "lineno", 1)
        raise ConfigError(
            f"{path}:{line}: the file fails to load ({type(error).__name__}: {error}). Mend it."
        ) from error
    return {name: value for name, value in vars(module).items() if callable(value) and not name.startswith("_")}
