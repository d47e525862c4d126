"""A message made ready for matching, with offsets that still point into the text as typed."""

import re
import unicodedata
from collections.abc import Callable

from dialog_runtime.slots.phrases import Pattern
from dialog_runtime.text import UNSPACED

_LOOK_ALIKES = {"’": "'", "‘": "'", "´": "'", "‐": "-", "‑": "-", "–": "-", "−": "-"}
_ACCENTS = dict.fromkeys(range(0x300, 0x370))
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
    __slots__ = ("_spans", "folded", "text", "words")

    def __init__(self, text: str) -> None:
        self.text = text
        self.folded = folded = fold(text)
        self._spans: list[tuple[int, int]] = []
        if folded.isascii():
            self.words = folded.encode().translate(_BLANK_ASCII).decode().split()
        else:
            found = list(_WORD.compiled.finditer(folded.translate(_BLANK)))
            self.words = [unicodedata.normalize("NFC", word[0].translate(_ACCENTS)) for word in found]
            self._spans = [word.span() for word in found]

    def span(self, index: int) -> tuple[int, int]:
        """Where a word is. Most turns never ask, so the words are located only as far as needed."""
        spans = self._spans
        if index >= len(spans):
            end = spans[-1][1] if spans else 0
            find = self.folded.find
            for word in self.words[len(spans) : index + 1]:
                start = find(word, end)
                end = start + len(word)
                spans.append((start, end))
        return spans[index]

    def sentence(self, position: int) -> tuple[int, int]:
        """The sentence around a position, with its closing mark, cut off at 200 characters to each side."""
        start = max(0, position - 200)
        for mark in _SENTENCE_END.finditer(self.folded, start, position + 200):
            if mark.end() > position:
                return start, mark.end()
            start = mark.end()
        return start, min(len(self.folded), position + 200)
