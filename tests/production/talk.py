"""What the tests say to the restaurant bot."""

import sqlite3
import threading
from contextlib import closing

from starlette.testclient import TestClient

from dialog_runtime import HookResult

ELSEWHERE = "192.0.2.1"  # Only ever written into a request's scope or headers.

FIND = "any thai places in the north"
FOUND = "Lotus serves thai food in the north."
SLOTS = {"food": "thai", "area": "north"}
BOOK = "can you reserve a table for 4 tomorrow at 7pm"
CONFIRM = "Book Lotus for 4 at 19:00?"
PHONE = "what is their phone number"
NONSENSE = "zxqv plorf wibble grunk"

PHONE_BY_HOOK = {"strategies/ask_phone.yaml": "{category: ask_phone, hook: phone}"}
PHONE_AFTER_PIN = {
    "strategies/ask_phone.yaml": """
        category: ask_phone
        steps:
          - need: [pin]
          - {template: "Your PIN is {{ pin }}.", data: {balance: classified}}
          - template: Ring us.
    """
}
PIN_SLOT = '  pin: {type: digits, length: 4, sensitive: true, ask: "Your PIN?"}\n'


def client(app, *, address="127.0.0.1", headers=None):
    """Calls an app in this process, with no socket."""
    return TestClient(app, base_url="http://localhost", client=(address, 50000), headers=headers)


def phone_says(template):
    return {"strategies/ask_phone.yaml": f"category: ask_phone\ntemplate: {template}"}


def bookings(bot_folder):
    with closing(sqlite3.connect(bot_folder / "restaurants.db")) as database:
        return database.execute("SELECT restaurant, people FROM bookings").fetchall()


class Turnstile:
    """A hook that stays inside its turn until it is let go."""

    def __init__(self):
        self.entered, self.go = threading.Event(), threading.Event()

    def __call__(self, call):
        self.entered.set()
        assert self.go.wait(30)
        return HookResult(text="Done.", slots={"people": 9})
