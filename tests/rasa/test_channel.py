"""The REST channel, for an imported bot."""

import pytest
from production.talk import client

from dialog_runtime.server import create_app

PROJECT = r"""
    intents: [show, order-status, inform, faq/price, book]
    slots: {size: {type: categorical, values: [small, large], mappings: [{type: from_entity, entity: bike-size}]}}
    forms: {book_form: {required_slots: [size]}}
    responses:
      utter_first: [{text: "One.\n\nTwo.", image: a.png}]
      utter_map: [{custom: {zoom: 12, at: [1.5, -2], live: true, pin: null, code: "007", label: "12"}}]
      utter_last: [{text: "Three.\n\nFour.", buttons: [{title: Status, payload: /order-status}], image: b.png}]
      utter_faq/price: [{text: Ten.}]
      utter_ask_size: [{text: Size?}]
      utter_booked: [{text: "A {size} one."}]
      utter_restart: [{text: Afresh.}]
    rules:
    - steps: [{intent: show}, {action: utter_first}, {action: utter_map}, {action: utter_last}]
    - steps: [{intent: order-status}, {action: action_status}]
    - steps: [{intent: faq}, {action: utter_faq}]
    - steps: [{intent: book}, {action: book_form}, {active_loop: book_form}, {active_loop: null},
              {action: utter_booked}]
"""


@pytest.fixture
def http(imported):
    return client(create_app(imported(PROJECT).bot))


def send(http, message, **fields):
    replies = http.post("/webhooks/rest/webhook", json={"sender": "a", "message": message, **fields}).json()
    assert all(reply.pop("recipient_id") == "a" for reply in replies)
    return replies


def test_messages_and_media_come_apart_and_in_order_also_for_a_retry(http):
    messages = [
        {"text": "One."},
        {"text": "Two."},
        {"image": "a.png"},
        {"custom": {"zoom": 12, "at": [1.5, -2], "live": True, "pin": None, "code": "007", "label": "12"}},
        {"text": "Three.\n\nFour.", "buttons": [{"title": "Status", "payload": "Status"}]},
        {"image": "b.png"},
    ]
    assert send(http, "/show", message_id="1") == send(http, "/show", message_id="1") == messages
    assert send(http, "Status") == [{"text": "action_status"}]


def test_payloads(http):
    messages = [
        "/faq/price",
        " /order-status@0.9",
        "/book",
        '/inform{"bike-size": "small"}',
        '/book{"size":',
        "/restart",
    ]
    texts = [reply["text"] for message in messages for reply in send(http, message)]
    assert texts == ["Ten.", "action_status", "Size?", "A small one.", "Size?", "Afresh."]
    assert send(http, "/book_form") != [{"text": "Size?"}]
    parsed = http.post("/model/parse", json={"text": '/inform{"size": "small"}'}).json()
    assert (parsed["intent"], parsed["entities"][0]["value"]) == ({"name": "inform", "confidence": 1}, "small")
