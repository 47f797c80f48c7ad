"""A large deck says the same lines over and over. One that means the same wherever it stands is only read once."""

from collections.abc import Hashable

from rulepress.model import script as tree
from rulepress.model.text import Text
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Parsed
from rulepress.words.judge import Judge
from rulepress.words.meaning.facts import CHANGES
from rulepress.words.scripts.facts import is_worded, script_facts
from rulepress.words.sentences import Stretch, printed, split_sentences
from rulepress.words.units import Unit

_CLOSED = frozenset({"clause", "if", "comma", "and", "or"})  # the pieces that govern nothing past their own sentence
_NAMED = ("self", "the", "every", "one")


class RecurringLines:
    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self._agree: dict[Hashable, bool] = {}

    def verified(self, unit: Unit, text: Text) -> list[Stretch]:
        """The text's sentences, if each agrees by itself with its statement of the script."""
        script, sentences = unit.do, split_sentences(text)
        has_more = unit.needs or unit.roll or unit.triggers or unit.keywords or getattr(unit.owner, "takes", ())
        if not script or has_more or len(script.body) != len(sentences):
            return []
        lines = zip(sentences, script.body, strict=True)
        keys = [(unit.actors, text.source.text[slice(*at)], printed(text, at), statement) for at, statement in lines]
        if any(key not in self._agree for key in keys):
            parsed = self.judge.parser.parse(text, unit.own_name)
            for key, sentence in zip(keys, parsed if [each.at for each in parsed] == sentences else (), strict=False):
                if key not in self._agree:
                    self._agree[key] = self._agrees(unit._replace(do=tree.Script(key[-1:], script.source)), sentence)
        return sentences if all(map(self._agree.get, keys)) else []

    def _agrees(self, unit: Unit, sentence: Parsed) -> bool:
        """Only plain gains and losses will do, of people who are named, and with no word that looks back or on."""
        kinds, words = [each.get("is") for each in sentence.pieces], {token.word for token in sentence.tokens}
        if kinds[0] not in ("clause", "if") or {*kinds} - _CLOSED or words & lexicon().lists["linking"]:
            return False
        judgement = self.judge.best_reading(unit, [sentence], script_facts(self.judge.cast, unit, is_worded))
        effects = judgement.claims.facts.effects
        is_plain = all(each.verb in (*CHANGES, "draw") and not (each.lasts or each.is_gated) for each in effects)
        parties = (who for each in effects for who in each.parties)
        is_of_people = all(who.scope in _NAMED and not self.judge.cast.is_cards(who) for who in parties)
        return judgement.agrees and bool(effects) and is_plain and is_of_people
