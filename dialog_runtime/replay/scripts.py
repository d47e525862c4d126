"""The format of a bot's tests/*.yaml."""

from collections.abc import Sequence
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import Any

from msgspec import Struct

from dialog_runtime.config.convert import load_file
from dialog_runtime.config.folder import yaml_files
from dialog_runtime.config.nodes import Place, Text
from dialog_runtime.errors import ConfigError

TESTS = "tests"
NONE = "none"
ANY_WORDS = "..."


class Step(Struct, frozen=True, kw_only=True):
    """A message, and whatever is expected of its reply."""

    place: Place = Text.place
    user: str = ""
    start: str | None = None
    """A strategy that the backend starts, in place of a message."""
    answers: dict[Text, str] = {}
    """What the user says whenever the bot then asks for one of these slots. It all counts as this turn."""
    sets: dict[Text, dict[Text, str]] = {}
    """For stubbed hooks, the slots that each sets in this turn."""
    bot: str | None = None
    """The whole text."""
    messages: tuple[tuple[str, ...], ...] | None = None
    """Each message but the questions for slots, or its variants. Three dots stand for any words."""
    contains: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()
    category: str | None = None
    """`none` for a rejected turn."""
    strategy: str | None = None
    act: str | None = None
    asked: str | None = None
    asking: str | None = None
    """The strategy that asks for a slot."""
    slots: dict[Text, str] = {}
    """Slots that are not listed may be anything. `none` means unset."""
    buttons: tuple[str, ...] | None = None
    calls: tuple[str, ...] | None = None
    """The hooks that the turn calls."""


class Script(Struct, frozen=True, kw_only=True):
    place: Place = Text.place
    format: int = 1
    name: str | None = None
    now: str | None = None
    """The fixed time, such as 2026-03-01 20:00. Without an offset it is in the user's zone."""
    timezone: str | None = None
    """The user's time zone."""
    context: dict[str, Any] = {}
    """What the caller would pass to `respond`."""
    hooks: dict[Text, str | dict[str, Any] | tuple[dict[str, Any], ...]] = {}
    """What each stubbed hook returns, with `none` for None. The others really run."""
    turns: tuple[Step, ...]

    def __post_init__(self) -> None:
        if not self.turns:
            raise ValueError("'turns' is empty. Add one, such as: - {user: hello, category: greet}")
        try:
            datetime.fromisoformat(self.now or "2026-03-01")
        except ValueError:
            raise ValueError(f"'now' must be a time such as 2026-03-01 20:00, not '{self.now}'.") from None

    def __str__(self) -> str:
        return self.name or self.place.path.stem


def read_scripts(bot: str | PathLike[str], files: Sequence[Path] = ()) -> list[Script]:
    """The given files, or all of the bot's tests. A file holds one conversation, or a list of them."""
    folder, problems = Path(bot, TESTS), list[str]()
    shape: Any = tuple[Script, ...]
    scripts = [script for file in files or yaml_files(folder) for script in load_file(file, shape, problems) or ()]
    if problems or not scripts:
        raise ConfigError(
            *problems or [f"{folder}: there are no tests. Make one with: dialog-runtime chat {bot} --save FILE"]
        )
    return scripts
