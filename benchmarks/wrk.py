"""A bounded load of JSON posts, from wrk."""

import json
import re
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

_OPEN_SESSIONS = 32
_SCRIPT = """
local requests, sent = {}, 0
function init()
    wrk.headers["Content-Type"] = "application/json"
    for body in io.lines("bodies.jsonl") do requests[#requests + 1] = wrk.format("POST", nil, nil, body) end
end
function request()
    sent = sent + 1
    return requests[sent % #requests + 1]
end
"""


def interleaved(conversations: Iterable[Sequence[str]]) -> Iterator[tuple[int, str]]:
    """Each turn with its conversation's number, as if some conversations were going on at once."""
    turns = sorted(
        (number // _OPEN_SESSIONS, position, number, text)
        for number, conversation in enumerate(conversations)
        for position, text in enumerate(conversation)
    )
    return ((number, text) for _, _, number, text in turns)


def requests_per_second(url: str, bodies: Iterable[object], *, seconds: int, connections: int) -> float:
    """Posts the bodies round and round. Raises RuntimeError unless every request succeeds."""
    with tempfile.TemporaryDirectory() as folder:
        lines = (json.dumps(body, ensure_ascii=False) + "\n" for body in bodies)
        Path(folder, "bodies.jsonl").write_text("".join(lines), encoding="utf-8")
        Path(folder, "post.lua").write_text(_SCRIPT)
        command = ["wrk", "-t1", f"-c{connections}", f"-d{seconds}", "-s", "post.lua", url]
        report = subprocess.check_output(command, cwd=folder, text=True)
    if "Non-2xx" in report or "Socket errors" in report:
        raise RuntimeError(report)
    return float(re.findall(r"Requests/sec:\s*(\S+)", report)[0])
