"""Regular expressions that are compiled on first use, so that a bot pays only for those that its turns need."""

import re
from functools import cached_property

NEVER = "(?!)"


class Pattern:
    def __init__(self, source: str) -> None:
        self.source = source

    @cached_property
    def compiled(self) -> re.Pattern[str]:
        return re.compile(self.source)

    def ending_at(self, text: str, position: int) -> re.Match[str] | None:
        """Search the few words before a position, for a pattern that ends with `$`."""
        return self.compiled.search(text, max(0, position - 60), position)


class Phrase(Pattern):
    """A pattern with the words that it can start at. Trying it only there is many times faster than a search."""

    def __init__(self, source: str, starts: str) -> None:
        super().__init__(source)
        self.starts = frozenset(starts.split())


def prepare(*patterns: Pattern) -> None:
    """Compile these now, so that no turn has to."""
    for pattern in patterns:
        pattern.compiled  # noqa: B018


def any_of(phrases: list[str]) -> str:
    """The source of a pattern for any of these folded phrases, as whole words, the longest first."""
    by_edge: dict[str, list[str]] = {}
    for phrase in sorted({phrase.strip() for phrase in phrases} - {""}, key=lambda phrase: (-len(phrase), phrase)):
        parts = (r"[\s-]*".join(map(re.escape, part.split())) for part in phrase.split("..."))
        source = r"\b[^.?!]{1,40}?\b".join(parts)
        by_edge.setdefault(_same_script(phrase[0]), []).append(f"{source}(?!{_same_script(phrase[-1])})")
    choices = [f"(?<!{edge})(?:{'|'.join(sources)})" for edge, sources in by_edge.items()]
    return f"(?:{'|'.join(choices) or NEVER})"


def _same_script(character: str) -> str:
    """What continues a word: not a digit ("4nights"), and nothing in unspaced scripts."""
    if character.isascii():
        return "[a-z]"
    return r"[^\W\d]" if character < "\u0e00" else NEVER
