"""Real servers on loopback, for these tests and for the benchmarks of faults."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import psutil
from servers import eventually, free_port, listens, program

ROOT = Path(__file__).parents[2]
TOKEN = "a-token-for-the-backend"
BACKEND = {"Authorization": f"Bearer {TOKEN}"}


class Server:
    """A process that listens on a port. What it prints goes to `log`."""

    def __init__(self, command, port, folder, **environment):
        self._command = [str(word) for word in command]
        self._environment = {**os.environ, "TMPDIR": str(folder), **environment}
        self._folder = folder
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self.log = folder / f"{port}.log"

    def launch(self):
        with self.log.open("a") as log:
            self.process = psutil.Popen(
                self._command, cwd=self._folder, env=self._environment, stdout=log, stderr=subprocess.STDOUT
            )

    def start(self):
        self.launch()
        eventually(lambda: self.process.poll() is not None or listens(self.port), 180)
        assert self.process.poll() is None, self.log.read_text()

    def stop(self):
        """The exit status after SIGTERM."""
        if self.process.poll() is None:
            self.process.terminate()
        return self.process.wait(60)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()


def redis_server(folder, *, durable=True):
    """If `durable`, it writes each change to its file before it answers, so that it can be killed."""
    port = free_port()
    options = ["--bind", "127.0.0.1", "--port", port, "--save", ""]
    options += ["--appendonly", "yes", "--appendfsync", "always"] if durable else []
    server = Server([program("redis-server", "redis-server"), *options], port, folder)
    server.url = f"redis://127.0.0.1:{port}"
    return server


def bot_server(bot, folder, *options, token=TOKEN):
    port = free_port()
    command = [sys.executable, "-m", "dialog_runtime", "serve", bot, "--port", port, *options]
    return Server(command, port, folder, DIALOG_RUNTIME_TOKEN=token, DIALOG_RUNTIME_SESSIONS="")


@contextmanager
def stopped(server):
    server.stop()
    try:
        yield
    finally:
        server.start()
