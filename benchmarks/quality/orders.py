"""How many coffee orders of Taskmaster-4 come out with every drink and count right.

python -m benchmarks.quality.orders DATA WORK [--split dev|test] [--show N]

DATA holds support/orders.jsonl.gz, and a bot is written to WORK. `dev` is every other order, and `test` the rest.
Each message is sent to the ordering task, so the category classifier plays no part.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from dialog_runtime import Bot
from dialog_runtime.cli.main import main as run_command
from dialog_runtime.system.files import open_text

MENU = {
    **{name: [] for name in ("latte", "mocha", "cortado", "cappuccino", "macchiato", "americano", "espresso")},
    **{name: [] for name in ("steamer", "cold brew", "hot chocolate", "peppermint rose", "cloud and mist", "jin xuan")},
    "chai latte": ["chai", "chai tea latte"],
    "matcha latte": ["matcha"],
    "wild strawberry": [],
    "english breakfast": [],
    "lavender earl grey": ["earl grey"],
    "ginger green cold steep tea": ["ginger green"],
}
OPTIONS = {
    "milk": {f"{kind} milk": [kind] for kind in ("oat", "almond", "2%", "non-fat", "whole", "2% lactose-free")},
    "caffeine": {"decaf": []},
    "temperature": {"iced": []},
    "shots": {"single": [], "double": [], "triple": [], "quadruple": ["quad"]},
}


def coffee_bot(folder: Path) -> Bot:
    slots = {"drinks": {"values": MENU, "options": list(OPTIONS)}}
    slots |= {name: {"values": values} for name, values in OPTIONS.items()}
    examples = ["a latte please", "can I get two mochas", "I'd like to order a coffee"]
    strategy = {"category": "order", "examples": examples, "need": ["drinks"], "template": "{{ drinks }}"}
    (folder / "strategies").mkdir(parents=True, exist_ok=True)
    (folder / "bot.yaml").write_text(json.dumps({"include": ["greet", "thanks"], "slots": slots}))
    (folder / "strategies" / "order.yaml").write_text(json.dumps(strategy))
    run_command(["train", "--out", str(folder)])
    return Bot.load(folder)


def on_menu(label: str) -> str:
    """The labels were typed by hand, some with a product number."""
    name = " ".join(re.findall("[a-z]+", label.lower()))
    return next(iter(get_close_matches(name, MENU, n=1)), name)


def drinks(lines: Iterable[tuple[str, Any]]) -> Counter[str]:
    return Counter(drink for drink, count in lines for _ in range(int(count)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--show", type=int, default=0, help="wrong orders to print")
    arguments = parser.parse_args()

    with open_text(arguments.data / "support" / "orders.jsonl.gz") as file:
        orders = list(map(json.loads, file))[arguments.split == "test" :: 2]
    bot, wrong = coffee_bot(arguments.work), []
    for order in orders:
        lines = bot.respond(order["text"], category="order").slots.get("drinks") or []
        heard = drinks((line["item"], line["count"]) for line in lines)
        meant = drinks((on_menu(line["drink"]), line["count"]) for line in order["lines"])
        if heard != meant:
            wrong.append(f"{order['text']}\n  heard {dict(heard)}, labelled {dict(meant)}")
    print(*wrong[: arguments.show], sep="\n")
    print(f"{len(orders)} orders: {1 - len(wrong) / len(orders):.3f} with every drink and count right")


if __name__ == "__main__":
    main()
