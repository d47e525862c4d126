"""`dialog-runtime test`, and saving a chat as a test."""

import io
from xml.etree import ElementTree

import pytest

from dialog_runtime.replay import play, read_scripts

BOOKING = """
    now: 2026-03-01 23:30
    timezone: Asia/Kolkata
    hooks: {book_table: Stubbed.}
    turns:
      - {user: thai food in the north, category: find_restaurant, strategy: database, contains: Lotus, lacks: Heron}
      - {user: book it, asked: people, slots: {people: none}, calls: []}
      - {user: 4 people tomorrow at 7pm, slots: {people: 4, day: 2026-03-02, time: 19:00}, buttons: [Yes, No]}
      - {user: yes, act: affirm, bot: Stubbed., calls: [book_table]}
"""


def test_a_conversation_passes_with_a_fixed_clock_and_a_stub(bistro, cli):
    finished = cli("test", bistro(files={"tests/booking.yaml": BOOKING}))
    assert (finished.status, finished.out) == (0, "1 passed, 0 failed\n")


@pytest.mark.parametrize(
    ("right", "wrong", "shown"),
    [
        ("category: find_restaurant", "category: greet", "+ actual   category: find_restaurant"),
        ("strategy: database", "strategy: hook", "- expected strategy: hook"),
        ("contains: Lotus", "contains: Heron", "to contain: Heron"),
        ("lacks: Heron", "lacks: Lotus", "to lack: Lotus"),
        ("asked: people", "asked: day", "+ actual   asked: people"),
        ("people: 4", "people: 5", "+ actual   slot people: 4"),
        ("[Yes, No]", "[]", "- expected buttons"),
        ("act: affirm", "act: negate", "+ actual   act: affirm"),
        ("[book_table]", "[]", "- expected calls"),
        ("hooks: {book_table: Stubbed.}", "", "+ actual   text: Booked Lotus for 4."),
    ],
)
def test_each_expectation_can_fail(bistro, right, wrong, shown):
    folder = bistro(files={"tests/booking.yaml": BOOKING.replace(right, wrong)})
    (script,) = read_scripts(folder)
    assert shown in play(folder, script)


def test_failures_give_their_line_a_status_and_junit(bistro, cli, tmp_path):
    scripts = "- {name: good, turns: [{user: hello}]}\n- {name: broken <hook>, turns: [{user: run the trial}]}"
    folder = bistro("database: {query: SELECT * FROM nowhere, found: x}", files={"tests/two.yaml": scripts})
    finished = cli("test", folder, "--junit", tmp_path / "junit.xml")
    assert finished.status == 1
    assert "two.yaml:2: broken <hook>" in finished.out
    cases = ElementTree.parse(tmp_path / "junit.xml").getroot()
    assert [(case.get("name"), len(case)) for case in cases] == [("good", 0), ("broken <hook>", 1)]


@pytest.mark.parametrize(
    ("script", "problem"),
    [
        (BOOKING.replace("{book_table:", "{book_tabel:"), "Did you mean 'book_table'"),
        (BOOKING.replace("people: none", "peple: none"), "Did you mean 'people'"),
        (BOOKING.replace("2026-03-01", "March"), "'now' must be"),
        ("turns: []", "'turns' is empty"),
        (None, "there are no tests"),
    ],
    ids=["stub", "slot", "now", "empty", "none"],
)
def test_mistakes_in_a_test_are_reported(bistro, cli, script, problem):
    finished = cli("test", bistro(files=script and {"tests/one.yaml": script}))
    assert finished.status != 0
    assert problem in finished.err


def test_a_saved_chat_is_a_test_that_notices_changes(bistro, cli, monkeypatch):
    folder = bistro()
    typed = "thai food in the north\nbook it\n4\ntomorrow\n19:00\nyes\nrun the trial\nlet me speak to a human\nno\n"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
    assert cli("chat", folder, "--save", folder / "tests" / "saved.yaml").status == 0
    assert cli("test", folder).status == 0
    assert "- expected text: Tried." in cli("test", bistro("template: Changed.")).out
