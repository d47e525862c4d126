"""A message made ready for matching, with offsets that still point into the text as typed."""

import re
import unicodedata
from collections.abc import Callable
from itertools import compress, count
from typing import Any

from dialog_runtime.text.patterns import Pattern, Phrase
from dialog_runtime.text.words import UNSPACED

_LOOK_ALIKES = {"’": "'", "‘": "'", "´": "'", "‐": "-", "‑": "-", "–": "-", "−": "-"}
_SHORT_CHARS = 500
_ACCENTS = dict.fromkeys(range(0x300, 0x370))
_ACCENT = re.compile("[\u0300-\u036f]")
# In scripts without spaces every character is a word, along with its voicing mark.
_WORD = Pattern(rf"[{UNSPACED}][\u3099\u309a]?|[^ {UNSPACED}]+")
_SENTENCE_END = re.compile(r"[.;](?=\s|$)|[?!。\n]")


class _Translation(dict[int, str]):
    """A table for `str.translate` that works each character out when it is first seen."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, code: int) -> str:
        converted = self._convert(chr(code))
        if code <= 0xFFFF:
            self[code] = converted
        return converted


def _fold_character(character: str) -> str:
    if character.isdecimal():
        return str(int(character))
    bare = unicodedata.normalize("NFKD", _LOOK_ALIKES.get(character, character)).lower().translate(_ACCENTS)
    folded = unicodedata.normalize("NFC", bare)
    return folded if len(folded) == 1 else character


_FOLD = _Translation(_fold_character)
_BLANK = _Translation(lambda character: character if unicodedata.category(character)[0] in "LMN" else " ")
_BLANK_ASCII = bytes(code if chr(code).isalnum() else ord(" ") for code in range(256))


def fold(text: str) -> str:
    """Remove differences of case, width and accents, keeping the length."""
    return text.lower() if text.isascii() else text.translate(_FOLD)


class Utterance:
    __slots__ = ("_blanked", "_spans", "folded", "parses", "text", "words")

    def __init__(self, text: str) -> None:
        self.text = text
        self.folded = folded = fold(text)
        self.parses: dict[object, Any] = {}
        """Each grammar's parse of the text, kept because classifying and reading slots may both need it."""
        self._spans: list[tuple[int, int]] | None = None
        if folded.isascii():
            self._blanked = folded.encode().translate(_BLANK_ASCII).decode()
            self.words = self._blanked.split()
        else:
            self._blanked = blanked = folded.translate(_BLANK)
            self.words = _WORD.compiled.findall(blanked)
            if _ACCENT.search(blanked) or not unicodedata.is_normalized("NFC", blanked):
                self.words = [unicodedata.normalize("NFC", word.translate(_ACCENTS)) for word in self.words]

    def span(self, index: int) -> tuple[int, int]:
        blanked = self._blanked
        if len(blanked) < _SHORT_CHARS and blanked.isascii():
            # Few words of a short message are ever located, so splitting again beats finding every offset.
            start = len(blanked) - len(blanked.split(None, index)[-1])
            return start, start + len(self.words[index])
        if self._spans is None:
            self._spans = list(map(re.Match.span, _WORD.compiled.finditer(blanked)))
        return self._spans[index]

    def find(self, phrase: Phrase) -> list[re.Match[str]]:
        if phrase.starts.isdisjoint(self.words):
            return []
        if not (self.folded.isascii() or phrase.compiled.search(self.folded)):
            return []  # Where each character is a word, it takes longer to locate the starts than to search.
        matches = []
        for index in compress(count(), map(phrase.starts.__contains__, self.words)):
            if match := phrase.compiled.match(self.folded, self.span(index)[0]):
                matches.append(match)
        return matches

    def sentence(self, position: int) -> tuple[int, int]:
        """The sentence around a position, with its closing mark, cut off at 200 characters to each side."""
        start = max(0, position - 200)
        for mark in _SENTENCE_END.finditer(self.folded, start, position + 200):
            if mark.end() > position:
                return start, mark.end()
            start = mark.end()
        return start, min(len(self.folded), position + 200)
