"""Changing files so that a failure leaves all of them as they were."""

import errno
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from dialog_runtime.errors import InputError

_ADVICE = {
    errno.ENOSPC: "Free some space on that disk",
    errno.EDQUOT: "Free some space within your quota",
    errno.EFBIG: "Raise the limit on the size of files",
    errno.EROFS: "Use a disk that can be written to",
}


class _Rename(NamedTuple):
    source: Path
    target: Path
    named: Path
    """The file that an error should name."""
    replaces: bool = False


class Changes:
    """What `changing_files` will do, in the order of the calls. Each method raises `InputError`."""

    def __init__(self) -> None:
        self._renames: list[_Rename] = []
        self._vacated: set[Path] = set()
        self._drafts: list[Path] = []
        self._new_folders: list[Path] = []

    def write(self, path: Path, content: bytes, *, follow_link: bool = True, rights_of: Path | None = None) -> None:
        """Write a file. It keeps its mode, and where permitted its owner and group, or takes those of `rights_of`."""
        with _explained(path):
            if path.exists() and not path.is_file():
                raise InputError(f"{path} is a folder or a device, and a file is to be written there. Name a file.")
            target = Path(os.path.realpath(path)) if follow_link else path
            replaces = target.exists() and not self.vacates(path)
            if not (replaces and target.stat().st_size == len(content) and target.read_bytes() == content):
                draft = self._draft(target, content, rights_of or target)
                self._renames.append(_Rename(draft, target, path, replaces))

    def rename(self, path: Path, unused: Path) -> None:
        """Move a file to an unused name. A symbolic link is renamed, and not its target."""
        self._vacated.add(path)
        self._renames.append(_Rename(path, unused, path))

    def remove(self, path: Path) -> None:
        self.rename(path, self._draft_path(path))

    def vacates(self, path: Path) -> bool:
        """Whether the file is to be renamed or removed, which frees its name."""
        return path in self._vacated

    def _draft_path(self, beside: Path) -> Path:
        self._drafts.append(beside.with_name(f".{os.urandom(8).hex()}.draft"))
        return self._drafts[-1]

    def _draft(self, target: Path, content: bytes, rights_of: Path) -> Path:
        for folder in reversed(list(takewhile(lambda folder: not folder.exists(), target.parents))):
            folder.mkdir(exist_ok=True)
            self._new_folders.append(folder)
        draft, inherits = self._draft_path(target), rights_of.exists()
        mode = rights_of.stat().st_mode & stat.S_IRWXU if inherits else 0o666
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            if inherits:
                _copy_rights(rights_of, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        return draft

    def _switch(self) -> None:
        """Do the renames. Even a rename can fail for lack of space or rights, so each but the last can be undone."""
        copies = {}
        for rename in self._renames[:-1]:
            if rename.replaces:
                with _explained(rename.named):
                    copies[rename] = self._draft(rename.target, rename.target.read_bytes(), rename.target)
        with ExitStack() as undo:
            for rename in self._renames:
                with _explained(rename.named):
                    rename.source.replace(rename.target)
                if rename in copies:
                    undo.callback(copies[rename].replace, rename.target)
                elif not rename.replaces:
                    undo.callback(rename.target.replace, rename.source)
            undo.pop_all()

    def _clean_up(self) -> None:
        for draft in self._drafts:
            with suppress(OSError):
                draft.unlink()
        for folder in reversed(self._new_folders):
            with suppress(OSError):  # Only an empty folder goes.
                folder.rmdir()


@contextmanager
def changing_files() -> Iterator[Changes]:
    """New content goes to hidden drafts, and renames switch to it when the block ends. Raises `InputError`.

    After an error nothing has changed. A process that is killed may have made only the first changes, each one whole.
    """
    changes = Changes()
    try:
        yield changes
        changes._switch()
    finally:
        changes._clean_up()


def write_atomically(path: Path, content: bytes) -> None:
    """Readers see the old file or the new one, whenever the writer dies. Raises `InputError`."""
    with changing_files() as changes:
        changes.write(path, content)


def advice_for(error: OSError) -> str:
    return f"{_ADVICE.get(error.errno or 0, 'Check the path and your rights to it')}, and try again."


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            f"{path}: can't be written ({error.strerror}), so nothing was changed. {advice_for(error)}"
        ) from error


def _copy_rights(original: Path, draft: Path) -> None:
    wanted, made = original.stat(), draft.stat()
    if wanted.st_gid != made.st_gid:
        with suppress(OSError):  # Only a member may give a file to a group.
            os.chown(draft, -1, wanted.st_gid)
    if draft.stat().st_gid == wanted.st_gid:
        shutil.copystat(original, draft)  # With the access control list, on Linux.
    else:  # What one group was allowed must not pass to another.
        others = wanted.st_mode & stat.S_IRWXO
        draft.chmod(wanted.st_mode & stat.S_IRWXU | wanted.st_mode & others << 3 | others)
    if wanted.st_uid != made.st_uid:
        with suppress(OSError):  # Only root may give a file away.
            os.chown(draft, wanted.st_uid, -1)
