"""Finding a word that is one slip away from another."""

from collections.abc import Callable, Sequence
from functools import cache


@cache
def one_edit_finder() -> Callable[[str, Sequence[str]], str | None]:
    """A function that gives the first candidate with at most one letter wrong, missing, added or swapped.

    It is made on demand, since rapidfuzz takes 15 ms to import and some bots never need it.
    """
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extractOne

    def nearest(word: str, candidates: Sequence[str]) -> str | None:
        best = extractOne(word, candidates, scorer=OSA.distance, score_cutoff=1)
        return best[0] if best else None

    return nearest
