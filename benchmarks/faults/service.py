"""Turns under load and faults, through real servers on loopback. It exits with 1 if anything went wrong.

python -m benchmarks.faults.service crowd
python -m benchmarks.faults.service kills --store redis
python -m benchmarks.faults.service kills --store postgres
"""

import argparse
import asyncio
import itertools
import json
import random
import shutil
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import aiohttp
import psutil
import psycopg
import yaml
from production.processes import BACKEND, Server, bot_server, redis_server
from servers import Postgres

from dialog_runtime.bundled_files import DEMO_BOT

FIND = "any thai places in the north"
MAX_ATTEMPTS = 200

# No column is unique, so that nothing but the bot stands between a retry and a second booking.
ORDERS = "CREATE TABLE orders (customer TEXT, people INTEGER)"
BOOKING = {
    "category": "book_table",
    "need": ["place", "people", "day", "time"],
    "confirm": "Book?",
    "database": {"query": "INSERT INTO orders VALUES (:context_customer, :people)", "done": "Booked."},
}


def workers_of(server: Server) -> list[psutil.Process]:
    found = []
    for child in server.process.children():
        with suppress(psutil.Error):
            found += [child] if "--multiprocessing-fork" in child.cmdline() else []
    return found


def client(server: Server) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(server.url, headers=BACKEND, connector=aiohttp.TCPConnector(limit=0))


async def attempt(http: aiohttp.ClientSession, body: dict[str, Any]) -> dict[str, Any] | None:
    """The reply, or None if the turn should be sent again."""
    with suppress(aiohttp.ClientError):
        async with http.post("/v1/turns", json=body) as response:
            if response.ok and (reply := await response.json())["strategy"] != "error":
                return dict(reply)
    await asyncio.sleep(0.5)
    return None


async def converse(http: aiohttp.ClientSession, number: int, turns: int, counts: Counter[str]) -> None:
    """Send two changes at once, again and again. The reply of the later must hold both, and nothing else."""
    chance, expected = random.Random(number), {"food": "thai", "area": "north", "name": "Lemongrass Lane"}
    message_ids = itertools.count()

    async def say(text: str) -> dict[str, Any]:
        body = {"text": text, "session": str(number), "message_id": str(next(message_ids))}
        for _ in range(MAX_ATTEMPTS):
            if reply := await attempt(http, body):
                counts["turns"] += 1
                return dict(reply["slots"])
            counts["retries"] += 1
        raise TimeoutError("The server stopped answering.")

    for text in (FIND, "book it"):
        counts["wrong slots"] += await say(text) != expected
    for _ in range(turns // 2 - 1):
        people, clock_time = chance.randint(2, 12), f"{chance.randint(13, 21)}:{chance.randrange(60):02}"
        before, expected = expected, {**expected, "people": people, "time": clock_time}
        first, second = await asyncio.gather(say(f"for {people} people"), say(f"at {clock_time}"))
        orders = [({**before, "people": people}, expected), (expected, {**before, "time": clock_time})]
        counts["wrong slots"] += (first, second) not in orders


async def crowd(folder: Path, sessions: int, turns: int) -> bool:
    counts = Counter({"turns": 0, "retries": 0, "wrong slots": 0})
    with closing(sqlite3.connect(folder / "restaurants.db")) as database:
        database.executescript(f"{(DEMO_BOT / 'restaurants.sql').read_text()}; {ORDERS}")
    bot = booking_bot(folder, str(folder / "restaurants.db"), lease_s=30)
    with redis_server(folder) as redis, bot_server(bot, folder, "--workers", 2, "--sessions", redis.url) as server:
        while server.log.read_text().count("startup complete") < 2:
            await asyncio.sleep(0.1)
        async with client(server) as http:
            await asyncio.gather(*(converse(http, number, turns, counts) for number in range(sessions)))
        cpu_s = [round(sum(worker.cpu_times()[:2])) for worker in workers_of(server)]
    print(json.dumps({"sessions": sessions, **counts, "CPU seconds of each worker": cpu_s}))
    return counts["turns"] == sessions * turns and not counts["wrong slots"]


class Customers:
    """Each books again and again, and sends a message with the same id until it gets an answer."""

    def __init__(self, http: aiohttp.ClientSession, database: str) -> None:
        self._http = http
        self._database = database
        self.leaving = False
        self.confirmed: list[tuple[str, int]] = []
        self.interrupted: set[str] = set()
        """The bookings that were in the database while their customer had got no answer."""
        self.counts = Counter({"retries": 0, "wrong replies": 0})

    async def book(self, session: int) -> None:
        for visit in itertools.takewhile(lambda _: not self.leaving, itertools.count()):
            customer, people = f"{session}-{visit}", 2 + visit % 10
            texts = [FIND, f"book a table for {people} tomorrow at 7pm", "yes"]
            replies = [await self._say(str(session), customer, text) for text in texts]
            self.counts["wrong replies"] += replies[1:] != ["Book?", "Booked."]
            self.confirmed += [(customer, people)] if replies[-1] == "Booked." else []

    async def _say(self, session: str, customer: str, text: str) -> str:
        body = {"text": text, "session": session, "message_id": f"{customer} {text}", "context": {"customer": customer}}
        for _ in range(MAX_ATTEMPTS):
            if reply := await attempt(self._http, body):
                return str(reply["text"])
            self.counts["retries"] += 1
            if text == "yes" and customer not in self.interrupted:
                await asyncio.to_thread(self._note_if_written, customer)
        raise TimeoutError("The server never came back.")

    def _note_if_written(self, customer: str) -> None:
        with suppress(psycopg.OperationalError), psycopg.connect(self._database) as connection:
            if connection.execute("SELECT 1 FROM orders WHERE customer = %s", [customer]).fetchone():
                self.interrupted.add(customer)


def booking_bot(folder: Path, database_url: str, *, lease_s: float) -> Path:
    bot = Path(shutil.copytree(DEMO_BOT, folder / "bot"))
    settings = yaml.load((bot / "bot.yaml").read_text(), yaml.BaseLoader)
    (bot / "bot.yaml").write_text(json.dumps({**settings, "database": database_url, "sessions": {"lease_s": lease_s}}))
    (bot / "strategies" / "book_table.yaml").write_text(json.dumps(BOOKING))
    for name in ("change_booking", "cancel_booking"):  # They need the demo's own table of bookings.
        (bot / "strategies" / f"{name}.yaml").unlink()
    return bot


async def do_harm(server: Server, redis: Server, postgres: Postgres, customers: Customers, rounds: int) -> Counter[str]:
    def kill_worker() -> None:
        max(workers_of(server), key=lambda worker: worker.num_fds()).kill()  # The one with most connections.

    def kill_redis() -> None:
        redis.kill()
        redis.start()

    def restart_postgres() -> None:
        postgres.restart()

    done = Counter[str]()
    for fault in [kill_worker, kill_redis, kill_worker, restart_postgres] * rounds:
        goal = len(customers.confirmed) + 150  # So that each fault meets bookings in full flow.
        async with asyncio.timeout(300):
            while len(customers.confirmed) < goal:
                await asyncio.sleep(0.01)
        await asyncio.to_thread(fault)
        done[fault.__name__] += 1
    return done


async def kills(folder: Path, store: str, rounds: int) -> bool:
    postgres = Postgres(max(Path("/usr/lib/postgresql").glob("*/bin")), folder)
    postgres.start()
    try:
        database = postgres.url.replace("+psycopg", "")
        with psycopg.connect(database) as connection:
            connection.execute(f"{(DEMO_BOT / 'restaurants.sql').read_text()}; {ORDERS}")
        redis = redis_server(folder)
        options = ["--workers", 2, "--sessions", redis.url if store == "redis" else postgres.url]
        with redis, bot_server(booking_bot(folder, postgres.url, lease_s=2), folder, *options) as server:
            async with client(server) as http:
                customers = Customers(http, database)
                talking = asyncio.gather(*map(customers.book, range(40)))
                faults = await do_harm(server, redis, postgres, customers, rounds)
                customers.leaving = True
                await talking
        with psycopg.connect(database) as connection:
            written = Counter(connection.execute("SELECT customer, people FROM orders"))
    finally:
        postgres.stop()
    wrong = {
        "doubled": sum(count > 1 for count in written.values()),
        "confirmed but lost": len(set(customers.confirmed) - set(written)),
        "written but never confirmed": len(set(written) - set(customers.confirmed)),
    }
    bookings = {"confirmed": len(customers.confirmed), "cut off after the commit": len(customers.interrupted)}
    print(json.dumps({"store": store, **faults, **bookings, **customers.counts, **wrong}))
    return not (any(wrong.values()) or customers.counts["wrong replies"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", choices=["crowd", "kills"])
    parser.add_argument("--sessions", type=int, default=1000, help="in the crowd")
    parser.add_argument("--turns", type=int, default=100, help="of each session in the crowd; an even number")
    parser.add_argument("--store", choices=["redis", "postgres"], default="redis", help="for kills")
    parser.add_argument("--rounds", type=int, default=5, help="of four faults each")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if arguments.trial == "crowd":
            return not asyncio.run(crowd(Path(folder), arguments.sessions, arguments.turns))
        return not asyncio.run(kills(Path(folder), arguments.store, arguments.rounds))


if __name__ == "__main__":
    sys.exit(main())
