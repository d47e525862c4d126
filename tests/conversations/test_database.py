"""Searches and writes, on SQLite, PostgreSQL, PgBouncer and MariaDB."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy
from servers import eventually

from dialog_runtime import Bot, OutcomeUnknownError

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
        self.url, self._chat = url, chat
        for statement in SCHEMA:
            self.run(statement)

    def run(self, sql):
        with self._engine.begin() as connection:
            result = connection.exec_driver_sql(sql)
            return result.scalars().all() if result.returns_rows else None

    def chat(self, trial=None, **limits):
        return self._chat(trial, settings={"database": {"url": self.url, **limits}})

    def state(self):
        return self.run("SELECT seats FROM restaurants WHERE name = 'Lotus'")[0], self.run(
            "SELECT people FROM bookings"
        )


@pytest.fixture(params=["sqlite", "postgres", "pgbouncer", "mariadb"])
def backend(request, tmp_path, chat):
    is_sqlite = request.param == "sqlite"
    return Backend(
        f"sqlite:///{tmp_path}/own.db" if is_sqlite else request.getfixturevalue(f"{request.param}_url"), chat
    )


def on(*servers):
    return pytest.mark.parametrize("backend", servers, indirect=True)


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
    assert "constraint" in caplog.text.lower()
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


def test_a_dry_run_writes_nothing(backend):
    bot = Bot.load(backend.chat(BOOK).folder, dry_run=True)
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


@on("sqlite", "postgres", "pgbouncer")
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


def writing(query):
    return f"need: [people]\nconfirm: Sure?\ndatabase: {{query: {json.dumps(query)}, done: Booked., empty: Nothing.}}"


def searching(query, found, **keys):
    return "database: " + json.dumps({"query": query, "found": found, **keys})


BOOKING_FUNCTION = """CREATE OR REPLACE FUNCTION book(size integer) RETURNS integer
    AS 'INSERT INTO bookings (people) VALUES (size) RETURNING people' LANGUAGE sql"""


@on("postgres")
def test_a_function_that_writes_is_committed_under_done_and_refused_under_found(backend):
    backend.run(BOOKING_FUNCTION)
    assert backend.chat(writing("SELECT book(:people)"))("run the trial for 2 people", "yes").text == "Booked."
    reply = backend.chat(searching("SELECT book(:people)", "Booked."))("run the trial for 3 people")
    assert (reply.strategy, "takes 'done'" in str(reply.error)) == ("error", True)
    assert backend.state() == (8, [2])


@on("mariadb")
@pytest.mark.parametrize("ending", ["", "COMMIT;", "COMMIT; SELECT size;"])
def test_a_procedure_is_done_once_even_if_it_commits_by_itself(backend, ending):
    body = f"BEGIN INSERT INTO bookings (people) VALUES (size); {ending} END"
    backend.run(f"CREATE OR REPLACE PROCEDURE book(size INT) {body}")
    bot, state = backend.chat(writing("CALL book(:people)")).bot, {}
    bot.respond("run the trial for 2 people", state=state)
    assert [bot.respond("yes", state=dict(state)).text for _ in range(2)] == ["Booked."] * 2
    assert backend.state() == (8, [2])


@on("mariadb")
def test_a_procedure_that_fails_after_its_commit_is_not_run_again(backend):
    body = "BEGIN INSERT INTO bookings (people) VALUES (size); COMMIT; SIGNAL SQLSTATE '45000'; END"
    backend.run(f"CREATE OR REPLACE PROCEDURE book(size INT) {body}")
    say = backend.chat(writing("CALL book(:people)"))
    say("run the trial for 2 people")
    assert [type(say("yes").error) for _ in range(2)] == [OutcomeUnknownError] * 2
    assert backend.state() == (8, [2])


@on("sqlite", "postgres")
def test_a_write_that_opens_with_with_and_changes_nothing_is_not_done(backend):
    say = backend.chat(writing("WITH n(i) AS (SELECT 99) DELETE FROM restaurants WHERE seats IN (SELECT i FROM n)"))
    assert say("run the trial for 2 people", "yes").text == "Nothing."


@on("sqlite")
@pytest.mark.parametrize(
    "url", ["sqlite:///{}", "sqlite+pysqlite:///{}?timeout=1", "sqlite:///file:{}?mode=rw&uri=true"]
)
def test_sqlite_is_the_same_under_each_form_of_its_url(backend, chat, tmp_path, url):
    query = "INSERT INTO bookings (people) SELECT floor(:people + 0.5) FROM restaurants WHERE name REGEXP '^L.t'"
    say = chat(writing(query), settings={"database": url.format(tmp_path / "own.db")})
    assert (say("run the trial for 2 people", "yes").text, backend.state()) == ("Booked.", (8, [2]))


@on("postgres", "mariadb")
@pytest.mark.parametrize(
    ("template", "text"),
    [
        (
            "{{ item.price }} {{ item.price * 3 }} {{ item.price * 1.2 }} {{ item.price - 0.1 }}",
            "12.50 37.50 15.000 12.40",
        ),
        ("{{ item.price < 20 }} {{ 'owed' if item.fine else 'clear' }} {{ '%.1f' % item.price }}", "yes clear 12.5"),
    ],
)
def test_decimals_are_numbers_also_after_being_stored(backend, template, text):
    query = "SELECT CAST(12.5 AS DECIMAL(6, 2)) AS price, CAST(0 AS DECIMAL(6, 2)) AS fine"
    folder = backend.chat(searching(query, template, remember="item")).folder
    assert before_and_after_storing(folder, template) == [text] * 2


@on("postgres")
def test_arrays_and_json_are_lists_and_mappings_also_after_being_stored(backend):
    query = """SELECT ARRAY[1.50, 2] AS sizes, '{"tags": ["a", "b"], "$decimal": "x"}'::jsonb AS notes"""
    template = "{{ item.sizes | sum }}; {{ item.notes.tags }}; {{ item.notes['$decimal'] }}"
    folder = backend.chat(searching(query, template, remember="item")).folder
    assert before_and_after_storing(folder, template) == ["3.50; a, b; x"] * 2


def before_and_after_storing(folder, template):
    (folder / "strategies" / "ask_phone.yaml").write_text(json.dumps({"category": "ask_phone", "template": template}))
    bot, state = Bot.load(folder), {}
    first = bot.respond("run the trial", state=state)
    return [first.text, bot.respond("", category="ask_phone", state=json.loads(json.dumps(state))).text]


def test_a_parameter_may_be_tested_for_null(backend, cli):
    say = backend.chat(searching("SELECT name FROM restaurants WHERE (:food IS NULL OR food = :food)", "{{ count }}"))
    assert [say(text).text for text in ("run the trial", "run the trial, thai")] == ["2", "1"]
    assert cli("check", say.folder).status == 0


@on("postgres")
def test_check_finds_a_parameter_whose_type_the_server_cannot_tell(backend, cli):
    say = backend.chat(searching("SELECT concat('in ', :area) AS place", "Found."))
    assert say("run the trial, north").strategy == "error"
    assert "CAST(" in cli("check", say.folder).err


def test_a_slots_query_may_have_colons_in_comments_and_texts(backend, chat):
    query = "SELECT food FROM restaurants WHERE name <> ' :x' -- see :note"
    say = chat(settings={"database": backend.url}, slots={"food": {"query": query}})
    assert say("chinese food in the north").text.startswith("Heron")


@on("mariadb")
@pytest.mark.parametrize("password", ["p@ss", "a/b:c?d#e%41 f"])
def test_a_password_from_the_environment_may_have_any_sign(backend, chat, monkeypatch, password):
    backend.run(f"GRANT ALL ON test.* TO bot@localhost IDENTIFIED BY '{password.replace('%', '%%')}'")
    monkeypatch.setenv("DB_PASSWORD", password)
    say = chat(settings={"database": backend.url.replace("root@", "bot:${DB_PASSWORD}@")})
    assert say("thai food in the north").text.startswith("Lotus")


@on("pgbouncer")
def test_nothing_is_left_on_a_pooled_connection(backend):
    bot = Bot.load(backend.chat(BOOK).folder, sessions=backend.url)
    for session in map(str, range(8)):  # Often enough for a driver to prepare the statements.
        for text in ("thai food in the north", "run the trial", "1 person tomorrow", "yes"):
            bot.respond(text, session=f"pooled {session}")
    assert backend.state() == (0, [1] * 8)
    assert (backend.run("SHOW statement_timeout"), backend.run("SELECT name FROM pg_prepared_statements")) == (
        ["0"],
        [],
    )


@on("postgres", "mariadb")
@pytest.mark.parametrize("is_async", [False, True])
def test_a_server_that_falls_silent_gives_an_error_until_it_is_back(backend, chat, proxy, is_async):
    network = proxy(backend.url)
    bot = chat(settings={"database": {"url": network.url, "timeout_s": 0.3}}).bot
    respond = (lambda text: asyncio.run(bot.arespond(text))) if is_async else bot.respond
    network.is_silent = True
    assert "time limit of 0.3 s" in str(respond("thai food in the north").error)
    network.is_silent = False
    assert respond("thai food in the north").text.startswith("Lotus")


@on("postgres", "mariadb")
@pytest.mark.parametrize("last_words", [b"COMMIT", b"INSERT INTO bookings"])
def test_a_write_that_is_cut_off_is_reported_as_unknown_and_is_safe_to_retry(backend, chat, proxy, last_words):
    network = proxy(backend.url)
    say = chat(BOOK, settings={"database": {"url": network.url, "timeout_s": 1}})
    up_to_the_question(say, 1)
    say("yes")
    up_to_the_question(say, 4)
    network.falls_silent_after = last_words
    reply = say("yes")
    assert ("can't tell whether" in reply.text, type(reply.error)) == (True, OutcomeUnknownError)
    assert backend.state()[1] == ([1, 4] if last_words == b"COMMIT" else [1])
    network.is_silent = False
    eventually(lambda: say("yes").text == "Booked for 2026-03-03.")
    assert backend.state() == (3, [1, 4])


def test_the_ledger_prunes_itself(backend):
    now = datetime(2026, 3, 2, tzinfo=UTC)
    bot = Bot.load(backend.chat(writing("INSERT INTO bookings (people) VALUES (:people)")).folder, clock=lambda: now)
    for _ in range(10):
        now += timedelta(days=6)
        for text in ("run the trial for 2 people", "yes"):
            bot.respond(text, session="a")
    assert (len(backend.state()[1]), len(backend.run("SELECT write_key FROM dialog_runtime_writes"))) == (10, 3)
