"""The questions that agents usually ask about one reason for contact, in their order."""

from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

import numpy as np
from scipy import sparse

from dialog_runtime.models.graph import Array
from dialog_training.corpus.turns import Turns
from dialog_training.reasons.findings import Findings
from dialog_training.reasons.grouping import linked, mean_cosines
from dialog_training.reasons.manners import Manners
from dialog_training.reasons.roles import Sorting
from dialog_training.reasons.vectors import members, ones_at, vectors_of

MAX_QUESTIONS = 12

_EPISODES = 400
_EXCHANGES = 14
_LEAST_SHARE, _LEAST_EPISODES = 0.13, 4
_ALIKE_WORDS, _ALIKE_EXCHANGES = 0.45, 0.55
_TOGETHER_SHARE = 0.3
"""Two wordings that this many of the rarer one's episodes both have are different questions, however alike."""


class Asking(NamedTuple):
    """One time that an agent asked."""

    text: str
    """Masked for learning. It may be shown only if the quote of the reply holds it."""
    row: int
    """Of the turn whose reply this is part of. The answer is in the next."""
    episode: int
    place: float
    """How many replies into the episode."""
    is_alone: bool
    """Whether the reply asks nothing else."""


class Question(NamedTuple):
    askings: list[Asking]
    """Those in the most typical words come first."""
    share: float
    """Of the reason's episodes."""

    @property
    def answers(self) -> list[int]:
        """Their rows. Where there are any, only those that answer nothing else."""
        return [one.row + 1 for one in self.askings if one.is_alone] or [one.row + 1 for one in self.askings]


def usual_questions(starts: Array, turns: Turns, findings: Findings, manners: Manners) -> list[Question]:
    """`starts` are the rows of the reason's requests."""
    starts = starts[:: len(starts) // _EPISODES + 1]
    askings = [
        one
        for episode, row in enumerate(starts.tolist())
        for one in _askings(row, episode, turns, findings.sorting, manners)
    ]
    if not askings:
        return []
    asked = vectors_of([one.text for one in askings], findings.table)
    answered = vectors_of([turns.masked[one.row + 1].turn for one in askings], findings.table)
    likeness, episodes = (asked @ asked.T).toarray(), ones_at([[one.episode] for one in askings], len(starts))
    wordings = np.unique([one.text for one in askings], return_inverse=True)[1]
    kinds = linked(likeness - _asked_together(wordings, episodes)[np.ix_(wordings, wordings)], least=_ALIKE_WORDS)
    # "Where to?" and "What is your destination?" show by their answers that they are one question.
    by_words, by_answers = (np.nan_to_num(mean_cosines(kinds, vectors)) for vectors in (asked, answered))
    by_words = np.where(_asked_instead(kinds, episodes), np.maximum(by_words, by_answers), by_words)
    kinds = linked((by_words + by_answers) / 2 - _asked_together(kinds, episodes), least=_ALIKE_EXCHANGES)[kinds]
    questions = []
    for rows in (np.flatnonzero(kinds == kind) for kind in np.unique(kinds)):
        if (count := len({askings[row].episode for row in rows})) >= max(_LEAST_SHARE * len(starts), _LEAST_EPISODES):
            typical_first = rows[np.argsort(-likeness[np.ix_(rows, rows)].sum(axis=1).round(3), stable=True)]
            questions.append(Question([askings[row] for row in typical_first], count / len(starts)))
    return _in_order(sorted(questions, key=lambda one: -one.share)[:MAX_QUESTIONS])


def _askings(start: int, episode: int, turns: Turns, sorting: Sorting, manners: Manners) -> Iterator[Asking]:
    """An episode ends with the conversation, or where the user turns to another reason."""
    for row in range(start, min(start + _EXCHANGES, len(turns) - 1)):
        turns_away = sorting.numbers[row] != sorting.numbers[start] and sorting.is_reason(row)
        if turns.conversation[row + 1] != turns.conversation[start] or turns_away:
            return
        if sorting.is_prompted[row + 1]:
            asked = manners.questions(turns.masked[row].reply)
            for index, text in enumerate(asked):
                yield Asking(text, row, episode, row - start + index / len(asked), len(asked) == 1)


def _asked_together(kinds: Array, episodes: sparse.csr_array) -> Array:
    """For each two kinds, 1 if they often share an episode, as the questions for arriving and for leaving do."""
    shared = _shared_episodes(kinds, episodes)
    rarer = np.minimum.outer(shared.diagonal(), shared.diagonal())
    return np.asarray((shared >= _TOGETHER_SHARE * rarer) & (shared > 1) & ~np.eye(len(shared), dtype=bool), np.float32)


def _asked_instead(kinds: Array, episodes: sparse.csr_array) -> Array:
    """For each two kinds, whether agents ask one or the other and never both, so that their words may differ wholly."""
    shared = _shared_episodes(kinds, episodes)
    by_chance = np.outer(shared.diagonal(), shared.diagonal()) / episodes.shape[1]
    return np.asarray((shared == 0) & (by_chance >= _LEAST_EPISODES))


def _shared_episodes(kinds: Array, episodes: sparse.csr_array) -> Array:
    held = (members(kinds) @ episodes > 0).astype(np.float32)
    return np.asarray((held @ held.T).toarray())


def _in_order(questions: Sequence[Question]) -> list[Question]:
    """By how many of the others each mostly comes after, in the episodes that have both."""
    firsts = [
        {one.episode: one.place for one in sorted(question.askings, key=lambda one: -one.place)}
        for question in questions
    ]

    def rank(index: int) -> tuple[int, float]:
        own = firsts[index]
        leads = (
            sum(np.sign(own[episode] - other[episode]) for episode in own.keys() & other.keys()) for other in firsts
        )
        return int(sum(map(np.sign, leads))), median(own.values())

    return [questions[index] for index in sorted(range(len(questions)), key=rank)]
