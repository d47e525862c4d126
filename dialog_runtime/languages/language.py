"""The shape of a language. Patterns are kept as source, so that only those in use get compiled."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Phrases:
    """What the bot says where no strategy speaks. `phrases:` in bot.yaml replaces any of them."""

    fallback: str | None = None
    """The turn was not understood."""
    not_wired: str | None = None
    """The turn was understood, but answering needs data that no strategy provides."""
    error: str | None = None
    """A query, a hook or a template failed."""
    missing: str | None = None
    """Every variant of a template needs a value that is unset."""
    ask: str | None = None
    """Asks for a slot that has no `ask` of its own; `{slot}` is its name."""
    empty: str | None = None
    """A query found nothing, and the strategy has no `empty`."""
    no_more: str | None = None
    """The user asked for another result after the last one."""
    yes_or_no: str | None = None
    """The answer to a confirmation was unclear."""
    declined: str | None = None
    """The user said no to a confirmation."""
    gave_up: str | None = None
    """The bot leaves a form after repeated misunderstanding."""
    already_done: str | None = None
    """A write was asked for again with nothing changed, and its reply can't be rebuilt."""
    yes: str | None = None
    """The label of the button that confirms."""
    no: str | None = None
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
    person: str
    """Its first matching group is a person's name."""
    named_value: str
    """Values in words. Each group is named for its placeholder."""
    yes: tuple[str, ...]
    no: tuple[str, ...]
    filler: frozenset[str]
    """Words that say too little to name a category."""
