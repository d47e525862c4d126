"""`dialog-runtime chat`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from dialog_runtime.bot import Bot
from dialog_runtime.errors import InputError
from dialog_runtime.reply import Reply


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("bot", type=Path, metavar="BOT", help="the bot folder")
    add_chat_arguments(parser)


def add_chat_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--why", action="store_true", help="show why each reply was given")
    parser.add_argument("--save", type=Path, metavar="FILE", help="write the conversation as a test")


def run(arguments: Namespace) -> None:
    if arguments.save and arguments.save.exists():
        raise InputError(f"{arguments.save}: the file exists already. Choose another name.")
    bot, started = Bot.load(arguments.bot), datetime.now(UTC)
    turns: list[tuple[str, Reply]] = []
    try:
        for text in _messages():
            try:
                reply = bot.respond(text, session="chat")
            except InputError as error:
                print(error, file=sys.stderr)
                continue
            _show(reply, why=arguments.why)
            if arguments.save:
                turns.append((text, reply))
    finally:
        if turns:
            from dialog_runtime.replay.recording import save_conversation

            save_conversation(arguments.save, turns, started)


def _messages() -> Iterator[str]:
    if not sys.stdin.isatty():
        for line in sys.stdin.buffer:
            yield line.decode("utf-8-sig", "replace").rstrip("\r\n")
        return
    print("Type a message. Ctrl-D leaves.", file=sys.stderr)
    try:
        while True:
            yield input("> ")
    except EOFError:
        print()


def _show(reply: Reply, *, why: bool) -> None:
    buttons = "".join(f" [{label}]" for label in reply.buttons)
    print((reply.text or "(a person has this conversation)") + buttons, flush=True)
    if why:
        print("\n".join(f"    {line}" for line in reply.explain().splitlines()), flush=True)
