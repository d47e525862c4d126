"""Plays a written conversation, and tells where the bot differs from it."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from dialog_runtime.bot import Bot
from dialog_runtime.config.folder import BotFolder, zone_named
from dialog_runtime.errors import ConfigError, suggest
from dialog_runtime.hooks import Hook, HookCall, load_hooks
from dialog_runtime.replay.scripts import NONE, Script, Step
from dialog_runtime.reply import Reply


def play(bot: str | PathLike[str], script: Script, *, hooks: Mapping[str, Hook] | None = None) -> str | None:
    """None if the conversation goes as written; otherwise the first turn that does not, for a person to read.

    `hooks` are those that the host passes to `Bot.load`. Database writes are undone. Raises `DialogError`.
    """
    folder = BotFolder.read(Path(bot))
    _check_names(script, folder)
    calls: list[str] = []

    def watched(name: str, hook: Hook) -> Hook:
        def call(argument: HookCall) -> Any:
            calls.append(name)
            return hook(argument)

        return call

    stubs = {str(name): lambda _, result=result: result for name, result in script.hooks.items()}
    all_hooks = {**load_hooks(folder.path), **(hooks or {}), **stubs}
    now = datetime.fromisoformat(script.now) if script.now else datetime.now(UTC)
    now = now.replace(tzinfo=now.tzinfo or (zone_named(script.timezone) if script.timezone else folder.timezone))
    spied = {name: watched(name, hook) for name, hook in all_hooks.items()}
    loaded = Bot.load(bot, hooks=spied, clock=lambda: now, dry_run=True)
    for step in script.turns:
        calls.clear()
        send = partial(loaded.start, step.start) if step.start else partial(loaded.respond, step.user)
        reply = send(session="test", context=script.context, timezone=script.timezone)
        if differences := list(_differences(step, reply, calls)):
            lines = [f"user: {step.user}", f"bot:  {reply.text}", *differences, *reply.explain().splitlines()]
            return "\n  ".join([f"{step.place}: {script}", *lines])
    return None


def written(value: object) -> str:
    """A value as a test writes it."""
    if isinstance(value, (list, dict)):
        return (", " if isinstance(value, list) else " ").join(
            map(written, value.values() if isinstance(value, dict) else value)
        )
    return NONE if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def _check_names(script: Script, folder: BotFolder) -> None:
    """A misspelt stub would let the real hook run, and a misspelt slot would always be unset."""
    named = [*(step.hook for step in folder.steps), *(spec.validate for spec in folder.settings.slots.values())]
    hooks = set(filter(None, named))
    slots = [name for step in script.turns for name in step.slots]
    problems = [
        f"{name.place}: the bot uses no {kind} '{name}'. {suggest(name, known)}"
        for kind, names, known in (("hook", script.hooks, hooks), ("slot", slots, folder.settings.slots))
        for name in names
        if name not in known
    ]
    if problems:
        raise ConfigError(*folder.problems or problems)


def _differences(step: Step, reply: Reply, calls: list[str]) -> Iterator[str]:
    pairs = {
        "text": (step.bot and step.bot.strip(), reply.text),
        "category": (step.category, written(reply.category)),
        # A failure is never what a test meant, unless it says so.
        "strategy": (step.strategy or ("no error" if reply.error else None), reply.strategy),
        "act": (step.act, step.act and written(reply.act)),
        "asked": (step.asked, written(reply.asked)),
        "buttons": (step.buttons, tuple(reply.buttons)),
        "calls": (step.calls, tuple(calls)),
        **{f"slot {name}": (value, written(reply.slots.get(name))) for name, value in step.slots.items()},
    }
    for label, (expected, actual) in pairs.items():
        if expected is not None and expected != actual:
            yield from (f"- expected {label}: {expected}", f"+ actual   {label}: {actual}")
    yield from (f"- expected the text to contain: {part}" for part in step.contains if part not in reply.text)
    yield from (f"- expected the text to lack: {part}" for part in step.lacks if part in reply.text)
