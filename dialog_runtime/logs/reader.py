"""Which reader a file or a folder needs."""

import logging
from collections.abc import Iterator
from pathlib import Path

from dialog_runtime.chatlog import USER, Conversation, Message
from dialog_runtime.errors import InputError
from dialog_runtime.logs.delimited import read_delimited
from dialog_runtime.logs.json_files import read_json, read_json_lines
from dialog_runtime.logs.layout import Layout, UnknownLayout
from dialog_runtime.logs.limits import check_size
from dialog_runtime.logs.records import Labelled, Record, Skipped
from dialog_runtime.logs.rows import read_table
from dialog_runtime.logs.workbooks import read_workbook
from dialog_runtime.system.files import open_text
from dialog_runtime.tools.rasa.nlu import read_nlu
from dialog_runtime.tools.rasa.project import listed, read_yaml
from dialog_runtime.tools.rasa.report import Report

_WORKBOOKS = (".xlsx", ".xlsm")
_DELIMITED = (".csv", ".tsv", ".txt")
_YAML = (".yml", ".yaml")
_KNOWN = (*_WORKBOOKS, *_DELIMITED, *_YAML, ".json", ".jsonl", ".ndjson")


def read_conversations(path: Path, layout: Layout | None = None) -> Iterator[Conversation]:
    """Yield each conversation of a file or folder, and log what was skipped. Raises `InputError`."""
    reader = LogReader(layout)
    yield from reader.conversations(path)
    if lines := reader.skipped.lines():
        logging.getLogger("dialog_runtime").warning("%s", "\n".join(lines))


class LogReader:
    """Reads files and folders, and keeps count of what it skipped. Raises `InputError`."""

    def __init__(self, layout: Layout | None = None) -> None:
        self._layout = layout or Layout()
        self.skipped = Skipped()

    def read(self, path: Path) -> Iterator[Record]:
        return self._folder(path) if path.is_dir() else self._file(path)

    def conversations(self, path: Path) -> Iterator[Conversation]:
        """A labelled text counts as a conversation of one message, whose act is the label."""
        for record in self.read(path):
            yield [Message(USER, *record)] if isinstance(record, Labelled) else record

    def _folder(self, folder: Path) -> Iterator[Record]:
        unknown, found = [], False
        for file in sorted(folder.rglob("*")):
            # Hidden files, and the locks and leftovers of Excel and macOS.
            if file.is_dir() or any(part.startswith((".", "~$", "__")) for part in file.relative_to(folder).parts):
                continue
            if _suffix(file) not in _KNOWN:
                self.skipped.add("files of other kinds", file)
                continue
            started = False
            try:
                for record in self._file(file):
                    found = started = True
                    yield record
            except UnknownLayout as error:
                if started:
                    raise
                unknown.append(error)
                self.skipped.add("files that hold no logs or examples", file)
        if not found:
            raise unknown[0] if unknown else InputError(f"{folder}: there are no logs here ({', '.join(_KNOWN)}).")

    def _file(self, path: Path) -> Iterator[Record]:
        suffix, layout, skipped = _suffix(path), self._layout, self.skipped
        if suffix in (".xls", ".ods", ".numbers", ".parquet", ".zip"):
            raise InputError(f"{path}: {suffix} files can't be read. Save or unpack it as .xlsx, .csv or .jsonl.")
        first_line = _first_line(path) if suffix in (".txt", ".jsonl") and path.is_file() else ""
        is_table = suffix in _DELIMITED and not first_line.startswith("{")
        is_json = not is_table and (suffix == ".json" or first_line.startswith("[") or first_line == "{")
        check_size(path, whole=is_json)
        if suffix in _WORKBOOKS:
            for table in read_workbook(path, layout, skipped):
                yield from read_table(table, layout, skipped)
        elif is_table:
            yield from read_table(read_delimited(path, layout, skipped), layout, skipped)
        elif suffix in _YAML:
            yield from self._rasa_examples(path)
        else:
            yield from (read_json if is_json else read_json_lines)(path, layout, skipped)

    def _rasa_examples(self, path: Path) -> Iterator[Labelled]:
        document = read_yaml(path)
        if "nlu" not in document:
            raise UnknownLayout(f"{path}: there is no 'nlu' key. Of YAML files, only Rasa's nlu.yml holds examples.")
        nlu = read_nlu(listed(document["nlu"]), Report())
        others = len(nlu.synonyms) + len(nlu.lookups) + len(nlu.patterns)
        self.skipped.add("synonyms, lookups and regexes, which `import rasa` carries over", path, others)
        for intent, examples in nlu.examples.items():
            yield from (Labelled(self.skipped.readable(one.text, str(path)), intent) for one in examples)


def _suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _first_line(path: Path) -> str:
    with open_text(path) as file:
        return file.readline(100_000).strip()
