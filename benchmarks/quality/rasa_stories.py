"""How many turns of a Rasa project's test stories its imported bot gets right.

python -m benchmarks.quality.rasa_stories PROJECT WORK [--show]

The project is imported into WORK, which must be new, and trained. The test stories play no part in either.

Every message of every test story is a turn, also those after a wrong one. A turn matches if the bot says the story's
responses and calls its custom actions, all of them, in order and with nothing else, and ends by asking for a slot of
the form that the story leaves active, or for none. A story leaves out a form's own questions, so each is given a
value of its slot's type.

Custom actions are stubs, which say their own name. Validation accepts every value. The figure is given with stubs
that set the slots that the story has them set, and with stubs that set none.

A story may name an intent and give no text. The `import` command's tests then send its payload, such as /deny. Here
the intent's examples are sent in turn, so that the classifier has a part in every turn for which there are words.
"""

import argparse
from collections.abc import Iterator, Mapping
from itertools import cycle
from pathlib import Path

from msgspec.structs import replace

from dialog_runtime.cli.main import main as run_command
from dialog_runtime.config.folder import BotFolder
from dialog_runtime.replay.player import play_turns
from dialog_runtime.replay.scripts import Script, read_scripts
from dialog_runtime.tools.rasa.project import Project, listed, mapping


def count_turns(project: Path) -> int:
    """From the project's own files, so that a story which the import leaves out counts as wrong."""
    stories = (story for document in Project.read(project).tests.values() for story in listed(document.get("stories")))
    steps = (mapping(step) for story in stories for step in listed(mapping(story).get("steps")))
    return sum(not step.keys().isdisjoint({"intent", "user", "or"}) for step in steps)


def in_words(script: Script, examples: Mapping[str, Iterator[str]]) -> Script:
    turns = (replace(turn, user=next(examples[turn.user])) if turn.user in examples else turn for turn in script.turns)
    return replace(script, turns=tuple(turns))


def without_slots(script: Script) -> Script:
    return replace(script, turns=tuple(replace(turn, sets={}) for turn in script.turns))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("project", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--show", action="store_true", help="print each turn that does not match")
    arguments = parser.parse_args()
    if status := run_command(["import", "rasa", str(arguments.project), f"--out={arguments.work}"]):
        raise SystemExit(status)
    strategies = BotFolder.read(arguments.work).strategies
    examples = {f"/{spec.title}": cycle(spec.plain_examples) for spec in strategies if spec.examples}
    written, total = read_scripts(arguments.work), count_turns(arguments.project)
    spoken = [in_words(script, examples) for script in written]
    ways = {"As written": written, "In words": spoken, "In words, stubs set no slots": list(map(without_slots, spoken))}
    for way, scripts in ways.items():
        outcomes = [outcome for script in scripts for outcome in play_turns(arguments.work, script)]
        if arguments.show:
            print(*filter(None, outcomes), sep="\n")
        print(f"{way}: {outcomes.count(None)} of {total} turns match ({outcomes.count(None) / total:.1%})")


if __name__ == "__main__":
    main()
