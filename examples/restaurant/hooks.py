from dialog_runtime import HookCall


def opening_hours(call: HookCall) -> str:
    place = call.rows["place"]
    opens, closes = place["hours"].split(" to ")
    is_open = opens <= f"{call.now:%H:%M}" < closes
    return f"{place['name']} is open from {place['hours']}, so it is {'open' if is_open else 'closed'} right now."
