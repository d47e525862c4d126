"""`dialog-runtime distil`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from dialog_runtime.cli.log_options import add_log_arguments, layout_of
from dialog_runtime.cli.train import add_run_arguments, run_of
from dialog_runtime.errors import needs_extra


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files",
        type=Path,
        nargs="+",
        metavar="FILE",
        help="public chat logs or labelled examples",
    )
    parser.add_argument("--teacher", required=True, metavar="NAME_OR_FOLDER", help="a pretrained sentence encoder")
    parser.add_argument("--out", type=Path, required=True, metavar="FOLDER", help="where to write the table")
    parser.add_argument(
        "--sentences", type=int, default=200_000, metavar="N", help="how many the teacher reads (default: 200000)"
    )
    parser.add_argument(
        "--talk", type=Path, metavar="FOLDER", help="holds openings.txt, closings.txt and off-topic.txt"
    )
    add_run_arguments(parser)
    add_log_arguments(parser)


def run(arguments: Namespace) -> None:
    from dialog_training.corpus.sources import read_sources

    sources = read_sources(arguments.files, layout_of(arguments))
    with needs_extra("pretrained"):
        from dialog_training.pretrained.distillation import distil
        from dialog_training.pretrained.sentences import SentenceModel
        from dialog_training.sentence_table.table import write_table
        from dialog_training.sentence_table.talk import Talk, read_talk

    logged = [message.content for conversation in sources.conversations for message in conversation]
    talk, training = read_talk(arguments.talk) if arguments.talk else Talk(), run_of(arguments)
    texts = [*logged, *(text for text, _ in sources.examples)]
    table = distil(SentenceModel(arguments.teacher), texts, talk, training, sentences=arguments.sentences)
    write_table(table, arguments.out, teacher=Path(arguments.teacher).name)
    training.say(f"Wrote a table of {len(table.vectors):,} pieces. Name its folder with: dialog-runtime train --table")
