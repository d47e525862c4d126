"""The list of all that a bot lacks of its Rasa project."""

from collections.abc import Collection, Iterable

from dialog_runtime.tools.rasa.project import Document


class Report:
    def __init__(self) -> None:
        self._lines: dict[str, None] = {}

    @property
    def lines(self) -> list[str]:
        return list(self._lines)

    def add(self, line: str) -> None:
        self._lines[" ".join(line.split())] = None

    def add_names(self, line: str, names: Iterable[str]) -> None:
        """One line that ends with all the names, if there are any."""
        if quoted := [f"'{name}'" for name in dict.fromkeys(names)]:
            self.add(f"{line}: {', '.join(quoted)}.")

    def add_other_keys(self, owner: str, document: Document, known: Collection[str]) -> None:
        """Rasa's formats grow, so whatever the importer does not read is listed, and no key has to be foreseen."""
        self.add_names(f"These settings of {owner}", (key for key in document if key not in known and document[key]))
