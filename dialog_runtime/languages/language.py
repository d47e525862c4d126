"""The shape of a language. Patterns are kept as source, so that only those in use get compiled."""

from dataclasses import dataclass

from dialog_runtime.text.patterns import Pattern


@dataclass(frozen=True, kw_only=True)
class Phrases:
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
    yes: str = ""
    """The label of the button that confirms."""
    no: str = ""
    """The label of the button that declines."""


@dataclass(frozen=True, kw_only=True)
class Language:
    code: str
    phrases: Phrases
    courtesy: str
    """Matches a whole clause that is only good manners."""
    question: str
    """Matches a whole sentence that only asks."""
    claim: str
    """Found in a sentence that reports an action or a fact, even if it is put as a question."""
    harmless_question: str
    """Matches a whole question about what the user wants, as opposed to who they are or what they know."""
    personal: str
    """Found in a sentence that names a secret or a personal detail."""
    asks_for_details: str
    """Found in a question that asks the user for more, and so suggests nothing about what was done."""
    named_value: str
    """Values in words. Each group is named for its placeholder."""
    yes: Pattern
    """Matches a whole message that agrees, like the next four."""
    no: Pattern
    cancel: Pattern
    start_over: Pattern
    repeat: Pattern
    forbidding: Pattern
    """Matches a message that asks the bot not to do something, nor anything in its place. Its group is the deed."""
    another: Pattern
    """Found in a message that asks for the next result."""
    reservation: Pattern
    """Found in a message whose yes has strings attached."""
    objection: Pattern
    """Found in a message that finds fault with what it is asked to confirm."""
    inquiry: Pattern
    """Found in a message that asks about something, and so proposes no value."""
    assent: frozenset[str] | None = None
    """All the words that a yes may have, besides those of the question. None where they are not listed."""
    before_deed: frozenset[str] = frozenset()
    """Words that come before the verb in a confirmation: "shall I", "do you want to"."""
    filler: frozenset[str]
    """Words that say too little to name a category."""
    date_format: str
    """How the `date` filter writes a date."""
    weekdays: tuple[str, ...]
    months: tuple[str, ...] = ()
    sentence_gap: str = " "


def whole_message(pattern: str, politeness: str) -> Pattern:
    """A pattern for a message that says this and nothing else but polite words."""
    polite = rf"(?:(?:{politeness})\W*+){{0,3}}"
    return Pattern(rf"(?i)\A\W*+{polite}(?:(?:{pattern})\W*+){{1,3}}{polite}\Z")
