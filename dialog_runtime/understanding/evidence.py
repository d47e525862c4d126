"""What a message's values tell of its category, where its words leave that in doubt."""

from collections.abc import Sequence

import numpy as np

from dialog_runtime.dialogue.flows import Flows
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
        self._listed = {name for name, spec in flows.slots.items() if spec.kind == "listed"}
        # A plain answer has no slots, and yet "are you open on Friday?" is for it.
        self._takes = {slot: np.array([slot in flow.uses or not flow.uses for flow in every]) for slot in flows.slots}

    def weigh(self, scores: Array, values: Sequence[Finding], *, are_its_subject: bool) -> Array:
        """The log-probabilities, with those of the categories lowered that have no use for one of the values.

        Only values that `are_its_subject` speak against rejecting it, so not the one of "why do birds fly south?".
        """
        in_scope, listed = scores[:-1].copy(), sum(value.options[0][0] in self._listed for value in values)
        for value in values:
            in_scope -= _NO_USE * ~np.any([self._takes[slot] for slot, _ in value.options], axis=0)
        in_scope += np.logaddexp.reduce(scores[:-1]) - np.logaddexp.reduce(in_scope)
        weighed = np.append(in_scope, scores[-1] - _LISTED * min(listed, _MOST_LISTED) * are_its_subject)
        return np.asarray(weighed - np.logaddexp.reduce(weighed))
