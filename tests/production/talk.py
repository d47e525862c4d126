"""What the tests say to the restaurant bot."""

import sqlite3
from contextlib import closing

FIND = "any thai places in the north"
FOUND = "Lotus serves thai food in the north."
SLOTS = {"food": "thai", "area": "north"}
BOOK = "can you reserve a table for 4 tomorrow at 7pm"
CONFIRM = "Book Lotus for 4 at 19:00?"
PHONE = "what is their phone number"
NONSENSE = "zxqv plorf wibble grunk"

PHONE_BY_HOOK = {"strategies/ask_phone.yaml": "{category: ask_phone, hook: phone}"}


def phone_says(template):
    return {"strategies/ask_phone.yaml": f"category: ask_phone\ntemplate: {template}"}


def bookings(bot_folder):
    with closing(sqlite3.connect(bot_folder / "restaurants.db")) as database:
        return database.execute("SELECT restaurant, people FROM bookings").fetchall()
