"""Any bot.yaml or strategy file compiles, or gets a message that says where the mistake is."""

import re

from msgspec.structs import replace

from dialog_runtime import Bot, ConfigError
from dialog_runtime.bundled_files import DEMO_BOT
from dialog_runtime.config.drafts import drafted
from dialog_runtime.config.folder import SETTINGS_FILE, STRATEGIES, BotFolder, yaml_files
from dialog_runtime.config.schema import schema_of
from dialog_runtime.config.specs import BotSpec, StrategySpec
from dialog_runtime.loading.compiler import compile_flows
from dialog_runtime.loading.components import slot_reader
from fuzz.texts import ODD_CHARACTERS, text_of

_KEYS = sorted({*re.findall(r"'(\w+)': \{", str([schema_of(BotSpec), schema_of(StrategySpec)]))})
_WORDS = [
    *(f"{indent}{key}: " for key in _KEYS for indent in ("\n", "\n  ", ", ")),
    *("{{ ", " }}", "{% if ", "{% for a in ", " %}", "{% endif %}", "{% endfor %}", " | ", "&a ", "*a", "<<: ", "\n- "),
    *("number", "date", "time", "yes/no", "text", "people", "place", "a.b", " or ", "9" * 30, "1e999", "(", "!!set "),
    *ODD_CHARACTERS,
]
_NEXT_FILE = "\f"
_SETTINGS = "slots:\n  people: {type: number, min: 1}\n  a.b: {values: {x: [y]}, ask: 'Which?'}\n  c: {pattern: 'a+'}\n"
_STRATEGIES = [
    "category: help\nneed: [people or c]\nconfirm: '{{ people | abs }}?'\nhook: a\nbuttons: {label: b, set: {c: a}}",
    "name: a\ncases:\n- when: people > 8\n  template: [Hi, '{{ a.b }}']\n- decoder:\ndata: {a: [b, {c: '{{ c }}'}]}",
    "category: [help]\ndatabase:\n  query: SELECT :people\n  remember: place\n  fills: {c: a}\n  found: '{{ row.a }}'",
]
_MORE_SETTINGS = ["language: ja", "include: [greet]\nfallback: {run: help}", "  d: {type: date, min: 0}\ntimezone: UTC"]
SEEDS = [f"{_SETTINGS}{more}{_NEXT_FILE}{one}".encode() for more, one in zip(_MORE_SETTINGS, _STRATEGIES, strict=True)]

_DEMO = Bot.load(DEMO_BOT).components
_OWN_FILES = dict.fromkeys(yaml_files(DEMO_BOT / STRATEGIES))


def check(data: bytes) -> None:
    settings, _, strategy = text_of(data, _WORDS).partition(_NEXT_FILE)
    with drafted({**_OWN_FILES, DEMO_BOT / SETTINGS_FILE: settings, DEMO_BOT / STRATEGIES / "a.yaml": strategy}):
        try:
            folder = BotFolder.read(DEMO_BOT)
            # No database is opened and no query is run, whatever the files say.
            folder = replace(folder, settings=replace(folder.settings, database=_DEMO.folder.settings.database))
            slot_reader(folder, None, {str(name): spec for name, spec in folder.settings.slots.items()})
            compile_flows(folder, _DEMO.classifier, _DEMO.database, hooks={})
            folder.raise_problems()
        except ConfigError as error:
            assert all(re.match(r".*\.yaml(:\d+)?: ", problem) for problem in error.problems), error
