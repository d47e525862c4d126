import pytest

from dialog_runtime.understanding.slots.ordinals import ordinal


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ("the second", 2),
        ("First one please", 1),
        ("I'll take the 3rd one", 3),
        ("book the second for 4 people", 2),
        ("the last one", -1),
        ("option 2", 2),
        ("number two", 2),
        ("may I have a second pizza", None),
        ("the second of May", None),
        ("May the second", None),
        ("on the 3rd", None),
        ("move it to the 3rd", None),
        ("switch to the 3rd one", 3),
        ("go for the 3rd", 3),
        ("first, I need a table", None),
        ("the last time I came", None),
        ("just a second", None),
        ("my phone number 12", None),
    ],
)
def test_english(text, position):
    assert ordinal(text, "en") == position


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ("２番目", 2),
        ("三つ目でお願いします", 3),
        ("最後のにします", -1),
        ("一番安い宿", None),
        ("最初に聞きたい", None),
    ],
)
def test_japanese(text, position):
    assert ordinal(text, "ja") == position
