"""Any file gives conversations and examples of clean text, or an `InputError` that names it."""

import gzip
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from openpyxl import Workbook

from dialog_runtime import InputError
from dialog_runtime.text.words import MAX_MESSAGE_CHARS, clean
from dialog_training.corpus.sources import read_sources
from fuzz.texts import ODD_CHARACTERS, text_of

_NAMES = "messages conversations log turns role content text parts type act label chat time seq question answer"
_WORDS = [
    *(form.format(name) for name in _NAMES.split() for form in ('"{}": ', "{},")),
    *("user", "agent", "system", "null", "[]", "{}", '"a"', "\\ud800", "1e999", "NaN", "9" * 400, "\r", "年", "月"),
    *("2026-03-01", "1/2/26", " 9:05", " PM", "Z", "+99:00", " EST", "Mar ", "0001", "9999", "E+15", "&a ", "*a"),
    *ODD_CHARACTERS,
]
_CELL = '<c r="{}" t="inlineStr"><is><t>{}</t></is></c>'
_SAMPLES = [
    ("a.jsonl", '{"messages": [{"role": "user", "content": "a"}, {"role": "bot", "content": [{"text": "b"}]}]}\n'),
    ("a.jsonl", '{"chat": 1, "role": "user", "text": "a", "time": 5}\n{"chat": 1, "role": "bot", "text": "b"}\n'),
    ("a.json", '{"A": {"log": [{"text": "a ."}, {"text": "b", "act": 1}]}}'),
    ("a.csv", 'chat,role,text,time\n1,user,"a, b",1/2/26 9:05\n1,agent,c,"Mar 31, 2026 9:59 AM"\n'),
    ("a.csv.gz", "Title\nseq;question;answer;chat\n1;a;b;7\n"),
    ("a.csv", "conversation_no,act_tag,caller,text\n7,qr^t,user,{D a } <b> /\n7,+,bot,-- c\n"),
    ("a.txt", "A|a|qy\nB|b|ny\n"),
    ("a.yml", 'nlu:\n- intent: a\n  examples: |\n    - [b](c:d) [e]{"entity": "f", "role": "g"}\n'),
    ("a.xlsx", f"<row r='1'>{_CELL.format('A1', 'text')}{_CELL.format('B1', 'label')}</row><row><c><v>1</v></c></row>"),
]
SEEDS = [bytes([number]) + content.encode() for number, (_, content) in enumerate(_SAMPLES)]

_FOLDER = TemporaryDirectory()
_EMPTY_WORKBOOK = BytesIO()
Workbook().save(_EMPTY_WORKBOOK)


def check(data: bytes) -> None:
    path = Path(_FOLDER.name, _SAMPLES[sum(data[:1]) % len(_SAMPLES)][0])
    content = text_of(data[1:], _WORDS).encode()
    if path.suffix == ".xlsx":
        _write_workbook(path, content)
    else:
        path.write_bytes(gzip.compress(content) if path.suffix == ".gz" else content)
    try:
        sources = read_sources([path])
    except InputError as error:
        assert path.name in str(error), error
        return
    texts = [text for one in sources.conversations for message in one for text in message if text]
    texts += [text for example in sources.examples for text in example if text]
    assert all(clean(text) == text and len(text) <= MAX_MESSAGE_CHARS for text in texts), texts
    "\n".join(sources.report()).encode()


def _write_workbook(path: Path, rows: bytes) -> None:
    with ZipFile(_EMPTY_WORKBOOK) as empty, ZipFile(path, "w") as workbook:
        for name in empty.namelist():
            workbook.writestr(name, empty.read(name).replace(b"<sheetData>", b"<sheetData>" + rows))
