"""What every session store does."""

from typing import Protocol

from dialog_runtime.config.sessions_spec import SessionsSpec
from dialog_runtime.sessions.lease import StoreLease
from dialog_runtime.sessions.session import Session


class Store(Protocol):
    """Thread-safe."""

    limits: SessionsSpec
    shared: bool
    """Whether other processes see these sessions. Then all but `lease` block, and raise `StoreError`."""

    def lease(self, name: str) -> StoreLease:
        """For changing a session. Use it in a `with` block at once, as later turns wait for it to end."""

    def load(self, name: str) -> Session | None:
        """For reading only."""

    def count(self) -> int: ...

    def check(self) -> None:
        """Raises `StoreError` if a turn could not be saved now."""
