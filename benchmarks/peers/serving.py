"""One service's bot as it is deployed: its server on loopback, and its files on disk. It needs wrk."""

import subprocess
import time
from functools import partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import httpx
from production.processes import Server, bot_server
from servers import free_port

from benchmarks.peers.rasa_bot import played_by_rasa
from benchmarks.peers.rasa_peer import ENVIRONMENT, PROBE
from benchmarks.peers.run import OURS, Run
from benchmarks.services import Service
from benchmarks.speed.install import install, installed
from benchmarks.table import Cell, print_table
from benchmarks.wrk import interleaved, requests_per_second, turn_bodies

_SERVICE = "Buses_1"
_LOAD_S = 4
_CONNECTIONS = 4
_START_TIMEOUT_S = 60


def report(run: Run) -> None:
    service = next(service for service in run.models.corpora.services if service.name == _SERVICE)
    peers = {OURS: _ours} | ({"Rasa lightest": _rasa} if run.rasa else {})
    header = ["Serving", "Start to first reply, s", "Resident MiB", "HTTP turns a second", "Install, with the server"]
    print_table(header, ([name, *measure(run, service)] for name, measure in run.chosen("Serving", peers).items()))


def _ours(run: Run, service: Service) -> list[Cell]:
    server, bodies = bot_server(service.bot(), run.scratch, token=""), turn_bodies(service.script().turns)
    return [*_served(server, "/v1/turns", bodies), str(install("server", bytecode=False))]


def _rasa(run: Run, service: Service) -> list[Cell]:
    played, python, port = played_by_rasa(run, "lightest", service), run.rasa.python, free_port()
    server = Server([python, PROBE, played.project, port], port, run.scratch, **ENVIRONMENT)
    conversations = [list(turns) for _, turns in groupby(played.turns, itemgetter("sender"))]
    bodies = [{**turn, "sender": session} for session, turn in interleaved(conversations)]
    code = "import sysconfig; print(sysconfig.get_path('purelib'))"
    packages = Path(subprocess.check_output([python, "-c", code], text=True).strip())
    return [*_served(server, "/webhooks/rest/webhook", bodies), str(installed(packages, bytecode=False))]


def _served(server: Server, path: str, bodies: list[dict]) -> list[float]:
    rate = partial(requests_per_second, server.url + path, bodies, connections=_CONNECTIONS)
    with httpx.Client(trust_env=False, timeout=_START_TIMEOUT_S) as client:
        started = time.perf_counter()
        with server:
            if not client.post(server.url + path, json=bodies[0]).raise_for_status().json():
                raise RuntimeError(server.log.read_text())  # Rasa answers a failed turn with 200 and no messages.
            start_s = time.perf_counter() - started
            rate(seconds=1)
            return [start_s, server.process.memory_info().rss / 2**20, rate(seconds=_LOAD_S)]
