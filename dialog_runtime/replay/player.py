"""Plays a written conversation, and tells where the bot differs from it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from functools import partial
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Any

from dialog_runtime.bot import Bot
from dialog_runtime.config.folder import BotFolder, zone_named
from dialog_runtime.config.nodes import Text
from dialog_runtime.config.slot_spec import SlotValue
from dialog_runtime.errors import ConfigError, suggest
from dialog_runtime.hooks import Hook, HookCall, HookResult, load_hooks
from dialog_runtime.replay.scripts import ANY_WORDS, NONE, Script, Step
from dialog_runtime.reply import Reply


def play(bot: str | PathLike[str], script: Script, *, hooks: Mapping[str, Hook] | None = None) -> str | None:
    """None if the conversation goes as written; otherwise the first turn that does not, for a person to read.

    `hooks` are those that the host passes to `Bot.load`. Database writes are undone. Raises `DialogError`.
    """
    return next(filter(None, play_turns(bot, script, hooks=hooks)), None)


def play_turns(
    bot: str | PathLike[str], script: Script, *, hooks: Mapping[str, Hook] | None = None
) -> Iterator[str | None]:
    """Like `play`, for each turn. It goes on after one that differs."""
    folder = BotFolder.read(Path(bot))
    _check_names(script, folder)
    calls: list[str] = []

    def watched(name: str, hook: Hook) -> Hook:
        def call(argument: HookCall) -> Any:
            calls.append(name)
            return hook(argument)

        return call

    def stub(name: Text, _: HookCall) -> Any:
        result: Any = None if script.hooks[name] == NONE else script.hooks[name]
        if name not in step.sets:
            return result
        part = "values" if isinstance(result, dict) else "rows" if isinstance(result, tuple) else "text"
        return HookResult(slots=_typed(step.sets[name], folder), **{part: result})

    stubs: dict[str, Hook] = {str(name): partial(stub, name) for name in script.hooks}
    all_hooks = {**load_hooks(folder.path), **(hooks or {}), **stubs}
    now = datetime.fromisoformat(script.now) if script.now else datetime.now(UTC)
    now = now.replace(tzinfo=now.tzinfo or (zone_named(script.timezone) if script.timezone else folder.timezone))
    spied = {name: watched(name, hook) for name, hook in all_hooks.items()}
    loaded = Bot.load(bot, hooks=spied, clock=lambda: now, dry_run=True)
    options: dict[str, Any] = {"session": "test", "context": script.context, "timezone": script.timezone}
    for step in script.turns:
        calls.clear()
        replies = [loaded.start(step.start, **options) if step.start else loaded.respond(step.user, **options)]
        answers = {str(slot): answer for slot, answer in step.answers.items()}
        while replies[-1].asked in answers and not replies[-1].error:
            replies.append(loaded.respond(answers.pop(str(replies[-1].asked)), **options))
        reply, differences = replies[-1], list(_differences(step, replies, calls))
        lines = [f"user: {step.user}", f"bot:  {reply.text}", *differences]
        yield "\n  ".join([f"{step.place}: {script}", *lines, *reply.explain().splitlines()]) if differences else None


def written(value: object) -> str:
    """A value as a test writes it."""
    if isinstance(value, (list, dict)):
        return (", " if isinstance(value, list) else " ").join(
            map(written, value.values() if isinstance(value, dict) else value)
        )
    return NONE if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def _typed(values: Mapping[Text, str], folder: BotFolder) -> dict[str, SlotValue | None]:
    specs = folder.settings.slots
    return {str(slot): None if value == NONE else specs[slot].value_of(value) for slot, value in values.items()}


def _check_names(script: Script, folder: BotFolder) -> None:
    """A misspelt stub would let the real hook run, and a misspelt slot would always be unset."""
    named = [*(step.hook for step in folder.steps), *(spec.validate for spec in folder.settings.slots.values())]
    hooks = set(filter(None, named))
    slots = [name for step in script.turns for name in chain(step.slots, step.answers, *step.sets.values())]
    setters = [name for step in script.turns for name in step.sets]
    kinds = ("hook", script.hooks, hooks), ("stub", setters, script.hooks), ("slot", slots, folder.settings.slots)
    problems = [
        f"{name.place}: the bot uses no {kind} '{name}'. {suggest(name, known)}"
        for kind, names, known in kinds
        for name in names
        if name not in known
    ]
    if problems:
        raise ConfigError(*folder.problems or problems)


def _differences(step: Step, replies: Sequence[Reply], calls: list[str]) -> Iterator[str]:
    reply = replies[-1]
    pairs = {
        "text": (step.bot and step.bot.strip(), reply.text),
        "category": (step.category, written(reply.category)),
        # A failure is never what a test meant, unless it says so.
        "strategy": (step.strategy or ("no error" if reply.error else None), reply.strategy),
        "act": (step.act, step.act and written(reply.act)),
        "asked": (step.asked, written(reply.asked)),
        "asking": (step.asking, step.asking and written(reply.asked and reply.trace.waiting[0])),
        "buttons": (step.buttons, tuple(reply.buttons)),
        "calls": (step.calls, tuple(calls)),
        **{f"slot {name}": (value, written(reply.slots.get(name))) for name, value in step.slots.items()},
    }
    for label, (expected, actual) in pairs.items():
        if expected is not None and expected != actual:
            yield from (f"- expected {label}: {expected}", f"+ actual   {label}: {actual}")
    said = [message for one in replies for message in (one.messages[:-1] if one.asked else one.messages)]
    if step.messages is not None and not (len(said) == len(step.messages) and all(map(_fits, said, step.messages))):
        wanted = [" | ".join(variants) for variants in step.messages]
        yield from (f"- expected messages: {wanted}", f"+ actual   messages: {said}")
    yield from (f"- expected the text to contain: {part}" for part in step.contains if part not in reply.text)
    yield from (f"- expected the text to lack: {part}" for part in step.lacks if part in reply.text)


def _fits(message: str, variants: Sequence[str]) -> bool:
    patterns = (".*".join(map(re.escape, variant.strip().split(ANY_WORDS))) for variant in variants)
    return any(re.fullmatch(pattern, message, re.DOTALL) for pattern in patterns)
