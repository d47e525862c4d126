"""`dialog-runtime serve` under load, beside a bare JSON echo."""

import statistics
import sys
from functools import partial
from pathlib import Path
from typing import NamedTuple

from production.processes import Server, bot_server
from servers import free_port

from benchmarks.speed.scripts import Script, Subject
from benchmarks.wrk import requests_per_second, turn_bodies

_CONNECTIONS = 16


class Served(NamedTuple):
    share_of_echo: float
    resident_mib: float
    """After the first second of load. Later it would depend on how many sessions the server had time for."""


def served(subject: Subject, echo: Server, rounds: int, scratch: Path) -> Served:
    """The median share over the bots and the rounds, and the greatest memory."""
    shares, resident_mib = [], []
    for script in subject.scripts:
        path, bodies = _requests(subject, script)
        rate = partial(requests_per_second, bodies=bodies, seconds=1, connections=_CONNECTIONS)
        with bot_server(script.folder, scratch, "--sessions", subject.store, token="") as server:
            rate(server.url + path)
            resident_mib.append(server.process.memory_info().rss / 2**20)
            shares += (rate(server.url + path) / rate(echo.url) for _ in range(max(1, rounds // len(subject.scripts))))
    return Served(statistics.median(shares), max(resident_mib))


def echo_server(scratch: Path) -> Server:
    port = free_port()
    command = [sys.executable, "-m", "uvicorn", "--app-dir", Path(__file__).parent, "echo:app", "--port", port]
    return Server([*command, "--no-access-log", "--no-proxy-headers", "--no-server-header"], port, scratch)


def _requests(subject: Subject, script: Script) -> tuple[str, list[dict]]:
    if subject.feature == "reply":
        return "/v1/turns", turn_bodies(script.turns)
    if subject.feature == "act":
        return "/v1/acts", [
            {"text": text, "history": [{"role": role, "content": content} for role, content, _ in history]}
            for text, history in script.with_history()
        ]
    return "/v1/classify", [{"texts": [text]} for text in script.texts]
