"""One message in its conversation: what the steps of reading it share."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from dialog_runtime.languages.slot_language import SlotLanguage
from dialog_runtime.models.slots import SlotModel
from dialog_runtime.text.patterns import Phrase
from dialog_runtime.understanding.slots.groups import GroupWord, Topics
from dialog_runtime.understanding.slots.mentions import REPLY_END_CHARS, Context, Mention
from dialog_runtime.understanding.slots.profiles import Profile
from dialog_runtime.understanding.slots.utterance import Utterance


class SlotTurn:
    def __init__(
        self,
        utterance: Utterance,
        context: Context,
        profiles: dict[str, Profile],
        language: SlotLanguage,
        model: SlotModel | None,
    ) -> None:
        self.utterance = utterance
        self.context = context
        self.profiles = profiles
        self.language = language
        self.model = model
        self.topics: Topics | None = None
        self.group_words: list[GroupWord] = []
        self.offers: Sequence[Mention] = ()
        """The values of the previous reply that the message goes along with."""
        self._matches: dict[Phrase, list[re.Match[str]]] = {}
        self._asked: list[str] | None = None

    def group_at(self, position: int) -> str | None:
        return self.topics.at(position) if self.topics else None

    def slots_at(self, position: int) -> list[Profile]:
        """The slots that words at a position can be about."""
        group = self.group_at(position)
        return [slot for slot in self.profiles.values() if slot.group in (None, group)]

    def covering(self, phrase: Phrase, position: int) -> re.Match[str] | None:
        """The match of a phrase that runs up to a position or over it."""
        if (matches := self._matches.get(phrase)) is None:
            matches = self._matches[phrase] = self.utterance.find(phrase)
        if not matches:
            return None
        following = bisect_left(matches, position, key=re.Match.start)
        return matches[following - 1] if following and position <= matches[following - 1].end() else None

    @property
    def asked(self) -> list[str]:
        """The slot that was asked for, or else those that the previous reply's questions name."""
        if self._asked is None:
            self._asked = [self.context.asked] if self.context.asked else self._named_in_questions()
        return self._asked

    def _named_in_questions(self) -> list[str]:
        if not self.context.previous_reply:
            return []
        reply = Utterance(self.context.previous_reply[-REPLY_END_CHARS:])
        if (mark := reply.folded.rfind("?")) < 0:
            return []
        slots = [slot for slot in self.profiles.values() if slot.group in (None, self.context.group)]
        return slots_named(slots, reply.folded, *reply.sentence(mark))


def slots_named(slots: list[Profile], folded: str, start: int, end: int) -> list[str]:
    """The slots that a stretch of text calls by name. "Departure time" does not name the departure too."""
    names = [(slot.name, name) for slot in slots if (name := slot.called.compiled.search(folded, start, end))]
    return [
        slot
        for slot, name in names
        if not any(other.start() <= name.start() < other.end() and len(other[0]) > len(name[0]) for _, other in names)
    ]
