"""How many people said a word or a phrase, and how many are enough."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import chain
from math import sqrt

from sklearn.feature_extraction.text import CountVectorizer

from dialog_runtime.chatlog import Conversation, person_of

_SEVERAL = 4
_MORE_THAN_A_REGULAR = 25
"""A number of conversations that one customer is unlikely to reach."""


class People:
    """The customers of some logs. Where the logs don't say who spoke, each distinct conversation stands for one."""

    def __init__(self, conversations: Sequence[Conversation]) -> None:
        ids = list(map(person_of, conversations))
        named = Counter(filter(None, ids))
        if len(named) < _SEVERAL:  # Such a column holds a word like "guest", and tells nobody apart.
            ids = [""] * len(ids)
        groups: dict[object, list[int]] = {}
        for number, (person, conversation) in enumerate(zip(ids, conversations, strict=True)):
            groups.setdefault(person or tuple(message.content for message in conversation), []).append(number)
        self._groups = list(groups.values())
        self._person_of = {number: person for person, group in enumerate(self._groups) for number in group}
        # Ids that hardly recur may name visits, and not visitors.
        self.are_known = ids.count("") < _SEVERAL and len(named) <= 0.9 * named.total()

        count = len(groups)
        self.several = min(max(_SEVERAL, count // 500), 10)
        """More than a few."""
        quarter = max(count // 4, self.several)
        self.more_than_one_regular = self.several if self.are_known else min(_MORE_THAN_A_REGULAR, quarter)
        """What can't be the doing of one customer who came back often."""
        self.several_for_a_phrase = max(self.several, min(count // 60, self.more_than_one_regular))
        self.large_share = min(round(sqrt(count) * (1.5 if self.are_known else 3)), quarter)
        self.large_share = max(self.large_share, self.more_than_one_regular)

    def among(self, conversations: Iterable[int]) -> int:
        """How many people had these conversations."""
        return len({self._person_of[number] for number in conversations})

    def said(self, found_in: Callable[[int], Iterable[str]]) -> list[set[str]]:
        """For each person, all that is found in their conversations, which are given by their numbers."""
        return [set().union(*map(found_in, group)) for group in self._groups]

    @staticmethod
    def count(said: Iterable[Collection[str]]) -> Counter[str]:
        """How many people said each thing."""
        return Counter(chain.from_iterable(said))

    def count_unlinked(
        self, said: Sequence[Collection[str]], counts: Counter[str], traits: Sequence[Collection[str]]
    ) -> Counter[str]:
        """The `counts` of what was `said`, lowered where several conversations seem to be one person's.

        `traits` are what could identify each person, such as a phone number or an unusual word. If half of the
        conversations that hold a thing share a trait, they count once. Fewer may share it by chance.
        """
        doubtful = [thing for thing, count in counts.items() if self.several <= count < 2 * self.large_share]
        telling = [trait for trait, count in self.count(traits).items() if 1 < count < self.large_share]
        if self.are_known or not (doubtful and telling):
            return counts
        holds, has = (
            CountVectorizer(analyzer=iter, vocabulary=columns).transform(rows)
            for columns, rows in ((doubtful, said), (telling, traits))
        )
        largest = zip(doubtful, (holds.T @ has).max(axis=1).toarray().ravel().tolist(), strict=True)
        return counts - Counter({thing: size - 1 for thing, size in largest if 2 * size >= counts[thing]})
