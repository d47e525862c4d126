"""Names that are too common for rarity to catch."""

import re
from collections import Counter
from collections.abc import Sequence

from dialog_runtime.languages.language import Language
from dialog_runtime.text import words

_MID_SENTENCE_WORD = re.compile(r"(?<=[\w,}] )[^\W\d_]{2,}")
_CAPITALS_IN_A_ROW = re.compile(r"\b(?=([A-Z][a-z]+) ([^\W\d_a-z][^\W\d_]+))")
_NOUNS_ARE_CAPITALISED = {"de", "lb"}


def proper_nouns(texts: Sequence[str], language: Language) -> set[str]:
    """The words, in lower case, that are often capitalised in the middle of a sentence."""
    if language.code in _NOUNS_ARE_CAPITALISED:
        return set()
    counts = Counter(word for text in texts for word in _MID_SENTENCE_WORD.findall(text))
    return {word.lower() for word, count in counts.items() if word.istitle() and 2 * count > counts[word.lower()]}


def people(conversations: Sequence[Sequence[str]], language: Language, *, proper: set[str], rare: set[str]) -> set[str]:
    """The words, in lower case, that stand for a person in a fair share of the conversations that use them.

    The signs are the language's cues ("my name is"), and a rare surname right after the word.
    """
    cue = re.compile(language.person)
    used: Counter[str] = Counter()
    as_name: Counter[str] = Counter()
    for texts in conversations:
        text = "\n".join(texts)
        named = {word for match in cue.finditer(text) for word in words(match[match.lastindex or 0].lower())}
        named |= proper & {first.lower() for first, last in _CAPITALS_IN_A_ROW.findall(text) if last.lower() in rare}
        as_name.update(filter(str.isalpha, named))
        used.update(set(words(text.lower())))
    return {word for word, count in as_name.items() if 4 * count >= used[word]}
