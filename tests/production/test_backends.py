"""The examples in examples/backends, run as their own first lines say."""

import os
import signal
import subprocess
import sys

import httpx
import psutil
import pytest
from production.processes import BACKEND, ROOT, TOKEN, Server, bot_server
from production.talk import BOOK, CONFIRM, FIND, FOUND, PHONE_BY_HOOK, bookings
from servers import eventually, free_port, program

EXAMPLES = ROOT / "examples" / "backends"


def books_by_cookie(server):
    with httpx.Client(base_url=server.url, timeout=60) as http:
        texts = [http.post("/chat", json={"text": text}).json()["text"] for text in (FIND, BOOK)]
        assert httpx.post(f"{server.url}/chat", json={"text": "yes"}).json()["text"] != "Booked."
        assert http.post("/chat", json={"text": "x" * 20_000}).status_code == 422
        return [*texts, http.post("/chat", json={"text": "yes"}).json()["text"]] == [FOUND, CONFIRM, "Booked."]


def say(http, text, session="a"):
    return http.post("/v1/turns", json={"text": text, "session": session}).raise_for_status().json()["text"]


def test_fastapi(folder, tmp_path):
    port = free_port()
    command = [sys.executable, "-m", "uvicorn", "--app-dir", EXAMPLES, "--port", port, "fastapi_app:app"]
    command += ["--workers", 2]
    with Server(command, port, tmp_path, BOT=str(folder()), DIALOG_RUNTIME_TOKEN=TOKEN) as server:
        assert books_by_cookie(server)
        with httpx.Client(base_url=f"{server.url}/bot", headers=BACKEND) as http:
            assert say(http, FIND) == FOUND


def test_flask_under_gunicorn_preload(folder, tmp_path):
    port = free_port()
    options = ["--preload", "--workers", 2, "--pythonpath", EXAMPLES, "--bind", f"127.0.0.1:{port}"]
    environment = {
        "BOT": str(folder()),
        "SESSIONS": "sqlite:///sessions.db",
        "SECRET_KEY": TOKEN,
        "HOME": str(tmp_path),
    }
    with Server([sys.executable, "-m", "gunicorn", *options, "flask_app:app"], port, tmp_path, **environment) as server:
        assert books_by_cookie(server)
        assert server.stop() == 0
    assert "ERROR" not in server.log.read_text()


def test_a_backend_that_keeps_the_session(folder, tmp_path):
    command = [sys.executable, EXAMPLES / "own_session.py", folder(), tmp_path / "alice.json"]
    assert [subprocess.check_output([*command, text], text=True).strip() for text in (FIND, BOOK)] == [FOUND, CONFIRM]


def test_two_replicas_behind_nginx(folder, redis, tmp_path):
    bot, port = folder(), free_port()
    first, second = (bot_server(bot, tmp_path, "--sessions", redis.url, "--chat") for _ in range(2))
    settings = (EXAMPLES / "nginx.conf").read_text()
    for written, free in ((8001, first.port), (8002, second.port), (8080, port)):
        settings = settings.replace(f":{written};", f":{free};")
    (tmp_path / "nginx.conf").write_text(settings)
    command = [program("nginx", "nginx-light"), "-p", tmp_path, "-e", "stderr", "-c", tmp_path / "nginx.conf"]
    with first, second, Server(command, port, tmp_path) as nginx, httpx.Client(base_url=nginx.url) as http:
        grant = http.post("/v1/sessions", json={"session": "a"}, headers=BACKEND).json()
        http.headers["Authorization"] = f"Bearer {grant['token']}"
        assert [say(http, FIND), say(http, BOOK)] == [FOUND, CONFIRM]
        for replica in (first, second):
            assert "dialog_turns_total{" in httpx.get(f"{replica.url}/metrics", headers=BACKEND).text
        assert http.get("/chat/widget.js").is_success
        visitor = {"Authorization": f"Bearer {http.post('/chat/sessions').json()['token']}"}
        for text in (FIND, BOOK):
            shown = http.post("/chat/turns", json={"text": text, "message_id": text}, headers=visitor).json()
        assert [message["text"] for message in shown["messages"]] == [FIND, FOUND, BOOK, CONFIRM]
        second.kill()
        assert say(http, "yes") == "Booked."
    assert bookings(bot) == [("Lotus", 4)]


@pytest.mark.skipif("RAY_PYTHON" not in os.environ, reason="Opt in: set RAY_PYTHON to a Python that has ray[serve].")
def test_two_ray_serve_replicas(folder, redis, tmp_path):
    if any(status.isup for name, status in psutil.net_if_stats().items() if name != "lo"):
        pytest.skip("Ray's replicas listen on all interfaces. Use: unshare -rn sh -c 'ip link set lo up; pytest ...'")
    # Even with usage statistics off, Ray asks the clouds' metadata services where it runs, unless this file says.
    (tmp_path / "ray_bootstrap_config.yaml").write_text("provider: {type: local}")
    bot, port = (
        folder({**PHONE_BY_HOOK, "hooks.py": "import os\ndef phone(call): return str(os.getpid())"}),
        free_port(),
    )
    command = [os.environ["RAY_PYTHON"], EXAMPLES / "ray_serve.py", bot, redis.url, port]
    environment = {"HOME": str(tmp_path), "PYTHONPATH": str(ROOT), "DIALOG_RUNTIME_TOKEN": TOKEN, "TMPDIR": "/tmp"}
    with Server(command, port, tmp_path, **environment) as ray, httpx.Client(base_url=ray.url, headers=BACKEND) as http:
        eventually(lambda: http.get("/ready", timeout=60).is_success, 180)
        assert say(http, FIND) == FOUND
        replicas = set()
        eventually(lambda: replicas.add(say(http, "phone please")) or len(replicas) == 2)
        assert [say(http, BOOK), say(http, "yes")] == [CONFIRM, "Booked."]
        processes = ray.process.children(recursive=True)
        ray.process.send_signal(signal.SIGINT)
        assert psutil.wait_procs([ray.process, *processes], 60)[1] == []
    assert bookings(bot) == [("Lotus", 4)]


@pytest.mark.parametrize(
    ("sessions", "database", "advice"),
    [("memory://", "restaurants.db", "shared store"), ("sqlite:///sessions.db", "script.sql", "a database of its own")],
)
def test_workers_that_would_split_the_state_are_refused(folder, tmp_path, cli, sessions, database, advice, monkeypatch):
    bot, port = folder({"script.sql": "CREATE TABLE restaurants (food TEXT)"}), free_port()
    (bot / "bot.yaml").write_text((bot / "bot.yaml").read_text().replace("restaurants.db", database))
    command = [
        sys.executable,
        "-m",
        "uvicorn",
        "--workers",
        2,
        "--app-dir",
        EXAMPLES,
        "--port",
        port,
        "fastapi_app:app",
    ]
    server = Server(command, port, tmp_path, BOT=str(bot), SESSIONS=sessions)
    server.launch()
    try:
        eventually(lambda: advice in server.log.read_text())
    finally:
        server.stop()
    assert "startup complete" not in server.log.read_text()
    monkeypatch.chdir(tmp_path)
    assert advice in cli("serve", bot, "--workers", 2, "--sessions", sessions).err
