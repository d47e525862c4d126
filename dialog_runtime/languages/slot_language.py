"""What reading slots needs to know of a language. The defaults serve one of which nothing is known.

Patterns are matched against folded text. One named `..._before` ends with `$` and is tried just before a value;
one named `..._after` is tried just after it.

A language with a shipped slot model needs no `number_before`, `measure_after`, `pronoun`, `negation`, `negation_after`,
`takes_offer` or `declines_offer`: the model judges these things.
"""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct, field

from dialog_runtime.text.patterns import NEVER, Pattern, Phrase
from dialog_runtime.text.words import inflections

_NOTHING = Pattern(NEVER)
_NO_PHRASE = Phrase(NEVER, "")


class Cues(NamedTuple):
    """The cue words that a slot gets by having a usual name, such as `people`."""

    called: tuple[str, ...] = ()
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    """Usual names in this language. The English ones serve in all."""


class Refusals(NamedTuple):
    between: str = "{low} – {high}"
    at_least: str = "≥ {low}"
    at_most: str = "≤ {high}"
    not_before: str = "≥ {low}"
    not_after: str = "≤ {high}"
    whole: str = "1, 2, 3, …"
    weekday: str = "{date}: {weekday}"
    """The date is on another weekday than the one that was said."""
    currency: str = "{currency}"
    length: str = "{length} × 0–9"
    phone: str = "☎ ?"


class SlotLanguage(Struct, frozen=True, kw_only=True, eq=False):
    tag: str = ""
    """The bot's `language`, which finds the words for quantities and the region's formats."""
    everyday: frozenset[str] = frozenset({"yes", "no"})
    """Words too common to be a value unless it was asked for, or to be a typo."""
    articles: frozenset[str] = frozenset()
    conjunction: str = ""
    """What & stands for."""
    plural: str = ""
    plural_endings: Mapping[str, str] = {}
    """Each ending that changes in the plural, with what it becomes."""
    endings: tuple[str, ...] = ()
    """What may be added to a word's stem."""
    people: frozenset[str] = frozenset()
    """Words for several people, or for their number."""
    sums: frozenset[str] = frozenset()
    """Words that, in a number slot's name, show it to hold a sum of money."""
    measures: Mapping[str, str] = {}
    """The unit that each word for a length, a weight or the like stands for."""
    counted_in_question: Pattern = _NOTHING
    """Finds what a question wants counted."""
    fragment: Pattern = _NOTHING
    """Matches, at a value of one or two characters, a longer word that it is only a piece of."""
    roles: Mapping[str, str] = {}
    """The role, such as "people" or "origin", that each usual name of a slot stands for."""
    cues: Mapping[str, Cues] = {}
    """By role."""
    refusals: Refusals = field(default_factory=Refusals)

    number_before: Pattern = _NOTHING
    """Announces a number without saying of what: "make it"."""
    bare_after: Pattern = field(default=Pattern(r"\s*(?:$|[^\w\s])"))
    """Shows that a number is not counting some other thing."""
    measure_after: Pattern = _NOTHING
    """A unit that overrules even a cue: "a table for 2 hours"."""
    pronoun: Pattern = _NOTHING
    """Matches, at a number, one that stands for a thing: "that one"."""
    label_before: Pattern = _NOTHING
    """Shows that a number is a label, unless a number was asked for: "number 2"."""
    no_count: Pattern = _NOTHING
    """Matches, at a number, one that counts nothing whatever its cues: "12 Elm Street"."""

    negation: Phrase = _NO_PHRASE
    """Runs up to the value that it rules out."""
    negation_after: Pattern = _NOTHING
    alternative: Pattern = _NOTHING
    """All that stands between two values of which the first is kept: "Thai or Greek", "to Thai from Greek"."""
    indifference: Phrase = _NO_PHRASE
    """Words such as "I don't care", which leave open the slots named in their clause, or else the one asked for."""
    any: Phrase = _NO_PHRASE
    """Words such as "any", which leave open the slot whose name follows."""
    same: Phrase = _NO_PHRASE
    """Matches "same" and the words after it, which name the slots to copy from another group."""
    clause_break: Pattern = _NOTHING
    ends: frozenset[str] = frozenset()
    """Words in the name, the question or the cues of a date slot that holds the last day of something."""
    asks_own_name: Pattern = _NOTHING
    """Found in a question for the user's own name. The next two end just before such a name, and before another."""
    before_own_name: Pattern = _NOTHING
    before_other_name: Pattern = _NOTHING
    definite_before: Pattern = _NOTHING
    """Shows that a group's word means the thing already chosen: "the hotel"."""
    landmark_before: Pattern = _NOTHING
    """Shows that what follows is only a point of reference: "near the hotel"."""
    both_places: Phrase = _NO_PHRASE
    """Refers to the two things chosen so far, as the ends of a journey."""

    takes_offer: Pattern = _NOTHING
    declines_offer: Pattern = _NOTHING
    correction: Pattern = _NOTHING
    """Opens a message that changes an earlier answer."""
    aside: Pattern = field(default=Pattern("[,、]"))
    """Ends a free answer that another slot's value follows."""
    no_answer: Pattern = _NOTHING
    """Matches a whole message that is no free answer: "I don't know"."""
    lead_in: Pattern = _NOTHING
    """Opens an answer without being part of it: "it's"."""
    named_lead_in: Pattern = _NOTHING
    """Like `lead_in`, but it counts only if its group is what the slot is called: "my name is"."""
    tail: Pattern = field(default=Pattern(r"[\s.!。]{1,9}$"))

    ordinal_words: Mapping[str, int] = {}
    ordinal: Pattern = field(default=Pattern(r"^\W*#(\d{1,3})\W*$"))
    """Picks a result. The group that matched holds digits or one of `ordinal_words`."""
    ordinal_hint: Pattern = field(default=Pattern(""))
    """Found, far more quickly, in every message that has an `ordinal`."""

    def plurals(self, phrase: str) -> list[str]:
        """What may be the plural of a phrase. Not all of them are real."""
        if not self.plural:
            return []
        changed = [phrase.removesuffix(old) + new for old, new in self.plural_endings.items() if phrase.endswith(old)]
        return [phrase + self.plural, f"{phrase}e{self.plural}", *changed]

    def inflections(self, word: str) -> set[str]:
        return inflections(word, self.endings)

    def is_fragment(self, folded: str, start: int, end: int) -> bool:
        pieces = self.fragment.compiled.finditer(folded, max(0, start - 1), end + 1)
        return any(piece.start() <= start and piece.end() >= end and len(piece[0]) > end - start for piece in pieces)
