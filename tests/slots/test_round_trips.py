"""A value that is written out in many ways is read back, and a word that changes it keeps it from coming back."""

import re
from datetime import date, timedelta
from decimal import Decimal

import pytest
from babel.dates import format_date
from babel.numbers import format_currency, format_decimal
from dateutil.easter import easter
from hypothesis import given, settings
from hypothesis import strategies as st

from dialog_runtime.languages.folders import folders
from dialog_runtime.understanding.quantities import dates, durations, numbers, parties, periods, times, unclear
from dialog_runtime.understanding.quantities.grammar import vocabulary_of

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=60)
TODAY = date(2026, 3, 4)
LOCALES = ["en-US", "en-GB", "es-ES", "es-MX", "de-DE", "de-AT", "fr-FR", "ja-JP"]
DAYS = st.dates(date(1930, 1, 1), date(2090, 12, 31))
SUMS = st.decimals(0, 10**9, places=2)

SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
SMALL = ["", *SMALL.split(), "seventeen", "eighteen", "nineteen"]
TENS = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]


def in_english(number, link=" "):
    for size, name in ((10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if number >= size:
            count, rest = divmod(number, size)
            return f"{in_english(count, link)} {name}" + (link + in_english(rest, link) if rest else "")
    return SMALL[number] if number < 20 else f"{TENS[number // 10]}-{SMALL[number % 10]}".rstrip("-")


def in_japanese(number):
    for size, name in ((10**8, "億"), (10**4, "万"), (1000, "千"), (100, "百"), (10, "十")):
        if number >= size:
            count, rest = divmod(number, size)
            return ("" if count == 1 and size < 10**4 else in_japanese(count)) + name + in_japanese(rest)
    return "一二三四五六七八九"[number - 1] if number else ""


@SEEDED
@given(number=st.integers(1, 10**9 - 1))
def test_numbers_in_words(answer, number):
    assert answer(in_english(number), type="number") == number
    assert answer(in_english(number, " and "), type="number") == number
    assert answer(in_japanese(number), "ja", type="number") == number


@pytest.mark.parametrize("tag", [*LOCALES, "nl-NL", "pt-BR", "ru-RU", "en-IN"])
@SEEDED
@given(amount=SUMS)
def test_numbers_and_sums_with_each_regions_separators(answer, tag, amount):
    locale = tag.replace("-", "_")
    assert Decimal(str(answer(format_decimal(amount, locale=locale), tag, type="number", decimals=True))) == amount
    assert Decimal(str(answer(format_currency(amount, "EUR", locale=locale), tag, type="money"))) == amount


@pytest.mark.parametrize("tag", LOCALES)
@SEEDED
@given(day=DAYS)
def test_dates_in_each_regions_formats(answer, tag, day):
    for width in ("medium", "long", "full"):
        assert answer(format_date(day, width, locale=tag.replace("-", "_")), tag, type="date") == day.isoformat()


@SEEDED
@given(day=st.dates(TODAY, TODAY + timedelta(300)), count=st.integers(1, 40))
def test_days_counted_from_a_date(answer, day, count):
    for language, pattern, days in [
        ("en", "{} days after {}", count),
        ("en", "{} weeks before {}", -7 * count),
        ("es", "{} días después del {}", count),
        ("de", "{} Wochen nach dem {}", 7 * count),
        ("fr", "{} jours avant le {}", -count),
        ("ja", "{1}の{0}日後", count),
    ]:
        text = pattern.format(count, format_date(day, "long", locale=language))
        assert answer(text, language, type="date") == (day + timedelta(days)).isoformat()


@SEEDED
@given(hour=st.integers(1, 11), minutes=st.integers(2, 29))
def test_times_counted_from_the_hour(answer, hour, minutes):
    past, to = f"{hour + 12}:{minutes:02}", f"{hour + 11}:{60 - minutes}"
    assert answer(f"{in_english(minutes)} minutes past {in_english(hour)} pm", type="time") == past
    assert answer(f"{minutes} minutes to {hour} in the afternoon", type="time") == to
    assert answer(f"{hour + 12} heures moins {minutes}", "fr", type="time") == to
    assert answer(f"午後{in_japanese(hour)}時{minutes}分", "ja", type="time") == past


CHANGES = {
    "date": "a week after {}|a few days before {}|the Monday after {}|the day before {}|{} 1999|the week of {}",
    "time": "ten past {}|an hour before {}|a few minutes after {}|quarter to {}",
    "number": "{} thousand|{}k|minus {}|{} and a half|{} point five|{} dozen|{} odd|{}%|{} fifths|{} and a bit",
    "money": "{} million|{} and 5 cents|minus {}|{} and a half|{} and change",
}


@SEEDED
@given(day=st.dates(TODAY, TODAY + timedelta(300)), number=st.integers(1, 11))
def test_a_changed_phrase_never_gives_the_old_value(answer, day, number):
    phrases = {"date": f"{day.day} {day:%B}", "time": f"{number}pm", "number": str(number), "money": f"${number}"}
    for kind, phrase in phrases.items():
        old = answer(phrase, type=kind)
        assert old is not None
        for change in CHANGES[kind].split("|"):
            assert answer(change.format(phrase), type=kind) != old, change


@SEEDED
@given(year=st.integers(1900, 2199))
def test_easter_agrees_with_dateutil(answer, year):
    assert answer(f"Easter {year}", type="date") == easter(year).isoformat()


@pytest.mark.parametrize("language", sorted(folders()))
def test_each_tag_in_a_languages_file_is_one_that_the_grammar_knows(language):
    modules = (dates, durations, numbers, parties, periods, times, unclear)
    rules = [rule for module in modules for rule in module.rule] + periods.period_rule
    in_patterns = {tag for rule in rules for tag in re.findall(r"\w+\b(?!:)", rule.pattern)}
    read_by_code = {"idiom", "routine", "modal", "not", "change", "counter", "repeated", "at_sign", "mail_dot"}
    read_by_code |= {"operator", "relative", "copula", "doubt_before", "day_cue", "stop"}
    assert vocabulary_of(language, False).tags - in_patterns <= read_by_code
