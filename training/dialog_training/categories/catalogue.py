"""Turns a trained encoder's numbered categories into named ones, each with its replies."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

import numpy as np

from dialog_runtime.models.categories import Category
from dialog_runtime.models.graph import Array
from dialog_training.categories.contact import with_earlier_counts, with_reasons
from dialog_training.categories.naming import Descriptions, inherited_name
from dialog_training.categories.old_models import in_everyday_words
from dialog_training.categories.training_data import TrainingData, wired_names
from dialog_training.corpus.labelled import Example
from dialog_training.corpus.masking import masked_share
from dialog_training.reasons.findings import Findings
from dialog_training.reasons.names import Namer, first_free
from dialog_training.reasons.roles import ANSWER, CLOSING, GREETING, names_of
from dialog_training.replies.banks import Bank, build_bank

_SUCCESSORS = 12
_STORED_LOGGED_TURNS, _STORED_EXAMPLES, _STORED_WORDS = 150, 400, 20
_MAX_MASKED_SHARE = 0.25


class Catalogue:
    def __init__(
        self,
        data: TrainingData,
        best: Array,
        named: Sequence[str],
        count: int,
        examples: Sequence[Example],
        findings: Findings | None = None,
    ) -> None:
        """`best` is each logged turn's category, of `count`. `examples` are the ones to store with the model."""
        self._data, self._findings = data, findings
        self._named = named
        numbers = {name: number for number, name in enumerate(named)}
        shown = [(text, numbers[label]) for text, label in [*examples, *data.authored] if label]
        self._quotes = [*data.turns.quoted_turns, *(data.quote(text) for text, _ in shown)]
        self._storable = len(best) + sum(bool(label) for _, label in examples)
        labels = np.array([*best, *(label for _, label in shown)], int)
        self._rows = [np.flatnonzero(labels == number) for number in range(count)]
        self._best, self._logged = best, len(best)

    def categories(self, earlier_names: Array) -> list[Category]:
        descriptions = Descriptions(self._quotes, self._data.folder.language)
        keywords = [descriptions.keywords(rows) for rows in self._rows]
        # Examples count toward the shares only where there are no logs.
        counted = self._logged or len(self._quotes)
        inherited, reserved = self._inherited(earlier_names)
        former = inherited | dict(enumerate(self._named))
        names = self._names(keywords, former, reserved)
        categories = [
            Category(
                name=name,
                share=round(float((rows < counted).sum()) / counted, 5),
                keywords=own_keywords,
                typical_turns=descriptions.typical(rows),
                **self._bank(former.get(number), self._answered(number))._asdict(),
            )
            for number, (name, own_keywords, rows) in enumerate(zip(names, keywords, self._rows, strict=True))
        ]
        categories = with_reasons(categories, self._data, self._findings)
        return self._with_successors(categories) if self._logged else with_earlier_counts(categories, self._data)

    def _names(self, keywords: Sequence[Sequence[str]], former: Mapping[int, str], reserved: set[str]) -> list[str]:
        names: list[str] = []
        for number, own_keywords in enumerate(keywords):
            single_words = {word for row in self._rows[number] for word in self._quotes[row].single_words}
            is_usable = number in former and not self._may_be_private(former[number], {*own_keywords, *single_words})
            names.append(former[number] if is_usable else self._new_name(number, own_keywords, {*reserved, *names}))
        return names

    def _new_name(self, number: int, keywords: Sequence[str], taken: set[str]) -> str:
        rows, group = self._rows[number], self._findings and self._findings.groups[number]
        if group and group.name:
            return first_free([], taken, otherwise=group.name)
        rows = self._findings.requests(number) if self._findings else rows[rows < self._logged]
        turns = self._data.turns
        names = names_of(rows, turns, self._namer) or self._namer.names([turns.quoted_replies[row] for row in rows])
        # Turns such as "thai, in the north" have no subject, and are named by the slots that they fill.
        slots = [word.strip("{}") for word in keywords[:2] if word.strip("{}") in self._data.masked_slots]
        return first_free(names, taken, otherwise="_".join(slots) or "other")

    @cached_property
    def _namer(self) -> Namer:
        return Namer(self._data.turns.quoted_turns, self._data.folder.language)

    def _may_be_private(self, name: str, harmless: set[str]) -> bool:
        """Whether an old model made this name of words that are not harmless, and the author has not adopted it."""
        data = self._data
        adopted = {*wired_names(data.folder), *(one.label for one in data.examples)}
        if not (data.earlier and data.old_quotes) or name in adopted:
            return False
        return name in data.earlier.from_logs and any(
            word.isalpha() and word not in harmless for word in name.split("_")
        )

    def _with_successors(self, categories: list[Category]) -> list[Category]:
        successors: list[Counter[str]] = [Counter() for _ in categories]
        for (conversation, label), (following, successor) in pairwise(
            zip(self._data.turns.conversation, self._best, strict=True)
        ):
            if conversation == following:
                successors[label][categories[successor].name] += 1
        return [
            replace(one, followed_by=dict(counts.most_common(_SUCCESSORS)))
            for one, counts in zip(categories, successors, strict=True)
        ]

    def stored_turns(self, categories: Sequence[Category]) -> dict[str, list[str]]:
        return {category.name: self._stored(self._taught(number)) for number, category in enumerate(categories)}

    def _taught(self, number: int) -> Array:
        """Its rows, less the turns that it gets by mistake. The next training would take those for examples."""
        rows = self._rows[number]
        if not self._findings:
            return rows
        logged = rows[rows < self._logged]
        return np.concatenate([logged[self._findings.labels[logged] == number], rows[rows >= self._logged]])

    def _stored(self, rows: Array) -> list[str]:
        """A sample of the turns that masking left readable. Single words stand in for the others."""
        quotes = {row: self._quotes[row] for row in rows[rows < self._storable].tolist()}
        readable = {row: one.text for row, one in quotes.items() if masked_share(one.text) <= _MAX_MASKED_SHARE}
        logged = _sample((text for row, text in readable.items() if row < self._logged), _STORED_LOGGED_TURNS)
        examples = _sample((text for row, text in readable.items() if row >= self._logged), _STORED_EXAMPLES)
        loose = Counter(word for row, one in quotes.items() if row not in readable for word in one.single_words)
        wanted = max(_STORED_WORDS - len(logged) // 4, 0)
        # In the order of the alphabet, so that no phrase can be put together again.
        words = sorted(word for word, count in loose.most_common(wanted) if count > 1)
        return list(dict.fromkeys([*logged, *examples, *words]))

    def _inherited(self, earlier_names: Array) -> tuple[dict[int, str], set[str]]:
        """Earlier names for the categories that are much the same, and the names that no other may take."""
        data = self._data
        strategies = data.folder.strategies
        reserved = {
            *self._named,
            *data.folder.renamed,
            *data.folder.dropped_categories,
            *(str(spec.title) for spec in strategies),
        }
        sizes = Counter(earlier_names.tolist())
        found = {
            number: inherited_name(earlier_names[rows[rows < self._logged]].tolist(), sizes)
            for number, rows in enumerate(self._rows)
        }
        inherited = {number: name for number, name in found.items() if name and name not in reserved}
        # The names that training gives by a turn's place in the conversation always mean the same.
        return inherited, reserved | set(data.earlier.names if data.earlier else ()) - {ANSWER, GREETING, CLOSING}

    def _answered(self, number: int) -> Array:
        """The rows whose replies speak for a category. The encoder also gives it turns that belong nowhere."""
        return np.flatnonzero(self._findings.labels == number) if self._findings else self._rows[number]

    def _bank(self, name: str | None, rows: Array) -> Bank:
        """A category that has no replies in these logs keeps those that it had under its former `name`."""
        turns, earlier, language = (self._data.turns, self._data.earlier, self._data.folder.language)
        logged = rows[rows < self._logged]
        shown = [turns.quoted_replies[row].text for row in logged]
        bank = build_bank([turns.masked[row].reply for row in logged], shown, language)
        if bank.patterns or not earlier or name not in earlier.classifier.learned:
            return bank
        largest = earlier.classifier.learned[name][0]
        if earlier.classifier.model.is_screened:
            return Bank(list(largest.patterns), list(largest.replies), largest.data_share)
        replies = in_everyday_words(largest.replies, language)
        return Bank(replies, replies, largest.data_share)


def _sample(texts: Iterable[str], most: int) -> list[str]:
    distinct = list(dict.fromkeys(texts))
    return distinct[:: len(distinct) // most + 1]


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
