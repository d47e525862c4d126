"""A message that turns from one task to another: "no, not an appointment, boarding".

To an encoder it is much like a request for the first.
"""

from dialog_runtime.dialogue.flows import Flow
from dialog_runtime.understanding.message import LIKELY, Message
from dialog_runtime.understanding.parser import Parser


def wanted_instead(message: Message, parser: Parser) -> tuple[int, Flow] | None:
    """Where the new request starts, and its flow."""
    language, conversation = message.language, message.conversation
    if not (match := language.disowning.compiled.match(message.text)):
        return None
    task, subject = conversation.expectation.task, match["subject"]
    if any(match.start("subject") <= one.start < match.end("subject") for one in message.mentions):
        return None  # "I don't want Thai, just a salad" is about a value.
    if task and subject and parser.examples.stems_of(task[0]).isdisjoint(parser.examples.stems(subject)):
        return None
    if not task and language.opening_answer(message.text)[0] is not False:
        return None
    rest = parser.parse(message.text[match.end() :], conversation.afresh())
    is_other = rest.is_request and rest.confidence >= LIKELY and rest.flow not in task
    return (match.end(), rest.flow) if rest.flow and is_other else None
