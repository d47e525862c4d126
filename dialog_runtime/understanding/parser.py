"""Classifying a text, and finding its values in the light of what the bot is waiting for."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from dialog_runtime.config.convert import BOOLEANS
from dialog_runtime.config.slot_spec import DONT_CARE, SlotValue
from dialog_runtime.dialogue.flows import Flow, Flows
from dialog_runtime.languages.language import Language
from dialog_runtime.text.placeholders import mask_patterns
from dialog_runtime.text.words import words
from dialog_runtime.understanding.classifier import Classification, Classifier
from dialog_runtime.understanding.message import LIKELY, Conversation, Message
from dialog_runtime.understanding.slots.mentions import Context, Mention
from dialog_runtime.understanding.slots.reader import Scan, SlotReader

_MAX_UNKNOWN_WORDS = 2
"""Beside its values, in a language whose small words are not listed."""


class Parser:
    def __init__(self, classifier: Classifier, reader: SlotReader, flows: Flows, language: Language) -> None:
        self.classifier = classifier
        self.reader = reader
        self.flows = flows
        self.language = language
        listed = {name for name, spec in flows.slots.items() if spec.values or spec.query}
        self._encoder_knows_slots = bool(listed) and listed.issubset(classifier.model.masked_slots)
        self._orders = {name for name, spec in flows.slots.items() if spec.is_order}
        self.example_words = cache(lambda flow: frozenset(language.content_words(" ".join(flow.examples))))
        self.stance_of = cache(self._stance_of)

    def parse(self, text: str, conversation: Conversation, flow: Flow | None = None) -> Message:
        """With a `flow`, the text is not classified."""
        message = Message(text, conversation, self.flows, self.language, flow=flow, group=conversation.group)
        scan = self.reader.scan(text) if self.flows.slots else None
        if flow is None:
            classifier = self.classifier
            message.masked = mask_patterns(scan.masked) if scan and self._encoder_knows_slots else classifier.mask(text)
            message.scores = classifier.score(
                classifier.features(message.masked, conversation.previous_turn, conversation.previous_reply)
            )
            found = classifier.decide(message.scores)
            message.classification = found = found if found.category else self._reconsidered(found, text)
            message.flow = self.flows.by_category[found.category] if found.category else None
        if scan:
            self._find_values(message, scan)
        return message

    def values_for(self, message: Message, flow: Flow, slots: Mapping[str, SlotValue]) -> Sequence[Mention]:
        """What the message would give a flow that had these slots."""
        conversation = message.conversation
        context = Context(
            conversation.now, slots, None, flow.slots, conversation.group, conversation.previous_reply, flow.uses
        )
        return self._definite(self.reader.read(message.text, context).mentions, flow, None)

    def is_example(self, text: str, flow: Flow) -> bool:
        said = words(text.casefold())
        return any(said == words(example.casefold()) for example in flow.examples)

    def written_value(self, slot: str, value: str, conversation: Conversation) -> list[Mention]:
        """An author's value is read like an answer, so that it gets the slot's type and limits."""
        if slot in self.flows.slots and self.flows.slots[slot].kind == "yes/no" and value.lower() in BOOLEANS:
            return [Mention(slot, BOOLEANS[value.lower()], 0, len(value))]
        context = Context(conversation.now, conversation.expectation.state.slots, slot, (slot,))
        mentions = self.reader.read(value, context).mentions if slot in self.flows.slots else ()
        return [mention for mention in mentions if mention.slot == slot]

    def says_little_else(self, message: Message) -> bool:
        """Whether the message is its values and small words: "make it Friday", but not "will it rain on Friday"."""
        return self._subject_words(message) <= (0 if self.language.light_words else _MAX_UNKNOWN_WORDS)

    def _stance_of(self, flow: Flow | None) -> bool | None:
        return self.reader.consent.stance_of(flow.examples) if flow else None

    def _find_values(self, message: Message, scan: Scan) -> None:
        conversation, flow = message.conversation, message.flow
        expectation = conversation.expectation
        state, asked, task = expectation.state, expectation.slot, flow
        slots: Mapping[str, SlotValue] = state.slots
        wanted = flow.slots if flow else ()
        if expectation.task:
            task, wanted = expectation.task[-1], tuple(slot for one in expectation.task for slot in one.slots)
        elif flow and state.finished and flow.name in self.flows.follow_ups:
            slots = {**slots, **state.finished[-1].slots}  # "Move it to 8" is in the evening if 7 was.
        useful = task.uses if task else frozenset[str]()
        context = Context(
            conversation.now, slots, asked, wanted, conversation.group, conversation.previous_reply, useful
        )
        mentions, group = self.reader.read(scan, context)
        if flow or not self._is_off_topic(message, mentions):
            message.group = group
        elif mentions:
            kept = (asked,) if message.has(self.language.inquiry) else wanted
            mentions = [mention for mention in mentions if mention.slot in kept]
        if self._orders and (self._orders & state.slots.keys() or any(one.slot in self._orders for one in mentions)):
            mentions = self._with_counts(message, mentions)
        if mentions:
            message.mentions = self._definite(mentions, task, asked)

    def _is_off_topic(self, message: Message, mentions: Sequence[Mention]) -> bool:
        """For a message that the classifier rejected. While a task is under way, its values need less support."""
        if not mentions or message.has(self.language.inquiry):
            return True
        state = message.conversation.expectation.state
        is_under_way = bool(state.frames or state.last_search or state.results)
        return self._subject_words(replace(message, mentions=mentions)) > _MAX_UNKNOWN_WORDS * (1 + is_under_way)

    def _reconsidered(self, rejected: Classification, text: str) -> Classification:
        """A message in nothing but the words of the nearest strategy's examples is on its subject: "book it"."""
        in_scope = 1 - rejected.out_of_scope
        if not 0 < in_scope * LIKELY <= rejected.confidence:
            return rejected
        known = self.example_words(self.flows.by_category[rejected.best])
        if known and (said := self.language.content_words(text)) and said <= known:
            return rejected._replace(category=rejected.best, confidence=min(1.0, rejected.confidence / in_scope))
        return rejected

    def _subject_words(self, message: Message) -> int:
        """How many of its words are neither values, nor cues, nor small words."""
        return len(self.language.content_words(message.beside_values()) - self.reader.cue_words)

    def _with_counts(self, message: Message, mentions: Sequence[Mention]) -> Sequence[Mention]:
        """A number is a count if it comes just before an order's item, or if the task has no other use for it."""
        text = message.text
        for verb in (self.language.addition, self.language.removal):  # After these, a number is no slot's value.
            text = verb.compiled.sub(lambda match: " " * len(match[0]), text)
        numbers = self.reader.numbers(text, message.conversation.now)
        items = [one.start for one in mentions if one.slot in self._orders]
        counts = [one for one in numbers if any(0 <= start - one.end <= 1 for start in items)]
        flows = message.conversation.expectation.task or filter(None, [message.flow])
        if (used := {slot for flow in flows for slot in flow.uses}) & self._orders:
            counts += [one for one in mentions if one.slot not in used]
        mentions = [
            one for one in mentions if self.flows.slots[one.slot].kind != "number" or not _overlaps(one, counts)
        ]
        message.counts = [one for one in numbers if not _overlaps(one, mentions)]
        return mentions

    def _definite(self, mentions: Sequence[Mention], task: Flow | None, asked: str | None) -> list[Mention]:
        """Settle what "any" and "not that" can mean for the task at hand."""
        settled = []
        for mention in mentions:
            slot = mention.slot
            if mention.value == DONT_CARE and self._must_be_definite(slot, task):
                if task and slot in task.need:
                    settled.append(mention._replace(kind="refused", reason=self.language.phrases.be_definite))
                continue
            only_rules_out = slot == asked and all(one.kind == "negated" for one in mentions if one.slot == slot)
            if only_rules_out and self.flows.slots[slot].kind == "listed" and not self._must_be_definite(slot, task):
                settled.append(mention._replace(value=DONT_CARE, kind="any"))  # "What food?" "Not Thai."
            settled.append(mention)
        return settled

    def _must_be_definite(self, slot: str, task: Flow | None) -> bool:
        spec = self.flows.slots[slot]
        is_in_order = spec.is_order or slot in self.flows.order_of
        return spec.is_identifier or is_in_order or bool(task and task.commits and slot in task.slots)


def _overlaps(mention: Mention, others: Sequence[Mention]) -> bool:
    return any(other.start < mention.end and mention.start < other.end for other in others)
