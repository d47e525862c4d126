"""The values that a bot's database holds, found in text."""

from collections.abc import Iterable

from dialog_runtime.text.words import find_tokens, tokens

_MAX_TOKENS = 24


class KnownValues:
    def __init__(self, values: Iterable[tuple[str, str]]) -> None:
        """Takes pairs of a placeholder's name and a value that it stands for."""
        self._placeholders: dict[tuple[str, ...], str] = {}
        lengths: dict[str, set[int]] = {}
        for name, value in values:
            key = _key(tokens(value))
            # A lone word in lower case, such as a status of "open", is everyday language too.
            everyday = len(key) == 1 and (value.islower() or len(value) < 3)
            if 0 < len(key) <= _MAX_TOKENS and not everyday and any(map(str.isalpha, value)):
                self._placeholders.setdefault(key, f"{{{name}}}")
                lengths.setdefault(key[0].lower(), set()).add(len(key))
        self._lengths = {first: sorted(found, reverse=True) for first, found in lengths.items()}

    def mask(self, text: str) -> str:
        if not self._lengths:
            return text
        matches = list(find_tokens(text))
        found = [match[0] for match in matches]
        kept, position = [], 0
        for index, match in enumerate(matches):
            if match.start() < position:
                continue
            for length in self._lengths.get(match[0].lower(), ()):
                key = _key(found[index : index + length])
                if key in self._placeholders:
                    kept += [text[position : match.start()], self._placeholders[key]]
                    position = matches[index + len(key) - 1].end()
                    break
        return "".join(kept) + text[position:]


def _key(found: list[str]) -> tuple[str, ...]:
    """A phrase matches in any letter case, a single word only as it is stored."""
    return tuple(found if len(found) == 1 else map(str.lower, found))
