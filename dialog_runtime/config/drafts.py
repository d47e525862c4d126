"""Reading a bot as it would be after an edit, so that an edit is checked before anything is written."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from types import MappingProxyType

Drafts = Mapping[Path, str | None]
"""The text that each YAML file would have. None for a file that would be gone."""

_DRAFTS: ContextVar[Drafts] = ContextVar("drafts", default=MappingProxyType({}))

current_drafts = _DRAFTS.get


@contextmanager
def drafted(drafts: Drafts) -> Iterator[None]:
    """Inside the block, and only in this thread or task, the drafts stand in for the files."""
    token = _DRAFTS.set(drafts)
    try:
        yield
    finally:
        _DRAFTS.reset(token)
