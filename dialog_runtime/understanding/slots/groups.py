"""Which group of slots a message is about: the hotel, or the train."""

from bisect import bisect_right
from collections.abc import Iterable
from operator import itemgetter
from typing import NamedTuple

from dialog_runtime.languages.slot_language import SlotLanguage
from dialog_runtime.text.patterns import Phrase, any_of
from dialog_runtime.understanding.slots.lexicon import Finding
from dialog_runtime.understanding.slots.mentions import REPLY_END_CHARS, Context
from dialog_runtime.understanding.slots.profiles import Profile
from dialog_runtime.understanding.slots.utterance import Utterance, fold


class GroupWord(NamedTuple):
    start: int
    end: int
    group: str
    definite: bool
    """Whether it means the thing already chosen: "the hotel"."""


class Topics:
    """The groups that one message turns to, by position."""

    def __init__(self, utterance: Utterance, turns: list[tuple[int, str]], earlier: str | None) -> None:
        self._utterance = utterance
        self._turns = sorted(turns)
        self.named = {group for _, group in turns}
        self._earlier = earlier
        self.last = self._turns[-1][1] if turns else earlier

    def at(self, position: int) -> str | None:
        """The group named before a position in its sentence; else after it; else the one already under way."""
        if self.named <= {self._earlier}:
            return self.last
        following = bisect_right(self._turns, position, key=itemgetter(0))
        start, end = self._utterance.sentence(position)
        named_before = following > 0 and self._turns[following - 1][0] >= start
        if not named_before and following < len(self._turns) and self._turns[following][0] < end:
            return self._turns[following][1]
        return self._turns[following - 1][1] if following else self._earlier or self._turns[0][1]


class Groups:
    def __init__(self, profiles: dict[str, Profile], language: SlotLanguage) -> None:
        self._profiles = profiles
        self._language = language
        words: dict[str, list[str]] = {}
        self._borrowed: dict[str | None, set[str | None]] = {}
        for slot in profiles.values():
            if slot.group:
                own = [slot.group.replace("_", " "), slot.group + language.plural]
                words.setdefault(slot.group, own).extend(slot.spec.group_words)
                self._borrowed.setdefault(slot.group, set()).update(profiles[name].group for name in slot.spec.same_as)
        self._names = list(words)
        self._words = Phrase(
            "|".join(f"({any_of([fold(word) for word in own])})" for own in words.values()),
            " ".join(" ".join(Utterance(word).words[:1]) for own in words.values() for word in own),
        )

    def words(self, utterance: Utterance, findings: Iterable[Finding] = ()) -> list[GroupWord]:
        """The words that name a group, unless they are only a part of a value: the Grand Hotel."""
        if not (matches := utterance.find(self._words)):
            return []
        inside = {position for one in findings for position in range(one.start + 1, one.end)}
        return [
            GroupWord(
                *match.span(),
                self._names[(match.lastindex or 1) - 1],
                bool(self._language.definite_before.ending_at(utterance.folded, match.start())),
            )
            for match in matches
            if match.start() not in inside and match.end() not in inside
        ]

    def expected(self, context: Context) -> str | None:
        """The group that a message is about unless it names another."""
        for names in ([context.asked], context.wanted):
            groups = [slot.group for name in names if (slot := self._profiles.get(name or "")) and slot.group]
            if context.group in groups:
                return context.group
            if len(set(groups)) == 1:
                return groups[0]
        if context.group:
            return context.group
        named = {word.group for word in self.words(Utterance(context.previous_reply[-REPLY_END_CHARS:]))}
        return named.pop() if len(named) == 1 else None

    def topics(
        self, utterance: Utterance, words: list[GroupWord], findings: list[Finding], earlier: str | None
    ) -> Topics:
        """The groups that a message turns to: by a new thing ("a hotel"), else a value ("Thai"), else "the hotel"."""
        if not (words or findings):
            return Topics(utterance, [], earlier)
        new = [(word.start, word.group) for word in words if not word.definite]
        implied = [(finding.start, group) for finding in findings if (group := self._only_group(finding))]
        known = [
            (word.start, word.group)
            for word in words
            if word.definite and not self._language.landmark_before.ending_at(utterance.folded, word.start)
        ]
        lenders = set().union(*(self._borrowed[group] for _, group in new + known))
        if not new and earlier in self._borrowed:
            lenders |= self._borrowed[earlier]
        for turns in (new, implied, known):
            if turns := [turn for turn in turns if turn[1] not in lenders]:
                return Topics(utterance, turns, earlier)
        return Topics(utterance, [], earlier)

    def _only_group(self, finding: Finding) -> str | None:
        owners = [slot for name, _ in finding.options if not (slot := self._profiles[name]).spec.same_as]
        groups = {slot.group for slot in owners}
        telling = finding.form == "value" and len(groups) == 1 and not any(slot.has_cues for slot in owners)
        return groups.pop() if telling else None
