"""A made-up bank in memory. A real bot calls its backend here."""

from decimal import Decimal
from typing import Any

from dialog_runtime import HookCall

CUSTOMERS = {("12345678", "2468"): {"number": "12345678", "name": "Robin"}}
BALANCES = {"12345678": {"current": Decimal("840.50"), "savings": Decimal("3200.00")}}
DONE: dict[str, Any] = {}
"""What each write was, by its key. A retry brings the same key, and so does nothing more."""


def find_customer(call: HookCall) -> list[dict[str, str]]:
    customer = CUSTOMERS.get((str(call.slots["customer_number"]), str(call.slots["pin"])))
    return [customer] if customer else []


def balances(call: HookCall) -> list[dict[str, Any]]:
    held = BALANCES[call.rows["customer"]["number"]]
    return [{"account": account, "balance": held[account]} for account in call.slots.get("accounts", held)]


def check_amount(call: HookCall) -> str | None:
    is_in_pence = Decimal(str(call.slots["amount"])) % Decimal("0.01") == 0
    return None if is_in_pence else "Please give the amount in pounds and whole pence."


def transfer(call: HookCall) -> list[dict[str, Any]]:
    held, amount = BALANCES[call.rows["customer"]["number"]], Decimal(str(call.slots["amount"]))
    if call.key not in DONE and held["current"] >= amount:
        held["current"] -= amount
        DONE[call.key] = {"left": held["current"]}
    return [DONE[call.key]] if call.key in DONE else []


def block_card(call: HookCall) -> None:
    DONE[call.key] = "block", call.slots["card"]


def order_card(call: HookCall) -> None:
    DONE[call.key] = "order", call.slots["card"]


def change_address(call: HookCall) -> None:
    DONE[call.key] = "move", call.slots["address"]
