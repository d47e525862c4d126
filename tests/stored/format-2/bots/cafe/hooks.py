from decimal import Decimal


def check_guests(call):
    return "We seat twelve at most." if call.slots["guests"] > 12 else None


def find_card(call):
    return [{"balance": Decimal("12.50")}]


def send(call):
    return {"number": 7}
