"""Written conversations, replayed against a bot."""

from dialog_runtime.replay.player import play
from dialog_runtime.replay.scripts import Script, read_scripts

__all__ = ["Script", "play", "read_scripts"]
