"""Bots that are written and have no logs: the bank of the examples, and one in each of three languages."""

import gzip
import json
import random
import shutil
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import yaml

from benchmarks.speed.bots import AMOUNTS
from benchmarks.speed.scripts import Script
from dialog_runtime import Bot, Message, Reply
from dialog_runtime.chatlog import ASSISTANT, USER, Conversation
from dialog_runtime.replay import read_scripts

LANGUAGES = {"Spanish": "es", "German": "de", "French": "fr"}

_BANK = Path(__file__).parents[2] / "examples" / "bank"
_WORDING = Path(__file__).with_name("languages.yaml")
_BANK_REPEATS = 20
_BOOKINGS = 120
_TURNS_BEFORE_GIVING_UP = 10


def write_bot(folder: Path, settings: dict, strategies: Iterable[dict]) -> None:
    (folder / "strategies").mkdir(parents=True)
    files = {"bot": settings, **{f"strategies/{strategy['category']}": strategy for strategy in strategies}}
    for name, content in files.items():
        (folder / f"{name}.yaml").write_text(yaml.safe_dump(content, allow_unicode=True), encoding="utf-8")


def write_bank(folder: Path) -> None:
    shutil.copytree(_BANK, folder)


def bank_script(folder: Path) -> Script:
    """The conversations of its tests, over and over."""
    bot, conversations = Bot.load(folder), []
    for number, test in enumerate(read_scripts(folder)):
        replies = ((step.user, bot.respond(step.user, session=str(number))) for step in test.turns)
        conversations.append([message for text, reply in replies for message in _exchange(text, reply)])
    return Script(folder, conversations * _BANK_REPEATS)


def write_booking_bot(language: str, folder: Path) -> None:
    wording = _wording(language)
    kinds = {"food": {"values": wording["foods"]}, **AMOUNTS}
    slots = {name: {"ask": f"{name}?", **spec} for name, spec in kinds.items()}
    book = {
        "need": list(slots),
        "confirm": "{{ food }}, {{ people }}, {{ day | date }}, {{ time }}?",
        "template": "OK.",
    }
    answers = {"book": book, "hours": {"template": "12-23."}}
    write_bot(
        folder,
        {"language": language, "include": ["greet", "thanks", "goodbye", "cancel"], "slots": slots},
        ({"category": name, "examples": wording["examples"][name], **answer} for name, answer in answers.items()),
    )


def booking_script(language: str, folder: Path, data: Path) -> Script:
    """Its customers give days and times in the sentences of the corpus of quantities."""
    by_type = defaultdict(list)
    with gzip.open(data / "quantities" / "cases.jsonl.gz") as file:
        for case in map(json.loads, file):
            by_type[case["language"], case["type"]].append(case["text"])
    says = _wording(language)["says"] | {"day": by_type[language, "date"], "time": by_type[language, "time"]}
    bot = Bot.load(folder)
    return Script(folder, [_booking(bot, says, number) for number in range(_BOOKINGS)])


def _booking(bot: Bot, says: Mapping[str, Sequence[str]], number: int) -> Conversation:
    chance, conversation, wanted = random.Random(number), [], "open"
    for _ in range(_TURNS_BEFORE_GIVING_UP):
        text = chance.choice(says[wanted])
        reply = bot.respond(text, session=str(number))
        conversation += _exchange(text, reply)
        if not (wanted := reply.asked or (reply.text.endswith("?") and "confirm")):
            break
    return conversation


def _exchange(text: str, reply: Reply) -> Conversation:
    return [Message(USER, text), Message(ASSISTANT, reply.text)]


def _wording(language: str) -> dict:
    return yaml.safe_load(_WORDING.read_text(encoding="utf-8"))[language]
