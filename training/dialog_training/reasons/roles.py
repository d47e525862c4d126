"""Sorts the logs' turns: requests by their reason, answers to the agent's questions, and small talk."""

from typing import NamedTuple

import numpy as np

from dialog_runtime.languages.language import Language
from dialog_runtime.models.categories import Role
from dialog_runtime.models.graph import Array
from dialog_training.corpus.masking import masked_share
from dialog_training.corpus.turns import Turns
from dialog_training.reasons.episodes import LogVectors
from dialog_training.reasons.grouping import NO_GROUP, group_episodes, k_means, mean_cosines, renumbered
from dialog_training.reasons.manners import Manners, asks
from dialog_training.reasons.names import SAMPLE, Namer, Phrase
from dialog_training.reasons.vectors import count_terms, members, narrowed, weighted
from dialog_training.sentence_table.table import SentenceTable

ANSWER, GREETING, CLOSING = "answer", "greeting", "closing"

_TURNS_BEFORE_A_REQUEST = 4
_LEAST_TOPICALITY = 0.08
"""Of a request, beside the most telling of the conversation's first turns."""
_LEAST_TURNS = 4
_LEAST_REASON_SHARE, _LEAST_FOLLOW_UP_SHARE = 0.004, 0.05
"""Of the conversations."""
_LEAST_REASON_COHERENCE, _LEAST_FOLLOW_UP_COHERENCE = 0.07, 0.3
_LEAST_ALIKE_REPLIES = 0.4
_LEAST_NAMELESS_SHARE = 0.1
_MAX_FOLLOW_UPS = 6
_FOLLOW_UP_SAMPLE = 12_000
_GREETING_BYTES = 24
_KINDS_OF_QUESTION = 100
_OPEN_SHARE = 0.45


class Group(NamedTuple):
    role: Role
    name: str | None = None
    """For one whose turns are held together by their place in the conversation, and so have no words to name it."""


class Sorting(NamedTuple):
    numbers: Array
    """Each turn's group, or `NO_GROUP`."""
    groups: list[Group]
    openings: Array
    """The rows in which users first say what they came for, at most one to a conversation."""
    is_prompted: Array
    """For each turn, whether the agent had asked for something definite, as opposed to "Anything else?"."""
    reasons: int
    """So many of the groups, the first, are reasons for contact."""

    @property
    def requests(self) -> Array:
        """Each turn's group, if it is a request."""
        is_request = np.array([*(group.role == "request" for group in self.groups), False])
        return np.where(is_request[self.numbers], self.numbers, NO_GROUP)

    @property
    def answers(self) -> Array:
        """For each turn, whether it only answers the agent's question."""
        is_answer = np.array([*(group.role == "answer" for group in self.groups), False])
        return np.asarray(is_answer[self.numbers] & self.is_prompted)

    def is_reason(self, row: int) -> bool:
        return bool(0 <= self.numbers[row] < self.reasons)


def names_of(rows: Array, turns: Turns, namer: Namer) -> list[Phrase]:
    sample = rows[:: len(rows) // SAMPLE + 1].tolist()
    return namer.names([turns.quoted_turns[row] for row in sample], list(map(turns.replies_from, sample)))


def sort_turns(turns: Turns, language: Language, table: SentenceTable | None, seed: int) -> Sorting:
    return _Sorter(turns, language, table, seed).sort()


class _Sorter:
    def __init__(self, turns: Turns, language: Language, table: SentenceTable | None, seed: int) -> None:
        self._logs, self._turns, self._seed = turns, turns.masked, seed
        self._namer = Namer(turns.quoted_turns, language)
        self._vectors, self._manners = LogVectors(turns, language, table), Manners(language)
        self._is_small_talk = np.array([self._manners.is_small_talk(one.turn) for one in turns.masked])
        agrees = [self._manners.agrees(one.turn) for one in turns.masked]
        self._is_yes, self._is_no = (np.array([one is answer for one in agrees]) for answer in (True, False))
        self._asks = np.array([asks(one.turn) for one in turns.masked])
        self._is_last = np.arange(1, len(turns) + 1) == self._vectors.ends
        # Where masking has left next to nothing of a turn, there is nothing to recognise it by.
        self._is_free = np.array([masked_share(one.turn) <= 0.5 for one in turns.masked])
        self._numbers, self._groups = np.full(len(turns), NO_GROUP), list[Group]()

    def sort(self) -> Sorting:
        openings = self._openings()
        is_early = np.zeros(len(self._turns), bool)
        for first, opening in zip(self._vectors.firsts, openings, strict=True):
            is_early[first : max(first, opening)] = True
        openings = openings[openings >= 0]
        reasons = self._grouped(
            openings[self._is_free[openings]], _LEAST_REASON_SHARE, _LEAST_REASON_COHERENCE, fading=0.7
        )
        typical, related = self._vectors.nearest(reasons)
        typical[self._is_small_talk | is_early] = NO_GROUP
        for number in range(reasons.max() + 1):
            self._add(np.where(reasons >= 0, reasons, typical) == number, Group("request"))
        self._is_free[openings[related[openings] >= 0]], count = False, len(self._groups)

        is_prompted = self._prompted(openings)
        is_short = np.array([len(one.turn.encode()) <= _GREETING_BYTES for one in self._turns])
        is_unprompted = self._is_free & (self._asks | ~is_prompted) & ~self._is_small_talk
        closes = self._closings(is_prompted)
        # Early turns take part: a request that is dealt with at once tells nothing of how the conversation goes on.
        self._add_follow_ups(np.flatnonzero(is_unprompted & ~closes))
        self._add(is_early & (self._is_small_talk | is_short), Group("small talk", GREETING))
        self._is_free[is_early] = False
        self._add(closes, Group("small talk", CLOSING))
        # An unprompted turn that is somewhat like a reason's may be a request for it, and is not learned either way.
        self._add(~is_unprompted | (related < 0), Group("answer", ANSWER))
        return Sorting(self._numbers, self._groups, openings, is_prompted, count)

    def _openings(self) -> Array:
        """Each conversation's first turn that is more than a greeting, so that it tells how the rest will go."""
        vectors = self._vectors
        told = ((vectors.terms + vectors.reply_terms > 0) * vectors.topicality).max(axis=1).toarray().ravel()

        starts = [range(first, min(first + _TURNS_BEFORE_A_REQUEST, vectors.ends[first])) for first in vectors.firsts]
        most = np.array([told[rows].max() for rows in starts])
        enough = _LEAST_TOPICALITY * np.minimum(most, np.median(most))
        told[self._is_small_talk] = -1
        return np.array(
            [next((row for row in rows if told[row] >= least), -1) for rows, least in zip(starts, enough, strict=True)]
        )

    def _grouped(self, rows: Array, least_share: float, least_coherence: float, *, fading: float) -> Array:
        """For all turns. A group whose turns have little in common is only what was left over, and is none."""
        numbers, least = np.full(len(self._turns), NO_GROUP), max(_LEAST_TURNS, least_share * len(self._vectors.firsts))
        if len(rows) < least:
            return numbers
        episodes = self._vectors.episodes(rows, fading=fading)
        numbers[rows] = group_episodes(episodes, least=least, seed=self._seed)
        coherent = np.flatnonzero(self._vectors.coherence(numbers) >= least_coherence).tolist()
        names = {number: names_of(np.flatnonzero(numbers == number), self._logs, self._namer) for number in coherent}
        # A few turns with no subject in common are no request, unless masking has left hardly any group its words.
        can_name = 2 * sum(map(bool, names.values())) > len(names)
        is_large = np.bincount(numbers + 1)[1:] >= _LEAST_NAMELESS_SHARE * len(self._vectors.firsts)
        kept = [number for number in names if names[number] or is_large[number] or not can_name]
        # Two groups are one if a person would give them the same name, unless agents deal with them differently.
        go_alike = mean_cosines(numbers[rows], episodes.parts[1]) >= _LEAST_ALIKE_REPLIES
        owners = np.full(numbers.max() + 2, NO_GROUP)
        for number in kept:
            namesakes = (one for one in kept if names[one] and names[one][:1] == names[number][:1])
            owners[number] = next((one for one in namesakes if go_alike[one, number]), number)
        return renumbered(owners[numbers])

    def _add_follow_ups(self, rows: Array) -> None:
        """Requests that come only in the course of a conversation, such as for the address of what was found."""
        stride = len(rows) // _FOLLOW_UP_SAMPLE + 1
        found = self._grouped(rows[::stride], _LEAST_FOLLOW_UP_SHARE / stride, _LEAST_FOLLOW_UP_COHERENCE, fading=0.2)
        own = members(found)
        sizes = own.sum(axis=1)
        requests = np.flatnonzero(own @ (self._is_yes | self._is_no | self._is_last & ~self._asks) < 0.5 * sizes)
        largest = requests[np.argsort(-sizes[requests], stable=True)[:_MAX_FOLLOW_UPS]]
        found = renumbered(np.where(np.isin(found, largest), found, NO_GROUP))
        found = np.where(found >= 0, found, self._vectors.nearest(found)[0])
        for chosen in (found == number for number in range(found.max() + 1)):
            self._add(chosen, Group("request"))

    def _prompted(self, openings: Array) -> Array:
        """An open question is told by what follows its kind: a new request, or the end of the conversation."""
        latest = np.maximum.accumulate(np.where(self._numbers >= 0, np.arange(len(self._turns)), 0))
        is_new = (self._numbers >= 0) & (self._numbers != np.roll(self._numbers[latest], 1))
        is_new[openings] = True
        questions = (self._manners.questions(one.previous_reply) for one in self._turns)
        asked = {row: found[-1] for row, found in enumerate(questions) if found}
        is_prompted, rows = np.zeros(len(self._turns), bool), list(asked)
        if asked:
            vectors = narrowed(weighted(*count_terms(list(asked.values()))))
            kinds = k_means(vectors, min(_KINDS_OF_QUESTION, len(rows) // 8 + 1), self._seed)
            is_free = is_new | (self._is_last & (self._is_small_talk | self._is_no) & ~self._is_yes)
            is_prompted[rows] = (np.bincount(kinds, is_free[rows]) < _OPEN_SHARE * np.bincount(kinds))[kinds]
        return is_prompted

    def _closings(self, is_prompted: Array) -> Array:
        """The turns after which the agent has nothing more to give or to find out."""
        gets_no_more = np.array([self._manners.is_small_talk(one.reply) for one in self._turns])
        asks_for_more = np.array([bool(self._manners.questions(one.reply)) for one in self._turns])
        gets_no_more |= asks_for_more & ~np.roll(is_prompted, -1) & self._is_small_talk & ~self._is_yes
        return np.asarray(gets_no_more & ~self._asks & (self._is_last | self._is_small_talk) & ~is_prompted)

    def _add(self, chosen: Array, group: Group) -> None:
        if (chosen := chosen & self._is_free).sum() >= _LEAST_TURNS:
            self._numbers[chosen], self._is_free[chosen] = len(self._groups), False
            self._groups.append(group)
