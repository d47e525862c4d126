"""What the server lets a chat's visitor do, and the rate limit of public sessions."""

import itertools
import logging
import re
import time

import pytest
from production.processes import BACKEND, TOKEN
from production.talk import BOOK, CONFIRM, ELSEWHERE, FIND, FOUND, PHONE, bookings, client

from dialog_runtime import Bot
from dialog_runtime.languages.folders import folder_of, folders, read_tables
from dialog_runtime.server import create_app

_IDS = map(str, itertools.count())


def visitor(app, path="/chat/sessions", **options):
    http = client(app, **{"address": ELSEWHERE, **options})
    http.headers["Authorization"] = f"Bearer {http.post(path).json()['token']}"
    return http


def say(http, text, **fields):
    return http.post("/chat/turns", json={"text": text, "message_id": next(_IDS), **fields})


def texts(response):
    return [message["text"] for message in response.json()["messages"]]


@pytest.fixture
def app(chat_bot):
    return create_app(chat_bot, token=TOKEN, chat=True)


def test_the_chat_is_off_by_default_and_local_without_a_token(chat_bot):
    http = client(create_app(chat_bot, token=TOKEN, public=True))
    assert {http.get(path).status_code for path in ("/", "/chat", "/chat/widget.js", "/chat/conversation")} == {404}
    app = create_app(chat_bot, chat=True)
    assert client(app, address=ELSEWHERE).post("/chat/sessions").status_code == 401
    assert texts(say(visitor(app, address="127.0.0.1"), FIND)) == [FIND, FOUND]


def test_a_visitor_reaches_the_chat_of_their_own_session_and_nothing_else(app):
    first, second = visitor(app), visitor(app)
    say(first, FIND)
    assert texts(second.get("/chat/conversation")) == []
    assert second.delete("/chat/conversation").status_code == 204
    for fields in ({"session": "alice"}, {"context": {}}, {"category": "book_table"}, {"explain": True}):
        assert say(first, PHONE, **fields).status_code == 422
    assert texts(first.get("/chat/conversation")) == [FIND, FOUND]

    paths = first.get("/openapi.json").json()["paths"]
    statuses = {path: {first.request(method, path).status_code for method in paths[path]} for path in paths}
    assert {path for path in paths if statuses[path] != {403}} == {"/health", "/ready", "/webhooks/rest/"}
    as_public = first.headers["Authorization"].replace(".chat", ".public")
    assert client(app, headers={"Authorization": as_public}).post("/v1/turns", json={"text": FIND}).status_code == 401
    assert {say(client(app, headers=headers), FIND).status_code for headers in ({}, BACKEND)} == {401}


def test_a_visitor_gets_no_row_no_data_and_no_secret(app):
    http = visitor(app)
    shown = [say(http, text).json() for text in (FIND, PHONE, "7319")]
    assert [one["wants_secret"] for one in shown] == [False, True, False]
    assert shown[-1]["messages"][-1]["parts"] == ["Your PIN is ****.", "Ring us."]
    assert not re.search(r"\b7319\b|01632|classified|find_restaurant|\.yaml", str(shown))


def test_a_button_works_for_one_turn_in_any_replica(folder, store_url):
    bot = Bot.load(path := folder(), sessions=store_url)
    http = visitor(create_app(bot, token=TOKEN, chat=True))
    replica = client(create_app(bot, token=TOKEN, chat=True), headers=http.headers)
    say(http, FIND)
    old_yes, _ = say(http, BOOK).json()["buttons"]
    yes, no = say(http, "repeat that").json()["buttons"]
    assert (replica.post("/chat/turns", json=old_yes).status_code, bookings(path)) == (410, [])
    assert [texts(one.post("/chat/turns", json=yes))[-3:] for one in (http, replica)] == [
        [CONFIRM, "Yes", "Booked."]
    ] * 2
    assert (http.post("/chat/turns", json=no).status_code, bookings(path)) == (410, [("Lotus", 4)])


def test_a_handoff_names_its_session_and_the_token_lasts_as_long_as_it(folder, caplog, monkeypatch):
    caplog.set_level(logging.INFO, "dialog_runtime")
    strategy = "{category: ask_phone, steps: [{hook: call_staff, template: One moment.}, {control: handoff}]}"
    tickets = []
    hooks = {"call_staff": lambda call: tickets.append(call.session)}
    app = create_app(Bot.load(folder({"strategies/ask_phone.yaml": strategy}), hooks=hooks), token=TOKEN, chat=True)
    http = visitor(app)
    assert [say(http, text).json()["handed_off"] for text in (PHONE, "hello?")] == [True, True]
    assert caplog.text.count(f"session {tickets[0]} is waiting") == 1
    client(app, headers=BACKEND).patch(f"/v1/sessions/{tickets[0]}", json={"told": "Here I am."})
    later = time.time() + 6 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    assert texts(http.get("/chat/conversation")) == [PHONE, "One moment.", "hello?", "Here I am."]


@pytest.mark.parametrize("code", folders())
def test_a_language_has_every_label_or_none(code):
    assert set(read_tables(folder_of(code), "chat.yaml")) in (set(), set(read_tables(folder_of("en"), "chat.yaml")))


@pytest.mark.parametrize(
    ("grants", "path", "body"),
    [
        ("/chat/sessions", "/chat/turns", {"text": "hello", "message_id": "1"}),
        ("/v1/sessions", "/v1/turns", {"text": "hello"}),
        ("/v1/sessions", "/webhooks/rest/webhook", {"message": "hello"}),
    ],
)
def test_a_public_session_has_a_rate_limit(chat_bot, monkeypatch, grants, path, body):
    app = create_app(chat_bot, token=TOKEN, chat=True, public=True)
    http = visitor(app, grants)
    responses = [http.post(path, json=body) for _ in range(31)]
    assert [one.status_code for one in responses] == [200] * 30 + [429]
    assert "30 messages for a session" in responses[-1].text
    assert visitor(app, grants).post(path, json=body).status_code == 200
    now, wait_s = time.monotonic, int(responses[-1].headers["retry-after"])
    monkeypatch.setattr(time, "monotonic", lambda: now() + wait_s)
    assert http.post(path, json=body).status_code == 200


def test_new_sessions_are_limited_for_each_address(chat_bot):
    app = create_app(chat_bot, token=TOKEN, chat=True, messages_per_minute=1)

    def is_admitted(address, forwarded=None):
        headers = {"X-Forwarded-For": forwarded} if forwarded else {}
        return client(app, address=address, headers=headers).post("/chat/sessions").is_success

    assert [is_admitted(ELSEWHERE), is_admitted(ELSEWHERE), is_admitted("192.0.2.2")] == [True, False, True]
    assert is_admitted("127.0.0.1", "192.0.2.3")
    assert not is_admitted("10.0.0.1", "192.0.2.4, 192.0.2.3")
    assert [is_admitted(address) for address in ("2001:db8::1", "2001:db8::2", "2001:db8:1::1")] == [True, False, True]


def test_many_sessions_share_the_limit_of_their_address(chat_bot):
    app = create_app(chat_bot, token=TOKEN, chat=True, messages_per_minute=1)
    visitors = [visitor(app, address=f"192.0.2.{number}") for number in range(11)]
    statuses = [say(client(app, headers=one.headers), "hello").status_code for one in visitors]
    assert statuses == [200] * 10 + [429]


def test_the_backend_and_its_browsers_have_no_rate_limit_and_0_lifts_it(chat_bot):
    limited, lifted = (create_app(chat_bot, token=TOKEN, public=True, messages_per_minute=limit) for limit in (1, 0))
    backend, its_browser = client(limited, headers=BACKEND), visitor(limited, "/v1/sessions", headers=BACKEND)
    for http in (backend, its_browser, visitor(lifted, "/v1/sessions")):
        assert all(http.post("/v1/turns", json={"text": "hello"}).is_success for _ in range(3))
