"""Finding the further requests in a message: "I lost my card and need to change my address"."""

import re
from itertools import chain, pairwise

from msgspec import Struct
from msgspec.structs import replace

from dialog_runtime.dialogue.flows import Flow
from dialog_runtime.understanding.message import Message
from dialog_runtime.understanding.parser import Parser
from dialog_runtime.understanding.repeats import asks_for_another

MAX_CLAUSES = 12

# How sure the encoder must be of a clause, by what joins it to the one before.
_SURE_AFTER_ALSO = 0.3
_SURE_AFTER_AND = 0.6
_SURE_AFTER_STOP = 0.85
_OPENING_CHARS = 20


class Clause(Struct, frozen=True):
    start: int
    end: int
    sureness: float
    """How sure its category must be for it to count as a request of its own."""

    @property
    def is_announced(self) -> bool:
        return self.sureness == _SURE_AFTER_ALSO


class Part(Struct, frozen=True):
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
    task = message.conversation.expectation.task
    parts: list[Part] = []
    for clause, flow in zip(clauses, _flows_of(message, clauses, parser), strict=True):
        if not parts:
            parts.append(Part(clause.start, clause.end, None if task else flow))
            continue
        last = parts[-1]
        if flow and _only_adds_values(message, clause, flow, last.flow or (task[-1] if task else None)):
            flow = None
        if asks_for_another(message, last.end, clause.end):
            flow = task[0]
        follows_something = last.flow or (task and len(parts) == 1)
        if (flow and flow is not last.flow and follows_something) or _is_new_subject(message, clause, last):
            parts.append(Part(clause.start, clause.end, flow, clause.sureness < _SURE_AFTER_STOP))
        else:
            parts[-1] = replace(last, end=clause.end, flow=last.flow or flow)
    return parts


def _flows_of(message: Message, clauses: list[Clause], parser: Parser) -> list[Flow | None]:
    """The task that each clause opens, unless that is the task at hand.

    People spread a request over several clauses. So the run from one "and" or "also" to the next is judged too.
    """
    is_answer = bool(message.conversation.expectation.task)  # The first clause then belongs to the task at hand.
    if is_answer:
        flows = [None, *_judged(message, clauses[1:], parser)]
    else:
        flows = _judged(message, [replace(clauses[0], sureness=clauses[1].sureness), *clauses[1:]], parser)
    for sureness in (_SURE_AFTER_AND, _SURE_AFTER_ALSO):
        if not (starts := [index for index, clause in enumerate(clauses) if clause.sureness <= sureness]):
            break
        for first, last in pairwise([*starts, len(clauses)] if is_answer else [0, *starts, len(clauses)]):
            run = Clause(clauses[first].start, clauses[last - 1].end, clauses[first or last].sureness)
            if not any(flows[first:last]):
                (flows[first],) = _judged(message, [run], parser)
            elif first:
                flows[first] = next(filter(None, flows[first:last]))
    return flows


def _judged(message: Message, clauses: list[Clause], parser: Parser) -> list[Flow | None]:
    classifier, task = parser.classifier, message.conversation.expectation.task
    masked = [classifier.mask(message.text[one.start : one.end]) for one in clauses]
    decisions = map(classifier.decide, classifier.score_many(list(map(classifier.features, masked))))
    flows: list[Flow | None] = []
    for clause, text, found in zip(clauses, masked, decisions, strict=True):
        flow = message.flows.by_category[found.category] if found.category else None
        if flow is None or found.confidence < clause.sureness or not _is_task(flow) or flow in task:
            flows.append(None)
        else:  # "My policy number is 1234" gives a detail, and does not ask for the number.
            flows.append(None if _ends_in_value(text) and not (flow.slots or clause.is_announced) else flow)
    return flows


def _ends_in_value(masked: str) -> bool:
    return masked.rstrip(" .!").endswith("}")


def _clauses(message: Message) -> list[Clause]:
    text, language = message.text, message.language
    opening = message.conversation.expectation.task and language.answer_and_more.compiled.match(text)
    joints = language.joint.compiled.finditer(text, opening.end() if opening else 0)
    clauses, start, sureness = [], 0, _SURE_AFTER_STOP
    for joint in chain([opening], joints) if opening else joints:
        end = joint.start("joint")
        if start < end and joint.end() < len(text) and not _is_inside_value(message, end):
            clauses.append(Clause(start, end, sureness))
            start, sureness = joint.end(), _sureness_after(joint, message)
            if len(clauses) == MAX_CLAUSES - 1:
                break
    return [*clauses, Clause(start, len(text), sureness)]


def _is_inside_value(message: Message, position: int) -> bool:
    """Whether a joint is part of a value, as in "my wife and I". Free text doesn't count: it may hide a request."""
    around = (one for one in message.mentions if one.start < position < one.end)
    return any(message.flows.slots[one.slot].kind != "text" for one in around)


def _sureness_after(joint: re.Match[str], message: Message) -> float:
    if message.language.also.compiled.search(message.text, joint.start("joint"), joint.end() + _OPENING_CHARS):
        return _SURE_AFTER_ALSO
    return _SURE_AFTER_AND if message.language.conjunction.compiled.search(joint["joint"]) else _SURE_AFTER_STOP


def _is_task(flow: Flow) -> bool:
    return flow.is_wired and not flow.is_small_talk and (not flow.only_talks or flow.controls in ((), ("handoff",)))


def _only_adds_values(message: Message, clause: Clause, flow: Flow, earlier: Flow | None) -> bool:
    """Whether a clause only gives more values to the `earlier` task: "book it for four, and make it Friday"."""
    if earlier is None:
        return False
    slots = {one.slot for one in message.mentions if clause.start <= one.start < clause.end}
    if flow.is_like(earlier) and (slots or not clause.is_announced):
        said_before = {one.slot for one in message.mentions if one.start < clause.start}
        if slots.isdisjoint(said_before):
            return True
    if not slots or not slots <= earlier.uses:
        return False
    return not (clause.is_announced or flow.leads_to_commit) or slots.isdisjoint(flow.uses)


def _is_new_subject(message: Message, clause: Clause, last: Part) -> bool:
    """A clause that "also" sets off is a request even if it is not understood, and so is a question after an answer."""
    if any(clause.start <= one.start < clause.end for one in message.mentions):
        return False
    follows_answer = bool(message.conversation.expectation.task) and last.start == 0
    asks = follows_answer and message.language.inquiry.compiled.match(message.text[clause.start : clause.end])
    return bool(asks) or (clause.is_announced and (last.flow is not None or follows_answer))
