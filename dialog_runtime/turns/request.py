"""What a caller asks of a bot, once its arguments have been checked."""

from collections.abc import Mapping
from datetime import tzinfo
from typing import Any

from msgspec import Struct

from dialog_runtime.config.slot_spec import SlotValue


class Request(Struct, frozen=True):
    text: str
    session: str | None
    message_id: str | None
    context: Mapping[str, Any]
    zone: tzinfo | None
    category: str | None = None
    """The category of the text, if the caller gave one."""
    strategy: str | None = None
    """The strategy to run, if the caller starts one with no message."""
    slots: Mapping[str, SlotValue] | None = None
