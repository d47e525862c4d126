"""Names after a dot, as in `place.phone`, which the loader can't judge without the database."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from jinja2 import Environment, TemplateSyntaxError, nodes

from dialog_runtime.config.folder import BotFolder
from dialog_runtime.config.nodes import Text
from dialog_runtime.config.specs import DatabaseSpec, StepSpec
from dialog_runtime.database.sql import Sql
from dialog_runtime.errors import suggest
from dialog_runtime.tools.checks.queries import Columns

Fields = Mapping[str, Collection[str]]


def parse(source: str, *, is_condition: bool = False) -> nodes.Template:
    """Empty for what is no valid Jinja, which the loader reports."""
    try:
        return Environment().parse(f"{{{{ {source} }}}}" if is_condition else source)
    except (TemplateSyntaxError, RecursionError):
        return nodes.Template([])


def dotted_names(tree: nodes.Node) -> Iterator[tuple[str, str]]:
    """Each `owner.field` and `owner["field"]`, unless the template gives the owner a meaning of its own."""
    local = {name.name for name in tree.find_all(nodes.Name) if name.ctx != "load"}
    for node in tree.find_all((nodes.Getattr, nodes.Getitem)):
        match node:
            case (
                nodes.Getattr(node=nodes.Name(name=owner), attr=field)
                | nodes.Getitem(node=nodes.Name(name=owner), arg=nodes.Const(value=str(field)))
            ) if owner not in local:
                yield owner, field


def unknown_fields(folder: BotFolder, columns: Columns) -> Iterator[str]:
    rows = _remembered_columns(folder, columns)
    fields: dict[str, list[str]] = dict(rows)
    for group, dot, name in (slot.partition(".") for slot in folder.settings.slots):
        if dot:
            fields.setdefault(group, []).append(name)
    for source in questions_for_slots(folder):
        yield from _unknown_in(source, fields)
    for answer in folder.steps:
        if condition := answer.when:
            yield from _unknown_in(condition, fields, is_condition=True)
        for source in (*spoken(answer), *_texts_in(answer.data)):
            yield from _unknown_in(source, fields)
        if database := answer.database:
            own = {"row": columns[database.query[-1]]} if database.query[-1] in columns else {}
            for source in database.found:
                yield from _unknown_in(source, own)
            yield from _unknown_parameters(database, rows, folder)


def questions_for_slots(folder: BotFolder) -> list[Text]:
    return [Text.at(spec.ask, name.place) for name, spec in folder.settings.slots.items() if spec.ask]


def spoken(answer: StepSpec) -> Iterator[Text]:
    """The templates that a user gets to read."""
    yield from (*answer.confirm, *answer.ask, *answer.template, *answer.rows.found, *answer.rows.empty)
    yield from (button.label for button in answer.button_specs)
    yield from answer.database.done if answer.database else ()


def _remembered_columns(folder: BotFolder, columns: Columns) -> dict[str, list[str]]:
    """Only for rows all of whose queries have known columns."""
    queries: dict[str, list[Text]] = {}
    for answer in folder.steps:
        if answer.database and answer.database.remember:
            queries.setdefault(answer.database.remember, []).append(answer.database.query[-1])
    from_hooks = {step.remember for step in folder.steps}
    return {
        row: [name for source in sources for name in columns[source]]
        for row, sources in queries.items()
        if row not in from_hooks and all(source in columns for source in sources)
    }


def _texts_in(data: Any) -> Iterator[Text]:
    if isinstance(data, Text):
        yield data
    elif data:
        for item in data.values() if isinstance(data, dict) else data:
            yield from _texts_in(item)


def _unknown_in(source: Text, fields: Fields, *, is_condition: bool = False) -> Iterator[str]:
    for owner, field in dotted_names(parse(source, is_condition=is_condition)):
        if owner in fields and field not in fields[owner]:
            yield f"{source.place}: '{owner}' has no '{field}'. {suggest(field, fields[owner])}"


def _unknown_parameters(database: DatabaseSpec, rows: Fields, folder: BotFolder) -> Iterator[str]:
    slots = {name.replace(".", "_") for name in folder.settings.slots}
    remembered = {answer.database.remember or "" for answer in folder.steps if answer.database}
    for source in database.query:
        for name in Sql(source).parameters:
            row = max((row for row in remembered if name.startswith(f"{row}_")), key=len, default="")
            if name not in slots and row in rows and (column := name[len(row) + 1 :]) not in rows[row]:
                yield f"{source.place}: in ':{name}', '{row}' has no '{column}'. {suggest(column, rows[row])}"
