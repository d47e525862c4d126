from datetime import datetime

import pytest

from dialog_runtime.answers.jinja import Sandbox
from dialog_runtime.answers.variables import NOW
from dialog_runtime.languages import language_of


def written(tag, value, how):
    render, _ = Sandbox(language_of(tag), tag).compiled(f"{{{{ value | {how} }}}}", is_condition=False)
    return render({"value": value, NOW: lambda: datetime(2026, 3, 4)}).replace("\xa0", " ").replace("\u202f", " ")


@pytest.mark.parametrize(
    ("tag", "value", "how", "expected"),
    [
        ("en", "2026-03-06", "date", "Friday 6 March"),
        ("en", "2027-01-04", "date", "Monday 4 January 2027"),
        ("en", "2027-01-04", "date('%d/%m')", "04/01"),
        ("ja", "2027-01-04", "date", "2027年1月4日（月）"),
        ("es", "2027-01-04", "date", "lunes, 4 de enero de 2027"),
        ("en", "2026-05-03/2026-05-07", "period", "3 May – 7 May"),
        ("en-US", "2026-12-28/2027-01-02", "period", "December 28, 2026 – January 2, 2027"),
        ("de", "2026-05-03/2026-05-03", "period", "3. Mai"),
        ("en", 1250.5, "number", "1,250.5"),
        ("en", 1250.5, "money", "1,250.50"),
        ("en", 40, "money('GBP')", "£40"),
        ("en", -0.125, "money('CHF')", "-CHF 0.125"),
        ("de", 1250.5, "money('EUR')", "1.250,50 €"),
        ("es-MX", 1250.5, "money('MXN')", "$1,250.50"),
        ("en", "PT1H30M", "duration", "1 hour 30 minutes"),
        ("fr", "P14D", "duration", "2 semaines"),
        ("en", "00123456", "digits", "0012 3456"),
        ("en", "0042", "digits(1)", "0 0 4 2"),
        ("en-US", "+14155550123", "phone", "(415) 555-0123"),
        ("en-US", "+442079460958", "phone", "+44 20 7946 0958"),
    ],
)
def test_a_filter_writes_a_value_as_people_do(tag, value, how, expected):
    assert written(tag, value, how) == expected


@pytest.mark.parametrize(("value", "how"), [("soon", "duration"), ("lots", "money"), ("1e999999", "number")])
def test_a_value_of_another_type_is_an_error(value, how):
    with pytest.raises(ValueError, match=value):
        written("en", value, how)
