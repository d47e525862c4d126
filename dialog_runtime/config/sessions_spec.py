"""`sessions:` in bot.yaml."""

import re

from msgspec import Struct


class SessionsSpec(Struct, frozen=True, kw_only=True):
    idle_s: float = 3600
    """A session ends after this long without a turn."""
    handoff_idle_s: float = 7 * 24 * 3600
    """The same, while a person has the conversation."""
    max: int = 100_000
    """Past this many, the session that is nearest to its end ends. The server refuses new ones instead."""
    lease_s: float = 30
    """How long a process that has died keeps a shared session locked. No turn should take longer."""
    timeout_s: float = 5
    """How long a shared store may take to answer."""
    retry_s: float = 3600
    """For this long, a repeated message id is a retry. After that, it is a new message."""
    namespace: str = "bot"
    """Keeps apart the sessions of bots that share a store."""

    def __post_init__(self) -> None:
        if min(self.idle_s, self.handoff_idle_s, self.max, self.lease_s, self.timeout_s, self.retry_s) <= 0:
            raise ValueError("The limits of 'sessions' must be above 0.")
        if not re.fullmatch(r"[\w.-]{1,64}", self.namespace):
            raise ValueError("'namespace' takes up to 64 letters, digits, dots and dashes.")
