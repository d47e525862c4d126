"""The shipped weights that read slots. Each file is read when a bot first needs it."""

from functools import cache, cached_property
from itertools import repeat
from typing import Any, NamedTuple

import msgspec

from dialog_runtime.bundled_files import SHIPPED_MODELS
from dialog_runtime.models.folder import ModelFolder
from dialog_runtime.models.word_lists import word_list

KIND = "slots"

Weights = dict[str, float]
"""By feature."""


class SpanWeights(NamedTuple):
    vocabulary: frozenset[str]
    """The words that are features themselves. Of the others, only the shape is."""
    by_kind: dict[str, dict[str, list[float]]]
    """For each feature of a word, its weights for being inside a span, starting one and ending one."""


class SlotModel:
    def __init__(self, folder: ModelFolder) -> None:
        self._folder = folder

    @cached_property
    def tables(self) -> dict[str, Weights]:
        """The scorer's weights."""
        return dict(self._json("scorer.json"))

    @cached_property
    def warnings(self) -> dict[str, frozenset[str]]:
        """The words that warn of the stances "ruled out" and "mentioned". Without one, a value hardly ever has them."""
        return {stance: frozenset(words) for stance, words in self._json("warnings.json").items()}

    @cached_property
    def spans(self) -> SpanWeights:
        stored = self._json("spans.json")
        return SpanWeights(frozenset(stored["vocabulary"]), stored["weights"])

    @property
    def everyday_words(self) -> frozenset[str]:
        return word_list("english.txt")

    @property
    def rare_words(self) -> frozenset[str]:
        return word_list("english-dictionary.txt")

    def related(self, word: str) -> list[str]:
        """Words that people may say in its place: "baggage" and "suitcase" for "luggage"."""
        return self._related.get(word, "").split()

    def rarity(self, word: str, *other_forms: str) -> int:
        """A word's rank by frequency, the commonest first. An unranked word takes that of its commonest form."""
        places = self._places
        return places.get(word) or min([places.get(form, len(places)) for form in (word, *other_forms)])

    @cached_property
    def _related(self) -> dict[str, str]:
        return dict(self._json("related.json"))

    @cached_property
    def _places(self) -> dict[str, int]:
        return {word: place for place, word in enumerate(self._related)}

    def _json(self, name: str) -> Any:
        return msgspec.json.decode(self._folder.read(name))


@cache
def shipped_slot_model(code: str) -> SlotModel | None:
    """The model for a language such as `en`, if there is one."""
    path = SHIPPED_MODELS / f"slots-{code}"
    return SlotModel(ModelFolder.open(path, kind=KIND)) if code.isalpha() and path.is_dir() else None


def total(weights: Weights, features: list[str]) -> float:
    return sum(map(weights.get, features, repeat(0.0)))
