"""A bot as it is deployed: its server on loopback, and its files on disk. It needs wrk."""

import tempfile
import time
from collections.abc import Mapping
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

import httpx
import psutil

from benchmarks.peers.rows import Http, Install
from benchmarks.peers.tasks import Dialogues
from benchmarks.wrk import requests_per_second, turn_bodies

_START_TIMEOUT_S = 300
_LOAD_S = 4
_CONNECTIONS = 4


class Api(NamedTuple):
    """Where a turn is posted, and what its two fields are called."""

    url: str
    text: str
    session: str


def measure_http(command: list[str], environment: Mapping[str, str], api: Api, dialogues: Dialogues) -> Http:
    with tempfile.TemporaryDirectory() as folder, httpx.Client(trust_env=False, timeout=_START_TIMEOUT_S) as client:
        log = Path(folder, "server.log")
        with log.open("w") as output:
            started = time.perf_counter()
            server = psutil.Popen(command, cwd=folder, env=environment, stdout=output, stderr=output)
        try:
            while not _answers(client, api):
                if server.poll() is not None or time.perf_counter() - started > _START_TIMEOUT_S:
                    raise RuntimeError(f"{' '.join(command)} gave no reply:\n{log.read_text()}")
                time.sleep(0.01)
            start_s = time.perf_counter() - started
            _load(api, dialogues, seconds=1)
            rate = _load(api, dialogues, seconds=_LOAD_S)
            return Http(rate, start_s, server.memory_info().rss / 2**20)
        finally:
            server.kill()
            server.wait()


def installed(packages: Path) -> Install:
    """Without bytecode, which one installer writes and another doesn't."""
    files = (file for file in packages.rglob("*") if file.is_file() and file.suffix != ".pyc")
    return Install(sum(file.lstat().st_size for file in files) / 1e6, len(list(distributions(path=[str(packages)]))))


def _answers(client: httpx.Client, api: Api) -> bool:
    try:
        response = client.post(api.url, json={api.text: "I need a train", api.session: "first"})
    except httpx.ConnectError:
        return False
    return '"text"' in response.raise_for_status().text


def _load(api: Api, dialogues: Dialogues, *, seconds: int) -> float:
    """Turns a second. No session gets two at once, since Rasa sleeps for a second when it finds one locked."""
    bodies = turn_bodies(dialogues.conversations, text_key=api.text, session_key=api.session)
    return requests_per_second(api.url, bodies, seconds=seconds, connections=_CONNECTIONS)
