"""The Switchboard Dialog Act Corpus: its original `.utt.csv` files, and `A|text|tag` lines."""

import re
from collections.abc import Iterable, Iterator, Sequence

from dialog_runtime.chatlog import Conversation, Message
from dialog_runtime.errors import InputError
from dialog_runtime.logs.records import Skipped
from dialog_runtime.logs.tables import Row, Table

RAW_COLUMNS = frozenset({"acttag", "caller", "conversationno"})

_HEADER = ("speaker", "text", "act")
# The coders' manual (Jurafsky, Shriberg and Biasca 1997) folds some 220 tags into 42.
_FOLDED = {
    "qr": "qy",
    "fe": "ba",
    "fx": "sv",
    **{tag: group for group in ("oo_co_cc", "aap_am", "arp_nd", 'fo_o_fw_"_by_bc') for tag in group.split("_")},
}
_WITH_SUFFIX = {"qy^d": "qy^d", "qw^d": "qw^d", "b^m": "b^m", "nn^e": "ng", "ny^e": "na"}
_CONTINUATION = "+"
_MARKUP = re.compile(r"\*\[\[.*|(?<!<)<++[^<>]*+>+|\{[A-Z]\b|[\[\]{}+/#]|\(\(|\)\)|(?<!\w)--?(?!\w)")


def is_utterance(cells: Sequence[str]) -> bool:
    """Whether a row is a speaker, a text and a tag."""
    return len(cells) >= 3 and cells[0].strip().upper() in ("A", "B") and len(cells[2].split()) == 1


def as_table(rows: Iterable[Row]) -> Table:
    """The rows of a file that has no header, and is one conversation."""

    def utterances() -> Iterator[Row]:
        for place, cells in rows:
            if is_utterance(cells):
                yield place, cells
            elif any(map(str.strip, cells)):
                raise InputError(f"{place}: this is not a line like the first, speaker|text|tag. Mend it.")

    return Table(_HEADER, {part: index for index, part in enumerate(_HEADER)}, utterances())


def tidy(conversation: Conversation, skipped: Skipped) -> Conversation:
    """Without the transcribers' marks, with folded tags, and with each interrupted utterance joined up."""
    tidied: Conversation = []
    latest: dict[str, int] = {}
    for role, content, tag in conversation:
        text = re.sub(r" (?=[.,?!])", "", " ".join(_MARKUP.sub(" ", content).split())).lstrip(".,")
        act = _folded(tag or "")
        if not text:
            skipped.add("utterances that are only noises", "the Switchboard files")
        elif act == _CONTINUATION and role in latest:
            start = tidied[latest[role]]
            tidied[latest[role]] = start._replace(content=f"{start.content} {text}")
        else:
            latest[role] = len(tidied)
            tidied.append(Message(role, text.strip(), None if act == _CONTINUATION else act))
    return tidied


def _folded(tags: str) -> str | None:
    first = re.split("[,;]", tags)[0].strip().replace("*", "")
    plain = re.sub(r"(?<=.)\^.*|[()@]", "", first)
    return _WITH_SUFFIX.get(first) or _FOLDED.get(plain, plain) or None
