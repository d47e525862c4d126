"""What a message's values tell of its category, where its words leave that in doubt."""

from collections.abc import Sequence

import numpy as np

from dialog_runtime.dialogue.flows import Flow, Flows
from dialog_runtime.models.graph import Array
from dialog_runtime.understanding.message import Message
from dialog_runtime.understanding.slots.lexicon import Finding
from dialog_runtime.understanding.slots.reader import Scan, SlotReader

# In log-odds for each value: `_NO_USE` counts against a category that has no use for it, `_LISTED` against rejection.
_NO_USE = 2
_LISTED = 2
"""One of the bot's own values shows that a message is for the bot. A date or a sum is as likely in any other."""
_MOST_LISTED = 2
_MAX_OTHER_WORDS = 3


class Evidence:
    def __init__(self, flows: Flows, categories: Sequence[str], reader: SlotReader) -> None:
        self._reader = reader
        every = [flows.by_category[name] for name in categories]
        self._own = {name for name, spec in flows.slots.items() if spec.kind in ("listed", "pattern")}
        self._costs = {slot: np.array([self._cost(slot, flow) for flow in every]) for slot in flows.slots}

    def weigh(self, message: Message, scores: Array, scan: Scan) -> Array | None:
        """The log-probabilities, lower for the categories that have no use for a value. None if there is no value."""
        if not (values := self._reader.stated(scan, message.conversation.now)):
            return None
        in_scope = scores[:-1].copy()
        for value in values:
            in_scope -= np.min([self._costs[slot] for slot, _ in value.options], axis=0)
        in_scope += np.logaddexp.reduce(scores[:-1]) - np.logaddexp.reduce(in_scope)
        weighed = np.append(in_scope, scores[-1] - self._support(message, values, scan))
        return np.asarray(weighed - np.logaddexp.reduce(weighed))

    def _support(self, message: Message, values: Sequence[Finding], scan: Scan) -> float:
        """The log-odds against rejection. A value counts only as the subject, so not "south" in "birds fly south"."""
        own = [value for value in values if value.options[0][0] in self._own]
        if not own or message.has(message.language.inquiry):
            return 0
        others = self._reader.subject_words(message.beside(values))
        is_subject = others <= _MAX_OTHER_WORDS or any(self._reader.is_rare(scan, value) for value in own)
        return _LISTED * min(len(own), _MOST_LISTED) if is_subject else 0

    def _cost(self, slot: str, flow: Flow) -> float:
        if slot in flow.uses or not flow.is_wired:
            return 0
        if flow.uses or flow.controls or flow.is_small_talk:
            return _NO_USE
        # A plain answer has no slots, and yet "are you open on Friday?" is for it.
        return _NO_USE / 2 if slot in self._own else 0
