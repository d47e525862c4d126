import logging
import time

import pytest
from production.processes import BACKEND, TOKEN
from production.talk import (
    BOOK,
    CONFIRM,
    ELSEWHERE,
    FIND,
    FOUND,
    NONSENSE,
    PHONE,
    PHONE_BY_HOOK,
    SLOTS,
    client,
    phone_says,
)
from redis import Redis
from starlette.applications import Starlette
from starlette.routing import Mount

from dialog_runtime import Bot, InputError
from dialog_runtime.server import create_app

WEBHOOK = "/webhooks/rest/webhook"


def turn(http, text, **fields):
    return http.post("/v1/turns", json={"text": text, **fields})


@pytest.fixture
def bot(folder):
    return Bot.load(folder(PHONE_BY_HOOK), hooks={"phone": lambda call: {"context": dict(call.context)}})


@pytest.fixture
def http(bot):
    return client(create_app(bot))


def test_turns_keep_their_session_and_callers_without_one_share_nothing(http):
    first = turn(http, FIND, session="a", message_id="1").json()
    assert (first["text"], first["category"], first["slots"]) == (FOUND, "find_restaurant", SLOTS)
    assert turn(http, FIND, session="a", message_id="1").json() == first
    second = turn(http, BOOK, session="a", explain=True).json()
    assert (second["text"], second["buttons"]) == (CONFIRM, ["Yes", "No"])
    assert "book_table.yaml" in second["why"]["source"]
    turn(http, FIND)
    assert turn(http, "hello").json()["slots"] == {}
    assert turn(http, PHONE, context={"user": 7}).json()["data"] == {"context": {"user": 7}}


def test_batches_and_acts(http, bot):
    results = http.post("/v1/classify", json={"texts": [FIND, NONSENSE]}).json()["results"]
    assert results == [one._asdict() for one in bot.classify([FIND, NONSENSE])]
    history = [{"role": "assistant", "content": "Shall I book it?"}]
    assert http.post("/v1/acts", json={"text": "yes please", "history": history}).json()["name"] == "affirm"


def test_a_session_is_read_handed_off_resumed_and_deleted(http):
    path = "/v1/sessions/team%2Falice"
    turn(http, FIND, session="team/alice")
    assert http.patch(path, json={"handed_off": True, "told": "Sam here."}).status_code == 204
    assert http.post(WEBHOOK, json={"sender": "team/alice", "message": "hello"}).json() == []
    shown = http.get(path).json()
    assert (shown["slots"], [said["content"] for said in shown["messages"]]) == (SLOTS, [FIND, "Sam here.", "hello"])
    http.patch(path, json={"handed_off": False})
    assert turn(http, BOOK, session="team/alice").json()["text"] == CONFIRM
    assert (http.delete(path).status_code, http.get(path).status_code) == (204, 404)


def test_rasas_rest_channel(http):
    def send(message, **fields):
        return http.post(WEBHOOK, json={"sender": 7, "message": message, "input_channel": "rest", **fields}).json()

    assert send(FIND) == [{"recipient_id": "7", "text": FOUND}]
    buttons = send(BOOK)[0]["buttons"]
    assert buttons == [{"title": "Yes", "payload": "Yes"}, {"title": "No", "payload": "No"}]
    assert send(buttons[0]["payload"])[0]["text"] == "Booked."
    custom = {"context": {"metadata": {"user": 1}}}
    assert send("/ask_phone", metadata={"user": 1})[-1] == {"recipient_id": "7", "custom": custom}
    assert (send("/restart"), http.get("/v1/sessions/7").status_code) == ([], 404)
    send(FIND, sender=None)
    assert send(BOOK, sender=None)[0]["text"] != CONFIRM


def test_rasas_parse(http):
    parsed = http.post("/model/parse", json={"text": FIND, "message_id": "1"}).json()
    assert (parsed["text"], parsed["intent"]["name"]) == (FIND, "find_restaurant")
    assert parsed["intent_ranking"][0] == parsed["intent"]
    assert parsed["entities"][0] == {"entity": "food", "value": "thai", "start": 4, "end": 8}
    assert http.post("/model/parse", json={"text": NONSENSE}).json()["intent"]["name"] == "nlu_fallback"


@pytest.mark.parametrize(
    ("path", "request_", "status", "cause"),
    [
        ("/v1/turns", {"content": b"{"}, 400, "not JSON"),
        ("/v1/turns", {"content": b"\xff\xff\xff"}, 400, "UTF-8"),
        ("/v1/turns", {"content": b"[" * 100_000}, 400, "not JSON"),
        ("/v1/turns", {"content": b" " * (2**20 + 1)}, 413, "1,048,576 bytes"),
        ("/v1/turns", {"content": iter([b" " * 2**19] * 3)}, 413, "1,048,576 bytes"),
        ("/v1/turns", {"json": {"text": "please " * 5000}}, 422, "10000"),
        ("/v1/turns", {"json": {"text": "hi", "sesion": "a"}}, 422, "sesion"),
        ("/v1/turns", {"json": {"text": "hi", "session": "a\0"}}, 422, "control"),
        ("/v1/turns", {"json": {"text": "hi", "timezone": "Mars"}}, 422, "time zone"),
        ("/v1/classify", {"json": {"texts": ["hi"] * 1001}}, 422, "1000"),
        ("/health", {}, 405, "GET"),
        ("/nothing", {}, 404, "openapi"),
    ],
)
def test_a_refusal_names_its_cause(trained_diner, path, request_, status, cause):
    response = client(create_app(Bot.load(trained_diner))).post(path, **request_)
    assert response.status_code == status
    assert cause in response.json()["error"]


def test_half_an_emoji_is_answered(http):
    for path in ("/v1/turns", "/model/parse"):
        assert http.post(path, content=rb'{"text": "hello \ud83d"}').status_code == 200


def test_a_full_store_refuses_new_sessions_and_ends_none(load, clock):
    bot = load(max=2, idle_s=60)
    for name in "ab":
        bot.respond(FIND, session=name)
    http = client(create_app(bot))
    refused = turn(http, FIND, session="c")
    assert (refused.status_code, "limit of 2 sessions" in refused.text) == (429, True)
    assert turn(http, BOOK, session="a").json()["text"] == CONFIRM
    clock.advance(61)
    assert turn(client(create_app(bot)), FIND, session="c").status_code == 200


def test_a_failed_store_is_unready_but_alive(folder, tmp_path):
    http = client(create_app(Bot.load(folder(), sessions=f"sqlite:///{tmp_path}/later/sessions.db")))
    assert [http.get(path).status_code for path in ("/health", "/ready", "/metrics")] == [200, 503, 200]
    response = turn(http, FIND, session="a")
    assert (response.status_code, str(tmp_path) in response.text) == (503, False)
    (tmp_path / "later").mkdir()
    assert http.get("/ready").status_code == 200


def test_a_full_redis_is_not_ready(folder, redis):
    http = client(create_app(Bot.load(folder(), sessions=redis.url)))
    with Redis.from_url(redis.url) as admin:
        admin.config_set("maxmemory", 1)
        try:
            assert http.get("/ready").status_code == 503
        finally:
            admin.config_set("maxmemory", 0)
        keys = admin.dbsize()
        assert (http.get("/ready").status_code, admin.dbsize()) == (200, keys)


def test_reload_tells_why_it_failed(http, bot, write_files):
    write_files(bot.components.folder.path, phone_says("{{ name }} is open"))
    response = http.post("/v1/reload")
    assert (response.status_code, "ask_phone.yaml:2" in response.text) == (422, True)
    assert "dialog_reload_failed 1.0" in http.get("/metrics").text
    write_files(bot.components.folder.path, phone_says("Mended."))
    http.post("/v1/reload")
    assert turn(http, PHONE).json()["text"] == "Mended."


def test_metrics_count_turns_and_nothing_holds_a_message(http, caplog):
    caplog.set_level(logging.DEBUG, "dialog_runtime")
    turn(http, NONSENSE, session="zxqv")
    http.get("/v1/sessions/zxqv")
    metrics = http.get("/metrics").text
    assert 'dialog_turns_total{category="",strategy="fallback"} 1.0' in metrics
    assert 'dialog_request_seconds_count{route="/v1/turns",status="200"} 1.0' in metrics
    assert "dialog_sessions 1.0" in metrics
    assert "zxqv" not in metrics + "".join(one.getMessage() for one in caplog.records if one.name == "dialog_runtime")


def test_a_mounted_app_describes_itself(bot):
    http = client(Starlette(routes=[Mount("/bot", create_app(bot))]))
    description = http.get("/bot/openapi.json").json()
    assert description["servers"] == [{"url": "/bot"}]
    assert set(description["paths"]["/v1/sessions/{session}"]) == {"get", "patch", "delete"}
    assert description["components"]["schemas"]["TurnRequest"]["required"] == ["text"]
    assert http.post("/bot/v1/turns", json={"text": FIND}).json()["text"] == FOUND


def test_without_a_token_only_this_machine_is_answered(bot):
    app = create_app(bot)
    assert turn(client(app, address=ELSEWHERE), FIND).status_code == 401
    for headers in ({"X-Forwarded-For": ELSEWHERE}, {"Host": "pages.example"}):
        assert turn(client(app, headers=headers), FIND).status_code == 401
    assert turn(client(app, headers={"Origin": "https://pages.example"}), FIND).status_code == 403
    assert turn(client(app, address="::1", headers={"Host": "[::1]:8000"}), FIND).status_code == 200


def test_with_a_token_everyone_needs_it(bot):
    http = client(create_app(bot, token=TOKEN))
    paths = http.get("/openapi.json").json()["paths"]
    statuses = {path: {http.request(method, path).status_code for method in paths[path]} for path in paths}
    assert {path for path in paths if statuses[path] != {401}} == {"/health", "/ready", "/webhooks/rest/"}
    assert http.post(f"/model/parse?token={TOKEN}", json={"text": FIND}).status_code == 200
    assert http.post("/model/parse?token=é", json={"text": FIND}).status_code == 401


def test_a_browsers_token_is_good_for_its_session_alone(bot, monkeypatch):
    backend = client(create_app(bot, token=TOKEN), headers=BACKEND)
    turn(backend, FIND, session="alice")
    grant = backend.post("/v1/sessions").json()
    replica = create_app(bot, token=TOKEN)
    browser = client(replica, address=ELSEWHERE, headers={"Authorization": f"Bearer {grant['token']}"})

    assert turn(browser, "hello").json()["session"] == grant["session"]
    assert browser.post(WEBHOOK, json={"sender": "alice", "message": BOOK}).json()[0]["text"] != CONFIRM
    assert len(browser.get(f"/v1/sessions/{grant['session']}").json()["messages"]) == 4
    refused = [turn(browser, PHONE, **fields) for fields in ({"session": "alice"}, {"context": {}}, {"explain": True})]
    refused += [browser.request(method, "/v1/sessions/alice") for method in ("GET", "PATCH", "DELETE")]
    refused += [browser.post(path) for path in ("/v1/sessions", "/v1/reload", "/v1/classify")]
    assert {response.status_code for response in refused} == {403}
    assert len(bot.transcript("alice")) == 2

    altered = grant["token"].replace(grant["session"].encode().hex(), b"alice".hex())
    assert turn(client(replica, headers={"Authorization": f"Bearer {altered}"}), "hello").status_code == 401
    monkeypatch.setattr(time, "time", lambda: grant["expires_at"] + 1)
    assert "expired" in turn(browser, "hello").text


def test_a_public_server_gives_strangers_new_sessions_only(bot):
    http = client(create_app(bot, token=TOKEN, public=True), address=ELSEWHERE)
    grants = [http.post("/v1/sessions").json() for _ in range(2)]
    assert grants[0]["session"] != grants[1]["session"]
    assert http.post(f"{WEBHOOK}?token={grants[0]['token']}", json={"message": FIND}).json()[0]["text"] == FOUND
    assert http.post("/v1/sessions", json={"session": "alice"}).status_code == 403
    assert turn(http, FIND).status_code == 401


def test_only_listed_origins_get_cors(bot):
    def allowed(origin, **options):
        headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        http = client(create_app(bot, **options), headers=headers)
        return http.options("/v1/turns").headers.get("access-control-allow-origin"), turn(http, FIND).status_code

    shop = "https://shop.example"
    assert allowed(shop) == allowed("https://other.example", origins=[shop]) == (None, 403)
    assert allowed(shop, origins=[shop]) == (shop, 200)


@pytest.mark.parametrize(
    "options",
    [
        {"messages_per_minute": -1},
        {"token": "short"},
        {"token": ""},
        {"public": True},
        {"origins": ["*"]},
        {"origins": ["shop.example/"]},
    ],
)
def test_unsafe_settings_are_refused(trained_diner, options):
    with pytest.raises(InputError):
        create_app(Bot.load(trained_diner), **options)
