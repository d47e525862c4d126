"""Turns a trained encoder's numbered categories into named ones, each with its replies."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from dialog_runtime.models.categories import Category
from dialog_runtime.models.graph import Array
from dialog_runtime.text.chatlog import Exchange
from dialog_training.categories.continuity import STORED_TURNS
from dialog_training.categories.material import Material
from dialog_training.categories.naming import Descriptions, inherited_name, name_from
from dialog_training.corpus.labelled import Example
from dialog_training.replies.banks import Bank, build_bank

_SUCCESSORS = 12


class Catalogue:
    def __init__(
        self, material: Material, best: Array, named: Sequence[str], count: int, examples: Sequence[Example]
    ) -> None:
        """`best` is each logged turn's category, of `count`. `examples` are the ones to store with the model."""
        self._material = material
        self._named = named
        numbers = {name: number for number, name in enumerate(named)}
        shown = [(text, numbers[label]) for text, label in [*examples, *material.authored] if label]
        self._turns = [*material.turns.masked, *(Exchange(text) for text, _ in shown)]
        self._storable = len(best) + sum(bool(label) for _, label in examples)
        labels = np.array([*best, *(label for _, label in shown)], int)
        self._rows = [np.flatnonzero(labels == number) for number in range(count)]
        self._best, self._logged = best, len(best)

    def categories(self, earlier_names: Array) -> list[Category]:
        descriptions = Descriptions([one.turn for one in self._turns], self._material.folder.language)
        keywords = [descriptions.keywords(rows) for rows in self._rows]
        # Examples count toward the shares only where there are no logs.
        counted = self._logged or len(self._turns)
        categories = [
            Category(
                name=name,
                share=round(float((rows < counted).sum()) / counted, 5),
                keywords=own_keywords,
                typical_turns=descriptions.typical(rows),
                **self._bank(name, rows)._asdict(),
            )
            for name, own_keywords, rows in zip(self._names(keywords, earlier_names), keywords, self._rows, strict=True)
        ]
        return self._with_successors(categories)

    def _names(self, keywords: Sequence[Sequence[str]], earlier_names: Array) -> list[str]:
        names = list(self._named)
        inherited, reserved = self._inherited(earlier_names)
        for number in range(len(names), len(keywords)):
            names.append(inherited.get(number) or name_from(keywords[number], {*reserved, *names}))
        return names

    def _with_successors(self, categories: list[Category]) -> list[Category]:
        successors: list[Counter[str]] = [Counter() for _ in categories]
        for (conversation, label), (following, successor) in pairwise(
            zip(self._material.turns.conversation, self._best, strict=True)
        ):
            if conversation == following:
                successors[label][categories[successor].name] += 1
        return [
            replace(one, followed_by=dict(counts.most_common(_SUCCESSORS)))
            for one, counts in zip(categories, successors, strict=True)
        ]

    def stored_turns(self, categories: Sequence[Category]) -> dict[str, list[str]]:
        stored = {}
        for category, rows in zip(categories, self._rows, strict=True):
            turns = list(dict.fromkeys(self._turns[row].turn for row in rows if row < self._storable))
            stored[category.name] = turns[:: len(turns) // STORED_TURNS + 1]
        return stored

    def _inherited(self, earlier_names: Array) -> tuple[dict[int, str], set[str]]:
        """Earlier names for the categories that are much the same, and the names that no other may take."""
        material = self._material
        strategies = material.folder.strategies
        reserved = {*self._named, *material.folder.renamed, *(str(spec.title) for spec in strategies)}
        sizes = Counter(earlier_names.tolist())
        found = {
            number: inherited_name(earlier_names[rows[rows < self._logged]].tolist(), sizes)
            for number, rows in enumerate(self._rows)
        }
        inherited = {number: name for number, name in found.items() if name and name not in reserved}
        return inherited, reserved | set(material.earlier.names if material.earlier else ())

    def _bank(self, name: str, rows: Array) -> Bank:
        """A category that has no replies in these logs keeps those that it had."""
        replies = [self._turns[row].reply for row in rows[rows < self._logged]]
        bank, earlier = build_bank(replies, self._material.folder.language), self._material.earlier
        if bank.patterns or not earlier or name not in earlier.names:
            return bank
        largest = earlier.classifier.learned[name][0]
        return Bank(list(largest.patterns), list(largest.replies), largest.data_share)


def with_conditions(categories: Sequence[Category]) -> tuple[list[Category], list[Sequence[str]]]:
    """Give each bank a number for the decoder, and list the banks in that order."""
    banks: list[Sequence[str]] = []

    def condition(bank: Sequence[str]) -> int | None:
        if not bank:
            return None
        banks.append(bank)
        return len(banks) - 1

    numbered = [
        replace(one, pattern_condition=condition(one.patterns), reply_condition=condition(one.replies))
        for one in categories
    ]
    return numbered, banks
