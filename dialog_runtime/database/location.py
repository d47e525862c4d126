"""From `database` in bot.yaml to a URL."""

import os
import re
import shutil
import sqlite3
import tempfile
import weakref
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import URL, make_url

from dialog_runtime.config.nodes import Text
from dialog_runtime.errors import ConfigError
from dialog_runtime.system.files import open_text

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_LOGIN_OR_OPTION = re.compile(r"(?<=://)[^/]*(?=@)|(?<==)[^&]*")


def locate(written: Text, folder: Path) -> URL:
    """Raises `ConfigError`, or what SQLAlchemy raises for a bad URL."""
    if unset := [name for name in _VARIABLE.findall(written) if name not in os.environ]:
        raise ConfigError(f"{written.place}: the environment variable {unset[0]} is not set. Set it.")
    # In a password, @ and / must not be taken for the URL's own signs.
    quoted = _LOGIN_OR_OPTION.sub(lambda part: _VARIABLE.sub(_quoted_value, part[0]), written)
    address = _VARIABLE.sub(lambda variable: os.environ[variable[1]], quoted if "://" in written else written)
    url = make_url(address) if "://" in address else URL.create("sqlite", database=address)
    if url.get_backend_name() != "sqlite" or "uri" in url.query:
        return url
    file = (folder / (url.database or ":memory:")).absolute()
    if not file.is_file():  # SQLite would silently make an empty one.
        raise ConfigError(f"{written.place}: there is no database file {file}. Check the path.")
    return url.set(database=str(file))


def is_script(url: URL) -> bool:
    return url.get_backend_name() == "sqlite" and (url.database or "").lower().endswith(".sql")


def throwaway(script: URL, owner: object) -> URL:
    """A database made by running the script, which is deleted with its `owner`. Raises `sqlite3.Error`."""
    folder = Path(tempfile.mkdtemp(prefix="dialog-runtime-"))
    weakref.finalize(owner, _remove, folder, os.getpid())
    with open_text(Path(script.database or "")) as file, closing(sqlite3.connect(folder / "bot.db")) as connection:
        if "\0" in (statements := file.read()):  # For this, sqlite3 would raise a bare ValueError.
            raise sqlite3.DataError("it holds a NUL character, as a file in UTF-16 does")
        connection.executescript(f"PRAGMA synchronous = OFF; {statements}")
    return script.set(database=str(folder / "bot.db"))


def _quoted_value(variable: re.Match[str]) -> str:
    return quote(os.environ[variable[1]], safe=":")


def _remove(folder: Path, owner: int) -> None:
    if os.getpid() == owner:
        shutil.rmtree(folder, ignore_errors=True)
