"""Learning from labelled messages: a bot's marked examples, and the corpora of the shipped model."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from dialog_runtime.understanding.slots.candidates import Candidate, SlotFeatures, slot_features
from dialog_runtime.understanding.slots.mentions import Mention
from dialog_runtime.understanding.slots.scorer import Scorer, Stance
from dialog_runtime.understanding.slots.turn import SlotTurn

Label = tuple[str | None, Stance]
"""A candidate's slot, if it has one, and the user's stance."""

Marks = Sequence[tuple[int, int, str]]
"""The start, the end and the slot of each marked value."""

_ROUNDS = 6
_STEP = 0.25
_MARGIN = 1.0


class Example(NamedTuple):
    candidate: Candidate
    rows: list[SlotFeatures]
    """For each option."""
    right: int | None
    """The place of the right option."""
    stance: Stance
    words: list[str]
    """Those of the whole message."""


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
            previous = Mention(slot, "", *candidate.finding[:2], "value" if stance == "wanted" else "negated")
            taken.update([slot] if stance == "wanted" else [])


def label_by_marks(marks: Marks, candidate: Candidate) -> Label | None:
    """Authors don't mark every value, so an unmarked one teaches nothing."""
    start, end = candidate.finding[:2]
    return next(((slot, "wanted") for first, last, slot in marks if first < end and start < last), None)


def tune(scorer: Scorer, examples: list[Example]) -> None:
    """Give weight to the words around each marked value, as far as the scorer is not sure of it already."""
    for candidate, rows, right, _, _ in examples * _ROUNDS:
        assert right is not None
        slot, features = candidate.options[right][0], rows[right]
        options = zip(candidate.options, rows, strict=True)
        rivals = [(scorer.fit(one, row), one.name) for (one, _), row in options if one is not slot]
        best, rival = max(rivals, default=(-math.inf, ""))
        is_misplaced = best + _MARGIN > scorer.fit(slot, features)
        if is_misplaced or scorer.mentioned(slot, candidate.finding.form, features) + _MARGIN > 0:
            for feature in candidate.features:
                if feature.startswith(("last", "next", "between", "clause")) and not feature.endswith("."):
                    for name, step in ((slot.name, _STEP), (rival, -_STEP))[: 1 + is_misplaced]:
                        scorer.tuned[name][feature] = scorer.tuned[name].get(feature, 0) + step
