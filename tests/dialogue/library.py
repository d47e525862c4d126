"""A library's strategies, and short ways to write commands."""

from dialog_runtime.dialogue.commands import Agree, Refuse, SetValue, Start

YES, NO = Agree(), Refuse()

SETTINGS = """
    hook_timeout_s: 0
    slots:
      pin: {pattern: '\\d{4}', sensitive: true, tries: 3, ask: PIN?}
      weeks: {type: number, max: 8, ask: Weeks?}
      day: {type: date, ask: Day?}
      note: {type: text, ask: Note?}
      loan: {pattern: 'L-\\d+', ask: Loan?}
      genres: {values: [crime, poetry], many: true, ask: Genres?}
"""
STRATEGIES = {
    "identify": """
        need: [pin]
        hook: find_reader
        remember: reader
        found: Hello, {{ reader.name }}.
        empty: That doesn't match.
    """,
    "renew": """
        steps:
          - need: [reader, weeks]
          - cases:
              - when: reader.fines > 0
                steps: [{template: Please pay your fines first.}]
              - steps:
                  - confirm: "Renew for {{ weeks }} weeks?"
                  - {hook: renew, template: Renewed.}
          - ask: Would you like some suggestions?
            yes: [{run: suggest}]
            no: [{template: All right.}]
          - template: Anything else?
    """,
    "suggest": "need: [genres]\ntemplate: Try some {{ genres }}.",
    "reserve": """
        need: [day, weeks]
        optional: [note]
        confirm: "Reserve from {{ day }} for {{ weeks }} weeks?"
        hook: reserve
        template: Reserved.
        change: move
        cancel: release
    """,
    "move": """
        need: [day, weeks]
        confirm: "Move it to {{ day }} for {{ weeks }} weeks?"
        hook: move
        template: Moved from {{ previous.day }}.
    """,
    "release": "confirm: Release {{ day }}?\nhook: release\ntemplate: Released.",
    "give_back": "need: [loan]\nconfirm: Return {{ loan }}?\nhook: give_back\ntemplate: Returned.",
    "hours": "template: Nine to five.",
}
READERS = {"1111": [{"name": "Ann", "fines": 0}], "2222": [{"name": "Bob", "fines": 3}]}
RESULTS = {"find_reader": lambda call: READERS.get(call.slots["pin"], []), "reserve": lambda call: {"number": 7}}


def start(flow, *, waits=False, **values):
    return Start(flow, given(**values), waits)


def given(**values):
    return tuple(SetValue(slot, value) for slot, value in values.items())
