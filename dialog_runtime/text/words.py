"""Cleaning a message, and splitting it into words and sentences."""

import re
from collections.abc import Iterable, Iterator, Sequence

from dialog_runtime.text.patterns import Pattern

MAX_MESSAGE_CHARS = 10_000

# Controls, zero-width marks, lone surrogates (which crash sentencepiece) and sentencepiece's own space sign.
_UNREADABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u200b\u200e\u200f\u2060\u2581\ufeff\ud800-\udfff]")

HIRAGANA = "\u3041-\u309f"
KATAKANA = "\u30a1-\u30fa\u30fc-\u30ff\uff66-\uff9f"
HAN = "\u3005\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
SOUTHEAST_ASIAN = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
UNSPACED = HIRAGANA + KATAKANA + HAN + SOUTHEAST_ASIAN
"""The scripts that are written without spaces between words, as the inside of a regex character class."""


def clean(text: str) -> str:
    """Replace each character that no reader can use by a space. Offsets into the text stay valid."""
    return text if text.isascii() and text.isprintable() else _UNREADABLE.sub(" ", text)


LETTER = rf"[^\W_{UNSPACED}]"
"""A letter or digit of a script that is written with spaces, as a regex."""

_EARLY_LETTER = r"(?=[\0-\u0dff\u1e00-\u1fff])[^\W_]"
"""Like `LETTER` but without Korean. It compiles in a tenth of the time, for patterns that are made during a turn."""

_WORD = Pattern(rf"\{{[\w.]+\}}|{LETTER}+|[{HIRAGANA}]+|[{KATAKANA}]+|[{HAN}]+|[{SOUTHEAST_ASIAN}]+|\S")
_TOKEN = Pattern(rf"\{{[\w.]+\}}|{LETTER}+|\S")
# A full stop ends a sentence before a space, or before a capital where the space was forgotten.
_SENTENCE_BREAK = Pattern(r"(?<=[.!?])\s+|(?<=[a-z}][.!?])(?=[A-Z])|(?<=[。！？])(?![。！？])\s*|\s*\n\s*")


def find_words(text: str) -> Iterator[re.Match[str]]:
    """Words, marks and `{placeholders}`. Where no spaces are written, a word is a run of one script."""
    return _WORD.compiled.finditer(text)


def find_tokens(text: str) -> Iterator[re.Match[str]]:
    return _TOKEN.compiled.finditer(text)


def words(text: str) -> list[str]:
    return _WORD.compiled.findall(text)


def tokens(text: str) -> list[str]:
    """Like `words`, but where no spaces are written each character counts alone."""
    return _TOKEN.compiled.findall(text)


def any_whole(phrases: Iterable[str]) -> re.Pattern[str]:
    """Finds any of these in any letter case, but not inside a longer word."""
    return re.compile(rf"(?<!{_EARLY_LETTER})(?i:{'|'.join(map(re.escape, phrases))})(?!{_EARLY_LETTER})")


def inflections(word: str, endings: Sequence[str]) -> set[str]:
    """The word, and what may be other forms of it. Not all of them are real words."""
    stems = {word, *(word.removesuffix(ending) for ending in endings if len(word) - len(ending) > 2)}
    return {word} | {stem + ending for stem in stems for ending in endings}


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_BREAK.compiled.split(text.strip()) if sentence]
