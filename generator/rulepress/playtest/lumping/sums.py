"""Rewrites a loop that only adds up as the sums that it comes to, since those do not depend on order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulepress.engine.symbols import Symbols
from rulepress.model import script as tree
from rulepress.model.script import Assign, Expression, For, If, Name, Part, Script, Statement
from rulepress.playtest.lumping.uses import children, is_pure

_ITEMS = "#items"  # no script can spell it

_Addition = tuple[Assign, tuple[Expression, ...]]  # with the tests that lead to it


def with_sums(symbols: Symbols, script: Script, sharing: Sequence[Script]) -> Script:
    """`sharing` are the scripts that see its variables, itself among them. `a += b` becomes `a = a + b` too."""

    def block(statements: Sequence[Statement]) -> tuple[Statement, ...]:
        return tuple(new for old in statements for new in rewritten(old))

    def rewritten(statement: Statement) -> Sequence[Statement]:
        match statement:
            case For() if sums := _as_sums(symbols, statement, sharing):
                return block(sums)
            case For() | tree.With():
                return [replace(statement, body=block(statement.body))]
            case If():
                return [replace(statement, then=block(statement.then), otherwise=block(statement.otherwise))]
            case Assign(name, "+=", value):
                old = Name(name, start=statement.start, end=statement.start + len(name))
                added = tree.Binary("+", old, value, start=statement.start, end=statement.end)
                return [replace(statement, op="=", value=added)]
        return [statement]

    return Script(block(script.body), script.source)


def _as_sums(symbols: Symbols, loop: For, sharing: Sequence[Script]) -> list[Statement]:
    additions = list(_additions(loop.body, ()))
    if not additions or None in additions or not all(is_pure(symbols, each) for each in loop.body):
        return []
    counters = {each[0].name for each in additions if each}
    read = {part.id for each in loop.body for part in tree.descend(each) if isinstance(part, Name)}
    statements = [statement for script in sharing for statement in script.body]
    if counters & {*read, loop.variable} or any(_is_free(loop.variable, each) for each in statements):
        return []
    parts = (part for each in statements for part in tree.descend(each))
    starts = [part for part in parts if isinstance(part, Assign) and part.op == "=" and part.name in counters]
    # `+=` also joins lists.
    if counters - {each.name for each in starts} or not all(isinstance(each.value, tree.Constant) for each in starts):
        return []
    items = Name(_ITEMS, start=loop.over.start, end=loop.over.end)
    sums: list[Statement] = [Assign(_ITEMS, "=", loop.over)]
    for addition, tests in filter(None, additions):
        terms = tree.Comprehension(addition.value, (tree.Loop(loop.variable, replace(items), tests),))
        sums.append(replace(addition, value=tree.Call("sum", (terms,), start=addition.start, end=addition.end)))
    return sums


def _additions(statements: Sequence[Statement], tests: tuple[Expression, ...]) -> Iterator[_Addition | None]:
    """None stands for a statement that does something else."""
    for statement in statements:
        if isinstance(statement, If):
            yield from _additions(statement.then, (*tests, statement.test))
            yield from _additions(statement.otherwise, (*tests, tree.Unary("not", statement.test)))
        else:
            yield (statement, tests) if isinstance(statement, Assign) and statement.op in ("+=", "-=") else None


def _is_free(name: str, part: Part) -> bool:
    """Whether it may read the value that an earlier loop left in this variable."""
    if isinstance(part, For) and part.variable == name:
        return _is_free(name, part.over)
    if isinstance(part, tree.Comprehension) and part.loops[0].variable == name:
        return _is_free(name, part.loops[0].over)
    if isinstance(part, Name | tree.Call | Assign) and (part.id if isinstance(part, Name) else part.name) == name:
        return True
    return any(_is_free(name, child) for child in children(part))
