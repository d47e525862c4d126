"""Finding the further requests in a message: "I lost my card and need to change my address"."""

from typing import NamedTuple

from dialog_runtime.dialogue.flows import Flow
from dialog_runtime.understanding.message import Message
from dialog_runtime.understanding.parser import Parser

MAX_CLAUSES = 12

# How sure the encoder must be of a clause, by what joins it to the one before.
_SURE_AFTER_ALSO = 0.3
_SURE_AFTER_AND = 0.6
_SURE_AFTER_STOP = 0.85


class Clause(NamedTuple):
    start: int
    end: int
    sureness: float
    """How sure its category must be for it to count as a request of its own."""

    @property
    def is_announced(self) -> bool:
        return self.sureness == _SURE_AFTER_ALSO


class Part(NamedTuple):
    """One or more clauses that ask for one thing."""

    start: int
    end: int
    flow: Flow | None
    """None for an answer to the bot's question, and for a request that was not understood."""
    is_joined: bool = False
    """Whether "and" or "also" comes before it."""


def split(message: Message, parser: Parser) -> list[Part]:
    """Fewer than two parts mean that the message asks for one thing."""
    clauses = _clauses(message)
    if len(clauses) < 2:
        return []
    classifier, flows = parser.classifier, message.flows
    rows = [classifier.features(classifier.mask(message.text[start:end])) for start, end, _ in clauses]
    found = list(map(classifier.decide, classifier.score_many(rows)))
    task = message.conversation.expectation.task
    parts: list[Part] = []
    for index, (clause, classification) in enumerate(zip(clauses, found, strict=True)):
        flow = flows.by_category[classification.category] if classification.category else None
        sureness = clause.sureness if index else clauses[1].sureness
        if flow and (classification.confidence < sureness or not _is_task(flow) or flow in task):
            flow = None
        if flow and parts and _only_adds_values(message, clause, flow, parts[-1].flow or (task[-1] if task else None)):
            flow = None
        last = parts[-1] if parts else None
        if last is None:
            parts.append(Part(clause.start, clause.end, None if task else flow))
        elif (flow and flow is not last.flow and (last.flow or (task and len(parts) == 1))) or _is_new_subject(
            message, clause, last
        ):
            parts.append(Part(clause.start, clause.end, flow, clause.sureness < _SURE_AFTER_STOP))
        else:
            parts[-1] = last._replace(end=clause.end, flow=last.flow or flow)
    return parts


def _clauses(message: Message) -> list[Clause]:
    text, language = message.text, message.language
    opening = message.conversation.expectation.task and language.answer_and_more.compiled.match(text)
    clauses, start, sureness = [], 0, _SURE_AFTER_STOP
    joints = language.joint.compiled.finditer(text, opening.end() if opening else 0)
    for joint in [opening, *joints] if opening else joints:
        end = joint.start("joint")
        if (
            end <= start
            or joint.end() == len(text)
            or any(
                one.start < end < one.end for one in message.mentions if message.flows.slots[one.slot].kind != "text"
            )
        ):
            continue
        clauses.append(Clause(start, end, sureness))
        start, opens = joint.end(), text[end : joint.end() + 20]
        is_and = language.conjunction.compiled.search(joint["joint"])
        sureness = (
            _SURE_AFTER_ALSO
            if language.also.compiled.search(opens)
            else _SURE_AFTER_AND
            if is_and
            else _SURE_AFTER_STOP
        )
        if len(clauses) == MAX_CLAUSES - 1:
            break
    return [*clauses, Clause(start, len(text), sureness)]


def _is_task(flow: Flow) -> bool:
    return flow.is_wired and not flow.is_small_talk and (not flow.only_talks or flow.controls in ((), ("handoff",)))


def _only_adds_values(message: Message, clause: Clause, flow: Flow, earlier: Flow | None) -> bool:
    """As in "book it for four, and make it Friday"."""
    slots = {one.slot for one in message.mentions if clause.start <= one.start < clause.end}
    if not slots or earlier is None or not slots <= earlier.uses:
        return False
    return not (clause.is_announced or flow.leads_to_commit) or slots.isdisjoint(flow.uses)


def _is_new_subject(message: Message, clause: Clause, last: Part) -> bool:
    """A clause that "also" sets off is a request even if it is not understood, and so is a question after an answer."""
    if any(clause.start <= one.start < clause.end for one in message.mentions):
        return False
    follows_answer = bool(message.conversation.expectation.task) and last.start == 0
    asks = follows_answer and message.language.inquiry.compiled.match(message.text[clause.start : clause.end])
    return bool(asks) or (clause.is_announced and (last.flow is not None or follows_answer))
