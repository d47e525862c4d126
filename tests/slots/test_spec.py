import pytest

from dialog_runtime.config.slot_spec import SlotSpec
from dialog_runtime.errors import ConfigError


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({}, "needs 'values'"),
        ({"type": "number", "values": ("a",)}, "takes no 'values'"),
        ({"type": "pattern"}, "go together"),
        ({"pattern": "("}, "not a regular expression"),
        ({"pattern": r"\d*"}, "empty text"),
        ({"values": ("a",), "min": "1"}, "number, date or time"),
        ({"type": "number", "max": "nan"}, "must be a number"),
        ({"type": "time", "min": "7pm"}, "such as 18:30"),
        ({"type": "date", "min": "soon"}, "days from today"),
        ({"type": "number", "min": "9", "max": "2"}, "Swap"),
        ({"type": "number", "currency": "EUR"}, "type money"),
        ({"type": "money", "currency": "euro"}, "such as EUR"),
        ({"type": "digits", "length": 0}, "from 1 to 99"),
        ({"query": "q", "buttons": True}, "Add 'values'"),
        ({"query": "q", "refresh_s": 0}, "above 0"),
        ({"values": ("a",), "before": ("...",)}, "words on both sides"),
    ],
)
def test_mistakes_say_how_to_mend_them(settings, advice):
    with pytest.raises(ValueError, match=advice):
        SlotSpec(**settings)


def test_same_as_must_name_a_slot(listener):
    with pytest.raises(ConfigError, match=r"Did you mean 'hotel\.name'"):
        listener({"hotel.name": {"values": ("a",)}, "taxi.to": {"same_as": ("hotel.nme",)}})
