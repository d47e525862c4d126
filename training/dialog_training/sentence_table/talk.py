"""What people say that is no request to the bot."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from dialog_runtime.errors import InputError
from dialog_runtime.system.files import open_text

_OPENINGS_AT_ONCE = (0, 1, 1, 1, 2, 2, 3)
_CLOSINGS_AT_ONCE = (0, 0, 1, 1, 2)


@dataclass(frozen=True, kw_only=True)
class Talk:
    openings: Sequence[str] = ()
    """What may come before a request: greetings, introductions, apologies. `{name}` stands for anyone's."""
    closings: Sequence[str] = ()
    """What may follow one."""
    off_topic: Sequence[str] = ()
    """Messages that few bots are for."""

    def around(self, request: str, chance: random.Random) -> str:
        """The request as a talkative customer might put it."""
        before = chance.choices(self.openings, k=chance.choice(_OPENINGS_AT_ONCE)) if self.openings else []
        after = chance.choices(self.closings, k=chance.choice(_CLOSINGS_AT_ONCE)) if self.closings else []
        before, after = ([part.replace("{name}", _name(chance)) for part in parts] for parts in (before, after))
        return " ".join([*before, request, *after])


def read_talk(folder: Path) -> Talk:
    """From `openings.txt`, `closings.txt` and `off-topic.txt`, with one entry a line. Any of them may be absent."""
    if not folder.is_dir():
        raise InputError(f"{folder}: there is no such folder. Name the folder that holds off-topic.txt or the like.")

    def lines(name: str) -> list[str]:
        if not (folder / name).exists():
            return []
        with open_text(folder / name) as file:
            return [line.strip() for line in file if line.strip()]

    return Talk(openings=lines("openings.txt"), closings=lines("closings.txt"), off_topic=lines("off-topic.txt"))


def _name(chance: random.Random) -> str:
    """Made up, since a table has no names and spells them all."""

    def syllable() -> str:
        return chance.choice("bcdfghjklmnprstvw") + chance.choice("aeiou") + chance.choice(["", "", *"nrls"])

    return " ".join("".join(syllable() for _ in range(chance.randint(1, 3))) for _ in range(chance.randint(1, 2)))
