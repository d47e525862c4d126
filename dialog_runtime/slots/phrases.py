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


def any_of(phrases: list[str]) -> str:
    """The source of a pattern for any of these folded phrases, as whole words, the longest first."""
    longest_first = sorted({phrase.strip() for phrase in phrases} - {""}, key=lambda phrase: (-len(phrase), phrase))
    return f"(?:{'|'.join(map(_whole_words, longest_first)) or NEVER})"


def _whole_words(phrase: str) -> str:
    parts = (r"[\s-]*".join(map(re.escape, part.split())) for part in phrase.split("..."))
    source = r"\b[^.?!]{1,40}?\b".join(parts)
    # A digit may touch its unit: "4nights".
    return f"(?<!{_same_script(phrase[0])}){source}(?!{_same_script(phrase[-1])})"


def _same_script(character: str) -> str:
    """What would make a character a part of a longer word. Scripts from Thai on have no word edges."""
    if character.isascii():
        return "[a-z]"
    return r"[^\W\d]" if character < "\u0e00" else NEVER
