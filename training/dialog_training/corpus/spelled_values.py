"""Numbers and names that were read out digit by digit, or letter by letter."""

import re
from collections.abc import Iterable
from contextlib import suppress

from text_to_num import text2num  # type: ignore[import-untyped]

from dialog_training.corpus.lexicon import VALUE
from dialog_training.corpus.log_signs import signs_in_logs

_LANGUAGES_OF_TEXT2NUM = ("de", "es", "fr", "it", "nl", "pt")
_LETTERS = re.compile(r"(?<![\w'’])[^\W\d_](?:[ ,.-]{1,2}[a-zA-Z]\b){2,}+")


class SpelledValues:
    def __init__(self, code: str, foreign_words: Iterable[str] = ()) -> None:
        """Of the `foreign_words`, those that are numbers in some language count as digits too."""
        signs = signs_in_logs(code)
        names = "|".join([*(word for one in signs for word in one.digits), *sorted(filter(_is_number, foreign_words))])
        between = "|".join(word for one in signs for word in one.between_digits)
        digit = rf"(?:\b(?:{names})\b|\{{(?:number|phone)\}})"
        # Three or more, since "twenty five" and "seven thirty" are amounts and times.
        self._run = re.compile(rf"(?i)(?<!\w){digit}(?:[\s,.-]{{1,3}}(?:(?:{between}) )?{digit}){{2,}}+")
        self._unspaced_run = re.compile("|".join(one.digit_run for one in signs))

    def mask(self, text: str) -> str:
        text = _LETTERS.sub(VALUE, self._run.sub("{number}", text))
        return text if text.isascii() else self._unspaced_run.sub("{number}", text)


def _is_number(word: str) -> bool:
    for language in _LANGUAGES_OF_TEXT2NUM if word.isalpha() else ():
        with suppress(ValueError):
            text2num(word, language)
            return True
    return False
