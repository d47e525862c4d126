"""What a button sends in Rasa: `/intent{"entity": "value"}` or `/SetSlots(slot=value)`."""

import re
from typing import Any, NamedTuple

from dialog_runtime.tools.rasa.domain import Domain
from dialog_runtime.understanding.payloads import split

_SET_SLOTS = re.compile(r"/SetSlots\((.*)\)")


class Payload(NamedTuple):
    intent: str | None
    slots: dict[str, Any]
    """By their names in Rasa. An entity that fills none keeps its own name."""


def read_payload(text: str, domain: Domain, asked: str | None = None) -> Payload | None:
    """None for plain text. An entity goes to the `asked` slot if it can."""
    if match := _SET_SLOTS.match(text.strip()):
        pairs = (pair.partition("=") for pair in match[1].split(","))
        return Payload(None, {name.strip(): value.strip() for name, _, value in pairs})
    # A response doubles its braces, since single ones hold a slot.
    if not (parts := split(text.replace("{{", "{").replace("}}", "}") if "{{" in text else text)):
        return None
    own = domain.slots[asked].entities if asked else []
    return Payload(
        parts[0], {asked if asked and key in own else domain.slot_of(key) or key: one for key, one in parts[1].items()}
    )
