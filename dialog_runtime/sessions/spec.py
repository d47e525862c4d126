"""`sessions:` in bot.yaml."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class SessionsSpec:
    idle_s: float = 3600
    """A session ends after this long without a turn."""
    handoff_idle_s: float = 7 * 24 * 3600
    """The same, while a person has the conversation."""
    max: int = 100_000
    """Past this many, the longest idle session ends."""

    def __post_init__(self) -> None:
        if min(self.idle_s, self.handoff_idle_s, self.max) <= 0:
            raise ValueError("The limits of 'sessions' must be above 0.")
