"""The files that `train` writes for people: bot.yaml, and a strategy for each category that has none."""

import json
import re
import textwrap
import zlib
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, count
from pathlib import Path

from dialog_runtime.config.folder import SETTINGS_FILE, STRATEGIES, yaml_files
from dialog_runtime.config.schema import SETTINGS_LINK, STRATEGY_LINK, write_schemas
from dialog_runtime.config.specs import BotSpec
from dialog_runtime.models.categories import Category
from dialog_runtime.system.writing import Changes

_HEADER = "# Written by `dialog-runtime train` ({checksum:08x}). Once you edit this file, training leaves it alone.\n"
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


def write_strategies(bot: Path, categories: Sequence[Category], changes: Changes, *, wired: Collection[str]) -> None:
    taken = {file.name.casefold() for file in (bot / STRATEGIES).glob("*") if not changes.vacates(file)}
    for category in categories:
        if category.name not in wired:
            stem = re.sub(r"\W+", "_", category.name).strip("_")[:60] or "category"
            names = chain([f"{stem}.yaml"], (f"{stem}_{number}.yaml" for number in count(2)))
            name = next(name for name in names if name.casefold() not in taken)
            taken.add(name.casefold())
            body = "".join(f"{line}\n" for line in _lines(category)).encode()
            changes.write(bot / STRATEGIES / name, _HEADER.format(checksum=zlib.crc32(body)).encode() + body)


def _lines(category: Category) -> Iterator[str]:
    yield from (
        STRATEGY_LINK,
        "#",
        f"# Share of turns: {category.share:.1%}",
        f"# Keywords: {', '.join(category.keywords)}",
    )
    yield from _listed("Typical turns", category.typical_turns)
    yield from _listed("Best logged replies", category.patterns)
    yield "#"
    yield from (f"# {line}" for line in textwrap.wrap(_advice(category), 100))
    yield from _listed("What the bot says for now", category.replies)
    yield ""
    plain = re.fullmatch(r"\w[\w.-]*", category.name)
    yield f"category: {category.name if plain else json.dumps(category.name, ensure_ascii=False)}"
    yield "retrieval:  # or template, decoder, database or hook"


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
