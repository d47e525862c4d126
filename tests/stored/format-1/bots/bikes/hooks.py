from dialog_runtime import Button, HookCall, HookResult


def repair_status(call: HookCall) -> dict[str, str]:
    if call.slots["ticket"] == "0000":
        raise LookupError("No such ticket.")
    return {"stage": "ready"}


async def order_van(call: HookCall) -> HookResult:
    return HookResult(
        text=f"A van goes to {call.slots['van.town']} on {call.now:%A}.",
        slots={"helmets": True},
        data={"user": call.context.get("user")},
        buttons=[Button("A folding bike too", run="find_bike", set={"kind": "folding"})],
    )
