"""The Jinja sandbox. Only a bot with a template that needs it imports this module."""

from collections.abc import Mapping
from decimal import Decimal
from functools import partial
from types import BuiltinMethodType
from typing import Any

from jinja2 import ChainableUndefined, TemplateSyntaxError, UndefinedError, meta
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from dialog_runtime.answers import template_limits as limits
from dialog_runtime.answers.filters import Filters
from dialog_runtime.answers.printing import Render, UnsetError, column, printed
from dialog_runtime.languages.language import Language


class _Unset(ChainableUndefined):
    """False in a test, and an error wherever it would leave a hole in a sentence."""

    __slots__ = ()
    __str__ = __repr__ = __html__ = ChainableUndefined._fail_with_undefined_error

    def _compare(self, _other: object) -> Any:
        return False

    __lt__ = __le__ = __gt__ = __ge__ = _compare


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**", "+", "%", "-", "/", "//"})
    concat = staticmethod(limits.join_output)

    def __init__(self, language: Language, tag: str = "") -> None:
        super().__init__(undefined=_Unset, optimized=False, finalize=partial(printed, language=language))
        self.globals.clear()
        for name in self.filters.keys() & (limits.GROWING | limits.FORMATTING):
            self.filters[name] = limits.checked(name, self.filters[name])
        self.filters.update(limits.COUNTING_FILTERS | Filters(language, tag or language.code).by_name())

    def compiled(self, source: str, *, is_condition: bool) -> tuple[Render, set[str]]:
        """A function that gives None if a value that it needs is unset, and the names that it reads.

        Raises ValueError for a mistake in the source.
        """
        try:
            if is_condition:
                self.compile_expression(source)  # Refuses anything but one expression.
                source = f"{{% if ({source}) %}}holds{{% endif %}}"
            tree = limits.CountSteps().visit(self.parse(source))
            names, template = meta.find_undeclared_variables(tree), self.from_string(tree)
        except (TemplateSyntaxError, RecursionError, SyntaxError) as error:
            raise ValueError(getattr(error, "message", "it is nested too deeply")) from error

        def render_or_none(variables: dict[str, Any]) -> str | None:
            try:
                # Jinja's low-level API: `render` would spend most of its time merging globals, and there are none.
                context = Context(self, {**variables, limits.STEPS: limits.Steps()}, None, template.blocks)
                return limits.join_output(template.root_render_func(context))
            except (UndefinedError, UnsetError):
                return None

        return render_or_none, names

    def getattr(self, obj: Any, attribute: str) -> Any:
        if not isinstance(obj, (dict, Mapping)):
            return super().getattr(obj, attribute)
        value = column(obj, attribute)
        return self.undefined(obj=obj, name=attribute) if value is None else value

    def getitem(self, obj: Any, argument: Any) -> Any:
        return self.getattr(obj, argument) if isinstance(obj, Mapping) else super().getitem(obj, argument)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        limits.check_operator(operator, left, right)
        if {type(left), type(right)} == {Decimal, float}:  # Python refuses to mix them, as in price * 1.2.
            left, right = Decimal(str(left)), Decimal(str(right))
        return limits.step(context, super().call_binop(context, operator, left, right))

    def call(self, context: Context, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        method = getattr(function, "__wrapped__", function)  # The sandbox wraps `str.format`.
        if isinstance(method, BuiltinMethodType):
            limits.check_call(method.__name__, (method.__self__, *arguments, *keywords.values()))
        return limits.step(context, super().call(context, function, *arguments, **keywords))
