import csv
import gzip
import io
import json
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from dialog_runtime import InputError, Message
from dialog_runtime.chatlog import exchanges, person_of
from dialog_runtime.logs.layout import Layout
from dialog_runtime.logs.reader import read_conversations
from dialog_training.corpus.sources import read_sources

TALK = [["hi", "Hello!", "any boots?", "What size?"], ["a refund, please", "Done."]]
ROWS = [
    (number, ("customer", "agent")[index % 2], text)
    for number, texts in enumerate(TALK)
    for index, text in enumerate(texts)
]
PAIRS = [(number, *pair) for number, texts in enumerate(TALK) for pair in zip(texts[::2], texts[1::2], strict=True)]


def table(rows, separator=","):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue()


def lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def talks(key="messages", role="role", content="content", sides=("user", "assistant")):
    return [{key: [{role: sides[i % 2], content: text} for i, text in enumerate(texts)]} for texts in TALK]


def texts_of(sources):
    for conversation in sources.conversations:
        assert [message.role for message in conversation] == ["user", "assistant"] * (len(conversation) // 2)
    return [[message.content for message in conversation] for conversation in sources.conversations]


@pytest.fixture
def read(tmp_path):
    def read(name, content, **layout):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_sources([tmp_path / name], Layout(**layout))

    return read


LAYOUTS = {
    "openai.jsonl": lines(talks()),
    "packed.jsonl.gz": gzip.compress(lines(talks()).encode()),
    "lines.json": lines(talks()),
    "lines.txt": lines(talks()),
    "bare-lists.jsonl": lines(one["messages"] for one in talks()),
    "list.json": json.dumps(talks(), indent=2),
    "list.jsonl": json.dumps(talks()),
    "wide-letters.jsonl": lines(talks(sides=("ｕｓｅｒ", "ｂｏｔ"))).replace("any ", "any\xa0"),
    "wrapped.json": json.dumps({"exported": "today", "conversations": talks()}),
    "data.json": json.dumps({"tags": [{"id": 1}], "data": talks()}),
    "sharegpt.json": json.dumps(talks("conversations", "from", "value", ("human", "gpt"))),
    "schema-guided.json": json.dumps(talks("turns", "speaker", "utterance", ("USER", "SYSTEM"))),
    "multiwoz.json": json.dumps(
        {f"N{n}": {"log": [{"text": t.replace("?", " ?"), "metadata": {}} for t in ts]} for n, ts in enumerate(TALK)}
    ),
    "rows.jsonl": lines({"chatId": n, "Sender": who, "Body": text} for n, who, text in ROWS),
    "pairs.json": json.dumps([{"session": n, "prompt": turn, "completion": reply} for n, turn, reply in PAIRS]),
    "messages.csv": table([("Conversation ID", "Speaker", "Message"), *ROWS]),
    "EXCEL.CSV": "\ufeffsep=;\r\nOur chats\r\n\r\n" + table([("ticket", "from", "text"), *ROWS, ("", "", "")], ";"),
    "messages.tsv": table([("thread", "role", "content"), *ROWS], "\t"),
    "system.csv": table([("dialogue_id", "speaker", "utterance"), *ROWS]).replace("agent", "SYSTEM"),
    "numbered.csv": table([("chat", "who", "text"), *ROWS]).replace("agent", "Agent (Sam)"),
    "pairs.csv": table([("chat", "question", "answer"), *PAIRS]),
    "japanese.csv": table([("会話ID", "話者", "発話"), *ROWS]).replace("customer", "お客様").replace("agent", "担当者"),
    "interleaved.csv": table([("chat", "role", "text"), *(ROWS[index] for index in (0, 4, 1, 2, 5, 3))]),
    "merged-cells.csv": table(
        [("chat", "role", "text"), *((n if i in (0, 4) else "", *r) for i, (n, *r) in enumerate(ROWS))]
    ),
    "wide-digits.csv": table([("chat", "role", "text"), *ROWS]).replace("0,agent", "０,agent"),
    "exponents.csv": table([("chat", "role", "text", "seq"), *((*row, f"{n}E+00") for n, row in enumerate(ROWS))]),
    "gaps.csv": table([("role", "text"), *(row[1:] for row in ROWS[:4]), (), *(row[1:] for row in ROWS[4:])]),
    "joined.csv": table([("chat", "role", "text"), *ROWS[:4], ("chat", "role", "text"), *ROWS[4:]]),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_gives_the_same_conversations(read, name):
    assert texts_of(read(name, LAYOUTS[name])) == TALK


def test_a_workbook_is_read_from_every_sheet_with_a_header(tmp_path):
    workbook = Workbook()
    workbook.active.append(["Exported by the help desk"])
    for title, rows in {"March": ROWS[:4], "April": ROWS[4:], "Old": ROWS}.items():
        sheet = workbook.create_sheet(title)
        sheet.append([title])
        sheet.append([None, "Chat", "Role", "Text", "Sent at"])
        for minute, row in reversed(list(enumerate(rows))):
            sheet.append([None, *row, datetime(2026, 3, 1, 9, minute)])
    sheet.sheet_state = "hidden"
    workbook.save(tmp_path / "chats.xlsx")
    sources = read_sources([tmp_path / "chats.xlsx"])
    assert texts_of(sources) == TALK
    assert sources.skipped.counts == {"hidden sheets": 1, "sheets with no known header": 1, "rows above the header": 2}


def test_a_folder_is_read_whole_and_says_what_is_no_log(tmp_path, write_files):
    files = {"a/1.json": json.dumps(talks()[0]), "b.jsonl": lines(talks()[1:]), "schema.json": '[{"service": "x"}]'}
    sources = read_sources([write_files(tmp_path, {**files, "logo.png": "", ".hidden.csv": "", "~$lock.xlsx": ""})])
    assert texts_of(sources) == TALK
    assert sources.skipped.counts == {"files of other kinds": 1, "files that hold no logs or examples": 1}


def test_prompts_tools_and_pictures_are_skipped_and_counted(read):
    messages = [
        {"role": "system", "content": "Be kind."},
        {"role": "assistant", "content": "Welcome!"},
        {"role": "user", "content": [{"type": "text", "text": "hi"}, {"type": "image_url", "image_url": {"url": "x"}}]},
        {"role": "user", "content": "any boots?"},
        {"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]},
        {"role": "tool", "content": "[]"},
        {"role": "assistant", "content": "None left."},
    ]
    sources = read("log.jsonl", lines([{"messages": messages}]))
    assert [message.content for message in sources.conversations[0]] == ["Welcome!", "hi any boots?", "None left."]
    report = "\n".join(sources.report())
    assert "1 conversations with 1 pairs" in report
    assert "2  system and tool messages" in report
    assert "1  messages with no text" in report


def test_no_row_is_dropped_in_silence(read, tmp_path, caplog):
    rows = [
        ("chat", "role", "text"),
        *ROWS,
        (),
        (1, "", "Total: 6"),
        (1, "Kim", "Anything else?"),
        (1, "user", "a " * 6000),
    ]
    report = "\n".join(read("log.csv", table(rows)).report())
    for reason in ("empty rows (first in", "log.csv:9", "no speaker", "from 'kim'", "over 10,000 characters"):
        assert reason in report
    list(read_conversations(tmp_path / "log.csv"))
    assert "rows with no speaker" in caplog.text


def test_options_name_columns_and_speakers(read):
    content = table([("Nr", "Wer", "Was"), *ROWS]).replace("customer", "Kunde").replace("agent", "Sam")
    with pytest.raises(InputError, match=r"found: Nr, Wer, Was.*--column"):
        read("log.csv", content)
    columns = {"conversation": "Nr", "speaker": "Wer", "text": "Was"}
    with pytest.raises(InputError, match=r"speakers found: kunde, sam.*--user"):
        read("log.csv", content, columns=columns)
    with pytest.raises(InputError, match=r"no column 'Wass'\. Did you mean 'was'"):
        read("log.csv", content, columns={**columns, "text": "Wass"})
    assert texts_of(read("log.csv", content, columns=columns, users=["kunde"])) == TALK
    assert texts_of(read("log.csv", content, columns=columns, agents=["Sam"])) == TALK


def timed(*times):
    return table([("chat", "role", "text", "time"), (1, "agent", "second", times[1]), (1, "user", "first", times[0])])


@pytest.mark.parametrize(
    "times",
    [
        ("2026-03-01T23:59:00Z", "2026-03-02T00:01:00Z"),
        ("2026-03-01 12:00+02:00", "2026-03-01 11:00+00:00"),
        ("999999999", "1000000000000"),
        ("31/1/2026 23:59", "1/2/2026 0:01"),
        ("1/31/26 11:59 PM", "2/1/26 12:01 AM"),
        ("01.02.2026 9:59", "01.02.2026 10:01"),
        ("2026年3月1日 9:59", "2026年3月1日 10:01"),
        ("Mar 31, 2026 9:59 AM", "Apr 1, 2026 9:00 AM"),
    ],
)
def test_rows_are_sorted_by_time(read, times):
    assert texts_of(read("log.csv", timed(*times))) == [["first", "second"]]


def test_a_date_that_reads_two_ways_is_not_guessed(read):
    content = timed("02/01/2026 09:00", "01/02/2026 09:00")
    with pytest.raises(InputError, match=r"log.csv:2: in '01/02/2026 09:00'.*--dates"):
        read("log.csv", content)
    assert texts_of(read("log.csv", content, dates="day-first")) == [["first", "second"]]


def test_a_newest_first_export_is_turned_round_within_each_minute_too(read):
    rows = [(*row, f"2026-03-01 09:0{index // 2}") for index, row in enumerate(ROWS)]
    assert texts_of(read("log.csv", table([("chat", "role", "text", "time"), *rows[::-1]]))) == TALK[::-1]


def test_a_long_silence_parts_conversations_that_have_no_names(read):
    rows = [(who, text, f"2026-03-01 1{number}:0{index}") for index, (number, who, text) in enumerate(ROWS)]
    assert texts_of(read("log.csv", table([("role", "text", "time"), *rows]))) == TALK


NLU = """
nlu:
- intent: Boots
  examples: |
    - any [boots](item)?
- intent: out_of_scope
  examples:
  - text: no
"""


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "Intent;Utterance\nBoots;any boots?\n\nOOS;no\n"),
        ("a.jsonl", lines([{"text": "any boots?", "label": "Boots"}, {"text": "no", "label": "oos"}])),
        ("nlu.yml", NLU),
    ],
)
def test_labelled_examples(read, name, content):
    assert read(name, content).examples == [("any boots?", "Boots"), ("no", None)]


def with_each(records, **keys):
    return lines({**record, **{key: values[n] for key, values in keys.items()}} for n, record in enumerate(records))


IDS = ["ann", "17"]
NAMED = [
    [{**message, "name": name if message["role"] == "user" else "kim"} for message in talk["messages"]]
    for talk, name in zip(talks(), IDS, strict=True)
]
ATTRIBUTED = {
    "key.jsonl": with_each(talks(), userId=["Ann ", 17]),
    "object.jsonl": with_each(talks(), customer=[{"id": one} for one in IDS]),
    "metadata.json": json.dumps([{**one, "metadata": {"user_id": IDS[n]}} for n, one in enumerate(talks())]),
    "names.jsonl": lines(NAMED),
    "flat.jsonl": lines({"chat": n, "role": role, "text": text, "user": {"id": IDS[n]}} for n, role, text in ROWS),
    "authors.csv": table(
        [("chat", "role", "text", "Author ID"), *((*row, "kim" if row[1] == "agent" else IDS[row[0]]) for row in ROWS)]
    ),
    "pairs.csv": table([("chat", "customer", "agent", "顧客ID"), *((*row, IDS[row[0]]) for row in PAIRS)]),
}


@pytest.mark.parametrize("name", ATTRIBUTED)
def test_the_user_is_known_where_the_log_names_them(read, name):
    sources = read(name, ATTRIBUTED[name])
    assert (texts_of(sources), list(map(person_of, sources.conversations))) == (TALK, IDS)
    assert "The logs name 2 different users." in sources.report()


def test_a_speakers_own_name_or_a_named_column_tells_the_user(read):
    rows = [
        ("chat", "from", "text", "Kd"),
        *((n, "Kim" if side == "agent" else IDS[n], text, n) for n, side, text in ROWS),
    ]
    assert list(map(person_of, read("a.csv", table(rows), agents=["Kim"]).conversations)) == IDS
    named = read("a.csv", table(rows), agents=["Kim"], columns={"person": "Kd"})
    assert list(map(person_of, named.conversations)) == ["0", "1"]


def test_neither_a_side_nor_a_column_of_turns_is_taken_for_a_user(read):
    for rows in [("chat", "customer", "agent"), *PAIRS], [("chat", "role", "text"), *ROWS]:
        assert list(map(person_of, read("a.csv", table(rows)).conversations)) == ["", ""]


def test_a_function_call_needs_no_content_and_a_weight_of_0_is_not_learned(read):
    messages = [
        {"role": "user", "content": "any boots?"},
        {"role": "assistant", "content": "Go away.", "weight": 0},
        {"role": "user", "content": "boots, please"},
        {"role": "assistant", "function_call": {"name": "search", "arguments": "{}"}},
        {"role": "function", "name": "search", "content": "[]"},
        {"role": "assistant", "content": "What size?", "weight": 1},
    ]
    sources = read("a.jsonl", lines([{"messages": messages}]))
    assert [one[:2] for one in exchanges(sources.conversations[0])] == [
        ("any boots?", ""),
        ("boots, please", "What size?"),
    ]
    assert sources.skipped.counts["messages with a weight of 0"] == 1


def workbook_of(*rows):
    book, content = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(content)
    return content.getvalue()


def test_excels_escaped_carriage_return_is_a_line_end(read):
    content = workbook_of(("turn", "reply"), ("hi_x000D_\nthere", "Hello_x000D_you"))
    assert texts_of(read("a.xlsx", content)) == [["hi\nthere", "Hello\nyou"]]


def test_an_id_that_excel_has_rounded_is_refused_in_a_workbook_as_in_csv(read):
    rows = [("chat", "role", "text"), (1.23456789012346e17, "user", "hi")]
    for name, content in ("a.xlsx", workbook_of(*rows)), ("a.csv", table(rows).replace("e+", "E+")):
        with pytest.raises(InputError, match="a spreadsheet has rounded"):
            read(name, content)


def test_switchboard_layouts(tmp_path, write_files):
    raw = [
        ("conversation_no", "transcript_index", "act_tag", "caller", "text"),
        (7, 0, "qr^t", "A", "{D So, } [ do you, + do you ] row, --"),
        (7, 1, "b", "B", "Mm. /"),
        (7, 2, "x", "B", "<Cough>."),
        (7, 3, "+", "A", "-- or sail <laughter>? /"),
        (7, 4, "nn^e", "B", "# Neither. # /"),
    ]
    plain = "A|So, do you, do you row, or sail?|qy\nB|Mm.|b\nB|Neither.|ng\n"
    write_files(tmp_path, {"sw_7.utt.csv": table(raw), "7.txt": plain})
    expected = [Message("a", "So, do you, do you row, or sail?", "qy"), ("b", "Mm.", "b"), ("b", "Neither.", "ng")]
    assert list(read_conversations(tmp_path)) == [expected, expected]


@pytest.mark.parametrize(
    "content",
    [
        'A|"No," I said; twice.|sd\n\nB|Mm.|b\n',
        'Call 7\n\na|"No," I said; twice.|sd|\n||\nb|Mm.|b|\n',
        *(table([("A", '"No," I said; twice.', "sd"), ("B", "Mm.", "b")], separator) for separator in ",;\t"),
    ],
)
def test_switchboard_lines_as_people_save_them(tmp_path, content):
    (tmp_path / "7.txt").write_text(content)
    assert list(read_conversations(tmp_path)) == [[("a", '"No," I said; twice.', "sd"), ("b", "Mm.", "b")]]


def test_half_an_emoji_in_a_speaker_or_an_act_is_dropped(read):
    messages = [*talks()[1]["messages"], {"role": "Kim\ud83d", "content": "Bye", "act": "close\ud83d"}]
    assert read("a.jsonl", lines([{"messages": messages}])).conversations[0][-1] == ("kim", "Bye", "close")


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("a.jsonl", lines(talks()) + '{"messages": [\n', "a.jsonl:3: this is not JSON"),
        ("a.jsonl", lines([*talks(), {"id": 1}]), "a.jsonl:3: there is no list of 'messages'"),
        ("a.jsonl", lines([{"messages": [{"content": "hi"}]}]), "a.jsonl:1: message 1 needs a 'role'"),
        ("a.json", "[" * 100_000, "a.json:1: this is not JSON"),
        ("a.jsonl", "", "no messages or examples"),
        ("a.jsonl.gz", gzip.compress(lines(talks()).encode())[:-9], "not a whole gzip file"),
        ("a.csv", "role,text\nuser,café\n".encode("cp1252"), "not UTF-8"),
        ("a.csv", 'role,text\nuser,"hi\nagent,hello\n', "a.csv:2: this is not valid CSV"),
        ("a.csv", "role,text\nuser,hi, there\n", "a.csv:2: the row has more cells"),
        ("a.csv", "text,label\nhi,\n", "a.csv:2: the row has no label"),
        ("a.csv", timed("2026-03-01", "soon"), "a.csv:2: 'soon' is no time.*--column time="),
        ("a.csv", "chat,role,text\n1.23457E+15,user,hi\n", "a.csv:2: a spreadsheet has rounded"),
        ("a.txt", "A|Hi.|fp\nB|Hi.\n", "a.txt:2: this is not a line like the first"),
        ("a.jsonl", "```json\n", "a.jsonl:1: this is not JSON .* at '```json'"),
        ("a.xlsx", "role,text\n", "not a whole Excel workbook"),
        ("a.xls", "", "Save or unpack it as .xlsx"),
        ("a.yml", "stories: []", "no 'nlu' key"),
    ],
)
def test_a_bad_file_is_refused_with_its_place(read, name, content, complaint):
    with pytest.raises(InputError, match=complaint):
        read(name, content)


def test_predict_writes_a_line_for_each_user_message_even_an_empty_one(trained_diner, cli, tmp_path):
    roles = ["system", "user", "user", "assistant", "user"]
    messages = [
        {"role": role, "content": text} for role, text in zip(roles, ["Be kind.", "", "hi", "", "bye"], strict=True)
    ]
    (tmp_path / "log.jsonl").write_text(lines([{"messages": messages}, {"messages": []}]))
    for field, count in {"category": 3, "act": 5}.items():
        assert len(cli("predict", trained_diner, tmp_path / "log.jsonl", "--field", field).out.splitlines()) == count


quick = settings(derandomize=True, deadline=None, max_examples=60)
said = st.text("ab,;\"'|\n {é😀", min_size=1, max_size=8).map(str.strip).filter(bool)


@quick
@given(
    st.lists(st.lists(st.tuples(said, said), min_size=1, max_size=3), min_size=1, max_size=3),
    st.randoms(),
    st.sampled_from(",;\t|"),
)
def test_any_text_survives_any_separator_and_order(tmp_path_factory, conversations, chance, separator):
    expected = [[text for pair in pairs for text in pair] for pairs in conversations]
    rows = [(n, i, ("user", "agent")[i % 2], text) for n, texts in enumerate(expected) for i, text in enumerate(texts)]
    chance.shuffle(rows)
    path = tmp_path_factory.getbasetemp() / "shuffled.csv"
    path.write_bytes(table([("chat", "seq", "role", "text"), *rows], separator).encode())
    assert sorted(texts_of(read_sources([path]))) == sorted(expected)


KEYS = "messages log role content text label time chat user agent parts nlu intent examples 1/2/26"
words = st.sampled_from(KEYS.split())
anything = st.recursive(
    st.none() | st.floats() | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=4),
    max_leaves=12,
)


@settings(quick, max_examples=200)
@given(anything, st.sampled_from(["a.json", "a.jsonl", "a.csv", "a.yml"]))
def test_no_file_crashes_a_reader(tmp_path_factory, value, name):
    path = tmp_path_factory.getbasetemp() / name
    path.write_text(json.dumps(value))
    try:
        sources = read_sources([path])
    except InputError as error:
        assert name in str(error)
    else:
        assert sources.conversations or sources.examples
