"""Numbers, ordinals and sums of money.

A `round` number ends in zeros that a smaller one may fill: twenty, three hundred. A `scale` multiplies the number
before it and is also a number by itself; a `multiple` ("dozen", "k") only multiplies.
"""

from fractions import Fraction

from dialog_runtime.understanding.quantities.chart import Rules
from dialog_runtime.understanding.quantities.values import Money, Number, Party, simplified

rule = Rules()

_LARGEST = 10**15
_HALF = Fraction(1, 2)

rule.alias("number", "it:round")
rule.alias("round", "it:scale")


@rule("round", "count:number|a dash? size:scale|multiple")
def _multiplied(count: Number, size: int) -> Number | None:
    # "Two thousand three hundred" is not 2003 hundreds.
    if count == 0 or (size != 12 and not -size < count < size):
        return None
    if not -_LARGEST < count * size < _LARGEST:
        raise OverflowError(count)
    return simplified(count * size)


@rule(
    "round", "part:fraction|half|quarter of? a? size:scale|multiple", "a part:half|quarter of? a? size:scale|multiple"
)
def _part_of(part: Number, size: int) -> Number | None:
    return _multiplied(part, size) if part < 1 else None


@rule("round", "a denominator:ordinal of a? size:scale|multiple")
def _unit_part_of(denominator: int, size: int) -> Number | None:
    return _part_of(Fraction(1, denominator), size)


@rule("number", "count:number|a? size:scale|multiple and|plus a? part:half|fraction")
def _and_a_half(size: int, part: Number, count: Number = 1) -> Number | None:
    return simplified((count + _HALF) * size) if part == _HALF and size not in (10, 100) else None


@rule("number", "round number", "round tens_and|dash number", "round number:kana_digit", "round link:and number")
def _filled(round: Number, number: Number, link: int | None = None) -> Number | None:
    if not isinstance(round, int) or round <= 0:
        return None
    room = 10 ** (len(str(round)) - len(str(round).rstrip("0")))
    if link and room < 100:
        return None
    return round + number if 1 <= number < room else None


@rule("number", "round comma number")
def _filled_after_comma(round: Number, number: Number) -> Number | None:
    """A number with a comma inside it: "one thousand, two hundred"."""
    return _filled(round, number) if number >= 100 else None


@rule("ordinal", "round tens_and|and? number:ordinal")
def _filled_ordinal(round: Number, number: int) -> Number | None:
    return _filled(round, number)


@rule("ordinal", "first:ordinal last:ordinal")
def _double_ordinal(first: int, last: int) -> int | None:
    """An ordinal said as two: "vigésimo segundo"."""
    return first + last if first in (20, 30) and last < 10 else None


@rule("ordinal", "number nth", "nth_before number")
@rule("dotted_ordinal", "number ordinal_dot")
def _numbered(number: Number) -> int | None:
    return number if isinstance(number, int) and number > 0 else None


@rule("fraction", "count:number|a denominator", "denominator:number parts of count:number")
@rule("fraction", "count:number over denominator:number")
def _fraction(count: Number, denominator: Number) -> Number:
    return simplified(Fraction(count, denominator))


@rule("asked_number", "count:number in denominator:number")
def _proportion(count: Number, denominator: Number) -> Number | None:
    """A proportion: "one in ten"."""
    return _fraction(count, denominator) if 0 < count < denominator <= 1000 else None


@rule("fraction", "count:digit denominator:ordinal")
@rule("asked_number", "a denominator:ordinal")
def _unit_fraction(denominator: int, count: str = "1") -> Fraction | None:
    return Fraction(1, denominator) if count == "1" and denominator > 2 else None


@rule("number", "whole:number and|plus part:fraction|half", "whole:number and|plus a part:half")
@rule("number", "whole:number part:written_fraction")
def _mixed(whole: Number, part: Number) -> Number | None:
    if part == _HALF and whole and whole % 1000 == 0:  # "A million and a half" is half a million more.
        return None
    return whole + part if isinstance(whole, int) and whole >= 0 and 0 < part < 1 else None


@rule("number", "whole:number and|plus a denominator:ordinal")
def _mixed_unit_fraction(whole: Number, denominator: int) -> Number | None:
    return _mixed(whole, Fraction(1, denominator)) if denominator > 2 else None


@rule("digits", "first:digit|oh rest:digit|oh|digits")
@rule("figures", "first:figure rest:figure|figures")
def _joined(first: int | str, rest: int | str) -> str:
    return f"{first}{rest}"


@rule("number", "figures")
@rule("year", "figures")
def _positional(figures: str) -> int | None:
    """A number written figure by figure: 二〇二六. Two figures alone are an estimate: 二三 is "two or three"."""
    return int(figures) if (len(figures) > 2 or figures[1] == "0") and len(figures) < 16 else None


@rule("number", "whole:number point places:number|digits", "point places:digit|digits")
def _decimal(places: Number | str, whole: Number = 0) -> Number | None:
    if not isinstance(whole, int) or whole < 0 or not str(places).isdigit():
        return None
    if isinstance(places, int) and places >= 100 and (places >= 1000 or not places % 100):
        return None  # In "one point five billion", the billion is no part of the decimals.
    return simplified(whole + Fraction(int(places), 10 ** len(str(places))))


@rule("number", "whole:number cents_link cents:number")
def _in_hundredths(whole: Number, cents: Number) -> Number | None:
    """A number with its hundredths: "doce con cincuenta"."""
    return _decimal(cents, whole) if 10 <= cents < 100 else None


@rule("number", "minus number:number|fraction")
def _negative(number: Number) -> Number | None:
    return -number if number > 0 else None


rule("head_count", "heads")(lambda heads: Party(heads))
rule("asked_number", "nothing")(lambda: 0)


@rule("year", "century:number rest:number", "century:number oh rest:digit")
def _spoken_year(century: Number, rest: Number | str) -> int | None:
    is_year = century in (19, 20) and (isinstance(rest, str) or (isinstance(rest, int) and 10 <= rest < 100))
    return int(century) * 100 + int(rest) if is_year else None


@rule("year", "round", "round and? number")
def _counted_year(round: Number, number: Number = 0) -> int | None:
    total = _filled(round, number) if number else round
    return total if round >= 1000 and isinstance(total, int) and 1500 <= total < 2200 else None


@rule(
    "money",
    "currency count:number size:money_multiple?",
    "currency count:foreign_decimal",
    "count:foreign_decimal currency",
    "count:number|a size:money_multiple? dash|of? currency",
    "count:number size:money_multiple? of? currency:currency_after",
    "count:fraction|half of? a? currency",
)
def _money(count: Number, currency: frozenset[str], size: int = 1) -> Money:
    return Money(simplified(count * size), currency)


@rule("money", "count:number scaled_currency", "scaled_currency count:number")
def _in_millions(count: Number, scaled_currency: str) -> Money:
    """A sum such as "30 MUSD". The word's value is its size and its currency: "1000000 USD"."""
    size, code = scaled_currency.split()
    return _money(count, frozenset({code}), int(size))


@rule("money", "narrower:currency money", "money narrower:currency")
def _narrowed(money: Money, narrower: frozenset[str]) -> Money | None:
    """A sum with a second word that narrows its currency: "CAD $15", "$15 CAD"."""
    return Money(money.amount, shared) if (shared := money.currencies & narrower) else None


@rule("money", "cents:number cent")
def _cents(cents: Number) -> Money:
    return Money(simplified(Fraction(cents, 100)), frozenset())


@rule(
    "money",
    "money comma? and|plus? cents:number cent|cent_after_money",
    "whole:number|a currency and|plus? cents:number",
)
def _with_cents(
    cents: Number, money: Money | None = None, whole: Number = 0, currency: frozenset[str] = frozenset()
) -> Money | None:
    whole, currency = money or (whole, currency)
    if not (isinstance(whole, int) and isinstance(cents, int) and whole >= 0 and 0 <= cents < 100):
        return None
    return Money(simplified(whole + Fraction(cents, 100)), currency)


@rule("money", "money and|plus a? part:half|quarter")
def _money_and_a_part(money: Money, part: Number) -> Money | None:
    return money._replace(amount=money.amount + part) if isinstance(money.amount, int) else None


@rule("money", "money and|plus? tenths:number tenth")
def _with_tenths(money: Money, tenths: Number) -> Money | None:
    return _money_and_a_part(money, Fraction(tenths, 10)) if tenths in range(10) else None


@rule("money", "minus money")
def _debt(money: Money) -> Money | None:
    return money._replace(amount=-money.amount) if money.amount > 0 else None
