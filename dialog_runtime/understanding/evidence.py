"""What a message's values tell of its category, where its words leave that in doubt."""

from collections.abc import Sequence

import numpy as np

from dialog_runtime.dialogue.flows import Flow, Flows
from dialog_runtime.models.graph import Array
from dialog_runtime.understanding.slots.lexicon import Finding

# In log-odds, for each value.
_NO_USE = 2
_LISTED = 2
"""One of the bot's own values shows that a message is for the bot. A date or a sum is as likely in any other."""
_MOST_LISTED = 2


class Evidence:
    def __init__(self, flows: Flows, categories: Sequence[str]) -> None:
        every = [flows.by_category[name] for name in categories]
        self._own = {name for name, spec in flows.slots.items() if spec.kind in ("listed", "pattern")}
        self._costs = {slot: np.array([self._cost(slot, flow) for flow in every]) for slot in flows.slots}

    def weigh(self, scores: Array, values: Sequence[Finding], *, are_its_subject: bool) -> Array:
        """The log-probabilities, with those of the categories lowered that have no use for one of the values.

        Only values that `are_its_subject` speak against rejecting it, so not the one of "why do birds fly south?".
        """
        in_scope, own = scores[:-1].copy(), sum(value.options[0][0] in self._own for value in values)
        for value in values:
            in_scope -= np.min([self._costs[slot] for slot, _ in value.options], axis=0)
        in_scope += np.logaddexp.reduce(scores[:-1]) - np.logaddexp.reduce(in_scope)
        weighed = np.append(in_scope, scores[-1] - _LISTED * min(own, _MOST_LISTED) * are_its_subject)
        return np.asarray(weighed - np.logaddexp.reduce(weighed))

    def _cost(self, slot: str, flow: Flow) -> float:
        if slot in flow.uses or not flow.is_wired:
            return 0
        if flow.uses or flow.controls or flow.is_small_talk:
            return _NO_USE
        # A plain answer has no slots, and yet "are you open on Friday?" is for it.
        return _NO_USE / 2 if slot in self._own else 0
