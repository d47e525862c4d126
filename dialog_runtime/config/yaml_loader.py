"""PyYAML's loader: libyaml's where PyYAML was built with it, or else a slower one that reads the same files."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

import yaml

_Part = Literal["gap", "plain text", "block header", "other"]


class PythonLoader(yaml.SafeLoader):
    """Unlike libyaml, PyYAML's own scanner refuses tabs between words, and the question mark in `{ask: Which day?}`.

    It decides by `peek` but copies text by `prefix`, so `peek` can show it a space or a letter in their place.
    """

    _part: _Part = "other"

    def peek(self, index: int = 0) -> str:
        character: str = super().peek(index)
        if character == "?" and self._part == "plain text":
            return "x"
        return " " if character == "\t" and self._is_tab_a_space(index) else character

    def scan_to_next_token(self) -> None:
        with self._scanning("gap"):
            super().scan_to_next_token()

    def scan_plain(self) -> Any:
        with self._scanning("plain text"):
            return super().scan_plain()

    def scan_block_scalar_indicators(self, start_mark: Any) -> Any:
        with self._scanning("block header"):
            return super().scan_block_scalar_indicators(start_mark)

    def scan_block_scalar_ignored_line(self, start_mark: Any) -> None:
        with self._scanning("block header"):
            super().scan_block_scalar_ignored_line(start_mark)

    @contextmanager
    def _scanning(self, part: _Part) -> Iterator[None]:
        self._part = part
        yield
        self._part = "other"

    def _is_tab_a_space(self, index: int) -> bool:
        """It never is where it would indent."""
        if self._part == "gap":
            return bool(self.flow_level or not self.allow_simple_key)
        if self._part == "plain text" and self.column + index <= self.indent:
            raise yaml.scanner.ScannerError(problem="found a tab that indents", problem_mark=self.get_mark())
        return self._part != "other"


Loader: type[Any] = getattr(yaml, "CSafeLoader", PythonLoader)
