"""Build cambridge.db from the MultiWOZ tables (Budzianowski et al. 2018, MIT licence).

python examples/cambridge/database.py DATA OUT    # reads DATA/db/*.json, writes OUT/cambridge.db
"""

import argparse
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from dialog_runtime.files import open_text, write_atomically

_CONTACT = ("address", "postcode", "phone")
TABLES = {
    "restaurant": ("name", "area", "food", "pricerange", *_CONTACT),
    "hotel": ("name", "area", "type", "pricerange", "stars", "internet", "parking", *_CONTACT),
    "attraction": ("name", "area", "type", "entrance_fee", "openhours", *_CONTACT),
    "train": ("trainid", "departure", "destination", "day", "leaveat", "arriveby", "duration", "price"),
}
_CORRECTIONS = {
    "?": None,
    "mutliple sports": "multiple sports",
    "swimmingpool": "swimming pool",
    "concerthall": "concert hall",
    "pizza express Fen Ditton": "pizza express fen ditton",
}


def build_database(data: Path, path: Path) -> None:
    """Write the tables of the MultiWOZ folder `data` to an SQLite file. What is not known is NULL."""
    with closing(sqlite3.connect(":memory:")) as database:
        for table, columns in TABLES.items():
            with open_text(data / "db" / f"{table}.json") as file:
                rows = [_row(record, columns) for record in json.load(file)]
            declared = ", ".join(f"{column} {'INTEGER' if column == 'stars' else 'TEXT'}" for column in columns)
            database.execute(f"CREATE TABLE {table} ({declared})")
            database.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})", rows)
        database.execute("CREATE INDEX journey ON train (departure, destination, day, leaveat)")
        database.commit()
        write_atomically(path, database.serialize())


def _row(record: dict[str, Any], columns: tuple[str, ...]) -> list[str | None]:
    fields = {key.lower().replace(" ", "_"): value for key, value in record.items()}
    cells = [fields.get(column, "?") for column in columns]
    return [_CORRECTIONS.get(cell, cell) for cell in cells]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Build cambridge.db from the MultiWOZ tables.")
    parser.add_argument("data", type=Path, help="a MultiWOZ folder that holds db/")
    parser.add_argument("out", type=Path, help="the bot folder")
    arguments = parser.parse_args()
    build_database(arguments.data, arguments.out / "cambridge.db")
