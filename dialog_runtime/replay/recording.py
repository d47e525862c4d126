"""Saves a chat as a test."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

import yaml

from dialog_runtime.config.slot_spec import SlotValue
from dialog_runtime.replay.player import written
from dialog_runtime.reply import Reply
from dialog_runtime.system.writing import write_atomically


def save_conversation(path: Path, turns: Sequence[tuple[str, Reply]], started: datetime) -> None:
    steps: list[dict[str, object]] = []
    before: dict[str, SlotValue] = {}
    for text, reply in turns:
        changed = {
            name: written(reply.slots.get(name))
            for name in {**before, **reply.slots}
            if reply.slots.get(name) != before.get(name)
        }
        steps.append(
            {"user": text, "bot": reply.text, "category": written(reply.category)}
            | ({"slots": changed} if changed else {})
            | ({"strategy": reply.strategy} if reply.error else {})
        )
        before = reply.slots
    script = {"now": started.isoformat(" ", "minutes"), "turns": steps}
    write_atomically(path, yaml.safe_dump(script, allow_unicode=True, sort_keys=False, width=120).encode())
