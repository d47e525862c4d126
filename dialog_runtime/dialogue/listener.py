"""Understanding a turn: its category and its slots."""

import re
from collections.abc import Mapping, Sequence

from dialog_runtime.classifier import Classifier
from dialog_runtime.dialogue.turn import Turn
from dialog_runtime.models.readers import context_of
from dialog_runtime.placeholders import mask_patterns
from dialog_runtime.sessions.session import Choice
from dialog_runtime.slots.mentions import Context, Mention, apply
from dialog_runtime.slots.reader import SlotReader
from dialog_runtime.slots.spec import DONT_CARE, SlotSpec
from dialog_runtime.strategies.strategy import Playbook, Strategy

_MAX_EXCLUDED = 50
_MAX_CHARS_BESIDE_VALUES = 45
"""A rejected turn with more text than this around its values is about something else."""


class Listener:
    def __init__(
        self, classifier: Classifier, reader: SlotReader, slots: Mapping[str, SlotSpec], playbook: Playbook
    ) -> None:
        self._classifier = classifier
        self._reader = reader
        self._slots = slots
        self._playbook = playbook

    def hear(self, turn: Turn) -> Strategy | None:
        """Fill in what the turn says, and return the strategy that it calls for. No slot is changed yet."""
        session = turn.session
        if turn.offered and (pressed := _pressed(turn.text, turn.offered)):
            turn.pressed, turn.category = pressed, pressed.run
            turn.mentions = [mention for pair in (pressed.slots or {}).items() for mention in self._preset(turn, *pair)]
            return self._playbook.by_name[pressed.run] if pressed.run in self._playbook.by_name else None

        turn.masked = self._classifier.mask(turn.text)
        context = context_of(session.masked_turn, mask_patterns(session.last_reply))
        turn.scores = self._classifier.score(turn.masked, context)
        turn.classification = self._classifier.decide(turn.scores)
        turn.category = turn.classification.category
        strategy = self._playbook.by_category[turn.category] if turn.category else None
        if self._slots:
            self._read_slots(turn, strategy)
        return strategy

    def accept(self, turn: Turn, mentions: Sequence[Mention]) -> None:
        """Change the slots, and drop what was found with their old values."""
        turn.mentions = mentions
        if not mentions:
            return
        session = turn.session
        turn.changed = apply(mentions, session.slots)
        for slot, value, start, end, kind, _ in mentions:
            excluded = session.excluded.get(slot, [])
            if kind == "negated" and value not in excluded and session.slots.get(slot, DONT_CARE) == DONT_CARE:
                session.excluded[slot] = [*excluded[-_MAX_EXCLUDED:], value]
                turn.changed.add(slot)
            elif kind == "value":
                session.excluded.pop(slot, None)
                if start == end and any(value in result.row.values() for result in session.results.values()):
                    turn.changed.discard(slot)  # Accepting the row on offer is no reason to drop it.
        session.forget(turn.changed)

    def _read_slots(self, turn: Turn, strategy: Strategy | None) -> None:
        session = turn.session
        form = session.forms[-1] if session.forms else None
        asked = form and form.asked
        wanted = strategy.slots if strategy else ()
        if form:
            wanted = tuple(slot for one in session.forms for slot in self._playbook.by_name[one.strategy].slots)
        context = Context(turn.now, session.slots, asked, wanted, session.group, session.last_reply)
        reading = self._reader.read(turn.text, context)
        if strategy or not _is_off_topic(turn, reading.mentions):
            turn.mentions, session.group = reading.mentions, reading.group
        else:
            turn.mentions = [mention for mention in reading.mentions if mention.slot == asked]

    def _preset(self, turn: Turn, slot: str, value: str) -> Sequence[Mention]:
        """A button's value is read like an answer, so that it gets the slot's type and limits."""
        if slot not in self._slots:
            return ()
        mentions = self._reader.read(value, Context(turn.now, turn.session.slots, slot, (slot,))).mentions
        return [mention._replace(start=0, end=len(turn.text)) for mention in mentions if mention.slot == slot]


def _pressed(text: str, offered: Sequence[Choice]) -> Choice | None:
    """A button that only says its label is classified like any other text."""
    label = text.strip().casefold()
    return next(
        (choice for choice in offered if choice.label.casefold() == label and choice != Choice(choice.label)), None
    )


def _is_off_topic(turn: Turn, mentions: Sequence[Mention]) -> bool:
    beside = len(turn.text) - sum(mention.end - mention.start for mention in mentions)
    return beside > _MAX_CHARS_BESIDE_VALUES or bool(re.search(turn.language.inquiry, turn.text))
