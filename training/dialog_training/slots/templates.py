"""Sentences from model-written templates.

In a file, `name = text` defines `<name>`, `## words` starts a section, and any other line is a template, in which
`(a|b|)` stands for one of its choices.
"""

import re
from pathlib import Path
from random import Random

_DEFINITION = re.compile(r"(\w+) = (.*)")
_NAME = re.compile(r"<(\w+)>")
_CHOICE = re.compile(r"\(([^()]*)\)")


class Templates:
    def __init__(self, path: Path) -> None:
        self._definitions: dict[str, str] = {}
        self.lines: list[tuple[str, str]] = []
        """Each template, after the heading of its section."""
        section = ""
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("## "):
                section = line[3:]
            elif definition := _DEFINITION.fullmatch(line):
                self._definitions[definition[1]] = definition[2]
            elif line and not line.startswith("#"):
                self.lines.append((section, line))

    def expand(self, template: str, random: Random) -> str:
        while _NAME.search(template):
            template = _NAME.sub(lambda name: f"({self._definitions[name[1]]})", template)
        while _CHOICE.search(template):
            template = _CHOICE.sub(lambda choice: random.choice(choice[1].split("|")), template)
        return re.sub(r" (?=[,.?!])", "", " ".join(template.split()))
