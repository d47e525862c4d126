"""Head counts that name the people: "my wife and I", "two adults and a child".

A `companion` is a noun such as "wife", whose value is how many it means without a count; `companions` need a count.
A `person` only counts, as "people" does, so two such counts are not added up.
"""

from dialog_runtime.understanding.quantities.chart import Rules
from dialog_runtime.understanding.quantities.values import Number, Party

rule = Rules()

rule.alias("member", "my|a other? it:companion", "it:myself")
rule.alias("other_member", "it:member", "it:companion")


@rule("member", "my? count:number other? companion|companions", "companions subject? count:number person")
@rule("counted", "count:number other? person")
def _counted(count: Number) -> int | None:
    return count if isinstance(count, int) and count > 0 else None


@rule(
    "party",
    "first:member|speaker comma? and|plus_sign|comma rest:other_member|party|list_of_members",
    "first:member comma? and|plus_sign rest:speaker",
    "first:counted comma? and|plus_sign rest:member|party",
    "first:member|speaker comma? and|plus_sign rest:counted",
    "first:number|member|speaker|counted plus_sign rest:number|member|speaker|counted",
)
@rule("list_of_members", "first:companion comma? and|comma rest:other_member|speaker|party|list_of_members")
def _joined(first: Number, rest: Number | Party) -> Party | None:
    size = first + (rest.size if isinstance(rest, Party) else rest)
    return Party(size) if isinstance(size, int) else None


@rule("party", "coming_with rest:member|counted|party")
def _with(rest: int | Party) -> Party | None:
    return _joined(1, rest)


@rule("party", "count:number|a couples")
def _couples(count: Number) -> Party | None:
    return _joined(count, count)


rule("party", "alone", "only speaker|myself", "by myself")(lambda: Party(1))
