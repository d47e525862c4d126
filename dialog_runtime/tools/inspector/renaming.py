"""Following a category's new name through the files that refer to it."""

import re
from collections.abc import Iterator
from pathlib import Path

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from dialog_runtime.config.nodes import parse_nodes
from dialog_runtime.tools.inspector.rewriting import scalar, spliced

_NAMING_KEYS = ("run", "change", "cancel", "next")
_NAMING_KEYS_OF_TESTS = ("category", "start", "asking")
_AUTHORS_OWN_KEYS = ("data", "set", "slots", "fills", "context", "hooks", "answers", "sets")
"""Under these, a key called `run` means whatever the author likes."""

# Inside YAML's own quotes, those of Jinja may be doubled or have a backslash.
_QUOTE = r"""(?:\\?["'])+"""
_TEXT = rf"""{_QUOTE}[^"'\\\n]*{_QUOTE}"""
_CATEGORY = rf"\bturn(?:\.(?:category|form)\b|\[{_QUOTE}(?:category|form){_QUOTE}\])"
_COMPARISON = re.compile(
    rf"{_CATEGORY}\s*(?:[=!]=|(?:not\s+)?in)\s*(?:{_TEXT}|[\[(][^\])]*[\])])|{_TEXT}\s*[=!]=\s*{_CATEGORY}"
)


def with_references(text: str, path: Path, old: str, new: str, *, is_test: bool) -> str:
    """Each `run`, `change`, `cancel` and `next` gets the new name, as does each comparison with `turn.category`."""
    naming_keys = _NAMING_KEYS_OF_TESTS if is_test else _NAMING_KEYS
    quoted = re.compile(rf"""(?<=["']){re.escape(old)}(?=\\?["'])""")
    changed = {}
    for keys, node in _scalars(parse_nodes(text, path)[0], ()):
        start, end = node.start_mark.index, node.end_mark.index
        if node.value == old and keys and keys[-1] in naming_keys and set(keys).isdisjoint(_AUTHORS_OWN_KEYS):
            changed[start, end] = scalar(new)
        else:
            changed[start, end] = _COMPARISON.sub(lambda found: quoted.sub(lambda _: new, found[0]), text[start:end])
    for (start, end), written in sorted(changed.items(), reverse=True):
        text = spliced(text, start, end, written)
    return text


def _scalars(node: Node | None, keys: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], ScalarNode]]:
    """Each value, with the keys that lead to it. The keys under `next` count as its values."""
    if isinstance(node, MappingNode):
        for key, value in node.value:
            if keys[-1:] == ("next",):
                yield from _scalars(key, keys)
            yield from _scalars(value, (*keys, str(key.value).lower()))
    elif isinstance(node, SequenceNode):
        for item in node.value:
            yield from _scalars(item, keys)
    elif isinstance(node, ScalarNode):
        yield keys, node
