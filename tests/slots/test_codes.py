"""Digits, phone numbers and mail addresses. The phone numbers are from the ranges that are kept for fiction."""

import pytest


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("one two three four", "1234"),
        ("1 2 3 4", "1234"),
        ("ssn no 1234", "1234"),
        ("0042", "0042"),
        ("12-34", "1234"),
        ("12, 34", "1234"),
        ("twelve thirty four", "1234"),
        ("double five oh one", "5501"),
        ("not 1234, 5678", "5678"),
        ("I have 2 cards, it's 1234.", "1234"),
        ("AB1234", None),
        ("12345", None),
    ],
)
def test_four_digits(answer, text, value):
    assert answer(text, type="digits", length=4) == value


@pytest.mark.parametrize(
    ("language", "text"),
    [("es", "cero uno dos tres"), ("de", "null eins zwo drei"), ("fr", "zéro un vingt-trois"), ("ja", "〇一二三です")],
)
def test_digits_are_spoken_in_each_language(answer, language, text):
    assert answer(text, language, type="digits", length=4) == "0123"


def test_the_wrong_number_of_digits_is_refused(mentions):
    assert [one.reason for one in mentions("123", type="digits", length=4)] == ["Sorry, that has to be 4 digits."]


def test_groups_of_digits_go_to_the_slots_of_their_lengths(listener):
    bot = listener({"account": {"type": "digits", "length": 8}, "branch": {"type": "digits", "length": 6}})
    asked = {"asked": "account", "wanted": ["account", "branch"]}
    assert bot.slots("204060 13572468", **asked) == {"account": "13572468", "branch": "204060"}
    assert bot.slots("13572468 24681357", **asked) == {}


def test_a_lone_digit_in_a_remark_is_no_code(answer):
    assert answer("one moment", type="digits") is None


def test_digits_that_were_not_asked_for_need_their_name(listener):
    bot = listener({"pin": {"type": "digits", "length": 4}, "amount": {"type": "money"}})
    assert bot.slots("my pin is 1234", wanted=["pin", "amount"]) == {"pin": "1234"}
    assert bot.slots("change my pin and then send 1000", wanted=["pin", "amount"]) == {"amount": 1000}


@pytest.mark.parametrize(
    ("language", "settings", "text", "value"),
    [
        ("en-US", {}, "(415) 555-0123", "+14155550123"),
        ("en-US", {}, "it's 1-415-555-0123, thanks", "+14155550123"),
        ("en-US", {}, "+44 (0)20 7946 0958", "+442079460958"),
        ("en-US", {}, "555-0123", None),
        ("en", {"region": "GB"}, "oh two oh seven nine four six oh nine five eight", "+442079460958"),
        ("en", {}, "020 7946 0958", "02079460958"),
        ("en", {}, "+1 415", None),
    ],
)
def test_phone_numbers(answer, language, settings, text, value):
    assert answer(text, language, type="phone", **settings) == value


@pytest.mark.parametrize(
    ("language", "text", "value"),
    [
        ("en", "it's Pat.Lee@Example.com.", "Pat.Lee@example.com"),
        ("en", "pat dot lee at example dot com", "pat.lee@example.com"),
        ("es", "pat arroba example punto com", "pat@example.com"),
        ("ja", "メールはpat@example.comです", "pat@example.com"),
        ("en", "pat lee at example dot com", None),
        ("en", "pat@example", None),
        ("en", "a@b@example.com", None),
    ],
)
def test_mail_addresses(answer, language, text, value):
    assert answer(text, language, type="email") == value


def test_the_digits_of_an_address_fill_no_other_slot(listener):
    bot = listener({"email": {"type": "email"}, "count": {"type": "number"}})
    assert bot.slots("pat.42.lee@example.com", asked="count") == {"email": "pat.42.lee@example.com"}
