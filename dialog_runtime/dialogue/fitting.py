"""Carrying a session over to a bot whose files have changed since its last turn."""

from collections.abc import Collection

from dialog_runtime.answers.strategy import Playbook
from dialog_runtime.sessions.session import Session


def fit(session: Session, playbook: Playbook, slots: Collection[str]) -> None:
    """Drop what refers to a slot, a row or a strategy that the bot no longer has, and keep all else."""
    if gone := {name for name in (*session.slots, *session.excluded) if name not in slots}:
        for name in gone:
            session.slots.pop(name, None)
            session.excluded.pop(name, None)
        session.forget(gone)
    for name in [name for name in session.results if name not in playbook.providers]:
        session.remember(name, None)
    if session.group and not any(name.startswith(f"{session.group}.") for name in slots):
        session.group = None
    if session.last_search not in playbook.by_name:
        session.last_search = None

    forms, strategies = session.forms, playbook.by_name
    # A "yes" to the question of a strategy that is gone must not confirm the one that waited behind it.
    if any(
        form.strategy not in strategies or (form.confirming and not strategies[form.strategy].confirm) for form in forms
    ):
        forms.clear()
    for form in forms:
        if form.asked not in slots:
            form.asked = None
    session.choices = [
        choice
        for choice in session.choices
        if (choice.run is None or choice.run in strategies) and (forms or choice.confirms is None)
    ]
