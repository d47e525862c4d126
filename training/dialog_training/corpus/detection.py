"""Guessing which language some texts are in, by the telltale letters and words in each language's folder."""

import re
from collections import Counter
from collections.abc import Sequence

from dialog_runtime.languages.folders import about, folders
from dialog_runtime.languages.word_lists import WordLists
from dialog_runtime.text.words import LETTER, words

UNDETERMINED = "und"

_LEAST_SHARE_OF_TEXTS = 1 / 4
_LEAST_SHARE_OF_WORDS = 1 / 12


def detect_language(texts: Sequence[str]) -> str:
    """The code of a language that has a folder, or `und`. With no words to go by, it is the default, English."""
    for code in folders():
        letters = about(code).get("telltale_letters")
        if letters and sum(bool(re.search(f"[{letters}]", one)) for one in texts) > _LEAST_SHARE_OF_TEXTS * len(texts):
            return code
    found = Counter(word for text in texts for word in words(text.lower()) if re.match(LETTER, word))
    if not found:
        return "en"
    telltale = {code: WordLists(code, f"{code}.yaml").phrases("telltale_words") for code in folders()}
    count, code = max((sum(found[word] for word in own), code) for code, own in telltale.items())
    return code if count >= _LEAST_SHARE_OF_WORDS * found.total() else UNDETERMINED
