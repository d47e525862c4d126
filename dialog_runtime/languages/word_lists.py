"""A language's YAML file of word lists, and the patterns that find their phrases.

A list is phrases with commas between them. In a phrase, `*` stands for the rest of a word, `...` for a few words, `^`
for the start of the message and `$` for the end of a clause. Accents are optional, and a hyphen is as good as a space.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from dialog_runtime.errors import ConfigError, suggest
from dialog_runtime.languages.folders import about, folder_of, read_tables
from dialog_runtime.text.patterns import NEVER, Pattern, Phrase

_OUTSIDE_A_WORD = r"(?!(?<=\w)\w)"
_SIGN = re.compile(r"\^ | \$| \.\.\. |.")
_SIGNS = {
    "^ ": r"\A\W{0,9}",
    " $": r"(?=\s*+(?:[,.;!?]|\Z))",
    " ... ": r"\s(?:[^.?!]{1,40}?\s)??",
    "*": r"\w*",
    " ": r"[\s-]{1,3}",
    "-": r"[\s-]{1,3}",
    "'": "['’]",
}


class WordLists:
    """A list that the file lacks is empty, and its pattern finds nothing."""

    def __init__(self, tag: str, name: str) -> None:
        self._place = f"{folder_of(tag)}/{name}"
        self._tables = read_tables(folder_of(tag), name)
        self._other_spellings = str.maketrans(about(tag).get("other_spellings", {}))
        self._known: set[str] = set()

    def __contains__(self, key: str) -> bool:
        return key in self._tables

    def text(self, key: str) -> str:
        self._known.add(key)
        return str(self._tables.get(key, ""))

    def table(self, key: str) -> Mapping[str, Any]:
        self._known.add(key)
        return dict(self._tables.get(key, {}))

    def split(self, listed: str) -> tuple[str, ...]:
        """The phrases of a list in lower case, with their other spellings."""
        phrases = [phrase.strip() for phrase in listed.lower().split(",") if phrase.strip()]
        return tuple(dict.fromkeys([*phrases, *(phrase.translate(self._other_spellings) for phrase in phrases)]))

    def phrases(self, *keys: str) -> tuple[str, ...]:
        return self.split(",".join(map(self.text, keys)))

    def words(self, key: str) -> frozenset[str]:
        """With and without their accents."""
        return frozenset(form for word in self.phrases(key) for form in (word, without_accents(word)))

    def source(self, *keys: str) -> str:
        """Of a pattern for any phrase of these lists."""
        return any_listed(self.phrases(*keys))

    def pattern(self, *keys: str) -> Pattern:
        """Finds any phrase of these lists, in any letter case."""
        return Pattern(f"(?i){self.source(*keys)}")

    def phrase(self, key: str, *, before: str = "", after: str = "") -> Phrase:
        """For folded text. It is tried only at the first words of the list's phrases, which must be whole."""
        starts = (re.findall(r"\w+", without_accents(phrase))[0] for phrase in self.phrases(key))
        return Phrase(f"{before}{self.source(key)}{after}", " ".join(starts))

    def refuse_unknown_keys(self) -> None:
        """Call it once all is read. A misspelt key would otherwise pass for an empty list."""
        if unknown := sorted(self._tables.keys() - self._known):
            raise ConfigError(*(f"{self._place}: '{key}' is no key. {suggest(key, self._known)}" for key in unknown))


def any_listed(phrases: Iterable[str]) -> str:
    """The source of a pattern for any of these phrases as whole words, the longest first."""
    sources = [_SIGN.sub(_source_of_sign, phrase) for phrase in sorted(phrases, key=len, reverse=True)]
    return f"(?:{_OUTSIDE_A_WORD}(?:{'|'.join(sources)}){_OUTSIDE_A_WORD})" if sources else f"(?:{NEVER})"


def without_accents(text: str) -> str:
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text)))


def _source_of_sign(match: re.Match[str]) -> str:
    sign, plain = match[0], without_accents(match[0])
    return _SIGNS.get(sign) or (re.escape(sign) if plain == sign else f"[{sign}{plain}]")
