"""The model folder: a versioned manifest, and files that it names by checksum.

A file's name holds its checksum, so new files never touch the old ones, and replacing the manifest
switches to the new model in one step.
"""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, Self

from msgspec import Struct

from dialog_runtime.errors import ModelError
from dialog_runtime.models.graph import Graph, load_graph
from dialog_runtime.system.writing import Changes, changing_files

FORMAT_VERSION = 1
MANIFEST = "manifest.json"

_STORED_NAME = re.compile(r"[\w-]+\.[0-9a-f]{12}\.\w+")
_MEND = "Restore the folder from a copy, or delete it and train again."
_HOW_TO_TRAIN = {"categories": ", with: dialog-runtime train --out BOT", "acts": ", with: dialog-runtime train-acts"}


class ModelFolder(Struct, frozen=True):
    path: Path
    settings: dict[str, Any]
    checksums: dict[str, str]

    @classmethod
    def open(cls, path: Path, *, kind: str) -> Self:
        """Read the manifest of a model of this kind. Raises `ModelError`."""
        where = path / MANIFEST
        try:
            manifest = json.loads(where.read_bytes())
            if manifest["format"] != FORMAT_VERSION:
                raise ModelError(
                    f"{where}: the model has format version {manifest['format']}, and this release reads "
                    f"version {FORMAT_VERSION}. Upgrade dialog-runtime."
                )
            if manifest["kind"] != kind:
                raise ModelError(f"{where}: this is a model of {manifest['kind']}, where one of {kind} is needed.")
            checksums = dict(manifest["files"])
        except (FileNotFoundError, NotADirectoryError) as error:
            advice = f"Train one first{_HOW_TO_TRAIN.get(kind, '')}."
            raise ModelError(f"{path}: there is no trained model of {kind} here. {advice}") from error
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise ModelError(f"{where}: the manifest is damaged ({error!r}). {_MEND}") from error
        return cls(path, json.loads(_read(path, "settings.json", checksums)), checksums)

    def read(self, name: str) -> bytes:
        """The content of one file, checked against the manifest. Raises `ModelError`."""
        return _read(self.path, name, self.checksums)

    def graph(self, name: str) -> Graph:
        """The ONNX model in one file, checked against the manifest. Raises `ModelError`."""
        with _checked(self.path, name, self.checksums) as file:
            try:
                return load_graph(Path(file.name))
            except Exception as error:  # ONNX Runtime's errors have no base class of their own.
                raise ModelError(f"{file.name}: ONNX Runtime can't load it ({error}). {_MEND}") from error

    def __contains__(self, name: str) -> bool:
        return name in self.checksums


def write_model(path: Path, *, kind: str, settings: Mapping[str, Any], files: Mapping[str, bytes]) -> None:
    """Replace the model in a folder atomically. Files that are no part of a model are left alone."""
    with changing_files() as changes:
        stage_model(path, changes, kind=kind, settings=settings, files=files)


def stage_model(
    path: Path, changes: Changes, *, kind: str, settings: Mapping[str, Any], files: Mapping[str, bytes]
) -> None:
    """Like `write_model`, as part of `changes`. A symbolic link is replaced, as its target is another model's file."""
    contents = {"settings.json": to_json(settings), **files}
    checksums = {name: hashlib.sha256(content).hexdigest() for name, content in contents.items()}
    stored = {name: path / _stored_name(name, checksum) for name, checksum in checksums.items()}
    earlier = [file for file in path.glob("*") if _STORED_NAME.fullmatch(file.name)]
    for name, content in contents.items():
        forerunner = next((file for file in earlier if file.match(_stored_name(name, "*"))), None)
        changes.write(stored[name], content, follow_link=False, rights_of=forerunner)
    manifest = to_json({"format": FORMAT_VERSION, "kind": kind, "files": checksums})
    changes.write(path / MANIFEST, manifest, follow_link=False)
    for file in earlier:
        if file not in stored.values():
            changes.remove(file)


def to_json(value: object) -> bytes:
    return (json.dumps(value, ensure_ascii=False, indent=1) + "\n").encode()


def _stored_name(name: str, checksum: str) -> str:
    return f"{Path(name).stem}.{str(checksum)[:12]}{Path(name).suffix}"


def _read(folder: Path, name: str, checksums: Mapping[str, str]) -> bytes:
    with _checked(folder, name, checksums) as file:
        return file.read()


@contextmanager
def _checked(folder: Path, name: str, checksums: Mapping[str, str]) -> Iterator[BinaryIO]:
    if name not in checksums:
        raise ModelError(f"{folder / MANIFEST}: the manifest does not list {name}. {_MEND}")
    path = folder / _stored_name(name, checksums[name])
    try:
        with path.open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() != checksums[name]:
                raise ModelError(f"{path}: the file is damaged (its checksum differs from the manifest's). {_MEND}")
            file.seek(0)
            yield file
    except OSError as error:
        raise ModelError(f"{path}: can't be read ({error.strerror}). {_MEND}") from error
