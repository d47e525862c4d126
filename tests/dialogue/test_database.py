"""Searches and writes, on SQLite and on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy

from dialog_runtime import Bot

SCHEMA = [
    "DROP TABLE IF EXISTS restaurants",
    "DROP TABLE IF EXISTS bookings",
    "DROP TABLE IF EXISTS dialog_runtime_writes",
    "CREATE TABLE restaurants (name TEXT, area TEXT, food TEXT, phone TEXT, seats INTEGER)",
    "CREATE TABLE bookings (restaurant TEXT, people INTEGER CHECK (people <> 7), day DATE)",
    "INSERT INTO restaurants VALUES ('Lotus', 'north', 'thai', '1', 8), ('Heron', 'north', 'chinese', '2', 8)",
]
BOOK = """
    need: [place, people, day]
    confirm: Book for {{ people }}?
    database:
      query:
        - UPDATE restaurants SET seats = seats - :people WHERE name = :place_name AND seats >= :people
        - INSERT INTO bookings VALUES (:place_name, :people, :day) RETURNING day
      done: Booked for {{ row.day }}.
      empty: Too few seats.
"""
ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000000000)"


class Backend:
    def __init__(self, url, chat):
        self._engine = sqlalchemy.create_engine(url, poolclass=sqlalchemy.NullPool)
        self._url, self._chat = url, chat
        for statement in SCHEMA:
            self.run(statement)

    def run(self, sql):
        with self._engine.begin() as connection:
            result = connection.exec_driver_sql(sql)
            return result.scalars().all() if result.returns_rows else None

    def chat(self, trial=None, **limits):
        return self._chat(trial, settings={"database": {"url": self._url, **limits}})

    def state(self):
        return self.run("SELECT seats FROM restaurants WHERE name = 'Lotus'")[0], self.run(
            "SELECT people FROM bookings"
        )


@pytest.fixture(params=["sqlite", "postgres"])
def backend(request, tmp_path, chat):
    is_sqlite = request.param == "sqlite"
    return Backend(f"sqlite:///{tmp_path}/own.db" if is_sqlite else request.getfixturevalue("postgres_url"), chat)


def up_to_the_question(say, people, **options):
    say("thai food in the north", "run the trial", f"{people} people tomorrow", **options)


def test_found_and_empty(backend):
    say = backend.chat()
    assert say("thai food in the north").text == "Lotus serves thai food in the north."
    assert say("the south").text == "I know no thai place in the south."


def test_open_and_ruled_out_values(backend):
    assert backend.chat()("find me a restaurant", "anywhere", "anything but thai").text == "I found Heron."


def test_sql_that_only_looks_like_parameters(backend):
    say = backend.chat(
        """
        database:
          query: |
            SELECT ' :-) 100% [[x]]' AS face  -- the user's :mood
            FROM restaurants WHERE 1 = 1 [[AND area = :area]]
          found: "{{ count }}{{ row.face }}"
        """
    )
    assert say("run the trial").text == "2 :-) 100% [[x]]"


def test_a_write_is_committed_when_it_is_reported(backend):
    say = backend.chat(BOOK)
    up_to_the_question(say, 4)
    assert backend.state() == (8, [])
    assert say("yes").text == "Booked for 2026-03-03."
    assert backend.state() == (4, [4])


def test_a_failing_statement_undoes_the_others(backend, caplog):
    say = backend.chat(BOOK)
    up_to_the_question(say, 7)
    assert say("yes").strategy == "error"
    assert backend.state() == (8, [])
    assert "check constraint" in caplog.text.lower()
    say("make it 6", "yes")
    assert backend.state() == (2, [6])


def test_a_write_that_changes_nothing_can_be_tried_with_other_values(backend):
    say = backend.chat(BOOK)
    up_to_the_question(say, 9)
    assert (say("yes").text, backend.state()) == ("Too few seats.", (8, []))
    assert say("5 people then").text == "Book for 5?"


def test_workers_that_get_the_same_messages_write_once(backend):
    folder = backend.chat(BOOK).folder

    def deliver(bot):
        texts = ["thai food in the north", "run the trial", "2 people on 3 March 2099", "yes"]
        return [bot.respond(text, session="a", message_id=str(number)).text for number, text in enumerate(texts)][-1]

    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(deliver, [Bot.load(folder) for _ in range(3)])) == {"Booked for 2099-03-03."}
    assert backend.state() == (6, [2])


def test_a_rehearsal_writes_nothing(backend):
    bot = Bot.load(backend.chat(BOOK).folder, rehearsal=True)
    texts = ["thai food in the north", "run the trial", "2 people tomorrow", "yes"]
    assert [bot.respond(text, session="a").text for text in texts][-1].startswith("Booked")
    assert backend.state() == (8, [])


@pytest.mark.parametrize("condition", ["food = :food", "1 = 1 [[AND food = :food]]", "food = coalesce(:food, food)"])
def test_dont_care_never_widens_a_write(backend, condition):
    say = backend.chat(f"database:\n  query: DELETE FROM restaurants WHERE {condition}\n  done: Gone.")
    assert say("find me a restaurant", "north", "I don't care").slots["food"] == "dontcare"
    assert say("run the trial").asked == "food"
    assert say("I don't care").asked == "food"
    say("thai")
    assert backend.run("SELECT name FROM restaurants") == ["Heron"]


def test_a_query_has_a_time_limit(backend):
    say = backend.chat(f"database:\n  query: {ENDLESS} SELECT max(i) FROM n\n  found: Found.", timeout_s=0.1)
    assert "time" in str(say("run the trial").error)
    assert say("thai food in the north").strategy == "database"


def test_a_query_has_a_row_limit(backend):
    say = backend.chat(f"database:\n  query: {ENDLESS} SELECT i FROM n\n  found: '{{{{ count }}}}'", max_rows=5)
    assert say("run the trial").text == "5+"


def test_the_callers_context_is_a_parameter_and_must_be_there(backend):
    say = backend.chat(
        "database: {query: 'SELECT name FROM restaurants WHERE phone = :context_user', found: '{{ row.name }}'}"
    )
    assert say("run the trial", context={"user": "2"}).text == "Heron"
    assert "needs 'user'" in str(say("run the trial").error)


def test_the_bot_outlives_a_restart_of_the_server(postgres, chat):
    backend = Backend(postgres.url, chat)
    say = backend.chat(BOOK.replace(":day)", ":day::date)"))
    up_to_the_question(say, 4)
    postgres.stop()
    try:
        assert say("yes").strategy == "error"
    finally:
        postgres.start()
    assert say("yes").text == "Booked for 2026-03-03."
    assert backend.state() == (4, [4])
