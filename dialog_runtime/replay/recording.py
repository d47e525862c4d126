"""Saves a chat as a test."""

from collections.abc import Sequence
from datetime import datetime
from itertools import takewhile, zip_longest
from pathlib import Path

import yaml

from dialog_runtime.config.slot_spec import SlotValue
from dialog_runtime.replay.player import written
from dialog_runtime.reply import Reply
from dialog_runtime.system.writing import write_atomically


def save_conversation(path: Path, turns: Sequence[tuple[str, Reply]], started: datetime) -> None:
    write_atomically(path, script_of(turns, started).encode())


def script_of(turns: Sequence[tuple[str, Reply]], started: datetime, *, again: Sequence[Reply] = ()) -> str:
    """`again` are the replies of a second run. Of a query's or a hook's text, only what both runs said is expected."""
    steps: list[dict[str, object]] = []
    before: dict[str, SlotValue] = {}
    for (text, reply), second in zip_longest(turns, again):
        changed = {
            name: written(reply.slots.get(name))
            for name in {**before, **reply.slots}
            if reply.slots.get(name) != before.get(name)
        }
        steps.append(
            {"user": text, **_expected_text(reply, second), "category": written(reply.category)}
            | ({"slots": changed} if changed else {})
            | ({"strategy": reply.strategy} if reply.error else {})
        )
        before = reply.slots
    script = {"now": started.isoformat(" ", "minutes"), "turns": steps}
    return yaml.safe_dump(script, allow_unicode=True, sort_keys=False, width=120)


def _expected_text(reply: Reply, second: Reply | None) -> dict[str, str]:
    if not (second and second.text != reply.text and second.strategy == reply.strategy in ("database", "hook")):
        return {"bot": reply.text}
    pairs = zip(reply.text.split(" "), second.text.split(" "), strict=False)
    opening = " ".join(word for word, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    return {"strategy": reply.strategy} | ({"contains": opening} if opening else {})
