"""What a designer could declare so that an unchecked sentence is read."""

from collections.abc import Sequence
from contextlib import suppress

from rulepress.model.columns import column_name
from rulepress.model.text import Text
from rulepress.words.english.parser import Parser, TooTangled
from rulepress.words.english.tokens import TextToken
from rulepress.words.english.vocabulary import Vocabulary
from rulepress.words.meaning.facts import CHANGES, Effect
from rulepress.words.sentences import printed

MAX_LABEL = 3  # words
_BREAKS = frozenset({",", ";", ":", "—", "→", "•", "then", "if", "unless"})
Tokens = list[TextToken]


def advice(vocabulary: Vocabulary, text: Text, tokens: Tokens, unread: Tokens, unsaid: Sequence[Effect]) -> str:
    """`unsaid` are the effects of the script that no words were found for."""
    cast, first = vocabulary.cast, tokens.index(unread[0])
    start = max((index + 1 for index in range(first) if tokens[index].word in _BREAKS), default=0)
    end = next((index for index in range(first + 1, len(tokens)) if tokens[index].word in _BREAKS), len(tokens))
    if not start and end <= MAX_LABEL and end < len(tokens) and tokens[end].word in (":", "—"):
        name = printed(text, (tokens[0].start, tokens[end - 1].end))
        return f"add to `abilities`, with its `if`, `cost` or event: {column_name(name)}: {{name: {name}}}"
    names = [token.text for token in unread if "@name" in token.tags]
    things = [e.thing for e in unsaid if e.verb in CHANGES and all(e.thing not in t.terms.values() for t in tokens)]
    if names and things:
        return f"if it means {cast.label(things[0])}, add to {things[0]}: also: [{names[0]}]"
    verb = next((each.verb for each in unsaid if each.verb in cast.game.verbs), "")
    who, amount = (cast.signatures[verb].who, cast.signatures[verb].amount) if verb else ("who", "amount")
    says = _with_slots(vocabulary, text, tokens[start:end], {"who": who, "count": amount})
    if verb:
        return f'add to the `says` of {verb}: "{says}"'
    takes = ", ".join(name for name in (who, amount) if f"{{{name}}}" in says)
    verb = f'takes: [{takes}] and says: ["{says}"]'
    return f"move this step into a verb with {verb}; or, if it is only colour, to `flavor`"


def _with_slots(vocabulary: Vocabulary, text: Text, tokens: list[TextToken], slots: dict[str, str]) -> str:
    """The words, with a slot for the first party and the first number among them. `slots` is by grammar rule."""
    parser, words, index = Parser(vocabulary.grammar, [token.tags for token in tokens]), [], 0
    while index < len(tokens):
        end, word = index + 1, printed(text, (tokens[index].start, tokens[index].end))
        with suppress(TooTangled):
            rules = [rule for rule in slots if slots[rule] and (rule == "count" or tokens[index].number is None)]
            found = [(shape.end, rule) for rule in rules for cost, shape in parser.shapes(rule, index) if cost < 2]
            if found:
                end, rule = max(found)
                word = f"{{{slots.pop(rule)}}}"
        words.append(word if index or word.isupper() else word.lower())
        index = end
    return " ".join(words)
