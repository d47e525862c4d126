"""Reading users' files with clear errors."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from dialog_runtime.errors import InputError


def is_gzipped(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """Open a UTF-8 file, gzipped if its name says so. Failures inside the block name the file."""
    opener = gzip.open if is_gzipped(path) else open
    with explained_errors(path), opener(path, "rt", encoding="utf-8-sig") as file:
        yield file


@contextmanager
def explained_errors(path: Path) -> Iterator[None]:
    """Turn a failure to read the file into an `InputError`."""
    try:
        yield
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: this is not UTF-8 text. Save it with the UTF-8 encoding.") from error
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"{path}: this is not a whole gzip file ({error}). Copy or compress it again.") from error
    except OSError as error:
        raise InputError(f"{path}: can't be read ({error.strerror}). Check the path.") from error
