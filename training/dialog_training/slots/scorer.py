"""Fitting the slot scorer's tables, as corrections to its base weights."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix

from dialog_runtime.models.slots import Weights, total
from dialog_runtime.understanding.slots.candidates import SELF_EVIDENT
from dialog_runtime.understanding.slots.implied import offer_features
from dialog_runtime.understanding.slots.scorer import BASE, Stance, mention_tables, slot_tables
from dialog_runtime.understanding.slots.tuning import Example
from dialog_runtime.understanding.slots.utterance import Utterance

Outcome = tuple[Sequence[str], Sequence[str]]
"""The tables that score it, and its features."""

_PENALTY = 0.3
_WEIGHT_OF_REFUSALS = 3
"""They are rare, and taking what the user refused is the worse mistake."""
_READINESS = 1
"""Added to every reply to an offer: fewer of the examples go along than real replies do."""
_LEAST_USES = 3
_LEAST_WEIGHT = 0.08
_NO_SCORE: Outcome = ((), ())


class Choices:
    """Choices among outcomes, for conditional logistic regression."""

    def __init__(self) -> None:
        self._tables: dict[str, int] = {}
        self._features: dict[str, int] = {}
        self._pairs: list[NDArray[np.int64]] = []
        self._base: list[float] = []
        self._starts: list[int] = []
        self._right: list[int] = []
        self._weights: list[float] = []

    def add(self, outcomes: Iterable[Outcome], right: int, weight: float) -> None:
        self._starts.append(len(self._base))
        self._right.append(len(self._base) + right)
        self._weights.append(weight)
        for tables, features in outcomes:
            rows = np.array([self._tables.setdefault(one, len(self._tables)) for one in tables], np.int64)
            columns = np.array([self._features.setdefault(one, len(self._features)) for one in features], np.int64)
            self._pairs.append(np.add.outer(rows << 32, columns).ravel())
            self._base.append(sum(total(BASE[table], list(features)) for table in tables if table in BASE))

    def fit(self, penalty: float) -> dict[str, Weights]:
        pairs, columns, uses = np.unique(np.concatenate(self._pairs), return_inverse=True, return_counts=True)
        offsets = np.cumsum([0, *map(len, self._pairs)])
        matrix = csr_matrix((np.ones(len(columns)), columns, offsets))[:, uses >= _LEAST_USES]
        base, weights, sizes = np.array(self._base), np.array(self._weights), np.diff([*self._starts, len(self._base)])

        def loss(learned: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
            scores = matrix @ learned + base
            scores -= np.repeat(np.maximum.reduceat(scores, self._starts), sizes)
            sums = np.add.reduceat(np.exp(scores), self._starts)
            errors = np.exp(scores) * np.repeat(weights / sums, sizes)
            errors[self._right] -= weights
            surprise = weights @ (np.log(sums) - scores[self._right])
            return surprise + penalty * learned @ learned / 2, matrix.T @ errors + penalty * learned

        found = minimize(loss, np.zeros(matrix.shape[1]), jac=True, method="L-BFGS-B", options={"maxiter": 200}).x
        tables, features, fitted = list(self._tables), list(self._features), defaultdict[str, Weights](dict)
        for pair, weight in zip(pairs[uses >= _LEAST_USES].tolist(), found.tolist(), strict=True):
            if abs(weight) >= _LEAST_WEIGHT:
                fitted[tables[pair >> 32]][features[pair & 0xFFFFFFFF]] = round(weight, 2)
        return dict(fitted)


def train_scorer(examples: Iterable[tuple[Example, float]]) -> dict[str, Weights]:
    """Each example comes with its weight."""
    fits, mentions, refusals = Choices(), Choices(), Choices()
    for (candidate, rows, right, stance, _), weight in examples:
        slots, form = [slot for slot, _ in candidate.options], candidate.finding.form
        if right is not None and len(slots) > 1:
            fits.add([(slot_tables(slot), row.fit) for slot, row in zip(slots, rows, strict=True)], right, weight)
        places = range(len(slots)) if right is None else [right]
        for place in places:
            if tables := mention_tables(slots[place], form):
                outcome = tables, rows[place].for_mention(form)
                mentions.add([_NO_SCORE, outcome], stance == "mentioned", weight / len(places))
        if right is not None and stance != "mentioned":
            is_refusal = stance == "ruled out"
            outcome = ("ruled out",), rows[right].stance
            refusals.add([_NO_SCORE, outcome], is_refusal, weight * (_WEIGHT_OF_REFUSALS if is_refusal else 1))
    # A slot has many tables, each of which may learn the same thing.
    return fits.fit(4 * _PENALTY) | mentions.fit(2 * _PENALTY) | refusals.fit(_PENALTY / 2)


def warning_words(examples: Iterable[Example], stance: Stance) -> list[str]:
    """Words of which nearly every value with this stance has one nearby, the surest signs first."""
    uses, cases = Counter[str](), []
    for one in examples:
        candidate = one.candidate
        if candidate.finding.form in SELF_EVIDENT:
            uses.update(set(one.words))
            near = {*candidate.clause, *candidate.earlier, *candidate.following}
            if one.stance == stance:
                cases.append((near | {"t"} if "not" in near else near).intersection(one.words))  # The t of "don't".
    hits = Counter(word for case in cases for word in case)
    chosen, negligible = [], len(cases) / 100
    for word in sorted(hits, key=lambda word: (-hits[word] / (uses[word] + _LEAST_USES), word)):
        left = [case for case in cases if word not in case]
        if (len(cases) > negligible and len(cases) - len(left) >= _LEAST_USES) or hits[word] > 0.7 * uses[word]:
            chosen.append(word)
            cases = left
    return chosen


def train_offers(replies: Iterable[tuple[str, bool, float]]) -> dict[str, Weights]:
    """From replies to an offer, each with whether it goes along, and its weight."""
    choices = Choices()
    for text, goes_along, weight in replies:
        choices.add([_NO_SCORE, (["goes along"], offer_features(Utterance(text)))], goes_along, weight)
    tables = choices.fit(3 * _PENALTY)
    tables["goes along"]["^"] = round(tables["goes along"].get("^", 0) + _READINESS, 2)
    return tables
