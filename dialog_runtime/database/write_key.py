"""The name of one write."""

from typing import NamedTuple


class WriteKey(NamedTuple):
    value: str
    """The same for each try of one thing that the user asked for once."""
    now_s: float
    retry_s: float
    previous: str | None = None
    """The value that a first try would have had if it came in the previous period of `retry_s`."""
