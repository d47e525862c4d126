"""Which of the scripts that fit a conversation gets its way, and on what condition."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from dialog_runtime.tools.rasa.conditions import ANY
from dialog_runtime.tools.rasa.cursors import Head
from dialog_runtime.tools.rasa.scripts import Fact

LISTEN = ("end", "")

_View = dict[Fact, Fact]
"""From each fact as Rasa sees it to the fact as it is written."""


class Choice(NamedTuple):
    facts: list[Fact]
    """What must hold. A choice with none is the last."""
    heads: list[Head]
    """They all do the same next."""


def move_of(head: Head) -> tuple[str, str]:
    """Going back to the active form is the same as listening, since an interrupted task resumes by itself."""
    event, cursor = head
    return LISTEN if event.kind in ("user", "end") or event.name == cursor.form else (event.kind, event.name)


def choices(heads: Sequence[Head], has_classes: Callable[[Fact], bool]) -> Iterator[Choice]:
    """In Rasa's order: rules before stories, and then what fits more of the conversation.

    Of most slots Rasa sees only whether they are set. `has_classes` tells the others.
    """
    heads = _possible(heads)
    if all(move_of(head) == LISTEN for head in heads):
        yield Choice([], heads)
        return
    votes = Counter(map(move_of, heads))
    views = {head: _view(head, has_classes) for head in heads}
    kinds = {(_precedence(head), move_of(head), head.cursor.facts): views[head] for head in heads}
    tests = {}
    for head in heads:
        rivals = [
            view for (place, move, _), view in kinds.items() if place == _precedence(head) and move != move_of(head)
        ]
        tests[head] = _test(head, views[head], rivals)
    heads.sort(key=lambda head: (*_precedence(head), -len(tests[head]), -votes[move_of(head)]))
    if len(votes) == 1 and not all(tests.values()):
        heads.sort(key=lambda head: bool(tests[head]))
    tried: list[set[Fact]] = []
    for head in heads:
        test = tests[head]
        if not any(earlier <= {*test} for earlier in tried):
            tried.append({*test})
            agreeing = (one for one in heads if move_of(one) == move_of(head) and not _clash(test, one.cursor.facts))
            yield Choice(test, [_tested(one, test) for one in agreeing])


def _precedence(head: Head) -> tuple[bool, int]:
    return not head.cursor.script.is_rule, head.cursor.rank


def _possible(heads: Sequence[Head]) -> list[Head]:
    """Without the rules that can't hold, by what every best-fitting story has said of the slots."""
    stories = [head.cursor for head in heads if not head.cursor.script.is_rule]
    top = min((cursor.rank for cursor in stories), default=0)
    best = [{*cursor.facts} for cursor in stories if cursor.rank == top]
    assumed = [fact for fact in set.intersection(*best) if fact.standing == "assumed"] if best else []
    required = ([fact for fact in head.cursor.facts if fact.standing == "required"] for head in heads)
    return [head for head, facts in zip(heads, required, strict=True) if not _clash(assumed, facts)]


def _view(head: Head, has_classes: Callable[[Fact], bool]) -> _View:
    plain = (fact._replace(standing="required") for fact in head.cursor.facts)
    return {fact if fact.value is None or has_classes(fact) else fact._replace(value=ANY): fact for fact in plain}


def _test(head: Head, own: _View, rivals: Sequence[_View]) -> list[Fact]:
    """The facts that it requires, and those that tell it from an equal that does something else."""
    test = []
    for fact, (seen, exact) in zip(head.cursor.facts, own.items(), strict=True):
        # Where nothing else differs, the author meant the values.
        if any(rival.keys() == own.keys() and rival[seen] != exact for rival in rivals):
            test.append(exact)
        elif fact.standing == "required" or any(_tells_apart(seen, rival) for rival in rivals):
            test.append(seen)
    return test


def _tells_apart(fact: Fact, rival: _View) -> bool:
    """A story says nothing of a slot that is unset."""
    return fact not in rival and (fact.value is not None or any(other[:2] == fact[:2] for other in rival))


def _clash(facts: Sequence[Fact], others: Sequence[Fact]) -> bool:
    pairs = ((one.value, other.value) for one in facts for other in others if one[:2] == other[:2])
    return any(one != other and (None in (one, other) or ANY not in (one, other)) for one, other in pairs)


def _tested(head: Head, test: Sequence[Fact]) -> Head:
    """The head, with no need to test these facts again. If it has an action, its open facts are now assumed."""
    subjects, acts = {fact[:2] for fact in test}, move_of(head) != LISTEN
    facts = (
        fact._replace(standing="assumed") if fact[:2] in subjects or (acts and fact.standing == "open") else fact
        for fact in head.cursor.facts
    )
    return Head(head.event, replace(head.cursor, facts=tuple(facts)))
