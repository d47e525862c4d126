"""What every session store does."""

from typing import Protocol

from dialog_runtime.config.sessions_spec import SessionsSpec
from dialog_runtime.errors import DialogError
from dialog_runtime.sessions.session import Session
from dialog_runtime.system.workers import Workers


class StoreError(DialogError):
    """The session store can't be reached, or can't give or keep a session. Send the same message id again."""


class SessionBusyError(DialogError):
    """An earlier turn of the session has not ended."""


class Store(Protocol):
    """Thread-safe, as long as one session is taken by one thread at a time."""

    limits: SessionsSpec
    shared: bool
    """Whether other processes see these sessions. Then every method blocks, and raises `StoreError`."""

    @property
    def workers(self) -> Workers | None:
        """For async callers, to run a shared store's methods on."""

    def load(self, name: str) -> Session | None:
        """For reading only."""

    def take(self, name: str) -> Session | None:
        """Lock the session, which is a new one if there was none. None while another process has it."""

    def save(self, name: str, session: Session) -> None:
        """Keep a session that was taken, and unlock it."""

    def release(self, name: str) -> None:
        """Unlock a session that was taken, without a change."""

    def delete(self, name: str) -> bool:
        """False while another process has the session."""

    def count(self) -> int: ...

    def check(self) -> None:
        """Raises `StoreError` if a turn could not be saved now."""


def unreachable(cause: object) -> StoreError:
    first_line = str(cause).strip().partition("\n")[0]
    return StoreError(f"The session store failed: {first_line.rstrip('.')}. Check that it is running, and try again.")
