import io
import sqlite3
import sys
from contextlib import closing

import pytest
import sqlalchemy

from dialog_runtime import Bot

ASK_PHONE = "strategies/ask_phone.yaml"
WRITE = "database:\n  query: {}\n  done: Done."


@pytest.fixture
def check(diner, cli):
    def check(strategy, *options):
        folder = diner({ASK_PHONE: f"category: ask_phone\n{strategy}", "strategies/closing.yaml": None})
        status, _, err = cli("check", folder, *options)
        return status, [line.replace(f"{folder}/{ASK_PHONE}:", "") for line in err.splitlines()]

    return check


def cases(*conditions):
    return "cases:\n" + "".join(
        f"  - {{template: Hi, when: '{when}'}}\n" if when else "  - template: Hi\n" for when in conditions
    )


@pytest.mark.parametrize(
    ("strategy", "mistake"),
    [
        ('template: "{{ aera }}"', "2: 'aera' is not a slot or a remembered row. Did you mean 'area'?"),
        ('template: "{{ place.phnoe }}"', "2: 'place' has no 'phnoe'. Did you mean 'phone'?"),
        ('template: "Call {phone}."', "2: '{phone}' would be printed as it stands"),
        ('template: "In the {area}."', "2: '{area}' would be printed as it stands"),
        ('confirm: "{{ area }} or { shop.name }?"\ntemplate: Hi', "2: '{ shop.name }' would be printed as it stands"),
        ('template: ""', "2: this text is empty"),
        ('steps:\n  - template: [Hi, " {# later #}"]', "3: this text is empty"),
        ("hook: ring", "2: there is no hook 'ring'"),
        (
            "database:\n  query: SELECT phnoe FROM restaurants\n  found: Hi",
            "3: the query failed: no such column: phnoe",
        ),
        ("database:\n  query: SELECT name FROM restaurants\n  found: '{{ row.nam }}'", "4: 'row' has no 'nam'"),
        (WRITE.format("INSERT INTO booking VALUES (:people)"), "3: the query failed: no such table: booking"),
        (WRITE.format("SELEC 1"), "3: the query failed"),
        (WRITE.format("DELETE FROM bookings WHERE day = :place_nam"), "3: in ':place_nam', 'place' has no 'nam'"),
        (cases(None, "people > 2"), "4: this case is never reached"),
        (cases("place", "place"), "4: this case is never reached"),
        (cases(None) + "template: Bye", "3: with no 'when' here, the template beside 'cases' is never reached"),
    ],
)
def test_mistakes(check, strategy, mistake):
    status, (line,) = check(strategy)
    assert (status, line[: len(mistake)]) == (1, mistake)


@pytest.mark.parametrize(
    ("strategy", "warning"),
    [
        (cases("people > 4", "people > 8"), "4: whenever 'people > 8' holds, an earlier case does too"),
        ("examples: [phone please]\nretrieval:", "has no logged reply that the bot may say"),
        (cases("people > 12"), "3: 'people > 12' never holds"),
        (cases('area == "nroth"'), "Did you mean 'north'?"),
        (cases('act == "thanks"'), "Did you mean 'thank_you'?"),
        (
            "template: Hi\nexamples:\n  - can you reserve a table",
            "is an example here, but the model puts it in 'book_table'",
        ),
    ],
)
def test_warnings_fail_only_a_strict_check(check, strategy, warning):
    status, (line,) = check(strategy)
    assert status == 0
    assert warning in line
    assert check(strategy, "--strict")[0] == 1


@pytest.mark.parametrize(
    "strategy",
    [
        """template: "{{ '{name}' }} {1} {}"\ndata: {url: "/shops/{id}", note: ""}""",
        cases("people > 8", "people > 4", "people", "not people", 'food == "any"'),
        cases("people % 7 == 3", 'area == "north" and people == 12', 'area in ["north"]', 'turn.text == "x"', None),
        "database:\n  query: SELECT name FROM restaurants WHERE name != ':)'"
        " [[AND area = :area]] LIMIT :people; -- few\n"
        "  found: '{% for row in rows %}{{ row.name }}{% endfor %}'",
    ],
)
def test_no_false_alarms(check, strategy):
    assert check(strategy, "--strict") == (0, [])


def test_deep_mistakes_come_in_the_same_pass_as_the_loaders(check):
    status, lines = check("need: [aera]\ndatabase:\n  query: SELECT 1 FROM nowhere\n  found: '{{ place.x }}'")
    assert (status, [line[0] for line in lines]) == (1, ["2", "4", "5"])


def test_a_write_is_checked_but_not_run(check, tmp_path):
    assert check(WRITE.format("DELETE FROM restaurants")) == (0, [])
    with closing(sqlite3.connect(tmp_path / "diner" / "restaurants.db")) as database:
        assert database.execute("SELECT count(*) FROM restaurants").fetchone() == (6,)


def test_queries_are_checked_on_postgresql(diner, cli, postgres_url):
    engine = sqlalchemy.create_engine(postgres_url, poolclass=sqlalchemy.NullPool)
    with engine.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE checked (name text, seats integer, day date)")
    queries = {
        "find_restaurant": "SELECT name FROM checked WHERE seats >= :people AND day = :day::date LIMIT :people",
        "book_table": "INSERT INTO checked VALUES ('a', :people, :day)",
        "ask_phone": "UPDATE checked SET sets = :people",
    }
    files = {f"strategies/{name}.yaml": f"category: {name}\n{WRITE.format(sql)}" for name, sql in queries.items()}
    settings = f"database: {postgres_url}\nslots: {{people: {{type: number}}, day: {{type: date}}}}"
    mistakes = [
        line for line in cli("check", diner({**files, "bot.yaml": settings})).err.splitlines() if "query" in line
    ]
    assert len(mistakes) == 1
    assert 'column "sets"' in mistakes[0]
    with engine.begin() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM checked").scalar() == 0
        connection.exec_driver_sql("DROP TABLE checked")


def test_a_hook_of_the_host_can_be_named(check):
    assert check("hook: ring", "--hook", "ring") == (0, [])


def test_a_strategy_that_nothing_starts(diner, cli):
    assert "nothing starts 'lost'" in cli("check", diner({"strategies/lost.yaml": "name: lost\ntemplate: Hi"})).err


def test_chat_shows_the_trace_on_request(trained_diner, cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"any thai places in the north\n/why\n")))
    reply, *trace = cli("chat", trained_diner).out.splitlines()
    assert reply == "Lotus serves thai food in the north."
    for part in (
        "category: find_restaurant",
        "find_restaurant.yaml:7",
        "query: SELECT name",
        "[food='thai']",
        "time: ",
    ):
        assert any(part in line for line in trace)


def test_init_gives_a_bot_that_works_and_overwrites_nothing(tmp_path, cli):
    bot = tmp_path / "my bot"
    assert cli("init", bot).status == 0
    assert cli("check", bot, "--strict").status == 0
    assert cli("test", bot).status == 0
    assert "9:00" in Bot.load(bot).respond("when do you open?").text
    (bot / "hooks.py").write_text("# mine")
    assert "exists already" in cli("init", bot).err
    assert (bot / "hooks.py").read_text() == "# mine"
