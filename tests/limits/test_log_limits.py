import gzip
import json
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

import dialog_training.pipeline  # noqa: F401 (torch must be loaded before the memory is capped)
from dialog_runtime import InputError
from dialog_training.corpus.sources import read_sources

TALK = {"messages": [{"role": "user", "content": "hi"}, {"role": "assistant", "content": "Hello!"}]}


def sparse_file(path, start, size):
    """The rest reads as NULs, and takes no room on the disk."""
    with path.open("wb") as file:
        file.write(start.encode())
        file.truncate(size)
    return path


def workbook_with(path, rows):
    book = Workbook()
    book.active.append(["text", "label"])
    book.save(plain := path.with_name("plain.xlsx"))
    with ZipFile(plain) as source, ZipFile(path, "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(b"</sheetData>", f"{rows}</sheetData>".encode()))
    return path


@pytest.mark.parametrize("name", ["a.jsonl", "a.csv", "a.txt"])
def test_an_endless_line_is_refused(tmp_path, name):
    start = f"{json.dumps(TALK)}\n" if name == "a.jsonl" else "text,label\n"
    with pytest.raises(InputError, match=f"{name}:2: the line is over 50,000,000 characters"):
        read_sources([sparse_file(tmp_path / name, start, 2 * 10**9)])


def test_too_large_a_json_file_is_refused_unread(tmp_path):
    with pytest.raises(InputError, match=r"over 1,000,000,000 bytes.*\.jsonl"):
        read_sources([sparse_file(tmp_path / "a.json", "[", 10**9 + 1)])


@pytest.mark.parametrize("name", ["a.jsonl.gz", "a.json.gz", "a.csv.gz"])
def test_a_file_that_unpacks_out_of_all_measure_is_refused(tmp_path, name):
    (tmp_path / name).write_bytes(gzip.compress(b"\n" * 2**20) * 500)
    with pytest.raises(InputError, match=f"{name}: the file unpacks to over 200 times its size"):
        read_sources([tmp_path / name])


def test_a_small_file_may_pack_however_well(tmp_path):
    (tmp_path / "a.jsonl.gz").write_bytes(gzip.compress(f"{json.dumps(TALK)}{' ' * 19_000_000}".encode()))
    assert len(read_sources([tmp_path / "a.jsonl.gz"]).conversations) == 1


def test_a_long_cell_is_cut_to_a_message_and_a_longer_one_is_refused(tmp_path):
    (tmp_path / "a.csv").write_text(f"text,label\n{'a' * 131_072},b\n")
    sources = read_sources([tmp_path / "a.csv"])
    assert sources.examples == [("a" * 10_000, "b")]
    assert sources.skipped.counts == {"ends of messages over 10,000 characters": 1}
    (tmp_path / "a.csv").write_text(f"text,label\n{'a' * 131_073},b\n")
    with pytest.raises(InputError, match=r"a\.csv:2: a cell is over 131,072 characters"):
        read_sources([tmp_path / "a.csv"])


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [("<row/>" * 5_000_000, "unpacks to over 200 times"), ('<row r="9999999999"/>', "over 1,048,576 rows")],
    ids=["packed", "far down"],
)
def test_a_workbook_past_a_limit_is_refused(tmp_path, rows, complaint):
    with pytest.raises(InputError, match=complaint):
        read_sources([workbook_with(tmp_path / "a.xlsx", rows)])


def test_a_sheet_that_is_formatted_to_its_last_column_costs_only_its_contents(tmp_path):
    row = '<row r="{0}"><c r="A{0}"><v>1</v></c><c r="B{0}"><v>2</v></c><c r="XFD{0}"/></row>'
    path = workbook_with(tmp_path / "a.xlsx", "".join(map(row.format, range(2, 4002))))
    assert read_sources([path]).examples == [("1", "2")] * 4000


def test_a_column_of_ids_taken_for_labels_is_refused_before_training(tmp_path, cli):
    (tmp_path / "a.csv").write_text("text,label\n" + "".join(f"hello,n{number}\n" for number in range(2001)))
    finished = cli("train", tmp_path / "a.csv", "--out", tmp_path / "bot")
    assert (finished.status, (tmp_path / "bot").exists()) == (1, False)
    assert "2,001 different labels, over the limit of 2,000" in finished.err


def test_running_out_of_memory_gets_a_message(cli, monkeypatch):
    monkeypatch.setattr("dialog_runtime.cli.check.review", lambda *_: bytearray(2**62))
    assert cli("check", "bot") == (1, "", "dialog-runtime check: out of memory. Give it more, or a smaller input.\n")
