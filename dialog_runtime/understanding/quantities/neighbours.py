"""The last check on a phrase: it has no value if a word beside it could belong to it, and no rule joined the two.

Each kind of quantity has a family: the words that such a phrase is made of, and the small words that link them. So
"twice 20", "a few days after Friday" and "5pm plus a bit" need no rule each to keep a part from being read.
"""

from typing import NamedTuple

from msgspec.structs import replace

from dialog_runtime.understanding.quantities.chart import UNCLEAR, UNKNOWN, Cell
from dialog_runtime.understanding.quantities.values import Quantity
from dialog_runtime.understanding.quantities.vocabulary import Words

COUNTED = frozenset({"person", "companion", "companions", "counter", "unit", "currency", "meridiem", "oclock", "month"})
"""Words that claim the number before them: "May 4 people" has no date."""

_COUNTS = COUNTED | {"operator"}
_MOST_LINKS = 3
_CHANGE_REACH_WORDS = 20


class _Side(NamedTuple):
    """The tags that change a phrase from one side of it."""

    beside: frozenset[str]
    """The tags that do so on a word right beside the phrase, or beyond linking words."""
    linked: frozenset[str]
    """The tags that do so only beyond a link: "the week of 5 May", but not "all day Friday"."""
    links: frozenset[str]
    nearest: frozenset[str]
    """`beside` and `links` together. If the nearest word has none of them, the phrase needs no closer look."""


def _side(beside: str, linked: str, links: str) -> _Side:
    return _Side(*(frozenset(tags.split()) for tags in (beside, linked, links, f"{beside} {links}")))


_SIZES = "scale multiple money_multiple denominator"
_SIGNS = "operator over minus point slash dash oh cents_link plus_sign parts"
_SPANS = "near_week near_month named_year marked_year"
_NUMBER = (
    _side("doubt_before repeated past", f"{_SIZES} half quarter fraction", f"{_SIGNS} of a"),
    _side(f"{_SIZES} doubt", "half quarter fraction vague", f"{_SIGNS} and plus a"),
)
_FAMILIES = {
    "number": _NUMBER,
    "money": _NUMBER,
    "date": (
        _side(
            "doubt_before every days_off era",
            "doubt unit vague later",
            "of after before since the apostrophe possessive_ending",
        ),
        _side(f"doubt week_word {_SPANS}", "unit the_month named_month vague", "of in the"),
    ),
    "time": (
        _side("doubt_before past", "unit minute_mark vague quarter half", "after before after_hour before_hour less"),
        _side("doubt", "vague quarter half unit", "plus plus_sign less minus a"),
    ),
    "duration": (_side("doubt_before", "", ""), _side("doubt", "vague half quarter", "and plus plus_sign a")),
}
"""The left and the right side of each kind."""
_FAMILIES["moment"] = _FAMILIES["duration"]
_NO_FAMILY = (_side("", "", ""),) * 2

_JOINING = {
    ("number", "number"): f"{_SIGNS} of",
    ("number", "money"): "dash to or",
    ("duration", "number"): "or",
    ("money", "number"): "dash to plus_sign operator",
    ("money", "money"): "dash plus_sign minus operator",
    ("date", "date"): "of",
    ("date", "number"): "or",
    ("date", "duration"): "plus_sign minus less of",
    ("time", "duration"): "plus_sign plus minus less",
    ("time", "moment"): "of",
    ("moment", "time"): "before_hour to_hour past",
    ("duration", "time"): "after before past to_hour",
}
"""By the kinds of two phrases, the words between them that make one quantity of the two."""
_JOINTS = {kinds: frozenset(tags.split()) for kinds, tags in _JOINING.items()}


def without_parts(words: Words, found: list[Quantity]) -> list[Quantity]:
    """The quantities of a message in their order, with those that are only a part of one made unclear."""
    cells, parts = words.cells, list[int]()
    for index, one in enumerate(found):
        before = found[index - 1] if index else None
        if before and one.first - before.last < 2 and _belong_together(words, before, one):
            parts += index - 1, index
        elif before and _counts_from(cells, UNCLEAR if index - 1 in parts[-2:] else before.kind, before.last, one):
            parts.append(index)
        left, right = _FAMILIES.get(one.kind, _NO_FAMILY)
        if not left.nearest.isdisjoint(cells[one.first - 1]):
            start = before.last if before and before.kind != UNCLEAR else 0
            if _changes(left, cells[max(start, one.first - _MOST_LINKS - 1) : one.first][::-1]):
                parts.append(index)
        if not right.nearest.isdisjoint(cells[one.last]):
            after = found[index + 1] if index + 1 < len(found) else None
            end = after.first if after and after.kind != UNCLEAR else len(cells)
            if _changes(right, cells[one.last : min(end, one.last + _MOST_LINKS + 1)]):
                parts.append(index)
    for index in parts:
        found[index] = replace(found[index], kind=UNCLEAR)
    return found


def is_change(quantity: Quantity, words: Words) -> bool:
    """Whether "from 4 to 6" replaces one value by another, and is no range."""
    nearby = words.cells[max(0, quantity.first - _CHANGE_REACH_WORDS) : quantity.last + 3]
    return any("change" in cell for cell in nearby)


def _changes(side: _Side, outwards: list[Cell]) -> bool:
    """Whether the words on one side of a phrase, which no other phrase has taken, would change it."""
    is_linked = False
    for cell in outwards:
        if not side.beside.isdisjoint(cell) or (is_linked and not side.linked.isdisjoint(cell)):
            return True
        if side.links.isdisjoint(cell):
            break
        is_linked = is_linked or {"the", "a"}.isdisjoint(cell)
    return False


def _counts_from(cells: list[Cell], kind: str, end: int, origin: Quantity) -> bool:
    """Whether a phrase of some kind, which ends at a word, counts from a day or a time in words that no rule has.

    So do "two sleeps after Friday" and "an hour or so after 5pm", but not "two tickets after 5pm".
    """
    if origin.kind not in ("date", "time") or origin.first - end > _MOST_LINKS + 1:
        return False
    is_count = kind in ("duration", UNCLEAR) or (kind, origin.kind) == ("number", "date")
    return is_count and any("after" in cell or "before" in cell for cell in cells[end : origin.first])


def _ends_range(cells: list[Cell], low: Quantity, high: Quantity) -> bool:
    """Whether `high` could be the top of a range from `low`, even if it looks like a time, as in "5 bis 10"."""
    number = high.value if high.kind == "number" else cells[high.first].get("number", {}).get(high.last - high.first)
    return number is not None and bool(low.value < number <= 10 * low.value)


def _belong_together(words: Words, left: Quantity, right: Quantity) -> bool:
    """Whether two phrases at most a word apart are parts of one quantity. An unclear one is taken for a number."""
    cells = words.cells
    kinds = ("number" if left.kind == UNCLEAR else left.kind, "number" if right.kind == UNCLEAR else right.kind)
    if right.first == left.last:
        return _run_together(cells, kinds, left, right)
    link, following = cells[left.last], cells[right.last]
    if left.kind == "number" and ("to" in link or "since_then" in link) and _ends_range(cells, left, right):
        return "from" not in cells[left.first - 1] and not is_change(left, words)
    if kinds == ("money", "number") and "and" in link and following is not UNKNOWN:  # Twenty dollars and five.
        return _COUNTS.isdisjoint(following)
    is_counted = kinds[1] == "number" and not COUNTED.isdisjoint(following)
    return kinds in _JOINTS and not _JOINTS[kinds].isdisjoint(link) and not is_counted


def _run_together(cells: list[Cell], kinds: tuple[str, str], left: Quantity, right: Quantity) -> bool:
    """Whether two phrases with nothing between them are parts of one quantity: "1 2 3", "two fifty"."""
    if kinds == ("number", "number") or (kinds == ("number", "money") and "number" in cells[right.first]):
        return ("numeral" in cells[left.last - 1]) == ("numeral" in cells[right.first])
    if kinds == ("money", "number"):
        # The number may be cents: "£3 50", or "two rupees fifty annas" with a coin that the vocabulary lacks.
        following = cells[right.last]
        counts_things = not _COUNTS.isdisjoint(following) or ("currency" in cells[left.first] and following is UNKNOWN)
        return right.kind == "number" and right.value < 100 and not counts_things
    return kinds == ("date", "date") and left.value.options[0] != right.value.options[0]
