"""The files that `train` writes for people: bot.yaml, and a strategy for each category that has none."""

import re
import textwrap
import zlib
from collections.abc import Iterator, Sequence
from itertools import chain, count
from math import inf
from pathlib import Path

import yaml

from dialog_runtime.config.folder import SETTINGS_FILE, STRATEGIES, BotFolder, yaml_files
from dialog_runtime.config.schema import SETTINGS_LINK, STRATEGY_LINK, write_schemas
from dialog_runtime.config.specs import BotSpec
from dialog_runtime.models.categories import Category
from dialog_runtime.system.writing import Changes
from dialog_training.reasons.drafts import Draft

_HEADER = "# Written by `dialog-runtime train` ({checksum:08x}). Once you edit this file, training leaves it alone.\n"
_DRAFT_ADVICE = (
    "Below is a draft, made from the questions that agents usually asked. The bot uses none of it until you delete "
    "the line `draft: true`. Check each slot's type and values, and replace each `todo`."
)
_SHOWN = 4
_MAX_SHOWN_CHARS = 240

_SETTINGS = """\
{link}
language: {language}
{include}
# Where "tomorrow" is:
# timezone: Europe/London

# Any SQLAlchemy URL. Paths are relative to this file, and ${{VAR}} reads the environment:
# database: sqlite:///shop.db

# Values to listen for, which strategies can need, print and query with:
# slots:
#   size: {{values: [small, medium, large], ask: "Which size?"}}

# The answer to a turn that was not understood:
# fallback:
#   template: Sorry, I didn't follow that.
"""


def write_settings(bot: Path, settings: BotSpec, changes: Changes) -> None:
    """Only if there are none yet. The schemas always follow the installed release."""
    write_schemas(bot, changes)
    if not (bot / SETTINGS_FILE).exists():
        include = f"include: [{', '.join(settings.include)}]\n" if settings.include else ""
        text = _SETTINGS.format(link=SETTINGS_LINK, language=settings.language, include=include)
        changes.write(bot / SETTINGS_FILE, text.encode())


def is_untouched(file: Path) -> bool:
    """Whether the file is just as `train` wrote it, but for its line ends. It writes no links."""
    if file.is_symlink():
        return False
    header, _, body = file.read_bytes().replace(b"\r\n", b"\n").partition(b"\n")
    return header + b"\n" == _HEADER.format(checksum=zlib.crc32(body)).encode()


def remove_untouched(bot: Path, changes: Changes) -> None:
    for file in filter(is_untouched, yaml_files(bot / STRATEGIES)):
        changes.remove(file)


def write_strategies(folder: BotFolder, categories: Sequence[Category], changes: Changes) -> None:
    """For the categories that need a file and have none."""
    bot, wired = folder.path, {name for spec in (*folder.strategies, *folder.dropped) for name in spec.category}
    taken = {file.name.casefold() for file in (bot / STRATEGIES).glob("*") if not changes.vacates(file)}
    for category in categories:
        if category.name not in wired and category.role != "answer":
            stem = re.sub(r"\W+", "_", category.name).strip("_")[:60] or "category"
            names = chain([f"{stem}.yaml"], (f"{stem}_{number}.yaml" for number in count(2)))
            name = next(name for name in names if name.casefold() not in taken)
            taken.add(name.casefold())
            body = "".join(f"{line}\n" for line in _lines(category, folder)).encode()
            changes.write(bot / STRATEGIES / name, _HEADER.format(checksum=zlib.crc32(body)).encode() + body)


def _lines(category: Category, folder: BotFolder) -> Iterator[str]:
    yield from (
        STRATEGY_LINK,
        "#",
        *[f"# The reason for contact in {category.conversations:,} conversations"] * bool(category.conversations),
        f"# Share of turns: {category.share:.1%}",
        f"# Keywords: {', '.join(category.keywords)}",
    )
    yield from _listed("Typical turns", category.typical_turns)
    yield from _listed("Best logged replies", category.patterns)
    yield "#"
    yield from (f"# {line}" for line in textwrap.wrap(_DRAFT_ADVICE if category.draft else _advice(category), 100))
    yield from _listed("What the bot says for now", category.replies)
    yield ""
    yield f"category: {scalar(category.name)}"
    if category.draft:
        yield from _draft_lines(Draft(**category.draft), folder)
    else:
        yield "retrieval:  # or template, decoder, database or hook"


def _draft_lines(draft: Draft, folder: BotFolder) -> Iterator[str]:
    yield "draft: true  # Delete this line to take the draft up."
    if slots := {name: slot for name, slot in draft.slots.items() if name not in folder.settings.slots}:
        yield "slots:"
        yield from (f"  {name}: {scalar(slot)}" for name, slot in slots.items())
    yield "steps:"
    yield from (f"  - need: {scalar([name])}" for name in draft.needs)
    yield from (f"  - confirm: {scalar(question)}" for question in draft.confirmation)
    yield "  - todo: Put your query or hook here, with what to say about its result."
    for offer in draft.offers:
        yield f"  - ask: {scalar(offer)}"
        yield "    yes: [{todo: Put what follows a yes here.}]"
        yield f"    no: {scalar([{'template': folder.language.phrases.noted}])}"


def scalar(value: object) -> str:
    """The value as YAML on one line."""
    return yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=inf).strip()[
        1:-1
    ]


def _advice(category: Category) -> str:
    if not category.patterns:
        return "No logged replies. The bot falls back until you replace `retrieval:` with an answer."
    if not (category.needs_data or category.replies):
        return (
            "Needs data: no, but no logged reply may be repeated: they may ask for personal details, or too few people "
            "got them. The bot falls back until you replace `retrieval:` with an answer."
        )
    if not category.needs_data:
        return "Needs data: no. Most logged replies were questions or good manners, which the bot may repeat."
    meanwhile = "only asks the logs' questions" if category.replies else "falls back"
    return (
        f"Needs data: yes. {category.data_share:.0%} of the logged replies gave facts or reported actions, which the "
        f"bot never repeats. It {meanwhile} until you replace `retrieval:` with a template, a database query or a hook."
    )


def _listed(title: str, texts: Sequence[str]) -> Iterator[str]:
    if texts:
        yield from ("#", f"# {title}:")
    for text in texts[:_SHOWN]:
        # Anything that YAML could take for the end of the comment, or refuse, is left out.
        yield f"#   {''.join(filter(str.isprintable, ' '.join(text.split())))[:_MAX_SHOWN_CHARS]}"
