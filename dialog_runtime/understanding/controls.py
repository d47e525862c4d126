"""Words that steer the conversation, such as "cancel" and "go back". They need no category of their own."""

from dialog_runtime.config.specs import Control
from dialog_runtime.dialogue.commands import PickRow
from dialog_runtime.dialogue.flows import Flow
from dialog_runtime.dialogue.rows import latest_search
from dialog_runtime.text.words import any_whole, inflections
from dialog_runtime.understanding.message import SURE, Message
from dialog_runtime.understanding.slots.ordinals import ordinal

_MAX_SPOKEN_CHARS = 45


def control_in(message: Message) -> Control | None:
    if len(text := message.text) > _MAX_SPOKEN_CHARS:
        return None
    flow, language = message.flow, message.language
    has_task, is_sure = bool(message.conversation.expectation.task), message.confidence >= SURE
    if flow and flow.is_wired and is_sure and not has_task:
        return None
    control: Control
    if language.start_over.compiled.match(text):
        control = "start_over"
    elif language.repeat.compiled.match(text):
        control = "repeat"
    elif (has_task or not flow) and language.cancel.compiled.match(text):
        control = "cancel"  # With no task under way, "cancel it" may well be about an order.
    elif has_task and language.back.compiled.match(text):
        control = "back"
    elif has_task and language.skip.compiled.match(text):
        control = "skip"
    else:
        return None
    has_own_wording = flow and is_sure and (flow.takes_charge or (control in flow.controls and flow.only_talks))
    return None if has_own_wording else control


def forbids(message: Message, flow: Flow) -> bool:
    """Whether the message tells the bot not to do what the flow does. To an encoder, it is much like the request.

    False if the flow's own examples forbid too, since "don't email me" may be what a strategy is for.
    """
    if flow.searches or (flow.only_talks and not flow.controls):
        return False
    forbidding = message.language.forbidding.compiled
    if not (match := forbidding.match(message.text)):
        return False
    deed = any_whole(inflections(match[1], message.language.verb_endings))
    is_correction = deed.search(message.text, match.end(1)) or (
        message.mentions and message.conversation.expectation.task
    )
    if is_correction:  # "Don't book it for Friday" objects to the day, and not to the task.
        return False
    wordings = list(filter(deed.search, flow.wordings))
    return bool(wordings) and not any(map(forbidding.match, wordings))


def picked_row(message: Message) -> PickRow | None:
    """The row of the latest search that the message picks: "another one", "the second"."""
    expectation = message.conversation.expectation
    if not expectation.state.results or (name := latest_search(message.flows, expectation.state)) is None:
        return None
    if any(mention.slot == expectation.slot for mention in message.mentions):
        return None  # After "Which day?", "the second" is a date and picks no row.
    result = expectation.state.results[name]
    if position := ordinal(message.text, message.language.code):
        return PickRow(name, position - 1 if position > 0 else len(result.found.rows) - 1)
    return PickRow(name, result.chosen + 1) if message.has(message.language.another) else None
