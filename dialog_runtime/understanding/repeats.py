"""Messages about the same task for several things: "release LK-2 as well", "don't release LK-2"."""

from dialog_runtime.dialogue.commands import Withdraw
from dialog_runtime.understanding.lists import is_removed
from dialog_runtime.understanding.message import Message
from dialog_runtime.understanding.values import names_things


def asks_for_another(message: Message, start: int, end: int) -> bool:
    """Whether a stretch of the message wants the task at hand once more, and doesn't correct it."""
    expectation, language, text = message.conversation.expectation, message.language, message.text[start:end]
    if not (expectation.task and expectation.task[0].leads_to_commit and message.mentions):
        return False
    if not language.one_more.compiled.search(text) or language.correction.compiled.search(text):
        return False
    flow, held = expectation.task[0], expectation.state.slots
    given = [one for one in message.mentions if start <= one.start < end and one.slot in flow.slots]
    if any(one.slot == expectation.slot or message.flows.slots[one.slot].is_list for one in given):
        return False
    news = [one.slot for one in given if one.kind == "value" and held.get(one.slot, one.value) != one.value]
    names_task = not language.content_words(text).isdisjoint(language.content_words(flow.name.replace("_", " ")))
    is_request = names_task or message.flow is flow
    return any(is_request or names_things(message, slot) for slot in news)


def withdrawals(message: Message) -> list[Withdraw]:
    """A `Withdraw` for each task on the stack that the message takes back by naming its reference."""
    state, named = message.conversation.expectation.state, message.mentions
    if not named or not all(names_things(message, one.slot) for one in named):
        return []
    queued = [pair for frame in state.frames for pair in (frame.values or {}).items()]
    forbids = message.language.forbidding.compiled.match(message.text)
    own_verbs = any(map(message.language.removal.compiled.search, message.conversation.expectation.task[0].wordings))
    withdrawn = []
    for mention in named:
        is_taken_back = mention.kind == "negated" or forbids or (is_removed(message, mention) and not own_verbs)
        is_running = bool(forbids) and state.slots.get(mention.slot) == mention.value
        if not (is_taken_back and (mention[:2] in queued or is_running)):
            return []
        withdrawn.append(Withdraw(mention.slot, mention.value))
    return withdrawn
