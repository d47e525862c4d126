category: handoff
examples:
  - I want to talk to a person
  - let me speak to a human
  - can I talk to an agent
  - get me a real person
  - human please
  - operator
  - put me through to someone
  - is there a member of staff
control: handoff
template: I'm passing you to a colleague, who will answer here.
