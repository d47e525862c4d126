"""A message that comes after a step with `next`."""

from dialog_runtime.dialogue.flows import Flow
from dialog_runtime.understanding import controls
from dialog_runtime.understanding.consent import Verdict
from dialog_runtime.understanding.message import LIKELY, Message
from dialog_runtime.understanding.parser import Parser


def answered(message: Message, parser: Parser) -> Flow | None:
    """The flow, among those that the step names, to which the message belongs.

    A category whose examples are yes or no is judged like any other yes, as an encoder may take "ok, wait" for one.
    """
    conversation, flow = message.conversation, message.flow
    expected = [message.flows.by_name[name] for name in conversation.expectation.state.expected]
    answers = {parser.stance_of(one): one for one in expected}
    is_meant = flow and flow in expected and message.confidence >= LIKELY and not controls.forbids(message, flow)
    if is_meant and parser.stance_of(flow) is None:
        return flow
    if answers.keys() - {None}:
        consent, text = parser.reader.consent, message.text
        bare = consent.read_bare(text)
        verdict = bare or (Verdict() if conversation.is_doubled else consent.read(conversation.previous_reply, text))
        is_request = message.is_request and parser.stance_of(flow) is None and not bare
        # "No, show me my balance" and "OK, and my balance?" have moved on to another request.
        if verdict.kind in ("yes", "no") and not (is_request and (verdict.kind == "no" or verdict.asks_more)):
            return answers.get(verdict.affirms)
        if is_meant and flow and (parser.stance_of(flow) is False or parser.examples.has(flow, text)):
            return flow
    if given := {mention.slot for mention in message.mentions}:
        fitting = [one for one in expected if given & one.marked]
        return fitting[0] if len(fitting) == 1 and parser.says_little_else(message) else None
    return None
