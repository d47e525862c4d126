"""Learning from labelled messages: a bot's marked examples, and the corpora of the shipped model."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence, Set
from typing import NamedTuple

from dialog_runtime.understanding.slots.candidates import Candidate, SlotFeatures, slot_features
from dialog_runtime.understanding.slots.mentions import Mention
from dialog_runtime.understanding.slots.profiles import Profile
from dialog_runtime.understanding.slots.scorer import Scorer, Stance
from dialog_runtime.understanding.slots.turn import SlotTurn

Label = tuple[str | None, Stance]
"""A candidate's slot, if it has one, and the user's stance."""

Marks = Sequence[tuple[int, int, str]]
"""The start, the end and the slot of each marked value."""

_ROUNDS = 6
_STEP = 0.4
_MARGIN = 1.0


class Example(NamedTuple):
    candidate: Candidate
    rows: list[SlotFeatures]
    """The features of each option."""
    right: int | None
    """The index of the right option."""
    stance: Stance
    words: list[str]
    """The words of the whole message."""


def examples_of(
    turn: SlotTurn, candidates: list[Candidate], label_of: Callable[[Candidate], Label | None]
) -> Iterator[Example]:
    """Each labelled candidate as the scorer would meet it, had it been right about the earlier ones."""
    taken: set[str] = set()
    previous = None
    for candidate in candidates:
        if (label := label_of(candidate)) is None:
            continue
        slot, stance = label
        right = next((place for place, option in enumerate(candidate.options) if option[0].name == slot), None)
        if right is None and stance != "mentioned":
            continue
        yield Example(candidate, slot_features(turn, candidate, taken, previous), right, stance, turn.utterance.words)
        if slot and stance != "mentioned":
            previous = Mention(slot, "", *candidate.finding.span, "value" if stance == "wanted" else "negated")
            taken.update([slot] if stance == "wanted" else [])


def label_by_marks(marks: Marks, candidate: Candidate) -> Label | None:
    """Authors don't mark every value, so an unmarked one teaches nothing."""
    start, end = candidate.finding.span
    return next(((slot, "wanted") for first, last, slot in marks if first < end and start < last), None)


def tune(scorer: Scorer, examples: list[Example], everyday: Set[str]) -> None:
    """Give weight to the words around each marked value, as far as the scorer is not sure of it already."""
    marked = [
        (one, one.candidate.options[one.right][0], one.rows[one.right]) for one in examples if one.right is not None
    ]
    slots_of = defaultdict[str, list[Profile]](list)
    for example, slot, _ in marked:
        for feature in example.candidate.features:
            slots_of[feature].append(slot)
    telling = {feature for feature, slots in slots_of.items() if _is_telling(feature, slots, everyday)}
    for (candidate, rows, *_), slot, features in marked * _ROUNDS:
        options = zip(candidate.options, rows, strict=True)
        rivals = [(scorer.fit(one, row), one.name) for (one, _), row in options if one is not slot]
        best, rival = max(rivals, default=(-math.inf, ""))
        is_misplaced = best + _MARGIN > scorer.fit(slot, features)
        if is_misplaced or scorer.mentioned(slot, candidate.finding.form, features) + _MARGIN > 0:
            for feature in telling.intersection(candidate.features):
                for name, step in ((slot.name, _STEP), (rival, -_STEP))[: 1 + is_misplaced]:
                    scorer.tuned[name][feature] = scorer.tuned[name].get(feature, 0) + step


def _is_telling(feature: str, slots: list[Profile], everyday: Set[str]) -> bool:
    """Whether to learn a feature. One example does for a neighbour such as "via", but not for a small or far word."""
    kind, *words = feature.split()
    if kind not in ("last", "next", "between", "clause") or "." in words or len(set(slots)) > 1:
        return False
    return len(slots) > 1 or (kind in ("last", "next") and len(words) == 1 and words[0] not in everyday)
