"""Templates that load, and yet don't say what their author meant."""

import re
from collections.abc import Iterator, Sequence

from jinja2 import nodes

from dialog_runtime.config.folder import BotFolder
from dialog_runtime.tools.checks.references import parse, questions_for_slots, spoken
from dialog_runtime.tools.checks.specs import is_blank

_SINGLE_BRACES = re.compile(r"\{ *([^\W\d][\w.]*) *\}")


def faulty_templates(folder: BotFolder, reported: Sequence[str]) -> Iterator[str]:
    """The loader has `reported` single braces only around names that it knows."""
    for source in (*questions_for_slots(folder), *(source for step in folder.steps for source in spoken(step))):
        if is_blank(source):
            yield f"{source.place}: this text is empty. Write what the bot should say, or remove it."
        for printed in parse(source).find_all(nodes.TemplateData):
            for found in _SINGLE_BRACES.finditer(printed.data):
                mistake = f"{source.place}: '{found[0]}' would be printed as it stands."
                if not any(other.startswith(mistake) for other in reported):
                    yield f"{mistake} To print a slot or a row's column, write its name as in '{{{{ {found[1]} }}}}'."
