"""Pressing a button, by its label or by words that point to it."""

from collections.abc import Sequence

from dialog_runtime.dialogue.commands import Agree, Choose, Command, Refuse, SetValue, Start
from dialog_runtime.dialogue.state import Choice
from dialog_runtime.text.words import any_whole
from dialog_runtime.understanding.message import Conversation, Meaning, Message
from dialog_runtime.understanding.parser import Parser
from dialog_runtime.understanding.slots.ordinals import ordinal
from dialog_runtime.understanding.values import Values, read_values

_MAX_POINTING_CHARS = 60


def pressed(text: str, offered: Sequence[Choice]) -> Choice | None:
    """The button whose label is the text. One that has only a label is left to be classified like any other text."""
    label = text.strip().casefold()
    return next((one for one in offered if one.label.casefold() == label and one != Choice(one.label)), None)


def pointed_to(message: Message) -> list[Choice]:
    """The buttons that a message points to: by "the second", by "both", or by a label among other words."""
    text, language = message.text, message.language
    offered = [
        one
        for one in message.conversation.expectation.state.choices
        if one.option is not None or one.values is not None
    ]
    if not offered or len(text) > _MAX_POINTING_CHARS or message.has(language.objection):
        return []
    if position := ordinal(text, language.code):
        return offered[position - 1 : position] if position > 0 else offered[-1:]
    if offered[0].option is None:
        return offered if message.has(language.both) else _with_its_words(message, offered)
    named = [one for one in offered if any_whole([one.label]).search(text)]
    return named if len(named) == 1 and not message.has(language.inquiry) else []


def _with_its_words(message: Message, offered: list[Choice]) -> list[Choice]:
    """After "Did you mean" or "Which one", the only button whose label has all the message's content words."""
    content = message.language.content_words
    said = content(message.text)
    named = [one for one in offered if said and said <= content(f"{one.label} {one.run or ''}".replace("_", " "))]
    return named if len(named) == 1 else []


def meaning_of(choices: Sequence[Choice], text: str, conversation: Conversation, parser: Parser) -> Meaning:
    """Of several buttons, each after the first starts a task that waits its turn."""
    first, task = choices[0], conversation.expectation.task
    written = (first.slots or {}).items()
    mentions = [
        mention._replace(start=0, end=len(text))
        for slot, value in written
        for mention in parser.written_value(slot, value, conversation)
    ]
    message = Message(text, conversation, parser.flows, parser.language, mentions=mentions)
    values = Values([*read_values(message, mentions).commands, *_given(first)])
    run = first.run and conversation.expectation.state.expected.get(first.run, first.run)
    commands: list[Command] = values.for_task(parser.flows.by_name[run]) if run else [*values.commands]
    if first.confirms is not None:
        commands.append(Agree() if first.confirms else Refuse())
    if first.option is not None:
        commands.append(Choose(first.option))
    commands += [Start(other.run or task[0].name, _given(other), waits=True) for other in choices[1:]]
    return Meaning(commands, first.run or (task[-1].name if task else None), mentions)


def _given(choice: Choice) -> tuple[SetValue, ...]:
    return tuple(SetValue(slot, value) for slot, value in (choice.values or {}).items())
