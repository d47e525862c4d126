"""Write the extract of the Unicode CLDR that the runtime reads: python exports/cldr/build.py"""

import json
import re
from collections.abc import Iterator
from typing import Any

from babel import Locale, localedata
from babel.core import get_cldr_version, get_global
from babel.dates import tokenize_pattern
from babel.numbers import get_currency_name
from babel.units import format_unit

from dialog_runtime.languages.folders import folders
from dialog_runtime.languages.locales import EXTRACT

UNITS = ("year", "month", "week", "day", "hour", "minute", "second")
CURRENCIES = sorted(
    {
        code
        for history in get_global("territory_currencies").values()
        for code, _, withdrawn, is_tender in history
        if is_tender and not withdrawn
    }
)


def date_format(pattern: str) -> str:
    """A CLDR date pattern as a format for `Locale.write_date`. The calendar's era is left out."""
    written = ""
    for kind, part in tokenize_pattern(pattern):
        if kind == "chars":
            written += part
        elif part[0] in "ML":
            written += "{month_name}" if part[1] > 2 else "{month}"
        else:
            written += {"y": "{year}", "d": "{day}", "E": "{weekday}", "c": "{weekday}"}.get(part[0], "")
    return written.strip()


def scales(locale: Locale) -> dict[str, int]:
    words = {}
    for forms in locale.compact_decimal_formats["long"].values():
        for size in (10**6, 10**9):
            if word := re.fullmatch(r"0\s(\w{4,})", getattr(forms.get(str(size)), "pattern", "")):
                words[word[1]] = size
    return dict(sorted(words.items()))


def fields(locale: Locale) -> dict[str, Any]:
    symbols, short = locale.number_symbols["latn"], locale.date_formats["short"].pattern
    long = locale.date_formats["long"].pattern
    has_folder = locale.language in folders()
    return {
        "decimal": symbols["decimal"],
        "group": symbols["group"],
        "month_first": short.find("M") < short.find("d"),
        "months": [locale.months["format"]["wide"][month] for month in range(1, 13)],
        "short_months": [locale.months["format"]["abbreviated"][month] for month in range(1, 13)],
        "weekdays": [locale.days["format"]["wide"][day] for day in range(7)],
        "short_weekdays": [locale.days["format"]["abbreviated"][day] for day in range(7)],
        "day_format": date_format(str(locale.datetime_skeletons.get("MMMMd", long))),
        "year_format": date_format(long),
        "full_format": date_format(locale.date_formats["full"].pattern),
        "money_format": re.sub("[#0][#0,.]*", "{sum}", locale.currency_formats["standard"].pattern)
        .split(";")[0]
        .replace("¤", "{sign}"),
        "units": {
            unit: [format_unit(count, f"duration-{unit}", locale=locale).replace(str(count), "{}") for count in (1, 7)]
            for unit in UNITS
        },
        "scales": scales(locale),
        "signs": {
            code: sign
            for code in CURRENCIES
            if (sign := locale.currency_symbols.get(code, code)) != code and (has_folder or len(sign) == 1)
        },
        "currencies": {
            code: sorted({get_currency_name(code, count, locale) for count in (1, 7)})
            for code in CURRENCIES
            if has_folder
        },
    }


def lines() -> Iterator[str]:
    yield f"# From the Unicode CLDR {get_cldr_version()}, under the terms in cldr.LICENSE."
    # The root locale has no names for months, so a language that the CLDR lacks writes dates as ISO 8601 does.
    root = fields(Locale("root")) | dict.fromkeys(
        ("day_format", "year_format", "full_format"), "{year}-{month:02}-{day:02}"
    )
    languages = {"root": root}
    for name in sorted(localedata.locale_identifiers(), key=lambda name: (name.count("_"), name)):
        code, _, region = name.partition("_")
        if len(region) > 3:  # A script or a variant.
            continue
        entry = fields(Locale.parse(name))
        inherited = languages[code] if region else root
        languages.setdefault(code, entry)
        # A region's own names for currencies would triple the size, and add little.
        own = {key: value for key, value in entry.items() if value != inherited[key]}
        if region:
            own.pop("currencies", None)
        if own:
            yield line(name.replace("_", "-"), own)
    yield line("root", root)


def line(tag: str, entry: dict[str, Any]) -> str:
    return f"{tag}\t{json.dumps(entry, ensure_ascii=False, separators=(',', ':'))}"


if __name__ == "__main__":
    EXTRACT.write_text("".join(f"{text}\n" for text in lines()), encoding="utf-8")
