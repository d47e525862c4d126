"""Real database servers on loopback, and a browser. Load this module as a pytest plugin, or import its fixtures."""

import os
import shutil
import socket
import subprocess
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

_DEBIAN_PROGRAMS = Path("/usr/lib/postgresql")
_USER = "nobody" if os.geteuid() == 0 else None  # Database servers refuse to run as root.
_CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def unavailable(reason):
    """Skip the test, except in CI, where a missing server must not go unnoticed."""
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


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


class Postgres:
    """A cluster in an empty folder. It keeps its port and its data from `stop` to `start`."""

    def __init__(self, programs, folder):
        self._programs = programs
        self._folder = folder
        self._user = _USER
        self.port = free_port()
        self.url = f"postgresql+psycopg://tester@127.0.0.1:{self.port}/postgres"
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--username=tester", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")

    def start(self):
        settings = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories= -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log=server.log", f"--options={settings}")

    def stop(self):
        """Drops every connection. It does nothing if the server is not running."""
        if (self._folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    def restart(self):
        self.stop()
        self.start()

    def _run(self, program, *arguments):
        command = [self._programs / program, "--pgdata=data", *arguments]
        done = subprocess.run(command, cwd=self._folder, user=self._user, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr


@contextmanager
def running_postgres():
    initdb = shutil.which("initdb") or max(_DEBIAN_PROGRAMS.glob("*/bin/initdb"), default=None)
    if initdb is None:
        unavailable("PostgreSQL is not installed. On Debian: apt-get install postgresql")
    # Not under pytest's own temporary folder, which no other user may enter.
    with tempfile.TemporaryDirectory(prefix="postgres-") as folder:
        server = Postgres(Path(initdb).resolve().parent, Path(folder))
        try:
            server.start()
            yield server
        finally:
            server.stop()


@pytest.fixture(scope="session")
def postgres():
    """The running server. A test that stops it must start it again."""
    with running_postgres() as server:
        yield server


@pytest.fixture(scope="session")
def postgres_url(postgres):
    return postgres.url


@contextmanager
def _unprivileged_folder():
    with tempfile.TemporaryDirectory(prefix="database-") as folder:
        if _USER:
            shutil.chown(folder, _USER)
        yield Path(folder)


@contextmanager
def _listening(command, port, folder):
    with subprocess.Popen(command, cwd=folder, user=_USER, stderr=subprocess.DEVNULL) as process:
        try:
            eventually(lambda: process.poll() is not None or listens(port))
            assert process.poll() is None, f"{command[0]} did not start"
            yield
        finally:
            process.terminate()


@pytest.fixture(scope="session")
def pgbouncer_url(postgres):
    """Pools transactions on one server connection, so that whatever a client leaves there shows."""
    port = free_port()
    settings = f"""
[databases]
postgres = host=127.0.0.1 port={postgres.port} user=tester
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 1
server_login_retry = 1
"""
    with _unprivileged_folder() as folder:
        (folder / "pgbouncer.ini").write_text(settings)
        with _listening([program("pgbouncer", "pgbouncer"), "pgbouncer.ini"], port, folder):
            yield f"postgresql+psycopg://tester@127.0.0.1:{port}/postgres"


@pytest.fixture(scope="session")
def mariadb_url():
    port = free_port()
    with _unprivileged_folder() as folder:
        options = ["--no-defaults", f"--datadir={folder}/data", "--innodb-log-file-size=4M"]
        install = [
            program("mariadb-install-db", "mariadb-server"),
            *options,
            "--auth-root-authentication-method=normal",
        ]
        subprocess.run(install, user=_USER, cwd=folder, check=True, capture_output=True)
        options += ["--bind-address=127.0.0.1", f"--port={port}", f"--socket={folder}/socket"]
        with _listening([program("mariadbd", "mariadb-server"), *options], port, folder):
            yield f"mysql+pymysql://root@127.0.0.1:{port}/test"


class Proxy:
    """Stands between a client and a server on loopback, and can stop forwarding as a failing network does."""

    def __init__(self, url):
        self._target = int(url.rpartition(":")[2].partition("/")[0])
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        self.url = url.replace(f":{self._target}", f":{self._listener.getsockname()[1]}")
        self.is_silent = False
        self.falls_silent_after = None
        """Bytes from the client that are the last to get through."""
        self.breaks_after = None
        """Bytes from the client that get through, after which the connection breaks in place of the answer."""
        self._unanswered = None
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        for one in self._sockets:
            with suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)
            one.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                ends = self._listener.accept()[0], socket.create_connection(("127.0.0.1", self._target))
                self._sockets += ends
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=self._forward, args=pair, daemon=True).start()

    def _forward(self, source, sink):
        with suppress(OSError):
            while chunk := source.recv(65536):
                if sink is self._unanswered:
                    break
                if self.breaks_after and self.breaks_after in chunk:
                    self._unanswered, self.breaks_after = source, None
                if not self.is_silent:
                    if self.falls_silent_after and self.falls_silent_after in chunk:
                        self.is_silent, self.falls_silent_after = True, None
                    sink.sendall(chunk)
            sink.shutdown(socket.SHUT_RDWR)


@pytest.fixture
def proxy():
    proxies = []
    yield lambda url: proxies.append(Proxy(url)) or proxies[-1]
    for one in proxies:
        one.close()


@pytest.fixture(scope="module")
def browser():
    """For one module at a time, since Playwright keeps an event loop running that `asyncio.run` would trip over."""
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        unavailable("Chromium is not on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=_CHROMIUM_FLAGS)
