"""What is known of a language's words before any log is read."""

import re
from collections.abc import Iterator
from enum import Enum, auto

from dialog_runtime.errors import needs_extra
from dialog_runtime.models.word_lists import word_list
from dialog_runtime.text.words import HIRAGANA, LETTER, UNSPACED
from dialog_training.corpus.log_signs import LogSigns, log_signs

NAME = "{name}"
VALUE = "{value}"
VAGUE = frozenset({NAME, VALUE})
"""The placeholders that don't tell what kind of value they stand for."""

# Python counts the vowel signs of Indic scripts as marks, though they are parts of words.
_SPACED_WORD = rf"(?:{LETTER}|[\u0300-\u036f\u0900-\u0963\u0966-\u0dff])+"
_WORD = re.compile(rf"(\{{[\w.]+\}}|{_SPACED_WORD}|[{UNSPACED}])")
_ASCII_WORD = re.compile(r"(\{[\w.]+\}|[a-zA-Z0-9]+)")
_WORD_OR_RUN = re.compile(rf"(\{{[\w.]+\}}|{_SPACED_WORD}|[{UNSPACED}]+)")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_HIRAGANA_ONLY = re.compile(f"[{HIRAGANA}]+")

# In ipadic's words: particles, auxiliaries, conjunctions, interjections, determiners and prefixes.
_JAPANESE_GRAMMAR = ("助詞", "助動詞", "接続詞", "感動詞", "連体詞", "接頭詞", "フィラー")


class Kind(Enum):
    GRAMMAR = auto()
    """It joins other words, or is only good manners."""
    EVERYDAY = auto()
    UNCOMMON = auto()
    """A word of the language that is rare, or that can be a secret by itself, as an illness can."""
    UNKNOWN = auto()
    """No dictionary has it. It may be a name."""


class Lexicon:
    """For a language that has no dictionary. Where it is written without spaces, each character counts as a word."""

    has_word_lists = False

    def __init__(self, signs: LogSigns) -> None:
        self.articles, self.capitalises_nouns = signs.articles, signs.capitalises_nouns
        self._signs = signs

    def split(self, text: str) -> list[str]:
        """The words and placeholders at the odd places, and what stands between them at the even ones."""
        return (_ASCII_WORD if text.isascii() else _WORD).split(text)

    def words(self, text: str) -> list[str]:
        """In lower case."""
        return [word.lower() for word in self.split(text)[1::2]]

    def kind(self, word: str) -> Kind:
        """Of a word in lower case."""
        return Kind.GRAMMAR if word in self._signs.grammar else Kind.UNCOMMON

    def takes_capital(self, word: str) -> bool:
        """Whether this spelling is that of an ordinary word, as "Chinese" is."""
        return word.lower() in self._signs.with_capital


class _Dictionary(Lexicon):
    has_word_lists = True

    def __init__(self, signs: LogSigns) -> None:
        super().__init__(signs)
        dictionary = word_list(signs.dictionary)
        self._with_capital = {"I", *filter(str.istitle, dictionary)}
        self._kinds = (
            dict.fromkeys(map(str.lower, dictionary), Kind.UNCOMMON)
            | dict.fromkeys(word_list(signs.everyday_words), Kind.EVERYDAY)
            | dict.fromkeys(signs.grammar, Kind.GRAMMAR)
        )

    def kind(self, word: str) -> Kind:
        return self._kinds.get(word, Kind.UNKNOWN)

    def takes_capital(self, word: str) -> bool:
        return word in self._with_capital


class _Mecab(_Dictionary):
    """For Japanese. Words in Latin letters are judged as English ones."""

    def __init__(self, signs: LogSigns) -> None:
        super().__init__(log_signs("en"))
        with needs_extra("train"):
            import ipadic
            from fugashi import GenericTagger
        self._tagger = GenericTagger(ipadic.MECAB_ARGS)
        self._everyday = word_list(signs.everyday_words)

    def split(self, text: str) -> list[str]:
        """What the analyser takes for a person's name comes back as a placeholder."""
        parts = []
        for index, part in enumerate(_WORD_OR_RUN.split(text)):
            if index % 2 and _UNSPACED.match(part):
                parts += [piece for word in self._words_of_run(part) for piece in ("", word)][1:]
            else:
                parts.append(part)
        return parts

    def _words_of_run(self, run: str) -> Iterator[str]:
        return (
            NAME if ",人名," in word.feature_raw[:14] and "接尾" not in word.feature_raw else word.surface
            for word in self._tagger(run)
        )

    def kind(self, word: str) -> Kind:
        if not _UNSPACED.match(word):
            return super().kind(word)
        parts = [(part.is_unk, *part.feature[:3]) for part in self._tagger(word)]
        # An ending such as ませ is cut from its verb, and can't be analysed alone.
        is_ending = len(word) <= 2 and _HIRAGANA_ONLY.fullmatch(word) and parts[0][1] != "名詞"
        if is_ending or all(
            speech in _JAPANESE_GRAMMAR or role in ("非自立", "代名詞") for _, speech, role, _ in parts
        ):
            return Kind.GRAMMAR
        if word in self._everyday:
            return Kind.EVERYDAY
        is_name = any(unknown or (role == "固有名詞" and sort != "地域") for unknown, _, role, sort in parts)
        return Kind.UNKNOWN if is_name else Kind.UNCOMMON


def lexicon_of(code: str) -> Lexicon:
    signs = log_signs(code)
    if signs.analyser == "mecab":
        return _Mecab(signs)
    return _Dictionary(signs) if signs.dictionary else Lexicon(signs)


def is_unspaced(word: str) -> bool:
    return bool(_UNSPACED.match(word))
