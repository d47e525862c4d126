"""An episode is a user's turn with what follows it in its conversation. Two that go alike are about the same thing."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from dialog_runtime.languages.language import Language
from dialog_runtime.models.graph import Array
from dialog_training.corpus.turns import Turns
from dialog_training.reasons.vectors import centred, count_terms, joined, meanings_of, members, narrowed, weighted
from dialog_training.reasons.word_classes import without_inflection
from dialog_training.sentence_table.table import SentenceTable

_EXCHANGES = 8
_AGENT_WEIGHT, _LATER_WEIGHT = 1.4, 0.7
_FEW_USES = 8
_ECHO_SHARE = 0.6
_TYPICAL, _RELATED = (0.3, 0.2), (0.05, 0.1)
"""The share of a group's own texts that such a text is about as near as, and the least likeness that it has."""


class Episodes(NamedTuple):
    """A row for each."""

    requests: Array
    """What sets the first turn apart from the others."""
    wholes: Array
    """The same for all of the episode."""
    parts: tuple[sparse.csr_array, ...]
    """The first turn, the agent's replies and the user's later turns, each with all that it shares with others."""
    scripts: tuple[sparse.csr_array, ...]
    """The first reply and all the replies, with a column for each exact wording."""


class LogVectors:
    """A row for each logged turn."""

    def __init__(self, turns: Turns, language: Language, table: SentenceTable | None) -> None:
        sides = [one.turn for one in turns.masked], [one.reply for one in turns.masked]
        self.terms, self.reply_terms = count_terms(*(without_inflection(texts, language) for texts in sides))
        self._wordings = members(np.unique(np.array(sides[1], object), return_inverse=True)[1]).T.tocsr()
        self.meanings = meanings_of([one.turn for one in turns.typed], table)
        _, self.firsts, sizes = np.unique(turns.conversation, return_index=True, return_counts=True)
        self.ends = np.repeat(self.firsts + sizes, sizes)
        """The row after the last of the turn's conversation."""
        users, agents = (self._from(self.firsts, terms, fading=0.8) for terms in (self.terms, self.reply_terms))
        self.topicality = _topicality((users + agents > 0).astype(np.float32), centred(narrowed(weighted(agents))))
        """For each term, from 0 to 1: how alike the conversations that hold it are."""
        self._is_echo = (users * agents > 0).sum(axis=0) > _ECHO_SHARE * (agents > 0).sum(axis=0)

    def episodes(self, rows: Array, *, fading: float) -> Episodes:
        """Each exchange counts `fading` times as much as the one before it."""
        first, telling = self.terms[rows], np.sqrt(self.topicality + 1e-3)
        agent = self._from(rows, self.reply_terms, fading=fading)
        # What agents say back of a user's words, such as the drink that was ordered, makes no other reason.
        agent = ((agent - agent * first) * ~self._is_echo).tocsr()
        later = self._from(rows, self.terms, fading=fading, skip=1)
        requests = np.hstack([centred(self.meanings[rows]), centred(narrowed(weighted(first, telling)))])
        replies, answers = centred(narrowed(weighted(agent))), centred(narrowed(weighted(later, telling)))
        return Episodes(
            requests,
            np.hstack([requests, _AGENT_WEIGHT * replies, _LATER_WEIGHT * answers]),
            (joined(weighted(first), self.meanings[rows]), weighted(agent), weighted(later)),
            (self._wordings[rows], weighted(self._from(rows, self._wordings, fading=1))),
        )

    def coherence(self, groups: Array) -> Array:
        """For each group of turns, the mean likeness of two of them."""
        own = members(groups)
        return np.asarray((own * _likeness(self.terms, self.meanings, groups).T).sum(axis=1) / own.sum(axis=1))

    def nearest(self, groups: Array) -> tuple[Array, Array]:
        """Each turn's nearest group: first if the turn is typical of it, then if it is at all like it. Or else -1.

        A turn that is only somewhat like the group's is typical too, if its reply is.
        """
        if groups.max() < 0:
            return groups, groups
        likeness = _likeness(self.terms, self.meanings, groups)
        nearest = likeness.argmax(axis=1)
        is_related = _is_within(likeness, groups, nearest, _RELATED)
        has_usual_reply = _is_within(
            _likeness(self.reply_terms, self.meanings[:, :0], groups), groups, nearest, _TYPICAL
        )
        is_typical = _is_within(likeness, groups, nearest, _TYPICAL) | (is_related & has_usual_reply)
        return np.where(is_typical, nearest, -1), np.where(is_related, nearest, -1)

    def _from(self, rows: Array, terms: sparse.csr_array, *, fading: float, skip: int = 0) -> sparse.csr_array:
        """The terms of each row and of the rows after it, up to 1 each."""
        steps = np.arange(skip, _EXCHANGES)
        episode, step = np.nonzero(rows[:, None] + steps < self.ends[rows, None])
        weights = (fading ** steps[step]).astype(np.float32)
        window = sparse.csr_array((weights, (episode, rows[episode] + steps[step])), (len(rows), len(self.ends)))
        return (window @ terms).minimum(1)


def _topicality(holds: sparse.csr_array, conversations: Array) -> Array:
    """The mean cosine over all pairs of conversations that hold a term."""
    uses = holds.sum(axis=0)
    products = np.square(holds.T @ conversations).sum(axis=1) - uses
    return np.asarray(products / (uses * (uses - 1) + _FEW_USES), np.float32).clip(0)


def _likeness(counts: sparse.csr_array, meanings: Array, groups: Array) -> Array:
    """Each text's mean cosine with the other texts of each group."""
    own, terms = members(groups), weighted(counts)
    sums = terms @ (own @ terms).T.toarray() + meanings @ (own @ meanings).T
    is_own = own.T.toarray()
    return np.asarray((sums / (1 + meanings.any()) - is_own) / (own.sum(axis=1) - is_own).clip(1))


def _is_within(likeness: Array, groups: Array, chosen: Array, bounds: tuple[float, float]) -> Array:
    share, least = bounds
    limits = np.array([np.quantile(own[groups == group], share) for group, own in enumerate(likeness.T)])
    return np.asarray(likeness[np.arange(len(chosen)), chosen] >= np.maximum(0.9 * limits, least)[chosen])
