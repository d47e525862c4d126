"""Linear models that choose a candidate's slot, and tell whether it is wanted, ruled out or merely mentioned.

Weights come in named tables, and a score sums several. A slot brings a table for each word of its name, its question
and its cues, which is how slots that the model has never seen are understood.
"""

import math
from collections.abc import Iterable
from typing import Literal

from dialog_runtime.models.slots import SlotModel, Weights, total
from dialog_runtime.understanding.slots.candidates import SELF_EVIDENT, WORD_KINDS, SlotFeatures
from dialog_runtime.understanding.slots.lexicon import FORMS
from dialog_runtime.understanding.slots.profiles import Profile

Stance = Literal["wanted", "ruled out", "mentioned"]

_CUES = {"cue after": 9, "cue just before": 6, "cue before": 3, "small cue before": 1, "cue missing": -0.3}
_EXPECTATIONS = {"asked": 2.5, "lacking": 1.2, "given": 0.9, "useful": 0.6, "filled": 0.5, "due": 0.2}
_OTHER_VALUES = {
    "taken": -3,
    "cued later": -3,
    "after negated": 2.8,
    "alternative to negated": 8,
    "alternative to value": 8,
}
_NUMBER_SIGNS = {"pronoun": 20, "measure": 4.5, "announced": -3, "before another word": 2, "counting": 2}
_NUMBER_CUES = {"cue after": -12, "cue just before": -6, "name next": -2, "name in clause": -2, "after negated": -3}
_NUMBER_EXPECTATIONS = {
    "asked bare": -4,
    "lacking bare": -3,
    "given bare": -3,
    "asked counting": -5,
    "lacking counting": -5,
    "given counting": -5,
}
_EVERYDAY_CUES = {"cue after": -9, "cue just before": -6, "cue before": -4, "small cue before": -4}
BASE: dict[str, Weights] = {
    "slot": {"name next": 2, "pattern": 1, **_CUES, **_EXPECTATIONS, **_OTHER_VALUES},
    "ruled out": {"always": -3, "negated": 12, "alternative to negated": 9},
    "mentioned value": {"always": -4},
    "mentioned everyday": {"always": 2, "asked": -5, **_EVERYDAY_CUES},
    "mentioned number": {"always": 2, **_NUMBER_SIGNS, **_NUMBER_CUES, **_NUMBER_EXPECTATIONS},
    "mentioned key word": {"always": -2},
    "mentioned hint": {"always": 1},
    "mentioned meaning": {"always": 1, "asked": -3},
}
"""The weights of a language with no model, to which a model's are added. Being wanted scores 0."""


def slot_tables(slot: Profile) -> tuple[str, ...]:
    """The names of the tables that score how well a candidate fits this slot."""
    return ("slot", *(f"slot {trait}" for trait in slot.traits))


def mention_tables(slot: Profile, form: str) -> tuple[str, ...]:
    """The names of the tables that score a candidate as merely mentioned. A date, a sum or a code never is."""
    if slot.kind == "pattern" or (form in SELF_EVIDENT and slot.kind not in WORD_KINDS):
        return ()
    if form == "number":
        return ("mentioned number", f"mentioned {slot.traits[0]}")  # What a number may count depends on the slot.
    return ("mentioned", f"mentioned {form}")


class Scorer:
    def __init__(self, slots: list[Profile], model: SlotModel | None) -> None:
        self._learned = model.tables if model else {}
        self._warnings = model.warnings if model else None
        self.kinds = frozenset(slot.kind for slot in slots)
        self._sums: dict[tuple[str, ...], Weights] = {}
        self._ruled_out = self._sum(("ruled out",))
        self._fit = {slot.name: self._sum(slot_tables(slot)) for slot in slots}
        self._mentioned = {(slot.name, form): self._sum(mention_tables(slot, form)) for slot in slots for form in FORMS}
        self.tuned: dict[str, Weights] = {slot.name: {} for slot in slots}
        """What a bot's marked examples add for each slot: to its fit, and to being wanted."""

    def doubted_kinds(self, words: list[str]) -> frozenset[str]:
        """The kinds of slot whose values a message with these words may rule out or merely mention."""
        if self._warnings is None or not self._warnings["ruled out"].isdisjoint(words):
            return self.kinds
        return frozenset() if self._warnings["mentioned"].isdisjoint(words) else WORD_KINDS

    def fit(self, slot: Profile, features: SlotFeatures) -> float:
        tuned = self.tuned[slot.name]
        return total(self._fit[slot.name], features.fit) + (total(tuned, features.stance) if tuned else 0)

    def mentioned(self, slot: Profile, form: str, features: SlotFeatures) -> float:
        weights, tuned = self._mentioned[slot.name, form], self.tuned[slot.name]
        if not weights:
            return -math.inf
        return total(weights, features.for_mention(form)) - (max(0, total(tuned, features.stance)) if tuned else 0)

    def stance(self, slot: Profile, form: str, features: SlotFeatures) -> Stance:
        if self.mentioned(slot, form, features) > 0:
            return "mentioned"
        return "ruled out" if total(self._ruled_out, features.stance) > 0 else "wanted"

    def _sum(self, names: Iterable[str]) -> Weights:
        names = tuple(name for name in names if name in BASE or name in self._learned)
        if names not in self._sums:
            tables = (source[name] for name in names for source in (BASE, self._learned) if name in source)
            largest, *others = sorted([*tables, {}], key=len, reverse=True)
            summed = self._sums[names] = dict(largest)
            for table in others:
                for feature, weight in table.items():
                    summed[feature] = summed.get(feature, 0) + weight
        return self._sums[names]
