"""Hiding sensitive values from everything that is stored or shown."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from dialog_runtime.dialogue.commands import Start, Steer
from dialog_runtime.understanding.message import Conversation, Meaning
from dialog_runtime.understanding.parser import Parser
from dialog_runtime.understanding.slots.mentions import Mention

HIDDEN = "****"


def hidden_text(text: str, meaning: Meaning, conversation: Conversation, parser: Parser) -> str:
    """The text with its secrets hidden.

    An answer to a request for a secret is hidden whole, since a mistyped secret is nearly as telling.
    In any other message, whatever could be a secret is hidden, unless another slot took it.
    """
    flows = parser.flows
    is_asked = conversation.expectation.slot in flows.sensitive
    is_request = any(isinstance(command, (Start, Steer)) for command in meaning.commands)
    if is_asked and text.strip() and (not is_request or any(map(str.isdigit, text))):
        return HIDDEN
    # In a task that asks for a secret, a value that another slot refuses may be that secret, given too early.
    is_near = any(not flows.sensitive.isdisjoint(flow.need) for flow in conversation.expectation.task)
    others = (one for one in meaning.mentions if one.slot not in flows.sensitive)
    taken = {one[2:4] for one in others if not (is_near and one.kind == "refused")}
    formed = (slot for slot in flows.sensitive if flows.slots[slot].kind != "text")
    possible = [one for slot in formed for one in parser.written_value(slot, text, conversation)]
    found = [one for one in (*meaning.mentions, *possible) if one.slot in flows.sensitive and one[2:4] not in taken]
    shown, position = "", 0
    for mention in sorted(found, key=lambda one: one.start):
        if mention.start >= position:
            shown += text[position : mention.start] + HIDDEN
        position = max(position, mention.end)
    return shown + text[position:]


def hidden_mentions(mentions: Sequence[Mention], sensitive: frozenset[str]) -> list[Mention]:
    return [one._replace(value=HIDDEN) if one.slot in sensitive else one for one in mentions]


def without(secrets: Iterable[object], text: str) -> str:
    for secret in sorted(map(str, secrets), key=len, reverse=True):
        text = text.replace(secret, HIDDEN)
    return text


def data_without(secrets: Collection[object], data: Any) -> Any:
    """`without`, for every text and number in nested lists and mappings."""
    if isinstance(data, Mapping):
        return {key: data_without(secrets, value) for key, value in data.items()}
    if isinstance(data, (list, tuple)):
        return [data_without(secrets, item) for item in data]
    if isinstance(data, str):
        return without(secrets, data)
    return HIDDEN if str(data) in map(str, secrets) else data
