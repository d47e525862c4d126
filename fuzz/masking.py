"""Whatever stands around it, no email, phone number or reference survives masking, and it takes linear time."""

import re

from dialog_runtime.chatlog import ASSISTANT, USER, Message
from dialog_runtime.languages import language_of
from dialog_training.corpus.known_values import KnownValues
from dialog_training.corpus.masking import MaskedLogs
from fuzz.texts import ODD_CHARACTERS, message_of

# No other word has a q, a Ж or a digit, so any that is left comes from a value.
_VALUES = [
    "qq.qq@qq.example",
    "qq+q@ЖЖ.org",
    "+44 (0)7700 900-123",
    "０９０-１２３４-５６７８",
    "QQ-7Q7Q",
    "qq77qq",
    "7Q-QQ",
]
_WORDS = [
    *(f" {value} " for value in _VALUES),
    *(f"は{value}です" for value in _VALUES),
    *(f"({value})" for value in _VALUES),
    *("my name is ", "password is ", " dot ", " at ", "Will ", "Ada ", "thanks, ", "http://", "{name}", "{slot.a}"),
    *(
        "様",
        "担当の",
        "と申します",
        "田中",
        "さくら",
        " one",
        " oh",
        "いち",
        "・",
        "時",
        "月曜",
        "Friday",
        " pm",
        "your name\n",
    ),
    *ODD_CHARACTERS,
]
_NOT_THE_FUZZERS = bytes.maketrans(b"qQ", b"kK")
_LEFT_OVER = re.compile(r"[qQЖ\d]")
_LANGUAGES = [language_of(code) for code in ("en", "ja", "fr")]
_KNOWN = KnownValues([("town", "Ada Bay")])
_COPIES = 4  # Enough that rarity hides nothing.

SEEDS = [b"\0Thanks, Will. Mail\x80\0or ring\x82\0", b"\1\x87\0\x9f\0", b"\2a_b 7:30 pm"]


def check(data: bytes) -> None:
    choice, text = sum(data[:1]), message_of(data[1:].translate(_NOT_THE_FUZZERS), _WORDS)
    logs = [[Message(USER, text), Message(ASSISTANT, text), Message(USER, "!" * copy)] for copy in range(_COPIES)]
    masked = MaskedLogs(logs, _LANGUAGES[choice % len(_LANGUAGES)], known=_KNOWN)
    for kept in (*(message.content for message in masked.learnable[0]), *(quote.text for quote in masked.quotes[0])):
        assert not _LEFT_OVER.search(kept.replace("{quantity}", "")), (text[:200], kept[:200])
