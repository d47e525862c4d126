"""Understanding a turn: its category, and what it says about slots."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from dialog_runtime.answers.strategy import Playbook, Strategy
from dialog_runtime.config.slot_spec import DONT_CARE, SlotSpec
from dialog_runtime.models.readers import KeptText
from dialog_runtime.sessions.session import Choice
from dialog_runtime.text.placeholders import mask_patterns
from dialog_runtime.turn import Turn
from dialog_runtime.understanding.classifier import Classifier, mask_reply
from dialog_runtime.understanding.slots.mentions import Context, Mention
from dialog_runtime.understanding.slots.reader import Scan, SlotReader
from dialog_runtime.waiting import keep_in_step, together

_USUAL_REPLIES = 256
# A rejected turn with more text than this around its values is about something else.
_MAX_CHARS_BESIDE_CORRECTION = 45
_MAX_CHARS_BESIDE_REQUEST = 25
_MAX_CHARS_OF_AMOUNTS = 35


class Listener:
    def __init__(
        self, classifier: Classifier, reader: SlotReader, slots: Mapping[str, SlotSpec], playbook: Playbook
    ) -> None:
        self._classifier = classifier
        self._reader = reader
        self._slots = slots
        self._playbook = playbook
        self._as_context = lru_cache(_USUAL_REPLIES)(mask_reply)  # A bot says the same few things again and again.
        listed = {name for name, spec in slots.items() if spec.values or spec.query}
        self._encoder_knows_slots = bool(listed) and listed.issubset(classifier.model.masked_slots)

    async def hear(self, turn: Turn) -> Strategy | None:
        """Fill in what the turn says, and return the strategy that it calls for. No slot is changed yet."""
        session, classifier = turn.session, self._classifier
        if turn.chosen is not None:
            return self._hear_chosen(turn, self._playbook.by_category[turn.chosen])
        if not turn.text.strip():
            return None
        if turn.offered and (button := _pressed(turn.text, turn.offered)):
            return self._hear_button(turn, button)

        in_step = turn.waiter.keeps_in_step  # In a server, turns that arrive together take each step together.
        scan = self._reader.scan(turn.text) if self._slots else None
        masked = mask_patterns(scan.masked) if scan and self._encoder_knows_slots else classifier.mask(turn.text)
        if in_step:
            await keep_in_step()
        turn.masked = KeptText(masked)
        features = classifier.features(turn.masked, (session.masked_turn, self._as_context(session.last_reply)))
        turn.scores = await together(classifier.score_many, features) if in_step else classifier.score(features)
        turn.classification = classifier.decide(turn.scores)
        turn.category = turn.classification.category
        strategy = self._playbook.by_category[turn.category] if turn.category else None
        if scan and (strategy or session.forms or _may_be_only_values(turn)):
            self._read_slots(turn, scan, strategy)
        if in_step:
            await keep_in_step()
        return strategy

    def _hear_chosen(self, turn: Turn, strategy: Strategy) -> Strategy:
        """The text may give values, but is no answer to a question."""
        turn.pressed, turn.category = Choice(turn.text, strategy.name), strategy.name
        context = Context(turn.now, turn.session.slots, None, strategy.slots, turn.session.group)
        mentions, turn.session.group = self._reader.read(turn.text, context)
        turn.mentions = self._in_context(turn, mentions, strategy, None)
        return strategy

    def _hear_button(self, turn: Turn, button: Choice) -> Strategy | None:
        turn.pressed, turn.category = button, button.run
        turn.mentions = [mention for pair in (button.slots or {}).items() for mention in self._preset(turn, *pair)]
        return self._playbook.by_name.get(button.run or "")

    def _read_slots(self, turn: Turn, scan: Scan, strategy: Strategy | None) -> None:
        session = turn.session
        asked, task = None, strategy
        wanted = strategy.slots if strategy else ()
        if session.forms:
            asked, wanted = session.forms[-1].asked, ()
            for form in session.forms:
                task = self._playbook.by_name[form.strategy]
                wanted += task.slots
        context = Context(turn.now, session.slots, asked, wanted, session.group, session.last_reply)
        mentions, group = self._reader.read(scan, context)
        if strategy or not _is_off_topic(turn, mentions):
            session.group = group
        elif mentions:
            kept = (asked,) if turn.language.inquiry.compiled.search(turn.text) else wanted
            mentions = [mention for mention in mentions if mention.slot in kept]
        if mentions:
            turn.mentions = self._in_context(turn, mentions, task, asked)

    def _in_context(
        self, turn: Turn, mentions: Sequence[Mention], task: Strategy | None, asked: str | None
    ) -> list[Mention]:
        """Settle what "any" and "not that" can mean for the task at hand."""
        settled = []
        for mention in mentions:
            slot = mention.slot
            if mention.value == DONT_CARE and self._must_be_definite(slot, task):
                if task and slot in task.need:
                    settled.append(mention._replace(kind="refused", reason=turn.language.phrases.be_definite))
                continue
            only_rules_out = slot == asked and all(one.kind == "negated" for one in mentions if one.slot == slot)
            if only_rules_out and self._slots[slot].kind == "listed" and not self._must_be_definite(slot, task):
                settled.append(mention._replace(value=DONT_CARE, kind="any"))  # "What food?" "Not Thai."
            settled.append(mention)
        return settled

    def _must_be_definite(self, slot: str, task: Strategy | None) -> bool:
        return self._slots[slot].is_identifier or bool(task and task.commits and slot in task.slots)

    def _preset(self, turn: Turn, slot: str, value: str) -> Sequence[Mention]:
        """A button's value is read like an answer, so that it gets the slot's type and limits."""
        if slot not in self._slots:
            return ()
        mentions = self._reader.read(value, Context(turn.now, turn.session.slots, slot, (slot,))).mentions
        return [mention._replace(start=0, end=len(turn.text)) for mention in mentions if mention.slot == slot]


def _pressed(text: str, offered: Sequence[Choice]) -> Choice | None:
    """A button that has nothing but a label is classified like any other text."""
    label = text.strip().casefold()
    return next((one for one in offered if one.label.casefold() == label and one != Choice(one.label)), None)


def _may_be_only_values(turn: Turn) -> bool:
    return len(turn.masked) <= _room_beside_values(turn) + _MAX_CHARS_OF_AMOUNTS


def _is_off_topic(turn: Turn, mentions: Sequence[Mention]) -> bool:
    """For a turn that the classifier rejected."""
    beside = len(turn.text) - sum(mention.end - mention.start for mention in mentions)
    return not mentions or beside > _room_beside_values(turn) or bool(turn.language.inquiry.compiled.search(turn.text))


def _room_beside_values(turn: Turn) -> int:
    under_way = turn.session.forms or turn.session.last_search or turn.session.results
    return _MAX_CHARS_BESIDE_CORRECTION if under_way else _MAX_CHARS_BESIDE_REQUEST
