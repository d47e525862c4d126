"""New bot folders, and the bot that `init` starts with."""

import os
from collections.abc import Mapping
from pathlib import Path

from dialog_runtime.config.folder import SETTINGS_FILE, STRATEGIES
from dialog_runtime.config.schema import SETTINGS_LINK, STRATEGY_LINK, write_schemas
from dialog_runtime.errors import InputError
from dialog_runtime.system.writing import changing_files

STARTER = {
    SETTINGS_FILE: """\
language: en
include: [greet, thanks, goodbye, cancel]   # Stock strategies.

# Any SQLAlchemy URL. Paths are relative to this file, and ${VAR} reads the environment:
# database: sqlite:///shop.db

# Values to listen for, which strategies can need, print and query with.
slots:
  order:
    pattern: '\\b[A-Z]-\\d{4}\\b'
    ask: What is the order's number? It looks like A-1234.

# The answer to a turn that was not understood.
fallback:
  template: Sorry, I didn't follow that. I can track an order, or tell you our opening hours.
""",
    f"{STRATEGIES}/opening_hours.yaml": """\
# One file for each kind of turn. After changing `examples`, run `dialog-runtime train` again.
category: opening_hours
examples:
  - when are you open
  - what are your opening hours
  - what time do you close
  - are you open on Sunday
  - how late can I come by today
  - when does the shop open in the morning
template: We are open from 9:00 to 17:30, Monday to Saturday.
""",
    f"{STRATEGIES}/track_order.yaml": """\
category: track_order
examples:
  - where is my order
  - my parcel has not arrived
  - can you track my delivery
  - has my order been shipped yet
  - what is the status of order A-1234
  - I am still waiting for my package
need: [order]        # Asks for whatever is missing, then goes on.
hook: track_order    # A function in hooks.py.
template: "Order {{ order }} is {{ status }}."
clear: [order]       # So that the next request may be about another order.
""",
    "hooks.py": '''\
from dialog_runtime import HookCall

ORDERS = {"A-1234": "on its way"}


def track_order(call: HookCall) -> dict[str, str] | str:
    """Ask your own backend here. A dict fills the strategy's template, and a text is said as it is."""
    status = ORDERS.get(str(call.slots["order"]).upper())
    return {"status": status} if status else "I can't find an order with that number."
''',
    "tests/track_order.yaml": """\
# `dialog-runtime test` replays this conversation.
turns:
  - user: where is my order
    asked: order
  - user: A-1234
    bot: Order A-1234 is on its way.
""",
}


def write_new_bot(bot: Path, files: Mapping[str, str]) -> None:
    """Write files by their relative names, with links to the schemas. Raises `InputError` sooner than replace one."""
    for name in [*files, STRATEGIES]:
        if os.path.lexists(bot / name):
            raise InputError(f"{bot / name} exists already. Name a new folder.")
    with changing_files() as changes:
        for name, text in files.items():
            is_strategy = name.startswith(f"{STRATEGIES}/")
            link = SETTINGS_LINK if name == SETTINGS_FILE else STRATEGY_LINK if is_strategy else ""
            changes.write(bot / name, f"{link}\n{text}".lstrip("\n").encode())
        write_schemas(bot, changes)
