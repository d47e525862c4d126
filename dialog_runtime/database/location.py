"""Where a database is: the URL of a server, or the file of SQLite."""

import os
import re
import shutil
import sqlite3
import tempfile
import weakref
from contextlib import closing
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from dialog_runtime.config.nodes import Text
from dialog_runtime.errors import ConfigError
from dialog_runtime.system.files import open_text

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_LOGIN_OR_OPTION = re.compile(r"(?<=://)[^/]*(?=@)|(?<==)[^&]*")
_PLAIN_SQLITE_URL = re.compile(r"sqlite(?:\+pysqlite)?:///([^?%]+)")


class SqliteFile(NamedTuple):
    path: Path | None
    """None if the URL names it in SQLite's own URI form."""
    url: str | None = None
    """Only a URL with options, escapes or another driver, which takes SQLAlchemy to read."""

    def at(self, path: Path) -> "SqliteFile":
        if self.url is None:
            return SqliteFile(path)
        from dialog_runtime.database.alchemy import parsed

        return SqliteFile(path, parsed(self.url).set(database=str(path)).render_as_string(hide_password=False))


def sqlite_file(url: str) -> SqliteFile | None:
    """None for another kind of database. Raises `ValueError` for a bad URL."""
    if plain := _PLAIN_SQLITE_URL.fullmatch(url):
        return SqliteFile(Path(plain[1]))
    if not url.startswith(("sqlite:", "sqlite+")):
        return None
    from dialog_runtime.database.alchemy import parsed

    parts = parsed(url)
    return SqliteFile(None if "uri" in parts.query else Path(parts.database or ":memory:"), url)


def locate(written: Text, folder: Path) -> SqliteFile | str:
    """From `database` in bot.yaml. Raises `ConfigError`, or `ValueError` for a bad URL."""
    if unset := [name for name in _VARIABLE.findall(written) if name not in os.environ]:
        raise ConfigError(f"{written.place}: the environment variable {unset[0]} is not set. Set it.")
    # In a password, @ and / must not be taken for the URL's own signs.
    quoted = _LOGIN_OR_OPTION.sub(lambda part: _VARIABLE.sub(_quoted_value, part[0]), written)
    address = _VARIABLE.sub(lambda variable: os.environ[variable[1]], quoted if "://" in written else written)
    sqlite = sqlite_file(address) if "://" in address else SqliteFile(Path(address or ":memory:"))
    if sqlite is None or sqlite.path is None:
        return sqlite or address
    path = (folder / sqlite.path).absolute()
    if not path.is_file():  # SQLite would silently make an empty one.
        raise ConfigError(f"{written.place}: there is no database file {path}. Check the path.")
    return sqlite.at(path)


def throwaway(script: Path, owner: object) -> Path:
    """A database made by running the script, which is deleted with its `owner`. Raises `sqlite3.Error`."""
    folder = Path(tempfile.mkdtemp(prefix="dialog-runtime-"))
    weakref.finalize(owner, _remove, folder, os.getpid())
    with open_text(script) as file, closing(sqlite3.connect(folder / "bot.db")) as connection:
        if "\0" in (statements := file.read()):  # For this, sqlite3 would raise a bare ValueError.
            raise sqlite3.DataError("it holds a NUL character, as a file in UTF-16 does")
        connection.executescript(f"PRAGMA synchronous = OFF; {statements}")
    return folder / "bot.db"


def _quoted_value(variable: re.Match[str]) -> str:
    return quote(os.environ[variable[1]], safe=":")


def _remove(folder: Path, owner: int) -> None:
    if os.getpid() == owner:
        shutil.rmtree(folder, ignore_errors=True)
