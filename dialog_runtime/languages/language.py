"""The shape of a language. Patterns are kept as source, so that only those in use get compiled."""

from typing import NamedTuple, Self

from msgspec import Struct

from dialog_runtime.text.patterns import NEVER, Pattern
from dialog_runtime.text.words import words

NOTHING = Pattern(NEVER)


class Phrases(Struct, frozen=True, kw_only=True):
    """What the bot says where no strategy speaks. `phrases:` in bot.yaml replaces any of them."""

    fallback: str = ""
    """The turn was not understood."""
    not_wired: str = ""
    """The turn was understood, but answering needs data that no strategy provides."""
    error: str = ""
    """A query, a hook or a template failed."""
    unknown: str = ""
    """A write was cut off, and may or may not have happened."""
    missing: str = ""
    """Every variant of a template needs a value that is unset."""
    ask: str = ""
    """Asks for a slot that has no `ask` of its own; `{slot}` is its name."""
    empty: str = ""
    """A query found nothing, and the strategy has no `empty`."""
    no_more: str = ""
    """The user asked for another result after the last one."""
    too_many: str = ""
    """The user asked for a result past the row limit."""
    no_search: str = ""
    """The user asked for another result before any search."""
    be_definite: str = ""
    """The user did not care about a value that a write needs, or that names something."""
    noted: str = ""
    """A button set a slot, and no strategy has anything to add."""
    changed: str = ""
    """A correction changed a slot that `confirm` does not print; `{slot}` is its name and `{value}` its value."""
    yes_or_no: str = ""
    """The answer to a confirmation was unclear."""
    declined: str = ""
    """The user said no to a confirmation."""
    cancelled: str = ""
    """The user cancelled a form."""
    left_alone: str = ""
    """The user told the bot not to do something that it had not begun."""
    nothing_to_cancel: str = ""
    """The user cancelled with no form under way."""
    started_over: str = ""
    """The user asked to start again."""
    not_an_answer: str = ""
    """Said before a question is asked again."""
    gave_up: str = ""
    """The bot leaves a form after repeated misunderstanding."""
    found: str = ""
    """A row was found, but `found` prints a slot that the user left open; `{row}` is its first column."""
    done: str = ""
    """A write or a hook succeeded, and there is nothing else to say."""
    resuming: str = ""
    """The bot turns to a task that had to wait."""
    dropped: str = ""
    """The bot leaves a task that the user has moved away from, or that an edit to the bot has removed."""
    withdrawn: str = ""
    """The user took back one of several requests; `{value}` is what it was for."""
    rest_dropped: str = ""
    """The user stopped a task after it had done something."""
    unknown_stands: str = ""
    """The user stopped a task whose write may or may not have happened."""
    too_many_requests: str = ""
    """More tasks are waiting than the bot keeps."""
    missed_request: str = ""
    """A further request in the message was not understood."""
    did_you_mean: str = ""
    """Two categories are close; `{options}` are their labels."""
    which: str = ""
    """The user gave several values where one fits; `{options}` are the values."""
    either: str = ""
    """Joins the last of the `{options}` to the others, as `{first}` and `{last}`."""
    for_line: str = ""
    """Comes before the question for an option of an order's line; `{item}` is its item."""
    whole_count: str = ""
    """The count of an order's line is no whole number."""
    invalid: str = ""
    """A `validate` hook returned False."""
    too_many_tries: str = ""
    """A slot has had all its `tries`."""
    no_way_back: str = ""
    """The user asked to go back from a task's first question."""
    stands: str = ""
    """The user asked to change or cancel a finished task, and its strategy names no flow for that."""
    nothing_finished: str = ""
    """The user asked to change or cancel a task, and none has been done."""
    what_to_change: str = ""
    """The user wants a change, at a confirmation or to a finished task, and has not said which."""
    skip: str = ""
    """The label of the button that skips an optional slot."""
    yes: str = ""
    """The label of the button that confirms."""
    no: str = ""
    """The label of the button that declines."""


class Answer(NamedTuple):
    """The few phrases for yes, or for no, that need no judgement."""

    whole: Pattern
    """Matches a message that has nothing else but polite words and plain punctuation, so not "ok?" or "ok 👎"."""
    opening: Pattern
    """Matches one of the phrases at the start of a message."""

    @classmethod
    def of(cls, forms: str, politeness: str, *, ending: str) -> Self:
        """`ending` tells the answer from the start of something else, as "no" is in "no idea"."""
        return cls(
            whole_message(forms, politeness, gap=r"[\s.,!。、．，！¡]"), Pattern(rf"(?i)\W*+(?:{forms}){ending}")
        )


class Language(Struct, frozen=True, kw_only=True, eq=False):
    """The defaults serve a language of which nothing is known: they find nothing, and allow no learned reply."""

    code: str
    phrases: Phrases
    courtesy: str = NEVER
    """Matches a whole clause that is only good manners."""
    question: str = r"[^,;:，]*[?？؟]"
    """Matches a whole sentence that only asks."""
    claim: str = NEVER
    """Found in a sentence that reports an action or a fact, even if it is put as a question."""
    harmless_question: str = NEVER
    """Matches a whole question about what the user wants, as opposed to who they are or what they know."""
    personal: str = NEVER
    """Found in a sentence that names a secret or a personal detail."""
    asks_for_details: str = r"[?？؟]"
    """Found in a question that asks the user for more, and so suggests nothing about what was done."""
    named_value: str = NEVER
    """Values in words. Each group is named for its placeholder."""
    yes: Answer
    no: Answer
    answer_and_more: Pattern = NOTHING
    """Matches a yes or a no and then, as its group `joint`, the comma before further words."""
    cancel: Pattern = NOTHING
    """Matches a whole message that asks to cancel. The next four do the same for their own requests."""
    back: Pattern = NOTHING
    skip: Pattern = NOTHING
    start_over: Pattern = NOTHING
    repeat: Pattern = NOTHING
    forbidding: Pattern = NOTHING
    """Matches a message that only asks the bot not to do something. Its group is the verb for that action."""
    verb_endings: tuple[str, ...] = ()
    """Endings by which a forbidden verb is found in its other forms: "no reserves" forbids "reservar"."""
    another: Pattern = NOTHING
    """Found in a message that asks for the next result."""
    condition: Pattern = NOTHING
    """Found in a request that is not meant for now, or that must come before the task at hand: "if", "first"."""
    objection: Pattern = NOTHING
    """Found in a message that finds fault with what it is asked to confirm."""
    inquiry: Pattern = NOTHING
    """Found in a message that asks about something, and so proposes no value."""
    indirect_question: Pattern = NOTHING
    """Finds the opening of an indirect question: "find out if", "tell me whether"."""
    indifference: Pattern = NOTHING
    """Matches a whole message that states no preference: "nothing special"."""

    joint: Pattern = NOTHING
    """Its group `joint` is what may stand between two requests."""
    conjunction: Pattern = NOTHING
    """Finds "and"."""
    also: Pattern = NOTHING
    """Found near the start of a clause that announces a further request."""
    list_gap: Pattern = NOTHING
    """Matches all that stands between two values of a plain list."""
    self_correction: Pattern = NOTHING
    """Found between a value and the one that was meant instead."""
    both: Pattern = NOTHING
    instead: Pattern = NOTHING
    """Found in a request that takes the place of the task at hand."""
    disowning: Pattern = NOTHING
    """Matches the start of a message that turns from a task to another. Its group `subject` may name the first."""

    correction: Pattern = NOTHING
    """Found in a message that changes what was said before: "make it", "instead"."""
    amending: Pattern = NOTHING
    """Finds a verb for changing something. `undoing` finds one for cancelling it."""
    undoing: Pattern = NOTHING
    repetition: Pattern = NOTHING
    """Found in a request to do a task once more."""
    one_more: Pattern = NOTHING
    """Found in a request for the task at hand with other values as well."""

    addition: Pattern = NOTHING
    """Found in a message that adds to a list."""
    replacement: Pattern = NOTHING
    """Found in a message whose values replace a list."""
    swap: Pattern = NOTHING
    """Runs from a verb to the word between an old item and the new one: "change the ham to"."""
    removal: Pattern = NOTHING
    """Finds a verb for taking the following items off a list, up to the next `removal_end`."""
    removal_end: Pattern = NOTHING
    removal_after: Pattern = NOTHING
    """Matches a verb for taking an item off a list, where it comes just after the item."""
    line_break: Pattern = NOTHING
    """Finds what may stand between two lines of an order. Its group `article` opens the next one."""
    count_after: Pattern = NOTHING
    """Matches all that stands between an item and a count that follows it."""

    light_words: frozenset[str] = frozenset()
    """Words, besides `filler`, that give a message no subject of its own."""
    particle: Pattern = NOTHING
    """Matches further light words by their form."""
    filler: frozenset[str] = frozenset()
    """Words that say too little to name a category."""
    date_format: str = ""
    """How the `date` filter writes a date. If it is empty, the CLDR's full format is used."""
    date_format_with_year: str = ""
    weekdays: tuple[str, ...] = ()
    months: tuple[str, ...] = ()
    sentence_gap: str = " "
    comma: str = ", "

    def content_words(self, text: str) -> set[str]:
        """The words that give a text its subject, in lower case."""
        found = {word for word in words(text.lower()) if word.isalnum()} - self.filler - self.light_words
        return {word for word in found if not self.particle.compiled.fullmatch(word)}

    def opening_answer(self, text: str) -> tuple[bool | None, int]:
        """Whether a text opens with a yes or with a no, and where that ends."""
        for agrees, answer in ((False, self.no), (True, self.yes)):
            if match := answer.opening.compiled.match(text):
                return agrees, match.end()
        return None, 0


def whole_message(pattern: str, politeness: str, *, gap: str = r"\W") -> Pattern:
    """A pattern for a message that says this and nothing else but polite words."""
    polite = rf"(?:(?:{politeness}){gap}*+){{0,3}}"
    return Pattern(rf"(?i)\A{gap}*+{polite}(?:(?:{pattern}){gap}*+){{1,3}}{polite}\Z")
