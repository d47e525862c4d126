"""Describing a category: its Offer Weight keywords (Murata and Sakai, 4.4) and its typical turns."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize

from dialog_runtime.languages.language import Language
from dialog_runtime.models.graph import Array
from dialog_runtime.text.words import HIRAGANA, words
from dialog_training.corpus.allow_list import Quote
from dialog_training.corpus.lexicon import VAGUE
from dialog_training.corpus.masking import masked_share

_KEYWORDS = 10
_TYPICAL_TURNS = 5
_DISLIKE_OF_GAPS = 6
_GRAMMAR = re.compile(f"[{HIRAGANA}]{{1,3}}")


class Descriptions:
    def __init__(self, turns: Sequence[Quote], language: Language) -> None:
        self._turns = [turn.text for turn in turns]
        self._filler = language.filler
        counter = CountVectorizer(
            analyzer=lambda turn: [*words(turn.text.lower()), *turn.loose_words, "."], binary=True
        )
        self._holds = counter.fit_transform(turns)
        self._words = counter.get_feature_names_out()
        self._holders = self._holds.getnnz(axis=0)

    def keywords(self, rows: Array) -> list[str]:
        relevant, total = self._holds[rows].getnnz(axis=0), len(self._turns)
        elsewhere = self._holders - relevant
        odds = (
            (relevant + 0.5)
            * (total - len(rows) - elsewhere + 0.5)
            / ((elsewhere + 0.5) * (len(rows) - relevant + 0.5))
        )
        offer_weights = relevant * np.log(odds)
        ranked = (self._words[index] for index in np.argsort(-offer_weights, stable=True)[:60] if relevant[index])
        return [word for word in ranked if self._is_telling(word)][:_KEYWORDS]

    def typical(self, rows: Array, most: int = _TYPICAL_TURNS) -> list[str]:
        """The distinct turns nearest to the category's mean. Those with few masked words come first."""
        if not len(rows):
            return []
        vectors = normalize(self._holds[rows].multiply(np.log(1 + len(self._turns) / self._holders)).tocsr())
        closeness = vectors @ np.asarray(vectors.mean(axis=0)).ravel()
        closeness *= np.array([1 - masked_share(self._turns[row]) for row in rows]) ** _DISLIKE_OF_GAPS
        distinct: dict[tuple[str, ...], str] = {}
        for index in np.argsort(-closeness, stable=True):
            turn = " ".join(self._turns[rows[index]].split())
            distinct.setdefault(tuple(filter(str.isalnum, words(turn.lower()))), turn)
            if len(distinct) == most:
                break
        return list(distinct.values())

    def _is_telling(self, word: str) -> bool:
        return (
            word.strip("{}").isalpha()
            and word not in self._filler
            and word not in VAGUE
            and not _GRAMMAR.fullmatch(word)
        )


def inherited_name(earlier: Sequence[str], sizes: Counter[str]) -> str | None:
    """The earlier name of a category's turns, if most of them had it and they are most of those that did."""
    name, shared = next(iter(Counter(earlier).most_common(1)), ("", 0))
    return name if name and 2 * shared > max(len(earlier), sizes[name]) else None
