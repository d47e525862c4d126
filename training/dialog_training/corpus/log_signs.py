"""What a language's logs.yaml tells masking."""

from functools import cache
from typing import NamedTuple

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
    capitalises_nouns: bool
    with_capital: frozenset[str]
    """In lower case, the ordinary words that have a capital in the middle of a sentence, as German "Sie" has."""
    name: str
    """A pattern whose last group is a person's name."""
    request: str
    """A pattern that is found in a sentence which asks for something without a question mark."""
    statement_link: str
    """A pattern for the word between a personal detail and its value, as "is" in "my password is"."""


@cache
def log_signs(code: str) -> LogSigns:
    lists = WordLists(code, "logs.yaml")
    signs = LogSigns(
        dictionary=lists.text("dictionary"),
        everyday_words=lists.text("everyday_words"),
        analyser=lists.text("analyser"),
        grammar=lists.words("grammar"),
        articles=lists.words("articles"),
        capitalises_nouns=lists.text("capitalises_nouns") == "true",
        with_capital=lists.words("with_capital"),
        name=rf"(?i){lists.source('titles')}\.?(?P<titled> \w+)"
        rf"|{lists.source('greetings')},?(?P<greeted> \w+)(?= ?[,.!]|$)",
        request=lists.pattern("requests").source,
        statement_link=lists.source("statement_links"),
    )
    lists.refuse_unknown_keys()
    return signs
