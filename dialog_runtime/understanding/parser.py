"""Classifying a text, and finding its values in the light of what the bot is waiting for."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain

from dialog_runtime.config.convert import BOOLEANS
from dialog_runtime.config.slot_spec import DONT_CARE, SPAN_TYPES, SlotValue
from dialog_runtime.dialogue.flows import Flow, Flows
from dialog_runtime.languages.language import Language
from dialog_runtime.models.featurizers import Tokenized
from dialog_runtime.text.placeholders import mask_patterns
from dialog_runtime.understanding.classifier import Classifier
from dialog_runtime.understanding.consent import Verdict
from dialog_runtime.understanding.evidence import Evidence
from dialog_runtime.understanding.examples import Examples
from dialog_runtime.understanding.message import SURE, Conversation, Message
from dialog_runtime.understanding.slots.mentions import Context, Mention, Reading
from dialog_runtime.understanding.slots.reader import Scan, SlotReader

_TIMES_SIGN = re.compile(r"(?i)\bx(?=\d)")
"""The x of "x4", which would make the number look like a code."""
_MAX_UNKNOWN_WORDS = 2
"""How many words a message may have besides its values and still be about them."""


class Parser:
    def __init__(self, classifier: Classifier, reader: SlotReader, flows: Flows, language: Language) -> None:
        self.classifier = classifier
        self.reader = reader
        self.flows = flows
        self.language = language
        listed = {name for name, spec in flows.slots.items() if spec.values or spec.query}
        self._encoder_knows_slots = bool(listed) and listed.issubset(classifier.model.masked_slots)
        self._orders = {name for name, spec in flows.slots.items() if spec.is_order}
        self._evidence = Evidence(flows, classifier.names, reader)
        self._logged_answers = {name for name, learned in classifier.learned.items() if learned[0].role == "answer"}
        self._with_form = {
            name for name, spec in flows.slots.items() if spec.kind not in ("text", *SPAN_TYPES) and not spec.open
        }
        self.examples = Examples(flows, language)
        self.stance_of = cache(self._stance_of)

    def parse(self, text: str, conversation: Conversation, flow: Flow | None = None) -> Message:
        """The text is not classified if it comes with a `flow`, or if it plainly answers the bot's question."""
        message = Message(text, conversation, self.flows, self.language, flow, conversation.group)
        expectation = conversation.expectation
        scan = self.reader.scan(text) if self.flows.slots else None
        # While a task is under way, the values don't depend on the category.
        reading = self._read_slots(message, scan) if scan and expectation.task else None
        if expectation.wants_yes_or_no:
            message.verdict = self._verdict(text, conversation)
        is_settled = flow is not None or (bool(expectation.task) and self._only_answers(message, reading))
        if not is_settled or (flow is None and self.classifier.reads_context):
            masked = mask_patterns(scan.masked) if scan and self._encoder_knows_slots else self.classifier.mask(text)
            message.masked = Tokenized(masked)
        if not is_settled:
            self._classify(message, scan)
        if scan:
            self._take(message, reading or self._read_slots(message, scan), is_settled or message.flow is not None)
        return message

    def values_for(self, message: Message, flow: Flow, slots: Mapping[str, SlotValue]) -> Sequence[Mention]:
        """What the message would give a flow that had these slots."""
        conversation = message.conversation
        context = Context(
            conversation.now, slots, None, flow.slots, conversation.group, conversation.previous_reply, flow.uses
        )
        return self._definite(self.reader.read(message.text, context).mentions, flow, None)

    def written_value(self, slot: str, value: str, conversation: Conversation) -> list[Mention]:
        """An author's value is read like an answer, so that it gets the slot's type and limits."""
        if slot in self.flows.slots and self.flows.slots[slot].kind == "yes/no" and value.lower() in BOOLEANS:
            return [Mention(slot, BOOLEANS[value.lower()], 0, len(value))]
        context = Context(conversation.now, conversation.expectation.state.slots, slot, (slot,))
        mentions = self.reader.read(value, context).mentions if slot in self.flows.slots else ()
        return [mention for mention in mentions if mention.slot == slot]

    def says_little_else(self, message: Message) -> bool:
        """Whether the message is its values and small words: "make it Friday", but not "will it rain on Friday"."""
        others = self.reader.subject_words(message.beside_values())
        return others <= (0 if self.language.light_words else _MAX_UNKNOWN_WORDS)

    def _stance_of(self, flow: Flow | None) -> bool | None:
        return self.reader.consent.stance_of(flow.examples) if flow else None

    def _verdict(self, text: str, conversation: Conversation) -> Verdict:
        if conversation.is_doubled and not conversation.expectation.follows_yes:
            # The request that led to the question has been delivered twice.
            return self.reader.consent.read_bare(text) or Verdict()
        return self.reader.consent.read(conversation.previous_reply, text)

    def _only_answers(self, message: Message, reading: Reading | None) -> bool:
        """Whether it is a yes, or gives the value that was asked for, so that its category would change nothing."""
        if message.verdict.kind == "yes":
            return not message.verdict.asks_more
        expectation, language = message.conversation.expectation, self.language
        if reading is None or expectation.slot not in self._with_form:
            return False
        given = {one.slot for one in reading.mentions if one.kind == "value"}
        if expectation.slot not in given or not given <= expectation.task[0].uses:
            return False
        return not (message.has(language.inquiry) or language.forbidding.compiled.match(message.text))

    def _classify(self, message: Message, scan: Scan | None) -> None:
        classifier, conversation = self.classifier, message.conversation
        features = classifier.features(message.masked, conversation.previous_turn, conversation.previous_reply)
        message.scores = classifier.score(features)
        found = classifier.decide(message.scores)
        if found.category in self._logged_answers and not conversation.expectation.task:
            # In logs, whatever follows a question answers it. Here no slot awaits that, and the user may have moved on.
            alone = classifier.score(classifier.features(message.masked))
            if (by_itself := classifier.decide(alone)).category:
                message.scores, found = alone, by_itself
        is_in_doubt = found.confidence < SURE and not conversation.expectation.task
        if scan and is_in_doubt and (weighed := self._evidence.weigh(message, message.scores, scan)) is not None:
            message.scores = weighed
            found = classifier.decide(message.scores)
        if found.category is None:
            found = self.examples.reconsider(found, message.text)
        message.category, message.confidence = found.category, found.confidence
        if message.category:
            message.flow = self.flows.by_category[message.category]

    def _read_slots(self, message: Message, scan: Scan) -> Reading:
        conversation, flow = message.conversation, message.flow
        expectation = conversation.expectation
        state, asked, task = expectation.state, expectation.slot, expectation.task
        slots: Mapping[str, SlotValue] = state.slots
        if task:
            flow = task[-1]
        elif flow and state.finished and flow.name in self.flows.follow_ups:
            slots = {**slots, **state.finished[-1].slots}  # "Move it to 8" is in the evening if 7 was.
        wanted, useful = ((task and _wanted(task)) or flow.slots, flow.uses) if flow else ((), frozenset())
        context = Context(conversation.now, slots, asked, wanted, message.group, conversation.previous_reply, useful)
        return self.reader.read(scan, context)

    def _take(self, message: Message, reading: Reading, is_on_topic: bool) -> None:
        """Set the message's mentions, leaving out those that an off-topic message only happens to contain."""
        expectation = message.conversation.expectation
        state, asked, task = expectation.state, expectation.slot, expectation.task
        mentions = reading.mentions
        if is_on_topic or not self._is_off_topic(message, mentions):
            message.group = reading.group
        elif mentions:
            kept = (asked,) if message.has(self.language.inquiry) else _wanted(task)
            mentions = [mention for mention in mentions if mention.slot in kept]
        if self._orders and (self._orders & state.slots.keys() or any(one.slot in self._orders for one in mentions)):
            mentions = self._with_counts(message, mentions)
        if mentions:
            message.mentions = self._definite(mentions, task[-1] if task else message.flow, asked)

    def _is_off_topic(self, message: Message, mentions: Sequence[Mention]) -> bool:
        """Whether a rejected message is about something besides its values. A task under way allows it more words."""
        if not mentions or message.has(self.language.inquiry):
            return True
        state = message.conversation.expectation.state
        is_under_way = bool(state.frames or state.last_search or state.results)
        return self.reader.subject_words(message.beside(mentions)) > _MAX_UNKNOWN_WORDS * (1 + is_under_way)

    def _with_counts(self, message: Message, mentions: Sequence[Mention]) -> Sequence[Mention]:
        """A number is a count if it comes just before an order's item, or if the task has no other use for it."""
        text = message.text
        for verb in (self.language.addition, self.language.removal):  # After these, a number is no slot's value.
            text = verb.compiled.sub(lambda match: " " * len(match[0]), text)
        numbers = self.reader.numbers(_TIMES_SIGN.sub(" ", text), message.conversation.now)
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
                # "Not Thai" as an answer means any food but Thai.
                settled.append(mention._replace(value=DONT_CARE, kind="any"))
            settled.append(mention)
        return settled

    def _must_be_definite(self, slot: str, task: Flow | None) -> bool:
        spec = self.flows.slots[slot]
        is_in_order = spec.is_order or slot in self.flows.order_of
        return spec.is_identifier or is_in_order or bool(task and task.definite and slot in task.slots)


def _wanted(task: Sequence[Flow]) -> tuple[str, ...]:
    return task[0].slots if len(task) == 1 else tuple(chain.from_iterable(flow.slots for flow in task))


def _overlaps(mention: Mention, others: Sequence[Mention]) -> bool:
    return any(other.start < mention.end and mention.start < other.end for other in others)
