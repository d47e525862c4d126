"""Refusing a bot whose state would be split between a server's worker processes."""

import inspect

from dialog_runtime.bot import Bot
from dialog_runtime.errors import InputError

_SERVERS = ("uvicorn", "gunicorn", "hypercorn")


def check_shared(bot: Bot, workers: int) -> None:
    if workers < 2:
        return
    if not bot.store.shared:
        raise InputError(
            "Each worker would have sessions of its own, and forget the others' turns. Give --sessions (in Python, "
            "sessions=) the URL of a shared store: sqlite:///sessions.db, Redis or PostgreSQL."
        )
    database = bot.components.database
    if database and database.is_throwaway and any(step.writes for step in bot.components.flows.actions.values()):
        raise InputError(
            "Each worker would make a database of its own from the .sql script, and miss what the others write. "
            "Name a SQLite file or a server under 'database' in bot.yaml, or use one worker."
        )


def host_workers() -> int:
    """How many workers the ASGI server that is loading the app was told to start.

    ASGI has no way to ask. But such a server imports the app from a function that holds its settings.
    """
    frame, counts = inspect.currentframe(), [1]
    while frame := frame and frame.f_back:
        if frame.f_globals.get("__name__", "").partition(".")[0] in _SERVERS:
            server = frame.f_locals.get("self")
            for settings in (server, getattr(server, "cfg", None), frame.f_locals.get("config")):
                counts.append(getattr(settings, "workers", 1))
    return max(count for count in counts if isinstance(count, int))
