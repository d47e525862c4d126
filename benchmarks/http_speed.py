"""Turns a second over HTTP on one worker, against a bare Starlette JSON echo. It needs wrk.

    PYTHONPATH=tests python benchmarks/http_speed.py BOT LOG

Both get the same bodies: the user turns of the log, each conversation in a session of its own.
"""

import argparse
import json
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

WRK_SCRIPT = """
local requests, sent = {}, 0
function init()
    for body in io.lines("bodies.jsonl") do requests[#requests + 1] = wrk.format("POST", nil, nil, body) end
end
function request()
    sent = sent + 1
    return requests[sent % #requests + 1]
end
"""


async def _echo(request: Request) -> JSONResponse:
    return JSONResponse(await request.json())


echo = Starlette(routes=[Route("/v1/turns", _echo, methods=["POST"])])


def main() -> None:
    # Here, so that the echo server, which imports this file, stays bare.
    from production.processes import TOKEN, Server, bot_server, program
    from servers import free_port

    from dialog_runtime.chatlog import exchanges
    from dialog_runtime.logs.reader import read_conversations

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", type=Path)
    parser.add_argument("log", type=Path)
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()

    def load(server: Server, seconds: int) -> tuple[float, float]:
        """Requests a second, and the server's CPU µs for each."""
        before_s = sum(server.process.cpu_times()[:2])
        options = ["-t1", "-c16", f"-d{seconds}", "-s", "post.lua", "-H", f"Authorization: Bearer {TOKEN}"]
        report = subprocess.check_output(
            [program("wrk", "wrk"), *options, f"{server.url}/v1/turns"], cwd=folder, text=True
        )
        if "Non-2xx" in report or "Socket errors" in report:
            sys.exit(report)
        count, rate = re.findall(r"(\d+) requests in.*Requests/sec:\s*(\S+)", report, re.DOTALL)[0]
        return float(rate), (sum(server.process.cpu_times()[:2]) - before_s) / int(count) * 1e6

    with tempfile.TemporaryDirectory() as name:
        folder, port = Path(name), free_port()
        bodies = [
            json.dumps({"text": exchange.turn, "session": str(number)}) + "\n"
            for number, conversation in enumerate(read_conversations(arguments.log))
            for exchange in exchanges(conversation)
        ]
        (folder / "bodies.jsonl").write_text("".join(bodies))
        (folder / "post.lua").write_text(WRK_SCRIPT)
        command = [sys.executable, "-m", "uvicorn", "--app-dir", Path(__file__).parent.resolve(), "http_speed:echo"]
        command += ["--port", port, "--no-access-log", "--no-proxy-headers", "--no-server-header"]
        with Server(command, port, folder) as bare, bot_server(arguments.bot.resolve(), folder) as served:
            load(bare, 1), load(served, 1)
            rounds = [(*load(bare, 2), *load(served, 2)) for _ in range(arguments.rounds)]
            resident = served.process.memory_info().rss / 2**20
    for echo_rate, echo_us, rate, turn_us in rounds:
        print(f"echo {echo_rate:.0f}/s at {echo_us:.0f} µs of CPU; turns {rate:.0f}/s at {turn_us:.0f} µs")
    by_rate = statistics.median(rate / echo_rate for echo_rate, _, rate, _ in rounds)
    by_cpu = statistics.median(echo_us / turn_us for _, echo_us, _, turn_us in rounds)
    print(f"Of the echo: {by_rate:.2f} by rate, {by_cpu:.2f} by CPU time. {resident:.0f} MiB resident.")


if __name__ == "__main__":
    main()
