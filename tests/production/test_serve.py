"""The `serve` command, in real processes."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from production.processes import BACKEND, bot_server
from production.talk import BOOK, CONFIRM, FIND, PHONE, PHONE_BY_HOOK, bookings, phone_says
from servers import eventually, listens


def say(server, text, **fields):
    response = httpx.post(f"{server.url}/v1/turns", json={"text": text, **fields}, headers=BACKEND, timeout=60)
    return response.raise_for_status().json()["text"]


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        (["--host", "0.0.0.0"], "DIALOG_RUNTIME_TOKEN"),
        (["--workers", "2"], "--sessions"),
        (["--public"], "DIALOG_RUNTIME_TOKEN"),
        (["--sessions", "mongodb://user:secret@localhost"], "redis://"),
        (["--port", "70000"], "65535"),
    ],
)
def test_an_unsafe_server_never_starts(cli, trained_diner, monkeypatch, options, advice):
    monkeypatch.delenv("DIALOG_RUNTIME_TOKEN", raising=False)
    monkeypatch.setattr("uvicorn.run", lambda *_, **__: pytest.fail("It started."))
    status, _, error = cli("serve", trained_diner, *options)
    assert (status, advice in error, "secret" in error) == (1, True, False)


def test_it_reloads_by_itself_and_finishes_a_turn_before_it_exits(folder, write_files, tmp_path):
    hooks = """
        import pathlib, time

        def phone(call):
            pathlib.Path("entered").touch()
            while not pathlib.Path("go").exists():
                time.sleep(0.01)
            return "Finished."
    """
    bot = folder(phone_says("Ring us."))
    with bot_server(bot, tmp_path, token="") as server, ThreadPoolExecutor() as pool:
        assert [one.laddr.ip for one in server.process.net_connections() if one.status == "LISTEN"] == ["127.0.0.1"]
        write_files(bot, {**PHONE_BY_HOOK, "hooks.py": hooks})
        eventually(lambda: "Reloaded" in server.log.read_text())
        body = {"sender": "quillfeather", "message": PHONE}
        reply = pool.submit(httpx.post, f"{server.url}/webhooks/rest/webhook", json=body, timeout=60)
        eventually((tmp_path / "entered").exists)
        server.process.terminate()
        eventually(lambda: not listens(server.port))
        (tmp_path / "go").touch()
        assert (reply.result().json()[0]["text"], server.process.wait(60)) == ("Finished.", 0)
    assert not any(word in server.log.read_text() for word in ("quillfeather", "phone number", "Traceback"))


def test_a_worker_killed_between_the_commit_and_the_save_books_once(folder, redis, tmp_path):
    hooks = """
        import os, pathlib, signal
        from dialog_runtime.sessions.redis import RedisStore

        async def write(store, name, stored, idle_s, write=RedisStore._awrite):
            if "Booked." in stored and not pathlib.Path("killed").exists():
                pathlib.Path("killed").touch()
                os.kill(os.getpid(), signal.SIGKILL)
            return await write(store, name, stored, idle_s)

        RedisStore._awrite = write
    """
    bot = folder({"hooks.py": hooks}, lease_s=1)
    with bot_server(bot, tmp_path, "--workers", 2, "--sessions", redis.url) as server:
        say(server, FIND, session="a")
        assert say(server, BOOK, session="a") == CONFIRM
        with pytest.raises(httpx.TransportError):
            say(server, "yes", session="a", message_id="3")
        assert bookings(bot) == [("Lotus", 4)]
        assert say(server, "yes", session="a", message_id="3") == "Booked."
        assert bookings(bot) == [("Lotus", 4)]
        metrics = httpx.get(f"{server.url}/metrics", headers=BACKEND).text
        assert 'dialog_turns_total{category="book_table",strategy="confirm"} 1.0' in metrics
        assert server.stop() == 0
    assert "Traceback" not in server.log.read_text()


def test_sigterm_ends_the_server_whatever_a_hook_does(folder, tmp_path):
    hooks = """
        import pathlib, threading, time
        from dialog_runtime.server import running

        running.SHUTDOWN_S = 3

        async def phone(call):
            threading.Thread(target=time.sleep, args=[600]).start()
            pathlib.Path("entered").touch()
            time.sleep(600)
    """
    with bot_server(folder({**PHONE_BY_HOOK, "hooks.py": hooks}), tmp_path) as server, ThreadPoolExecutor() as pool:
        pool.submit(say, server, PHONE)
        eventually((tmp_path / "entered").exists)
        assert server.stop() == 0
