"""Real servers on loopback, for these tests and for the benchmarks of faults."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from servers import free_port, unavailable

ROOT = Path(__file__).parents[2]
TOKEN = "a-token-for-the-backend"
BACKEND = {"Authorization": f"Bearer {TOKEN}"}


def program(name, package):
    path = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    return path or unavailable(f"{name} is not installed. On Debian: apt-get install {package}")


def eventually(condition, timeout_s=60):
    deadline = time.monotonic() + timeout_s
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def listens(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


class Server:
    """A process that listens on a port. What it prints goes to `log`."""

    def __init__(self, command, port, folder, **environment):
        self._command = [str(word) for word in command]
        self._environment = {**os.environ, "TMPDIR": str(folder), **environment}
        self._folder = folder
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self.log = folder / f"{port}.log"

    def start(self):
        with self.log.open("a") as log:
            self.process = psutil.Popen(
                self._command, cwd=self._folder, env=self._environment, stdout=log, stderr=subprocess.STDOUT
            )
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
