"""A real PostgreSQL on loopback. Load this module as a pytest plugin, or import its fixtures."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

_DEBIAN_PROGRAMS = Path("/usr/lib/postgresql")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def unavailable(reason):
    """Skip the test, except in CI, where a missing server must not go unnoticed."""
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


class Postgres:
    """A cluster in an empty folder. It keeps its port and its data from `stop` to `start`."""

    def __init__(self, programs, folder):
        self._programs = programs
        self._folder = folder
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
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
