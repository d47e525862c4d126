"""`dialog-runtime test`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from xml.etree import ElementTree

from dialog_runtime.replay import Script, play, read_scripts
from dialog_runtime.system.writing import write_atomically
from dialog_runtime.text.words import clean


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("bot", type=Path, metavar="BOT", help="the bot folder")
    parser.add_argument(
        "files", type=Path, nargs="*", metavar="FILE", help="these conversations (default: all in BOT/tests)"
    )
    parser.add_argument("--junit", type=Path, metavar="FILE", help="also write the results as JUnit XML")


def run(arguments: Namespace) -> int:
    results = [(script, play(arguments.bot, script)) for script in read_scripts(arguments.bot, arguments.files)]
    failures = [failure for _, failure in results if failure]
    print(*failures, f"{len(results) - len(failures)} passed, {len(failures)} failed", sep="\n\n")
    if arguments.junit:
        write_atomically(arguments.junit, _junit(arguments.bot, results, len(failures)))
    return int(bool(failures))


def _junit(bot: Path, results: list[tuple[Script, str | None]], failures: int) -> bytes:
    suite = ElementTree.Element("testsuite", name=bot.resolve().name, tests=str(len(results)), failures=str(failures))
    for script, failure in results:
        case = ElementTree.SubElement(suite, "testcase", name=clean(str(script)), classname=script.place.path.stem)
        if failure:
            ElementTree.SubElement(case, "failure", message=clean(failure.partition("\n")[0])).text = clean(failure)
    return bytes(ElementTree.tostring(suite, encoding="utf-8", xml_declaration=True))
