"""Changes one thing at a time in every scripted text and every script of a game, and counts the changes caught.

Run `python -m tests.bench.wording_mutants [-v] [GAME...]` from the project's root; `-v` lists those that got through.
"""

import re
import sys
from collections import Counter
from dataclasses import dataclass, fields, replace
from pathlib import Path
from random import Random

from rulepress.load.scripts.names import check_scripts
from rulepress.load.scripts.reader import parse_script
from rulepress.load.text.inline import Inline
from rulepress.model import script as tree
from rulepress.model.finding import Findings, has_errors
from rulepress.model.record import FrozenMap, Record, walk
from rulepress.model.source import Source
from rulepress.model.text import Text
from rulepress.playtest.examples import check_examples
from rulepress.playtest.rows import check_rows
from rulepress.words.review import review_wording
from rulepress.words.units import rule_units
from tests.support import DATA, load_clean

WORD_SWAPS = """
    gain>lose gains>loses lose>gain loses>gains spend>gain add>subtract subtract>add become>lose becomes>loses
    give>remove one>each each>one another>each any_number_of>one up_to_one>each or>and at_least>more_than
    more_than>at_least may_> other_> unless>if cannot>can before>after after>before higher>lower lower>higher
    highest>lowest down.>up. game>round once>twice double>halve half_> two>three the_target>each_player end>start
    start>end
"""
CALL_SWAPS = {"gain": "lose", "lose": "gain", "pay": "gain", "one": "every", "every": "one", "others": "every"}
CALL_SWAPS |= {"any_number": "one", "min": "max", "max": "min", "any": "all", "all": "any"}
OPERATOR_SWAPS = {">=": ">", ">": ">=", "<=": "<", "<": "<=", "==": "!=", "!=": "==", "and": "or", "or": "and"}
OPERATOR_SWAPS |= {"+": "-", "-": "+", "+=": "-=", "-=": "+="}


@dataclass(frozen=True)
class Mutant:
    original: Text | tree.Script
    start: int
    end: int
    new: str

    @property
    def source(self):
        words = self.original.source.text
        return Source(words[: self.start] + self.new + words[self.end :], self.original.at)

    def __str__(self):
        words = self.original.source.text
        line = words.rfind("\n", 0, self.start) + 1
        before, old, after = (
            words[line : self.start],
            words[self.start : self.end],
            words[self.end :].partition("\n")[0],
        )
        return f"{self.original.source.position(self.start)}: {before}«{old.partition(chr(10))[0]} → {self.new}»{after}"


def mutants(game, seed=1):
    random = Random(seed)
    texts = [unit.text for unit in rule_units(game) if unit.text and (unit.do or any(r.do for r in unit.triggers))]
    rules = (game.groups, game.conditions, game.verbs, game.playable, game.rules)
    scripts = {id(script): script for script in walk(rules, tree.Script)}.values()
    return [
        *(Mutant(text, *edit) for text in texts for edit in text_edits(game, text, random)),
        *(Mutant(script, *edit) for script in scripts for edit in script_edits(game, script, random)),
    ]


def another(game, id, random):
    """A resource for a resource, or a condition for a condition."""
    for section in (game.resources, game.conditions):
        if id in section:
            alike = [
                other for other in section.values() if other.id != id and bool(other.name) == bool(section[id].name)
            ]
            same_holder = [other for other in alike if other.of == section[id].of]
            return random.choice(same_holder or alike) if alike else None
    return None


def text_edits(game, text, random):
    words = text.source.text
    for number in re.finditer(r"(?<![\w{.])\d+", words):
        yield *number.span(), str(int(number[0]) + 1)
    for x in re.finditer(r"(?<!\w)X\b", words):
        yield *x.span(), "2X"
    for span in text.spans:
        if span.kind == "term" and (other := another(game, span.ref, random)):
            yield span.start, span.end, other.label
    for swap in WORD_SWAPS.split():
        old, new = swap.replace("_", " ").split(">")
        for found in re.finditer(rf"\b(?:{re.escape(old)}|{re.escape(old.capitalize())})(?!(?<=\w)\w)", words):
            yield *found.span(), new.capitalize() if found[0][0].isupper() else new
    sentences = list(re.finditer(r"[^.()]+\.(?!\))\s*", words))
    for sentence in sentences if len(sentences) > 1 else ():
        yield *sentence.span(), ""


def script_edits(game, script, random):
    words = script.source.text
    for part in script.parts():
        match part:
            case tree.Constant(int(value)) if not isinstance(value, bool):
                yield part.start, part.end, str(value + 1)
            case tree.Name(id) if other := another(game, id, random):
                yield part.start, part.end, other.id
            case tree.Call(name) if name in CALL_SWAPS:
                yield part.start, part.start + len(name), CALL_SWAPS[name]
            case tree.Call("may" | "either" as name, options):
                inside = words[options[0].start : options[-1].end]
                yield part.start, part.end, inside if name == "may" else f"[{inside}]"
            case tree.Unary("not", operand):
                yield part.start, part.end, words[operand.start : operand.end]
            case tree.Do(tree.Call()) if len(script.body) > 1:
                yield part.start, part.end, "pass"
            case tree.Binary(op, left, right) | tree.Logic(op, (left, right, *_)) | tree.Compare((left, right), (op,)):
                if op in OPERATOR_SWAPS and (at := words.find(op, left.end, right.start)) > 0:
                    yield at, at + len(op), OPERATOR_SWAPS[op]
            case tree.Assign(_, op) if op in OPERATOR_SWAPS:
                at = words.index(op, part.start)
                yield at, at + len(op), OPERATOR_SWAPS[op]


def swapped(value, old, new):
    """`value` with `new` wherever `old` itself stood."""
    if value is old:
        return new
    if isinstance(value, Record):
        parts = {entry.name: getattr(value, entry.name) for entry in fields(value) if entry.compare}
    elif isinstance(value, tuple | dict):
        parts = value if isinstance(value, dict) else dict(enumerate(value))
    else:
        return value
    changed = {key: other for key, part in parts.items() if (other := swapped(part, old, new)) is not part}
    if not changed:
        return value
    if isinstance(value, Record):
        return replace(value, **changed)
    return FrozenMap({**parts, **changed}) if isinstance(value, dict) else tuple({**parts, **changed}.values())


def fate(game, mutant):
    """What catches it: "wording", "examples" or "nothing". A mutant that does not even load is "invalid"."""
    findings = Findings()
    if isinstance(mutant.original, Text):
        changed = swapped(game, mutant.original, Inline(game, findings).parse(mutant.source))
        return "wording" if has_errors(review_wording(without_prose(changed)).findings) else "nothing"
    script = parse_script(mutant.source, findings)
    changed = swapped(game, mutant.original, script)
    if script:
        check_scripts(changed, findings)
    if has_errors(findings):
        return "invalid"
    if has_errors(review_wording(without_prose(changed)).findings):
        return "wording"
    if any(has_errors(check_examples(replace(changed, examples=(example,)))) for example in game.examples):
        return "examples"
    if has_errors(review_wording(changed).findings):
        return "wording"
    return "examples" if has_errors(check_rows(changed)) else "nothing"


def without_prose(game):
    return replace(game, chapters=(), sheets=FrozenMap(), rulings=FrozenMap(), examples=())


def main(arguments):
    folders = [Path(each) for each in arguments if each != "-v"] or sorted(p.parent for p in DATA.glob("*/game.yaml"))
    for folder in folders:
        game, tally = load_clean(folder), {"texts": Counter(), "scripts": Counter()}
        for mutant in mutants(game):
            caught_by = fate(game, mutant)
            tally["texts" if isinstance(mutant.original, Text) else "scripts"][caught_by] += 1
            if caught_by == "nothing" and "-v" in arguments:
                print(mutant, flush=True)
        for kind, fates in tally.items():
            caught, valid = fates["wording"] + fates["examples"], fates.total() - fates["invalid"]
            print(f"{folder.name} {kind}: {caught} of {valid} caught, {fates['wording']} by wording", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
