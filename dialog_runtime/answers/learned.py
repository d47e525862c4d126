"""Answers learned from the logs: retrieval and the decoder."""

from typing import NamedTuple

from dialog_runtime.answers.claims import SLOT_PLACEHOLDER, is_sayable
from dialog_runtime.answers.printing import printed
from dialog_runtime.answers.templates import Said
from dialog_runtime.answers.variables import Variables
from dialog_runtime.config.nodes import Place
from dialog_runtime.config.slot_spec import DONT_CARE
from dialog_runtime.config.specs import DecoderSpec
from dialog_runtime.models.categories import Category
from dialog_runtime.understanding.classifier import Classifier

_SAMPLES = 3


class Retrieval(NamedTuple):
    classifier: Classifier | None
    categories: tuple[str, ...]
    place: Place | None
    names: frozenset[str] = frozenset()

    def render(self, variables: Variables, extra: object = None) -> Said | None:
        return Said(reply, self.place, "retrieval") if (reply := self._best(variables)) else None

    def learned(self, variables: Variables) -> list[Category]:
        category = variables.understanding.category
        name = category if category in self.categories else next(iter(self.categories), "")
        return self.classifier.learned.get(name or "", []) if self.classifier else []

    def _best(self, variables: Variables) -> str | None:
        """The first reply that can be filled in. The one just said is repeated only if there is no other."""
        repeated = None
        for category in self.learned(variables):
            for reply in category.replies:
                if text := _filled(reply, variables):
                    if text != variables.session.last_reply:
                        return text
                    repeated = text
        return repeated


class Decoding(NamedTuple):
    """The decoder may write anything, so its reply is checked like a logged one. Retrieval stands in if it fails."""

    retrieval: Retrieval
    spec: DecoderSpec
    names: frozenset[str] = frozenset()

    def render(self, variables: Variables, extra: object = None) -> Said | None:
        decoder = self.retrieval.classifier and self.retrieval.classifier.model.decoder
        conditions = [
            one.reply_condition for one in self.retrieval.learned(variables) if one.reply_condition is not None
        ]
        if decoder and conditions:
            for attempt in range(_SAMPLES if self.spec.temperature else 1):
                seed = (self.spec.seed, variables.session.turns, attempt)
                reply = decoder.write(conditions[0], temperature=self.spec.temperature, seed=seed)
                if is_sayable(reply, variables.language) and (text := _filled(reply, variables)):
                    return Said(text, self.retrieval.place, "decoder")
        return self.retrieval.render(variables)


def _filled(reply: str, variables: Variables) -> str | None:
    if "{" not in reply:
        return reply
    slots = variables.session.slots
    if any(slots.get(name, DONT_CARE) == DONT_CARE for name in SLOT_PLACEHOLDER.findall(reply)):
        return None
    return SLOT_PLACEHOLDER.sub(lambda match: printed(slots[match[1]], variables.language), reply)
