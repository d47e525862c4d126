"""What a language's logs.yaml tells masking."""

from functools import cache
from typing import NamedTuple

from dialog_runtime.languages.folders import folders
from dialog_runtime.languages.word_lists import WordLists


class LogSigns(NamedTuple):
    dictionary: str
    """The name of a shipped word list, like `everyday_words`."""
    everyday_words: str
    analyser: str
    """What splits a text into words, where spaces don't."""
    grammar: frozenset[str]
    """The words that join others, or are only good manners."""
    articles: frozenset[str]
    """The words that come before a thing or a place, and not before a person's name."""
    before_verbs: frozenset[str]
    """The words that mostly come before a verb's plain form."""
    framing: frozenset[str]
    """The words that lead up to a request, and say nothing of what it is for."""
    capitalises_nouns: bool
    with_capital: frozenset[str]
    """In lower case, the ordinary words that have a capital in the middle of a sentence, as German "Sie" has."""

    everywhere: bool
    """Whether the signs below are looked for in logs of other languages too."""
    name: str
    """A pattern whose last group is a person's name."""
    request: str
    """A pattern that is found in a sentence which asks for something without a question mark."""
    offer: str
    """A pattern that matches a question which offers something, and asks for nothing."""
    question_ending: tuple[str, ...]
    """What ends a question in place of a question mark."""
    statement_link: str
    """A pattern for all between a personal detail and its value, as " is " in "my password is ..."."""
    no_statement_ending: tuple[str, ...]
    """What shows, at the end of such a value, that it was asked for and not told."""
    digits: tuple[str, ...]
    """The words in which a long number is read out."""
    between_digits: tuple[str, ...]
    digit_run: str
    """A pattern for a whole such number, where no spaces part its words."""


@cache
def log_signs(code: str) -> LogSigns:
    lists = WordLists(code, "logs.yaml")
    titled = rf"{lists.source('titles')}\.?(?P<titled> \w+)"
    greeted = rf"{lists.source('greetings')},?(?P<greeted> \w+)(?= ?[,.!]|$)"
    signs = LogSigns(
        dictionary=lists.text("dictionary"),
        everyday_words=lists.text("everyday_words"),
        analyser=lists.text("analyser"),
        grammar=lists.words("grammar"),
        articles=lists.words("articles"),
        before_verbs=lists.words("before_verbs"),
        framing=lists.words("framing"),
        capitalises_nouns=lists.text("capitalises_nouns") == "true",
        with_capital=lists.words("with_capital"),
        everywhere=lists.text("everywhere") == "true",
        name=lists.pattern("name", f"{titled}|{greeted}").source,
        request=lists.source("requests"),
        offer=lists.pattern("offer").source,
        question_ending=lists.phrases("question_ending"),
        statement_link=lists.around("statement_links", before=r"(?: \w+){0,2}? ", after=" ").source.removeprefix(
            "(?i)"
        ),
        no_statement_ending=lists.phrases("no_statement_ending"),
        digits=lists.phrases("digits"),
        between_digits=lists.phrases("between_digits"),
        digit_run=lists.source("digit_run"),
    )
    lists.refuse_unknown_keys()
    return signs


def signs_in_logs(code: str) -> list[LogSigns]:
    """Those of a language, and those of the languages that turn up in any logs."""
    return [log_signs(other) for other in folders() if other == code or log_signs(other).everywhere]
