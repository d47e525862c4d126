"""A language's YAML file of word lists, and the patterns that find their phrases.

A list is phrases with commas between them. In a phrase, `*` stands for the rest of a word, `...` for a few words, `^`
for the start of the message and `$` for the end of a clause. Accents are optional, and a hyphen is as good as a space.

Where a list won't do, a key holds a regular expression between slashes. Its line breaks don't count, and `{key}` in it
stands for another key of the file.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from dialog_runtime.errors import ConfigError, suggest
from dialog_runtime.languages.folders import about, folder_of, read_tables
from dialog_runtime.text.patterns import NEVER, Pattern, Phrase
from dialog_runtime.text.words import HAN, HIRAGANA, KATAKANA

_OUTSIDE_A_WORD = r"(?!(?<=\w)\w)"
_SIGN = re.compile(r"\^ | \$| \.\.\. |[^a-z|]")
_SIGNS = {
    "^ ": r"\A\W{0,9}",
    " $": r"(?=\s*+(?:[,.;!?]|\Z))",
    " ... ": r"\s(?:[^.?!]{1,40}?\s)??",
    "*": r"\w*",
    " ": r"[\s-]{1,3}",
    "-": r"[\s-]{1,3}",
    "'": "['’]",
}
_REFERENCE = re.compile(r"\{([a-zA-Z_]+)\}")
_SCRIPTS = {"HAN": HAN, "HIRAGANA": HIRAGANA, "KATAKANA": KATAKANA}


class WordLists:
    """A list that the file lacks is empty, and its pattern finds nothing."""

    def __init__(self, tag: str, name: str, *, ignore_case: bool = True) -> None:
        self._place = f"{folder_of(tag)}/{name}"
        self._tables = read_tables(folder_of(tag), name)
        self._flags = "(?i)" if ignore_case else ""
        self._other_spellings = str.maketrans(about(tag).get("other_spellings", {}))
        self.has_spaces = about(tag).get("spaces") != "false"
        self._known: set[str] = set()

    def __contains__(self, key: str) -> bool:
        return key in self._tables

    def text(self, key: str, default: str = "") -> str:
        self._known.add(key)
        value = self._tables.get(key, default)
        return ",".join(value.values()) if isinstance(value, dict) else str(value)

    def table(self, key: str) -> Mapping[str, Any]:
        self._known.add(key)
        return dict(self._tables.get(key, {}))

    def is_expression(self, key: str) -> bool:
        return self.text(key).startswith("/")

    def split(self, listed: str) -> tuple[str, ...]:
        """The phrases of a list in lower case, with their other spellings."""
        phrases = list(filter(None, map(str.strip, listed.lower().split(","))))
        if self._other_spellings:
            phrases += [phrase.translate(self._other_spellings) for phrase in phrases]
        return tuple(dict.fromkeys(phrases))

    def phrases(self, key: str) -> tuple[str, ...]:
        return self.split(self.text(key))

    def words(self, key: str) -> frozenset[str]:
        """The phrases of a key's list, both with and without their accents."""
        return frozenset(self.phrases(key) + self.split(without_accents(self.text(key))))

    def source(self, *keys: str) -> str:
        """The source of a pattern for whatever one of these keys holds."""
        expressions = [key for key in keys if self.is_expression(key)]
        listed = ",".join([self.text(key) for key in keys if key not in expressions])
        sources = [self.source_of(value) for value in (*map(self.text, expressions), listed) if value.strip(",")]
        return sources[0] if len(sources) == 1 else f"(?:{'|'.join(sources) or NEVER})"

    def source_of(self, value: str) -> str:
        if value.startswith("/"):
            return f"(?:{self._expression(value)})"
        return _any_listed(self.split(value), as_words=self.has_spaces)

    def pattern(self, key: str, form: str | None = None) -> Pattern:
        """The key's regular expression. If it has none, `form`, which is by default any phrase of the key's list."""
        if self.is_expression(key):
            form = self._expression(self.text(key))
        return Pattern(self._flags + (self.source(key) if form is None else form))

    def around(self, key: str, *, before: str = "", after: str = "") -> Pattern:
        """The key's regular expression, or a phrase of its list with something around it."""
        return self.pattern(key, f"{before}{self.source(key)}{after}" if key in self else NEVER)

    def phrase(self, key: str, *, before: str = "", after: str = "") -> Phrase:
        """Like `around`, but tried only at the first words of the list's phrases (for an expression, `KEY_starts`)."""
        starts = self.words(f"{key}_starts" if self.is_expression(key) else key)
        first_words = (re.findall(r"\w+", without_accents(start))[0] for start in starts)
        return Phrase(self.around(key, before=before, after=after).source, " ".join(first_words))

    def refuse_unknown_keys(self) -> None:
        """Call it once all is read. A misspelt key would otherwise pass for an empty list."""
        if unknown := sorted(self._tables.keys() - self._known):
            raise ConfigError(*(f"{self._place}: '{key}' is no key. {suggest(key, self._known)}" for key in unknown))

    def _expression(self, value: str) -> str:
        if not (value := value.replace("\n", "")).endswith("/"):
            raise ConfigError(f"{self._place}: the regular expression {value[:40]} has no closing slash.")
        return _REFERENCE.sub(self._referred_to, value[1:-1])

    def _referred_to(self, reference: re.Match[str]) -> str:
        key = reference[1]
        if key not in self and key not in _SCRIPTS:
            raise ConfigError(f"{self._place}: {{{key}}} names no key of this file. {suggest(key, self._tables)}")
        return _SCRIPTS.get(key) or self.source(key)


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text)))


def _any_listed(phrases: Iterable[str], *, as_words: bool) -> str:
    """The source of a pattern for any of these phrases, the longest first."""
    phrases = sorted(phrases, key=len, reverse=True)
    choice = _SIGN.sub(lambda sign: _source_of_sign(sign[0]), "|".join(phrases))
    if not (phrases and as_words):
        return f"(?:{choice or NEVER})"
    # `\b` is quicker, but serves only beside a letter.
    edge = r"\b" if all((phrase[0] + phrase.rstrip("*")[-1]).isalnum() for phrase in phrases) else _OUTSIDE_A_WORD
    return f"(?:{edge}(?:{choice}){edge})"


@cache
def _source_of_sign(sign: str) -> str:
    plain = without_accents(sign)
    return _SIGNS.get(sign) or (re.escape(sign) if plain == sign else f"[{sign}{plain}]")
