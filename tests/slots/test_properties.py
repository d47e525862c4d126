from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dialog_runtime.text.words import MAX_MESSAGE_CHARS, clean

PIECES = (
    "not or any same and me my wife plus for at in on the of a one twenty hundred thousand half past to pm days ago "
    "next friday may 31st tomorrow people thai north modern itallian 0 7 12 30 99 2026 : . , / - ? ' 🚕 İ ß ½ \u0301 "
    "明日 来月 年 月 日 時 半 分 後 名 十 万 〇 ７ 以外 北 ﾀｲ ﾞ どこでも"
)
MESSAGES = st.lists(
    st.tuples(st.sampled_from(PIECES.split()) | st.text(max_size=2), st.sampled_from([" ", " ", ""])), max_size=12
).map(lambda pieces: clean("".join(piece + gap for piece, gap in pieces)))
QUICK = settings(derandomize=True, database=None, deadline=None, max_examples=200)


@QUICK
@given(text=MESSAGES, asked=st.sampled_from([None, "people", "day", "time", "food"]))
def test_any_message_gives_plain_values_with_spans_inside_it(restaurant, inn, text, asked):
    for bot in (restaurant, inn):
        reading = bot.read(text, asked=asked, previous_reply=text)
        for mention in reading.mentions:
            assert 0 <= mention.start < mention.end <= len(text)
            assert type(mention.value) in (str, int, float)
            assert (mention.kind == "refused") == bool(mention.reason)


@QUICK
@given(noise=st.text(st.characters(categories=["So", "Lu", "No"], min_codepoint=0x100), max_size=8))
def test_spans_point_into_the_text_as_typed(restaurant, noise):
    text = f"{noise} ! Thai"
    assert [text[m.start : m.end] for m in restaurant.read(text).mentions if m.slot == "food"] == ["Thai"]


@QUICK
@given(day=st.dates(date(1950, 1, 1), date(2099, 12, 31)))
def test_written_dates_are_read_back(restaurant, inn, day):
    expected = {"day": day.isoformat()}
    for form in ("%Y-%m-%d", "%d %B %Y", "%A, %b %d, %Y", "%d/%m/%Y"):
        assert restaurant.slots(day.strftime(form)) == expected
    assert inn.slots(f"{day.year}年{day.month}月{day.day}日") == expected


@QUICK
@given(time=st.times())
def test_written_times_are_read_back(restaurant, time):
    assert restaurant.slots(time.strftime("at %I:%M %p")) == {"time": time.strftime("%H:%M")}


@pytest.mark.parametrize(
    "filler", ["please ", "9", "1 ", "not to ", "me and ", "thai ", "one hundred ", "十", "\u0301"]
)
def test_the_longest_message_is_read_to_its_end(restaurant, filler):
    text = (filler * MAX_MESSAGE_CHARS)[: MAX_MESSAGE_CHARS - 7] + ". North"
    assert restaurant.slots(text)["area"] == "north"
