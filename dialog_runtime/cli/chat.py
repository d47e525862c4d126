"""`dialog-runtime chat`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from importlib import import_module
from pathlib import Path

from dialog_runtime.bot import Bot
from dialog_runtime.errors import InputError
from dialog_runtime.hooks import Hook
from dialog_runtime.reply import Reply
from dialog_runtime.tools.tracing import TracedTurn, Tracer


def add_arguments(parser: ArgumentParser) -> None:
    add_bot_arguments(parser)
    add_chat_arguments(parser)


def add_bot_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("bot", type=Path, metavar="BOT", help="the bot folder")
    parser.add_argument(
        "--hook", action="append", default=[], metavar="NAME", help="stand in for a hook that you pass to Bot.load"
    )


def host_hooks(arguments: Namespace) -> dict[str, Hook]:
    def stand_in(name: str) -> Hook:
        return lambda _: f"[hook {name} not run]"

    return {name: stand_in(name) for name in arguments.hook}


def add_chat_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--why", "--trace", action="store_true", help="show why each reply was given")
    parser.add_argument("--save", type=Path, metavar="FILE", help="write the conversation as a test")


def run(arguments: Namespace) -> None:
    if arguments.save and arguments.save.exists():
        raise InputError(f"{arguments.save}: the file exists already. Choose another name.")
    tracer, started = Tracer(Bot.load(arguments.bot, hooks=host_hooks(arguments))), datetime.now(UTC)
    turns: list[tuple[str, Reply]] = []
    latest = None
    try:
        for text in _messages():
            if text.strip() == "/why":
                print(_indented(latest.explain()) if latest else "Say something first.", flush=True)
                continue
            try:
                latest = tracer.respond(text, "chat")
            except InputError as error:
                print(error, file=sys.stderr)
                continue
            _show(latest, why=arguments.why)
            if arguments.save:
                turns.append((latest.text, latest.reply))
    finally:
        if turns:
            from dialog_runtime.replay.recording import save_conversation

            save_conversation(arguments.save, turns, started)


def _messages() -> Iterator[str]:
    if not sys.stdin.isatty():
        for line in sys.stdin.buffer:
            yield line.decode("utf-8-sig", "replace").rstrip("\r\n")
        return
    # Importing it gives `input` line editing and history. Windows has its own. What people type is never stored.
    with suppress(ImportError):
        import_module("readline")
    print(
        "Type a message. The up arrow brings back earlier ones, /why explains a reply, and Ctrl-D leaves.",
        file=sys.stderr,
    )
    try:
        while True:
            yield input("> ")
    except EOFError:
        print()


def _show(trace: TracedTurn, *, why: bool) -> None:
    reply = trace.reply
    buttons = "".join(f" [{label}]" for label in reply.buttons)
    print((reply.text or "(a person has this conversation)") + buttons, flush=True)
    if why:
        print(_indented(trace.explain()), flush=True)


def _indented(text: str) -> str:
    return "\n".join(f"    {line}" for line in text.splitlines())
