"""What queries and hooks have in common, which is all that a driver needs to know of them."""

from collections.abc import Callable
from typing import Any, Protocol

from msgspec import Struct

from dialog_runtime.answers.variables import Variables
from dialog_runtime.config.nodes import Place
from dialog_runtime.database.rows import Rows
from dialog_runtime.database.write_key import WriteKey
from dialog_runtime.dialogue.effects import Effect, Outcome


class Runner(Protocol):
    """Does what may block, within a time limit. Raises `DialogError`."""

    def run(self, argument: Any, /) -> Any: ...

    async def arun(self, argument: Any, /) -> Any: ...


class Caller(Struct, frozen=True):
    """What an action is told of the turn, besides its effect."""

    variables: Variables
    text: str
    """The message as it was typed, secrets included."""
    session_name: str | None
    key: Callable[[], WriteKey]
    is_dry_run: bool


class Action(Protocol):
    @property
    def runner(self) -> Runner: ...

    @property
    def source(self) -> str:
        """Where the action is defined, for the start of an error's message."""

    def argument(self, effect: Effect, caller: Caller) -> Any:
        """What to pass to the runner. Raises `DialogError`."""

    def outcome(self, result: Any) -> Outcome:
        """Convert the runner's result for the dialogue. Raises `DialogError`."""


class Skipped(Struct, frozen=True):
    """Stands for a hook or a write while a log is being predicted."""

    place: Place
    text: str | None

    @property
    def runner(self) -> Runner:
        return self

    @property
    def source(self) -> str:
        return str(self.place)

    def run(self, argument: None) -> None:
        pass

    async def arun(self, argument: None) -> None:
        pass

    def argument(self, effect: Effect, caller: Caller) -> None:
        pass

    def outcome(self, result: None) -> Outcome:
        return Outcome(Rows([{}]), self.text)
