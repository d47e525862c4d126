"""Choosing a session store by its URL."""

from collections.abc import Callable

from dialog_runtime.config.sessions_spec import SessionsSpec
from dialog_runtime.errors import InputError, needs_extra
from dialog_runtime.sessions.memory import MemoryStore
from dialog_runtime.sessions.store import Store

MEMORY = "memory://"


def open_store(url: str, limits: SessionsSpec, clock: Callable[[], float]) -> Store:
    """Nothing is connected to until the first turn. Errors never quote the URL, which may hold a password."""
    scheme = url.partition("://")[0].partition("+")[0] if isinstance(url, str) and "://" in url else None
    if scheme == "memory":
        return MemoryStore(limits, clock)
    if scheme in ("sqlite", "postgresql"):
        from dialog_runtime.sessions.sql import SqlStore

        return SqlStore(url, limits, clock)
    if scheme in ("redis", "rediss", "unix"):
        with needs_extra("redis"):
            from dialog_runtime.sessions.redis import RedisStore

        return RedisStore(url, limits, clock)
    raise InputError(
        f"This is not the URL of a session store. Use {MEMORY}, sqlite:///FILE, "
        "postgresql+psycopg://HOST/DATABASE or redis://HOST."
    )
