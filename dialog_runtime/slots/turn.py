"""One message in its conversation: what the steps of reading it share."""

from dialog_runtime.slots.groups import GroupWord, Topics
from dialog_runtime.slots.languages.language import Language
from dialog_runtime.slots.mentions import Context
from dialog_runtime.slots.profiles import Profile
from dialog_runtime.slots.utterance import Utterance

_REPLY_END_CHARS = 400


class Turn:
    __slots__ = ("_asked", "context", "group_words", "has_stance", "language", "profiles", "topics", "utterance")

    def __init__(
        self, utterance: Utterance, context: Context, profiles: dict[str, Profile], language: Language
    ) -> None:
        self.utterance = utterance
        self.context = context
        self.profiles = profiles
        self.language = language
        self.has_stance = not language.stance_words.isdisjoint(utterance.words)
        self.topics: Topics | None = None
        self.group_words: list[GroupWord] = []
        self._asked: list[str] | None = None

    def group_at(self, position: int) -> str | None:
        return self.topics.at(position) if self.topics else None

    def slots_at(self, position: int) -> list[Profile]:
        """The slots that words at a position can be about."""
        group = self.group_at(position)
        return [slot for slot in self.profiles.values() if slot.group in (None, group)]

    def asks_fact(self, position: int) -> bool:
        """Whether a position is in a question about the thing at hand, which chooses nothing: "Is it cheap?"."""
        if self.language.fact_words.isdisjoint(self.utterance.words):
            return False
        start, _ = self.utterance.sentence(position)
        return bool(self.language.fact_question.compiled.search(self.utterance.folded, start, position))

    @property
    def asked(self) -> list[str]:
        """The slot that was asked for, or else those that the previous reply's questions name."""
        if self._asked is None:
            self._asked = [self.context.asked] if self.context.asked else self._named_in_questions()
        return self._asked

    def _named_in_questions(self) -> list[str]:
        reply = Utterance(self.context.previous_reply[-_REPLY_END_CHARS:])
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
