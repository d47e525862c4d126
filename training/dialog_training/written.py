"""Composing training text from files of written phrases.

A `[heading]` names a list, `|` and line ends part its phrases, and `<list>` stands for any phrase of that list.
"""

import random
import re
from collections.abc import Sequence
from pathlib import Path

Lists = dict[str, list[str]]


def read_lists(path: Path) -> Lists:
    sections = re.split(r"^\[(.+)\]$", path.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]
    return {
        name: [phrase.strip() for phrase in re.split(r"[|\n]", body) if phrase.strip()]
        for name, body in zip(sections[::2], sections[1::2], strict=True)
    }


class Composer:
    """The same lists give the same texts."""

    def __init__(self, lists: Lists) -> None:
        self.random = random.Random(0)
        self.lists = lists

    def phrase(self, name: str) -> str:
        return re.sub(r"<(.+?)>", lambda part: self.phrase(part[1]), self.random.choice(self.lists[name]))

    def typed(self, text: str, endings: Sequence[str]) -> str:
        """As carelessly as people type, with one of the endings."""
        if self.random.random() < 0.5:
            text = text.replace(",", self.random.choice(["", "", "", ".", "!", "..."]))
        if self.random.random() < 0.2:
            text = text.replace("'", self.random.choice(["", "’"]))
        if self.random.random() < 0.1:
            text = text.replace("please", self.random.choice(["pls", "plz"]))
        if self.random.random() < 0.06:
            held = self.random.randrange(len(text))
            text = text[:held] + text[held] * self.random.randint(1, 2) + text[held:]
        return text + self.random.choice(endings)
