import itertools
import math
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import httpx
import pytest
import yaml

from dialog_runtime import Bot
from dialog_runtime.tools.inspector.renaming import with_references
from dialog_runtime.tools.inspector.rewriting import with_items, without_items

PHONE = "strategies/ask_phone.yaml"
CLOSING = "strategies/closing.yaml"
NAMING = "strategies/naming.yaml"
COMMENTED = (
    "# Über 😀\ncategory: ask_phone  # the phone\nexamples: [how do I call them]\n\ntemplate: Ring us.  # short\n"
)


@pytest.fixture
def connect(inspect):
    with httpx.Client(trust_env=False, verify=False) as client:

        def connect(folder):
            url = inspect(folder)
            return lambda request, headers=None, **fields: client.post(
                f"{url}api/{request}", json=fields, headers=headers
            )

        yield connect


def categories(response):
    assert response.status_code == 200, response.text
    return {category["name"]: category for category in response.json()["categories"]}


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_categories_come_in_the_order_to_wire_them(trained_shop, connect):
    found = list(categories(connect(trained_shop)("overview")).values())
    assert [status for status, _ in itertools.groupby(one["status"] for one in found)] == ["todo", "learned", "wired"]
    assert sum(one["share"] for one in found) == pytest.approx(1, abs=0.01)
    assert "bye" in " ".join(max(found, key=lambda one: one["stage"])["turns"])
    for one, other in itertools.combinations((one["spot"] for one in found), 2):
        assert math.dist((one["x"], one["y"]), (other["x"], other["y"])) > one["radius"] + other["radius"]


def test_a_turn_is_traced_and_its_write_undone(diner, connect):
    write = "category: ask_phone\ndatabase:\n  query: DELETE FROM restaurants WHERE food = :food\n  done: Gone."
    folder = diner({PHONE: write})
    ask = connect(folder)
    reply = ask("say", text="any thai places in the north", session="a").json()
    assert reply["top"][0][0] == reply["category"] == "find_restaurant"
    assert reply["queries"][0]["parameters"] == reply["slots"] == {"area": "north", "food": "thai"}
    assert reply["source"] == {"file": "strategies/find_restaurant.yaml", "line": 7}
    assert ask("say", text="what is their phone number", session="a").json()["text"] == "Gone."
    with closing(sqlite3.connect(folder / "restaurants.db")) as database:
        assert database.execute("SELECT count(*) FROM restaurants").fetchone() == (6,)


def test_a_saved_edit_answers_at_once_and_keeps_the_files_form(diner, connect):
    folder = diner()
    (folder / PHONE).write_bytes(("\ufeff" + COMMENTED).replace("\n", "\r\n").encode())
    ask = connect(folder)
    file = ask("overview").json()["files"][PHONE]
    assert ask("save", file=PHONE, text=file["text"].replace("Ring", "Call"), version=file["version"]).is_success
    assert ask("say", text="how do I call them", session="a").json()["text"] == "Call us."
    assert (folder / PHONE).read_bytes() == ("\ufeff" + COMMENTED).replace("\n", "\r\n").replace(
        "Ring", "Call"
    ).encode()


def test_a_mistake_or_a_conflict_writes_nothing(diner, connect):
    folder = diner({PHONE: COMMENTED})
    ask = connect(folder)
    version, before = ask("overview").json()["files"][PHONE]["version"], contents(folder)
    refused = ask("save", file=PHONE, text="category: ask_phone\ntemplate: '{{ place.fone }}'", version=version)
    assert refused.json()["mistakes"] == [f"{PHONE}:2: 'place' has no 'fone'. Did you mean 'phone'?"]
    assert contents(folder) == before
    (folder / PHONE).write_text("category: ask_phone\ntemplate: Theirs.")
    assert ask("save", file=PHONE, text=COMMENTED, version=version).status_code == 409
    assert "Theirs" in (folder / PHONE).read_text()


def test_two_broken_files_can_be_mended_one_at_a_time(diner, connect, write_files):
    ask = connect(folder := diner())
    write_files(folder, {PHONE: "category: [", "strategies/closing.yaml": "category: ["})
    files = ask("overview").json()["files"]
    for name in ("ask_phone", "closing"):
        file = f"strategies/{name}.yaml"
        saved = ask("save", file=file, text=f"category: {name}\ntemplate: Hi", version=files[file]["version"])
        assert saved.json()["stale"] == (name == "ask_phone")


def test_editing_a_stock_strategy_makes_the_bots_own(diner, connect):
    ask = connect(folder := diner())
    file = ask("overview").json()["files"]["strategies/greet.yaml"]
    ask("save", file="strategies/greet.yaml", text=file["text"].replace("Hello! How", "Ahoy! How"), version="")
    assert Bot.load(folder).respond("hello").text.startswith("Ahoy")


def test_renaming_twice_keeps_comments_and_turns(diner, connect):
    ask = connect(folder := diner({PHONE: COMMENTED}))
    ask("rename", category="ask_phone", name="call")
    assert categories(ask("rename", category="call", name="電話"))["電話"]["trained_as"] == ["ask_phone"]
    expected = COMMENTED.replace("ask_phone  # the phone\n", "電話  # the phone\nreplaces: [ask_phone]\n")
    assert (folder / "strategies/電話.yaml").read_text(encoding="utf-8") == expected
    assert Bot.load(folder).respond("how do I call them").category == "電話"


@pytest.mark.parametrize("source", ["closing", "thanks"])
def test_merging_moves_turns_and_examples_and_loses_no_file(diner, connect, source):
    ask = connect(folder := diner({PHONE: COMMENTED}))
    before = contents(folder)
    assert source not in categories(ask("merge", category=source, into="ask_phone"))
    example = {"closing": "that is all I need", "thanks": "thank you"}[source]
    assert Bot.load(folder).respond(example).text == "Ring us."
    assert example in yaml.safe_load((folder / PHONE).read_bytes())["examples"]
    assert set(before.values()) - set(contents(folder).values()) == {COMMENTED.encode()}


def test_a_merge_keeps_the_only_answer_and_can_be_undone(diner, connect):
    unwired = "category: closing\nexamples: [nothing else for now]\nretrieval:\n"
    ask = connect(folder := diner({PHONE: COMMENTED, CLOSING: unwired, NAMING: "name: naming\nrun: ask_phone"}))
    before = contents(folder)
    assert categories(ask("merge", category="ask_phone", into="closing"))["closing"]["status"] == "wired"
    for text in ("how do I call them", "nothing else for now"):
        reply = ask("say", text=text, session=text).json()
        assert (reply["category"], reply["text"], reply["source"]["file"]) == ("closing", "Ring us.", CLOSING)
    assert (folder / NAMING).read_text() == "name: naming\nrun: closing"

    merged = (folder / CLOSING).read_bytes()
    (folder / CLOSING).write_bytes(merged + b"# Mine.")
    assert ask("undo").status_code == 409
    (folder / CLOSING).write_bytes(merged)
    assert "ask_phone" in categories(ask("undo"))
    assert contents(folder) == before


def test_whatever_names_a_category_follows_its_rename(diner, connect):
    files = {
        PHONE: "category: ask_phone\nrun: naming",
        NAMING: """
            name: naming
            cases:
              - {when: 'turn.category == "ask_phone"', template: Ring us., buttons: [{label: Again, run: ask_phone}]}
              - template: Pardon?
        """,
        "tests/phone.yaml": "turns: [{user: how do I call them, category: ask_phone, bot: Ring us.}]",
    }
    ask = connect(diner(files))
    assert "call" in categories(ask("rename", category="ask_phone", name="call"))
    assert ask("test").json()["results"] == [{"name": "phone", "file": "tests/phone.yaml", "failure": None}]


@pytest.mark.parametrize(
    "text",
    [
        """when: turn.form != 'NAME' and food == 'old'  # old""",
        """when: "turn.category in [\\"older\\", \\"NAME\\"]" """,
        """when: '''NAME'' == turn[''category'']'""",
        """template: "{% if turn.category not in ('NAME', 'x') %}'old'{% endif %}" """,
        """next: {NAME: {run: NAME}, other: {template: old}}""",
        """fallback: {steps: [{run: NAME, data: {run: old}}], Cancel: NAME, examples: [old]}""",
    ],
)
def test_only_references_follow_a_rename(text):
    followed = with_references(text.replace("NAME", "old"), Path("a.yaml"), "old", "new", is_test=False)
    assert followed == text.replace("NAME", "new")


def test_an_example_moves_to_where_it_should_have_gone(diner, connect):
    ask = connect(folder := diner())
    assert not ask("overview").json()["needs_training"]
    taught = ask("teach", category="closing", examples="phone please\n\n no: #1, really ")
    assert categories(taught)["closing"]["examples"][2:] == ["phone please", "no: #1, really"]
    assert categories(taught)["ask_phone"]["examples"] == ["what is their phone number", "how do I call them"]
    assert taught.json()["needs_training"]
    assert "phone please" not in categories(ask("teach", category="", examples="phone please"))["closing"]["examples"]
    fallback = yaml.safe_load((folder / "bot.yaml").read_text())["fallback"]
    assert fallback == {"examples": ["phone please"], "template": "Sorry, I didn't follow that."}


def test_a_category_that_is_not_trained_yet_breaks_nothing(diner, connect, cli):
    ask = connect(folder := diner())
    for refused in ({"category": "closing", "examples": "x"}, {"category": "hours", "examples": " "}):
        assert ask("create", **refused, answer="").status_code == 400
    created = ask("create", category="hours", examples="when are you open", answer="Mondays: 9 to 5.")
    assert (categories(created)["hours"]["status"], created.json()["mistakes"]) == ("untrained", [])
    assert Bot.load(folder).respond("", category="hours").text == "Mondays: 9 to 5."
    assert "opening" in categories(ask("rename", category="hours", name="opening"))
    checked = cli("check", folder)
    assert (checked.status, "'opening', as it is not trained yet" in checked.err) == (0, True)


def test_a_training_holds_edits_back_and_can_be_stopped(diner, connect, monkeypatch):
    monkeypatch.setattr("dialog_runtime.tools.inspector.training.AWAITED_S", 0)
    ask = connect(folder := diner())
    before = contents(folder)
    assert all(ask("train").json()["training"] for _ in range(2))
    assert "being trained" in ask("rename", category="closing", name="end").text
    assert ask("stop_training").json()["trained"]["mistakes"] == ["You stopped the training."]
    assert contents(folder) == before
    assert "end" in categories(ask("rename", category="closing", name="end"))


def test_an_empty_template_is_a_mistake_and_no_answer(diner, connect):
    found = connect(diner({PHONE: 'category: ask_phone\ntemplate: ""'}))("overview")
    assert categories(found)["ask_phone"]["status"] == "todo"
    assert found.json()["mistakes"][0].startswith(f"{PHONE}:2: this text is empty")


def test_each_fallback_has_its_reason_and_each_reply_its_line(diner, connect):
    closing = "category: closing\ncases:\n  - {when: people > 8, template: Bye.}"
    ask = connect(diner({CLOSING: closing, PHONE: "category: ask_phone\nsteps:\n  - todo: Later."}))
    files = ask("overview").json()["files"]
    for texts, reason, line in [
        (["hello"], "", "template: Hello!"),
        (["quantum zebra glacier"], "rejected the message", "template: Sorry"),
        (["that is all I need"], "No condition of 'closing' holds", "template: Sorry"),
        (["phone please"], "'ask_phone' has a 'todo'", "template: Sorry"),
        (["somewhere cheap to eat", "quantum zebra glacier"], "neither answered", "need: [area, food]"),
        (["somewhere cheap to eat", *["quantum zebra glacier"] * 3], "gave the task up", "category: find_restaurant"),
        (["somewhere cheap to eat", "never mind"], "", "category: find_restaurant"),
    ]:
        reply = [ask("say", text=text, session=str(texts)).json() for text in texts][-1]
        assert reason in reply["fallback"] if reason else reply["fallback"] is None
        assert line in files[reply["source"]["file"]]["text"].split("\n")[reply["source"]["line"] - 1]


def test_a_saved_test_expects_only_what_is_the_same_in_each_run(diner, connect):
    hooks = "import uuid\ndef book_table(call): return f'Booked as {uuid.uuid4()}.'"
    ask = connect(folder := diner({"hooks.py": hooks}))
    for text in ("any thai places in the north", "book it for 4 tomorrow at 7pm", "yes"):
        ask("say", text=text, session="a")
    assert ask("save_test", name="book: 4", session="b").status_code == 400
    assert ask("save_test", name="book: 4", session="a").is_success
    assert yaml.safe_load((folder / "tests/book_4.yaml").read_text())["turns"][-1]["contains"] == "Booked as"
    assert [result["failure"] for result in ask("test").json()["results"]] == [None]


@pytest.mark.parametrize(
    "before",
    [
        "",
        "Examples:  # c",
        "examples: a, b  # c",
        "examples: []  # c",
        "examples: [a,  # c\n  b,]",
        "examples:\n- a  # c\n# d",
        "examples:\n  - |\n    a\nneed: x",
    ],
)
def test_a_list_of_any_style_can_be_added_to(before):
    text = f"category:\n  - one\n{before}"
    after = with_items(text, Path("a.yaml"), "examples", ["new: 'x'", "y"])
    old, new = ({key.lower(): value for key, value in yaml.safe_load(one).items()} for one in (text, after))
    earlier = old.get("examples") or []
    assert new == {**old, "examples": [*([earlier] if isinstance(earlier, str) else earlier), "new: 'x'", "y"]}
    assert after.count("#") == text.count("#")
    for gone in new["examples"]:
        left = yaml.safe_load(without_items(after, Path("a.yaml"), "examples", [gone]))
        assert (left.get("examples") or left["Examples"]) == [one for one in new["examples"] if one != gone]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "shop.example"},
        {"Host": "localhost.shop.example"},
        {"Origin": "http://shop.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Content-Type": "text/plain"},
    ],
)
def test_other_hosts_and_origins_are_refused(trained_diner, connect, headers):
    assert connect(trained_diner)("overview", headers).status_code == 403


@pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="Only root can act as another user.")
def test_other_users_of_the_machine_are_refused(trained_diner, inspect):
    command = ["curl", "--silent", "--noproxy", "*", "--output", os.devnull, "--write-out", "%{http_code}"]
    url = inspect(trained_diner)
    assert [subprocess.check_output([*command, url], user=user) for user in ("root", "nobody")] == [b"200", b"403"]


def test_only_the_bots_own_yaml_can_be_written(diner, connect, tmp_path):
    folder = diner({PHONE: None})
    (tmp_path / "outside.yaml").write_text(COMMENTED, encoding="utf-8")
    (folder / PHONE).symlink_to(tmp_path / "outside.yaml")
    ask, before = connect(folder), contents(tmp_path)
    version = ask("overview").json()["files"][PHONE]["version"]
    for file in ("../new.yaml", str(tmp_path / "new.yaml"), "hooks.py", "strategies/../hooks.py"):
        assert ask("save", file=file, text="", version="").is_client_error
    assert "out of the bot folder" in ask("save", file=PHONE, text=COMMENTED + "#", version=version).text
    for name in ("../new", "", "book_table"):
        assert ask("rename", category="closing", name=name).is_client_error
    assert ask("save", file=1).is_client_error
    assert ask("shareable").is_client_error
    assert contents(tmp_path) == before


def test_the_shared_page_needs_no_extra_and_leaves_out_the_settings(trained_diner, tmp_path):
    script = (
        "import sys; sys.modules.update(dict.fromkeys(['torch', 'starlette', 'sklearn']));"
        "from dialog_runtime.cli.main import main; sys.exit(main())"
    )
    subprocess.run(
        [sys.executable, "-c", script, "inspect", trained_diner, "--html", tmp_path / "bot.html"], check=True
    )
    page = (tmp_path / "bot.html").read_text(encoding="utf-8")
    assert "find_restaurant" in page
    assert "restaurants.db" not in page
    assert str(trained_diner) not in page
