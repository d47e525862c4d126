"""One feature of one bot, timed through each interface."""

import asyncio
import statistics
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, partial
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from production.processes import Server, bot_server
from servers import free_port

from benchmarks.speed.commands import dialog_runtime
from benchmarks.speed.corpora import Turns, write_jsonl
from benchmarks.timing import microseconds
from benchmarks.wrk import interleaved, requests_per_second
from dialog_runtime import Bot, Message
from dialog_runtime.chatlog import ASSISTANT, USER
from dialog_runtime.sessions.urls import MEMORY
from dialog_runtime.understanding.slots.mentions import Context

Feature = Literal["category", "batch", "act", "slots", "reply"]
"""But for `batch`, these are fields of `predict`."""

_BATCH_OVER_HTTP = 100
_PREDICTED_TURNS = 8000
_CONNECTIONS = 16
_session_numbers = count()


class Served(NamedTuple):
    share_of_echo: float
    resident_mib: float


@dataclass(frozen=True)
class Subject:
    feature: Feature
    folder: Path
    conversations: Turns
    store: str = MEMORY
    answered_by: str | None = None
    """Only the turns that this kind of strategy answered count, since it could not answer the others."""

    @cached_property
    def texts(self) -> list[str]:
        return [text for turns in self.conversations for text in turns]

    @cached_property
    def bot(self) -> Bot:
        return Bot.load(self.folder, sessions=self.store)

    def library(self) -> np.ndarray:
        """The microseconds of each turn."""
        bot = self.bot
        if self.feature == "category":
            return microseconds(lambda text: bot.classify([text]), self.texts)
        if self.feature == "batch":
            return microseconds(bot.classify, [self.texts] * 3) / len(self.texts)
        if self.feature == "act":
            return microseconds(lambda pair: bot.act(*pair), list(self._with_history()))
        if self.feature == "slots":
            return microseconds(partial(bot.components.slot_reader.read, context=Context(datetime.now)), self.texts)
        times = []
        for session, text in self._in_sessions():
            started = time.perf_counter_ns()
            reply = bot.respond(text, session=session)
            if self.answered_by in (None, reply.strategy):
                times.append(time.perf_counter_ns() - started)
        return np.array(times) / 1000

    def awaited(self) -> np.ndarray:
        async def converse() -> np.ndarray:
            times = []
            for session, text in self._in_sessions():
                started = time.perf_counter_ns()
                reply = await self.bot.arespond(text, session=session)
                if self.answered_by in (None, reply.strategy):
                    times.append(time.perf_counter_ns() - started)
            return np.array(times) / 1000

        return asyncio.run(converse())

    def predicted(self) -> float:
        """The mean microseconds of a turn on the command line, reading and writing included, starting left out."""
        logs = [[Message(role, text) for text in turns for role in (USER, ASSISTANT)] for turns in self.conversations]
        copies = max(1, min(_PREDICTED_TURNS // len(self.texts), 10**6 // sum(map(len, self.texts))))
        files = write_jsonl(self.folder / "all.jsonl", logs * copies), write_jsonl(self.folder / "one.jsonl", logs[:1])
        whole, start = (
            min(dialog_runtime("predict", self.folder, file, "--field", self.feature).seconds for _ in range(2))
            for file in files
        )
        lines = len(self.texts) * copies * (2 if self.feature == "act" else 1)
        return (whole - start) / lines * 1e6

    def served(self, echo: Server) -> Served:
        """Requests a second on one worker, as a share of the echo's for the same bodies."""
        path, bodies = self._requests()
        rate = partial(requests_per_second, bodies=bodies, seconds=1, connections=_CONNECTIONS)
        with bot_server(self.folder, self.folder.parent, "--sessions", self.store, token="") as server:
            rate(server.url + path)
            share = statistics.median(rate(server.url + path) / rate(echo.url) for _ in range(3))
            return Served(share, server.process.memory_info().rss / 2**20)

    def _requests(self) -> tuple[str, list[dict]]:
        if self.feature == "reply":
            turns = interleaved(self.conversations)
            return "/v1/turns", [{"text": text, "session": f"http-{number}"} for number, text in turns]
        if self.feature == "act":
            return "/v1/acts", [
                {"text": text, "history": [{"role": role, "content": content} for role, content, _ in history]}
                for text, history in self._with_history()
            ]
        size = _BATCH_OVER_HTTP if self.feature == "batch" else 1
        return "/v1/classify", [{"texts": self.texts[at : at + size]} for at in range(0, len(self.texts) - size, size)]

    def _in_sessions(self) -> Iterator[tuple[str, str]]:
        for turns in self.conversations:
            session = str(next(_session_numbers))
            yield from ((session, text) for text in turns)

    def _with_history(self) -> Iterator[tuple[str, list[Message]]]:
        for turns in self.conversations:
            messages = [Message((USER, ASSISTANT)[index % 2], text) for index, text in enumerate(turns)]
            yield from ((text, messages[max(0, index - 4) : index]) for index, text in enumerate(turns))


def echo_server(scratch: Path) -> Server:
    port = free_port()
    command = [sys.executable, "-m", "uvicorn", "--app-dir", Path(__file__).parent, "echo:app", "--port", port]
    return Server([*command, "--no-access-log", "--no-proxy-headers", "--no-server-header"], port, scratch)
