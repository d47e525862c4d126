"""The one definition of yes and no: for confirmations, follow-up questions and slots. Anything unclear is not a yes."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from msgspec import Struct

from dialog_runtime.bundled_files import SHIPPED_MODELS
from dialog_runtime.languages.language import Language
from dialog_runtime.models.consent import LABELS, MAX_REPLY_CHARS, ConsentModel

# A yes needs the model's own, higher threshold, since a wrong yes does something that can't be taken back.
_SURE_OF_NO = 0.9
_SURE_OF_FACT = 0.7
_EVEN_ODDS = 0.5
_OPENING_WORDS = 5
_SHARE_OF_BARE_EXAMPLES = 0.2


class Verdict(Struct, frozen=True):
    """What a reply says to a yes-or-no question."""

    kind: Literal["yes", "no", "change", "doubt", "other"] = "other"
    """As an answer to "shall I do this?". A yes with a condition is a doubt."""
    affirms: bool | None = None
    """As an answer to a question of fact, where "yes, but only one" is a yes. None if it is neither yes nor no."""
    asks_more: bool = False
    """Whether a yes goes on to a further question or request."""


class ConsentReader:
    """Safe to share between threads."""

    def __init__(self, language: Language) -> None:
        self._language = language

    @cached_property
    def model(self) -> ConsentModel | None:
        """Loaded when first needed. None for a language that has no shipped model."""
        shipped = SHIPPED_MODELS / f"consent-{self._language.code}"
        return ConsentModel.load(shipped) if shipped.is_dir() else None

    def read_bare(self, reply: str) -> Verdict | None:
        """The verdict on a reply that is only one of the language's few phrases for yes or no. None for any other."""
        if self._language.no.whole.compiled.match(reply):
            return Verdict("no", affirms=False)
        return Verdict("yes", affirms=True) if self._language.yes.whole.compiled.match(reply) else None

    def stance_of(self, examples: Sequence[str]) -> bool | None:
        """True for the examples of a category that means yes, False for one that means no, and None for any other."""
        for stance in (True, False):
            fitting = [one for one in map(self.read_bare, examples) if one and one.affirms is stance]
            if fitting and len(fitting) >= _SHARE_OF_BARE_EXAMPLES * len(examples):
                return stance
        return None

    def read(self, question: str, reply: str) -> Verdict:
        if bare := self.read_bare(reply):
            return bare
        if (model := self.model) is None or len(reply) > MAX_REPLY_CHARS:
            return Verdict(affirms=self._language.opening_answer(reply)[0])
        yes, yes_and_more, yes_but_change, no, no_but_change, change, doubt, _ = model.probabilities(question, reply)
        if yes + yes_and_more >= model.yes_threshold:
            if not self._opens_with_yes(reply) and _opens_on_another_subject(model, question, reply):
                return Verdict()
            return Verdict("yes", affirms=True, asks_more=yes_and_more > yes)
        if no >= _SURE_OF_NO:
            return Verdict("no", affirms=False)
        for_yes, for_no = yes + yes_and_more + yes_but_change, no + no_but_change
        affirms = for_yes > for_no if max(for_yes, for_no) >= _SURE_OF_FACT else None
        change += yes_but_change + no_but_change
        if max(change, doubt) + no < _EVEN_ODDS:
            return Verdict("other", affirms)
        # An unsure no counts as a change or a doubt, since asking again costs less than dropping the task.
        return Verdict("change" if change > doubt else "doubt", affirms)

    def _opens_with_yes(self, reply: str) -> bool:
        """Whether the reply opens with a yes and a mark, as "yes, ..." does and "confirm my address" does not."""
        opening = self._language.yes.opening.compiled.match(reply)
        return opening is not None and reply.startswith((",", ".", "!"), opening.end())


def _opens_on_another_subject(model: ConsentModel, question: str, reply: str) -> bool:
    """People agree first and go on afterwards, so approving words late in a sentence are about something else."""
    words = reply.split()
    if len(words) <= _OPENING_WORDS + 1:
        return False
    return model.probabilities(question, " ".join(words[:_OPENING_WORDS]))[LABELS.index("other")] >= _EVEN_ODDS
