"""Numbers and names that were read out digit by digit, or letter by letter."""

import re
from collections.abc import Iterable
from contextlib import suppress

from text_to_num import text2num  # type: ignore[import-untyped]

from dialog_training.corpus.lexicon import VALUE

_ENGLISH_DIGITS = (
    "zero|oh?|nought|nil|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|double|triple|treble"
    "|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand"
)
_LANGUAGES_OF_TEXT2NUM = ("de", "es", "fr", "it", "nl", "pt")
_KANJI_DIGIT = "[〇零一二三四五六七八九]"
_JAPANESE_DIGIT = (
    f"(?:{_KANJI_DIGIT}|ぜろ|れい|まる|いち|にい?|さん|よん|ごう?|ろく|なな|しち|はち|きゅう"
    "|ゼロ|レイ|マル|イチ|ニー?|サン|ヨン|ゴー?|ロク|ナナ|シチ|ハチ|キュウ|キュー)"
)
_GAP = r"[\s・、,の－ー-]"
# Kana with no gaps must make four digits, since three may be ordinary words, as in 田中さんにご連絡.
_JAPANESE_RUN = re.compile(
    f"{_JAPANESE_DIGIT}(?:(?:{_GAP}?{_JAPANESE_DIGIT}){{3,}}+|(?:{_GAP}{_JAPANESE_DIGIT}){{2}})|{_KANJI_DIGIT}{{3}}"
)
_LETTERS = re.compile(r"(?<![\w'’])[^\W\d_](?:[ ,.-]{1,2}[a-zA-Z]\b){2,}+")


class SpelledValues:
    def __init__(self, foreign_words: Iterable[str] = ()) -> None:
        """Of the `foreign_words`, those that are numbers in some language count as digits too."""
        names = "|".join([_ENGLISH_DIGITS, *sorted(filter(_is_number, foreign_words))])
        digit = rf"(?:\b(?:{names})\b|\{{(?:number|phone)\}})"
        # Three or more, since "twenty five" and "seven thirty" are amounts and times.
        self._run = re.compile(rf"(?i)(?<!\w){digit}(?:[\s,.-]{{1,3}}(?:(?:dash|then) )?{digit}){{2,}}+")

    def mask(self, text: str) -> str:
        text = _LETTERS.sub(VALUE, self._run.sub("{number}", text))
        return text if text.isascii() else _JAPANESE_RUN.sub("{number}", text)


def _is_number(word: str) -> bool:
    for language in _LANGUAGES_OF_TEXT2NUM if word.isalpha() else ():
        with suppress(ValueError):
            text2num(word, language)
            return True
    return False
