"""A bounded load of JSON posts, from wrk."""

import json
import re
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_OPEN_SESSIONS = 32
_LAP = "@the-lap@"
"""Each pass over the bodies writes a new number of the same width here, so that every conversation starts afresh."""
_SCRIPT = """
local heads, tails, sent, mark, lap = {}, {}, 0, nil, nil
function init(arguments)
    mark, lap = arguments[1], tonumber(arguments[2])
    wrk.headers["Content-Type"] = "application/json"
    for body in io.lines("bodies.jsonl") do
        local request = wrk.format("POST", nil, nil, body)
        local first, last = request:find(mark, 1, true)
        heads[#heads + 1] = first and request:sub(1, first - 1) or request
        tails[#heads] = last and request:sub(last + 1)
    end
end
function request()
    local index, number = sent % #heads + 1, lap + math.floor(sent / #heads)
    sent = sent + 1
    return tails[index] and heads[index] .. number .. tails[index] or heads[index]
end
"""
_first_laps = count(10 ** (len(_LAP) - 1), 100_000)


def interleaved(conversations: Sequence[Sequence[T]]) -> list[tuple[str, T]]:
    """Each turn with a name for its session, as if the same number of conversations were always going on."""
    repeated = list(enumerate([*conversations] * 3))  # So that little is lost where the shortest lane ends.
    lanes = (repeated[first::_OPEN_SESSIONS] for first in range(_OPEN_SESSIONS))
    queues = ([(f"{_LAP}-{number}", turn) for number, turns in lane for turn in turns] for lane in lanes)
    return [turn for together in zip(*queues, strict=False) for turn in together]


def turn_bodies(conversations: Sequence[Sequence[str]]) -> list[dict[str, str]]:
    return [{"text": text, "session": session} for session, text in interleaved(conversations)]


def requests_per_second(url: str, bodies: Iterable[object], *, seconds: int, connections: int) -> float:
    """Posts the bodies round and round. Raises RuntimeError unless every request succeeds."""
    with tempfile.TemporaryDirectory() as folder:
        lines = (json.dumps(body, ensure_ascii=False) + "\n" for body in bodies)
        Path(folder, "bodies.jsonl").write_text("".join(lines), encoding="utf-8")
        Path(folder, "post.lua").write_text(_SCRIPT)
        command = ["wrk", "-t1", f"-c{connections}", f"-d{seconds}", "-s", "post.lua", url]
        command += ["--", _LAP, str(next(_first_laps))]
        report = subprocess.check_output(command, cwd=folder, text=True)
    if "Non-2xx" in report or "Socket errors" in report:
        raise RuntimeError(report)
    return float(re.findall(r"Requests/sec:\s*(\S+)", report)[0])
