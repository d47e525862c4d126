"""A message that names its category, and perhaps values: `/order-status` or `/inform{"size": "large"}`."""

import json
import re
from collections.abc import Iterator
from typing import Any

from dialog_runtime.dialogue.commands import Agree, Refuse
from dialog_runtime.dialogue.expectation import Expectation
from dialog_runtime.dialogue.flows import Flow, Flows
from dialog_runtime.dialogue.state import Choice
from dialog_runtime.text.words import clean
from dialog_runtime.understanding.buttons import meaning_of
from dialog_runtime.understanding.message import Conversation, Meaning
from dialog_runtime.understanding.parser import Parser

_PAYLOAD = re.compile(r"/(?P<name>[^{@]+)(?:@[\d.]+)?(?P<values>\{.+\})?")


def split(text: str) -> tuple[str, dict[str, Any]] | None:
    """The name and the values. A confidence after an @, and whatever follows the values, count for nothing."""
    if not (match := _PAYLOAD.match(text.strip())):
        return None
    try:
        return match["name"].strip(), json.loads(match["values"] or "{}")
    except (ValueError, RecursionError):
        return match["name"].strip(), {}


def flow_named(name: str, flows: Flows) -> Flow | None:
    """A strategy with no category is open to users only if its name begins with a slash."""
    found = (flows.by_name.get(f"/{one}") or flows.by_category.get(one) for one in (name, _as_word(name)))
    return next(filter(None, found), None)


def read(text: str, conversation: Conversation, parser: Parser) -> Meaning | None:
    """Read a payload like the press of a button with `run` and `set`. None if it names no flow of the bot."""
    name, values = split(text) or ("", {})
    if not (flow := flow_named(name, parser.flows)):
        return None
    expectation = conversation.expectation
    slots = dict(_slots(values, expectation, parser.flows))
    if flow.name not in expectation.state.expected:
        stance = parser.stance_of(flow)
        if stance is not None and expectation.wants_yes_or_no:
            return Meaning([Agree() if stance else Refuse()], expectation.task[-1].name)
        if stance is not None and expectation.slot and parser.flows.slots[expectation.slot].takes_yes_or_no:
            slots[expectation.slot] = written(stance)
        is_answer = any(slot in one.reach for slot in slots for one in expectation.task[-1:])
        if is_answer and (expectation.slot in slots or not flow.is_wired):
            return meaning_of([Choice("", slots=slots)], text, conversation, parser)
    return meaning_of([Choice("", flow.name, slots)], text, conversation, parser)


def _slots(values: dict[str, Any], expectation: Expectation, flows: Flows) -> Iterator[tuple[str, str]]:
    """Each key is a slot's name or one that it is `called`. A payload fills no slot that words could not."""
    asked = expectation.slot
    open_slots = {name: spec for name, spec in flows.slots.items() if name == asked or not spec.only_if_asked}
    for key, value in values.items():
        named = [name for name, spec in open_slots.items() if name in (key, _as_word(key)) or key in spec.called]
        if named and value is not None and not isinstance(value, dict):
            yield asked if asked and asked in named else key if key in named else named[0], written(value)


def written(value: object) -> str:
    """A value of a payload, as a user would give it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return clean(", ".join(map(str, value)) if isinstance(value, list) else str(value))


def _as_word(name: str) -> str:
    return re.sub(r"\W|^(?=\d)", "_", name)
