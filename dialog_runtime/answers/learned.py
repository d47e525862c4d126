"""Answers learned from the logs: retrieval and the decoder."""

from typing import NamedTuple

from dialog_runtime.answers.claims import SLOT_PLACEHOLDER, is_sayable
from dialog_runtime.config.nodes import Place
from dialog_runtime.config.slot_spec import DONT_CARE
from dialog_runtime.config.specs import DecoderSpec
from dialog_runtime.models.categories import Category
from dialog_runtime.turn import Outcome, Turn
from dialog_runtime.understanding.classifier import Classifier

_SAMPLES = 3


class Retrieval(NamedTuple):
    classifier: Classifier
    categories: tuple[str, ...]
    place: Place | None

    async def run(self, turn: Turn) -> Outcome:
        if (reply := self._best(turn)) is None:
            return Outcome.NOT_WIRED
        turn.say(reply, "retrieval", self.place)
        return Outcome.DONE

    def learned(self, turn: Turn) -> list[Category]:
        name = turn.category if turn.category in self.categories else next(iter(self.categories), "")
        return self.classifier.learned.get(name or "", [])

    def _best(self, turn: Turn) -> str | None:
        """The first reply that can be filled in. The one just said is repeated only if there is no other."""
        repeated = None
        for category in self.learned(turn):
            for reply in category.replies:
                if text := _filled(reply, turn):
                    if text != turn.session.last_reply:
                        return text
                    repeated = text
        return repeated


class Decoding(NamedTuple):
    """The decoder may write anything, so its reply is checked like a logged one. Retrieval stands in if it fails."""

    retrieval: Retrieval
    spec: DecoderSpec

    async def run(self, turn: Turn) -> Outcome:
        decoder = self.retrieval.classifier.model.decoder
        conditions = [one.reply_condition for one in self.retrieval.learned(turn) if one.reply_condition is not None]
        if decoder and conditions:
            for attempt in range(_SAMPLES if self.spec.temperature else 1):
                seed = (self.spec.seed, turn.session.turns, attempt)
                reply = decoder.write(conditions[0], temperature=self.spec.temperature, seed=seed)
                if is_sayable(reply, turn.language) and (text := _filled(reply, turn)):
                    turn.say(text, "decoder", self.retrieval.place)
                    return Outcome.DONE
        return await self.retrieval.run(turn)


def _filled(reply: str, turn: Turn) -> str | None:
    if "{" not in reply:
        return reply
    slots = turn.session.slots
    if any(slots.get(name, DONT_CARE) == DONT_CARE for name in SLOT_PLACEHOLDER.findall(reply)):
        return None
    return SLOT_PLACEHOLDER.sub(lambda match: str(slots[match[1]]), reply)
