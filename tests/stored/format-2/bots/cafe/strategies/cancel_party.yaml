name: cancel_party
confirm: "Cancel party {{ previous.id }}?"
hook: send
template: It is off.
