"""Where a game's own templates run: they read only what they are given, and cannot run away.

Jinja's sandbox guards attributes, but not time or memory. So each of the game's templates is rewritten to pay, from
one budget, for every turn of a loop and every value that it handles.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sized
from functools import wraps
from typing import Any

from jinja2 import TemplateRuntimeError, nodes, pass_context
from jinja2.runtime import BlockReference, Context, LoopContext, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer

from rulepress.site.content.views import View

BUDGET = 40_000_000  # characters that a game's templates may handle for one page
REFILL = 500_000  # how much of that comes back for each further page
STEP = 60  # the price, in characters, of one expression or one turn of a loop
CALL = 1000  # the further price of a call or an include
LARGEST_NUMBER = 10**18
OWN = "own:"  # starts the file name of a game's template

# Filters and methods that cannot make much more than they are given.
FILTERS = """abs capitalize count d default dictsort e escape first float int items last length list lower map max min
    reject rejectattr reverse safe select selectattr sort string striptags title trim truncate unique upper urlencode"""
METHODS = "capitalize endswith get items keys lower rpartition split startswith strip title upper values"


class RunawayError(TemplateRuntimeError):
    """A template has spent its budget."""


class _Namespace(Namespace):
    def __repr__(self) -> str:
        return "<namespace>"


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**", "%"})

    def __init__(self, **options: Any) -> None:
        super().__init__(optimized=False, **options)
        self._budget = BUDGET
        self.globals = {"range": self.globals["range"], "namespace": _Namespace}
        self.filters = {name: self.filters[name] for name in FILTERS.split()} | {
            "join": self._priced(self.filters["join"], lambda items, *rest: len(items) * _weight(rest)),
            "replace": self._priced(self.filters["replace"], lambda text, *rest: _weight(text) * _weight(rest)),
            "round": lambda number, digits=0: round(float(number), digits),
            "sum": lambda numbers: sum(numbers),
            # These take the context only so that Jinja does not run them while it compiles.
            "_paid": pass_context(lambda _, value, extra=0: self._paid(value, extra)),
            "_counted": pass_context(lambda _, items: self._counted(items)),
        }
        self.tests |= {
            "divisibleby": lambda number, divisor: int(number) % divisor == 0,
            "even": lambda number: int(number) % 2 == 0,
            "odd": lambda number: int(number) % 2 == 1,
        }

    def start_page(self) -> None:
        self._budget = min(BUDGET, self._budget + REFILL)

    def compile(self, source: Any, name: Any = None, filename: Any = None, *rest: Any, **options: Any) -> Any:
        if filename and filename.startswith(OWN):
            source = _Metering().visit(self.parse(source, name, filename)).set_environment(self)
        return super().compile(source, name, filename, *rest, **options)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(obj, str | Mapping):
            return attr in METHODS.split()
        meant = isinstance(obj, View | LoopContext | Namespace) or isinstance(value, Macro | BlockReference)
        return meant and super().is_safe_attribute(obj, attr, value)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "%" and isinstance(left, str):
            raise TemplateRuntimeError("% does not format text here; join the pieces with ~")
        if operator == "**" and abs(right) > 64:
            raise RunawayError("it makes too large a number")
        for repeated, times in ((left, right), (right, left)):
            if operator == "*" and isinstance(repeated, Sized) and isinstance(times, int):
                self._spend(_weight(repeated) * max(times, 0))
        return super().call_binop(context, operator, left, right)

    def _spend(self, amount: int) -> None:
        self._budget -= amount + STEP
        if self._budget < 0:
            raise RunawayError("it loops or repeats far more than a page can need")

    def _paid(self, value: Any, extra: int) -> Any:
        if isinstance(value, int) and abs(value) > LARGEST_NUMBER:
            raise RunawayError("it makes too large a number")
        self._spend(_weight(value) + abs(extra))
        return value

    def _counted(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self._spend(0)
            yield item

    def _priced(self, function: Callable[..., Any], price: Callable[..., int]) -> Callable[..., Any]:
        """A filter that can make far more than it is given, and so pays before it runs."""

        @wraps(function)
        def priced(context: Any, value: Any, *args: Any, **keywords: Any) -> Any:
            value = list(value) if isinstance(value, Iterator) else value
            self._spend(price(value, *args, *keywords.values()))
            return function(context, value, *args, **keywords)

        return priced


def _weight(value: object) -> int:
    """Roughly how long a value is when printed."""
    if isinstance(value, str | range):
        return len(value) + 1
    if isinstance(value, Mapping):
        return _weight([*value.keys(), *value.values()])
    if isinstance(value, list | tuple):
        return sum(map(_weight, value)) + 2
    return 8


class _Metering(NodeTransformer):
    """Sends each value through `_paid`, and each loop's items through `_counted`."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        call = node.call if isinstance(node, nodes.CallBlock) else None
        super().generic_visit(node, *args, **kwargs)
        if isinstance(node, nodes.CallBlock) and call:
            node.call = call  # Jinja needs the call itself here
        if isinstance(node, nodes.For):
            node.iter = _through("_counted", node.iter)
        if isinstance(node, nodes.Include):
            node.template = _through("_paid", node.template, CALL)
        if isinstance(node, nodes.Call):
            return _through("_paid", node, CALL)
        is_value = isinstance(node, nodes.Expr) and not isinstance(node, nodes.Slice | nodes.NSRef)
        return _through("_paid", node) if is_value and getattr(node, "ctx", "load") == "load" else node


def _through(name: str, value: nodes.Node, *args: int) -> nodes.Filter:
    return nodes.Filter(value, name, [nodes.Const(arg) for arg in args], [], None, None, lineno=value.lineno)
