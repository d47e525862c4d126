"""What training proposes for the turns that a bot rejected or handed off."""

from pathlib import Path

from msgspec import Struct

from dialog_runtime.config.convert import load_file
from dialog_runtime.errors import ConfigError

PROPOSALS_FILE = "proposals.yaml"


class Proposal(Struct, frozen=True, kw_only=True):
    """A group of missed turns. Its texts hold only what several people said."""

    category: str
    """The category that they belong to, or a name for a new one."""
    new: bool = False
    turns: int
    keywords: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    """Whole turns, for the category's strategy file."""
    masked: tuple[str, ...] = ()
    """Further turns, with gaps. They show what the group is about, and can't serve as examples."""


class Proposals(Struct, frozen=True, kw_only=True):
    format: int = 1
    missed: int = 0
    """How many turns were rejected or handed off, in a group or not."""
    groups: tuple[Proposal, ...] = ()
    """The largest first."""


def read_proposals(bot: Path) -> Proposals:
    """Those of the last training on a turn log. Raises `ConfigError`."""
    problems: list[str] = []
    found = load_file(bot / PROPOSALS_FILE, Proposals, problems) if (bot / PROPOSALS_FILE).exists() else Proposals()
    if problems or found is None:
        raise ConfigError(*problems)
    return found
