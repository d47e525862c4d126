"""The options of every command that reads logs."""

from argparse import ArgumentParser, Namespace

from dialog_runtime.errors import InputError
from dialog_runtime.logs.layout import COLUMNS, Layout


def add_log_arguments(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("logs with unusual names")
    group.add_argument(
        "--column", action="append", default=[], metavar="PART=HEADER", help=f"PART is one of: {', '.join(COLUMNS)}"
    )
    group.add_argument("--user", action="append", default=[], metavar="NAME", help="a speaker who asks")
    group.add_argument("--agent", action="append", default=[], metavar="NAME", help="a speaker who answers")
    group.add_argument("--dates", choices=["day-first", "month-first"], help="how to read a date such as 01/02/2026")


def layout_of(arguments: Namespace) -> Layout:
    columns = {}
    for option in arguments.column:
        part, equals, header = option.partition("=")
        if not equals:
            raise InputError(f"--column takes a part and its header, as in --column text={option}")
        columns[part.strip().lower()] = header.strip()
    return Layout(columns=columns, users=arguments.user, agents=arguments.agent, dates=arguments.dates)
