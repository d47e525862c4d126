"""PyYAML may have been built without libyaml."""

import json
import subprocess
import sys

import pytest
import yaml

from dialog_runtime.bundled_files import DEMO_BOT
from dialog_runtime.languages.folders import LANGUAGES

# Prints what each file holds and where, or its mistake without the parser's own words.
READ = r"""
import json, re, sys
from pathlib import Path
if sys.argv[1] == "without":
    sys.modules["yaml._yaml"] = None
import yaml
from dialog_runtime import ConfigError
from dialog_runtime.config.nodes import read_nodes

def plain(node):
    if isinstance(node, (list, tuple)):
        return list(map(plain, node))
    value = node.value if isinstance(node.value, str) else plain(node.value)
    return [value, node.start_mark.line, node.start_mark.index, node.end_mark.index]

def read(name):
    try:
        return plain(read_nodes(Path(name))[0])
    except ConfigError as error:
        return re.sub(r"YAML \(.*\)\. ", "YAML. ", str(error))

assert yaml.__with_libyaml__ == (sys.argv[1] == "with")
print(json.dumps({name: read(name) for name in sys.argv[2:]}))
"""
GOOD = [
    "slots:\n  day: {type: date, ask: Which day? Or week?}\n",
    "name:\ta\t# c\ntemplate: one\ttwo\t\nneed: [a,\tb]\n",
    "template: |\t# c\n  one\n  \ttwo\nname: 'a\tb'\n",
    "# Über 😀\nexamples:\n  - 予約\n  - &a {b: c}\n  - *a\n",
]
BAD = {
    "name: 予約予約予約予約\n\ntemplate: a\x01\nneed: b\n": ":3: there is a control character",
    "name: a\ncases:\n\t- template: x\n": ":3: this is not valid YAML. Indent with spaces",
    "need: [a,\n  b\n\tc]\n": ":3: this is not valid YAML. Indent with spaces",
    "name: a\ntemplate: Note: this\n": ":2: this is not valid YAML. Put the whole text in quotes",
    'name: a\ntemplate: "open\nneed: b\n': ":2: this is not valid YAML",
    "name: a\n---\nname: b\n": ":2: this is not valid YAML. A file holds one document",
    "name: a\ndata: " + "[" * 100_000: ":2: this is nested over 32 deep",
    "name: a\ndata: &a {a: *a}\n": ":2: aliases make",
}


def read(libyaml, files):
    return json.loads(subprocess.check_output([sys.executable, "-c", READ, libyaml, *files]))


@pytest.mark.skipif(not yaml.__with_libyaml__, reason="There is no libyaml to compare with.")
def test_files_mistakes_and_limits_are_the_same_without_libyaml(tmp_path):
    written = {text: tmp_path / f"{number}.yaml" for number, text in enumerate([*GOOD, *BAD])}
    for text, file in written.items():
        file.write_text(text, encoding="utf-8")
    files = [*written.values(), *DEMO_BOT.rglob("*.yaml"), *LANGUAGES.glob("*/strategies/*.yaml")]
    without = read("without", files)
    assert without == read("with", files)
    assert all(isinstance(without[str(written[text])], list) for text in GOOD)
    assert [text for text, complaint in BAD.items() if complaint not in without[str(written[text])]] == []


def test_a_bot_answers_without_libyaml():
    script = (
        "import sys; sys.modules['yaml._yaml'] = None; from dialog_runtime import Bot;"
        "print(Bot.load(sys.argv[1]).respond('cheap thai in the north?').text)"
    )
    assert "Lemongrass Lane" in subprocess.check_output([sys.executable, "-c", script, DEMO_BOT], text=True)
