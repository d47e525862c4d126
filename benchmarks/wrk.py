"""A bounded load of JSON posts, from wrk."""

import json
import re
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path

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


def turn_bodies(
    conversations: Sequence[Sequence[str]], *, text_key: str = "text", session_key: str = "session"
) -> list[dict[str, str]]:
    """The turns in the order in which they would come if the same number of conversations were always going on."""
    repeated = list(enumerate([*conversations] * 3))  # So that little is lost where the shortest lane ends.
    lanes = (repeated[first::_OPEN_SESSIONS] for first in range(_OPEN_SESSIONS))
    queues = ([(number, text) for number, turns in lane for text in turns] for lane in lanes)
    in_order = (turn for together in zip(*queues, strict=False) for turn in together)
    return [{text_key: text, session_key: f"{_LAP}-{number}"} for number, text in in_order]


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
