"""Adding to, taking from and replacing the values of a `many` slot."""

from collections.abc import Sequence
from typing import Any

from dialog_runtime.config.slot_spec import DONT_CARE
from dialog_runtime.dialogue.commands import RuleOut, SetValue
from dialog_runtime.understanding.message import Message
from dialog_runtime.understanding.slots.mentions import Mention

MAX_ITEMS = 100

_VERB_REACH_CHARS = 60


def edit(message: Message, slot: str, mentions: Sequence[Mention], *, is_new_task: bool) -> list[SetValue | RuleOut]:
    if mentions[-1].kind == "any":
        return [SetValue(slot, DONT_CARE)]
    items = items_so_far(message, slot, is_new_task=is_new_task)
    unwanted = [one.value for one in mentions if is_removed(message, one)]
    wanted = [one.value for one in mentions if one.kind == "value" and one.value not in unwanted]
    if is_swap(message, mentions) and mentions[0].value in items:
        unwanted.append(wanted.pop(0))
    if not unwanted and replaces(message):
        items = []
    if not (wanted or items):
        return [RuleOut(slot, value) for value in unwanted]
    kept = [item for item in dict.fromkeys([*items, *wanted]) if item not in unwanted]
    return [SetValue(slot, kept[:MAX_ITEMS] or None)]


def items_so_far(message: Message, slot: str, *, is_new_task: bool) -> list[Any]:
    items = message.conversation.expectation.state.slots.get(slot)
    language = message.language
    starts_afresh = is_new_task and not any(
        map(message.has, (language.addition, language.removal, language.correction))
    )
    return list(items) if isinstance(items, list) and not starts_afresh else []


def is_removed(message: Message, mention: Mention) -> bool:
    """Whether the message takes an item off: by "no olives", or by a verb such as "remove" with no "add" after it."""
    if mention.kind == "negated":
        return True
    start, language = max(0, mention.start - _VERB_REACH_CHARS), message.language
    verbs = list(language.removal.compiled.finditer(message.text, start, mention.start))
    if verbs and not language.removal_end.compiled.search(message.text, verbs[-1].end(), mention.start):
        return True
    return bool(language.removal_after.compiled.match(message.text, mention.end))


def is_swap(message: Message, mentions: Sequence[Mention]) -> bool:
    """Whether the message puts one item in another's place: "change the ham to olives"."""
    if len(mentions) < 2 or any(one.kind != "value" for one in mentions):
        return False
    return bool(message.language.swap.compiled.search(message.text, 0, mentions[1].start))


def replaces(message: Message) -> bool:
    """Whether the message replaces the whole list: "make it olives", "just olives", "no, olives"."""
    language = message.language
    opens_with_no = language.no.opening.compiled.match(message.text)
    return bool(opens_with_no or message.has(language.replacement)) and not message.has(language.addition)
