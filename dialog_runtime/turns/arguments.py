"""Checking what a caller passes to a bot. Each function raises `InputError`."""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from dialog_runtime.answers.hook_call import slot_problem
from dialog_runtime.chatlog import Message
from dialog_runtime.dialogue.flows import FALLBACK, Flows
from dialog_runtime.errors import InputError, suggest
from dialog_runtime.text.words import MAX_MESSAGE_CHARS, clean
from dialog_runtime.turns.request import Request

T = TypeVar("T")

MAX_NAME_CHARS = 256


def readable(text: str) -> str:
    if not isinstance(text, str):
        raise InputError(f"A message is text, not {type(text).__name__}.")
    if len(text) > MAX_MESSAGE_CHARS:
        raise InputError(
            f"The message has {len(text):,} characters, over the limit of {MAX_MESSAGE_CHARS:,}. Shorten it."
        )
    return clean(text)


def checked_name(name: str) -> str:
    if not (isinstance(name, str) and 0 < len(name) <= MAX_NAME_CHARS and clean(name) == name):
        raise InputError(
            f"A session's name and a message's id are text of 1 to {MAX_NAME_CHARS} characters, "
            "with no control characters."
        )
    return name


def checked_path(path: str | os.PathLike[str], argument: str) -> Path:
    with suppress(TypeError, UnicodeError):
        if b"\0" not in os.fsencode(path):
            return Path(path)
    raise InputError(f"'{argument}' takes a path, not {path!r}.")


def checked_mapping(mapping: T, argument: str, kind: type = Mapping) -> T:
    if not isinstance(mapping, kind):
        raise InputError(f"'{argument}' takes a dict, not {type(mapping).__name__}.")
    return mapping


def checked_history(history: Iterable[Message]) -> list[Message]:
    if not (isinstance(history, list | tuple) and all(isinstance(message, Message) for message in history)):
        raise InputError("'history' takes a list of dialog_runtime.Message(role, content).")
    return [message._replace(content=readable(message.content)) for message in history]


def seconds_by(clock: Callable[[], datetime]) -> Callable[[], float]:
    def seconds() -> float:
        now: Any = clock() if callable(clock) else None
        if not isinstance(now, datetime):
            raise InputError("'clock' takes a function that returns a datetime.")
        return now.timestamp()

    return seconds


def check_names(request: Request, flows: Flows) -> None:
    if request.strategy is None:
        kind, name, known = "category", request.category, list(flows.by_category)
    else:
        kind, name, known = "strategy", request.strategy, [name for name in flows.by_name if name != FALLBACK]
    if not isinstance(name, str) or name not in known:
        raise InputError(f"The bot has no {kind} {name!r}. {suggest(str(name), known)}")
    for slot, value in (request.slots or {}).items():
        if problem := slot_problem(flows.slots, slot, value):
            raise InputError(f"'slots' sets {problem}")
