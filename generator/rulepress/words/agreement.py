"""The form of a name that goes with one, and the form that goes with several."""

from rulepress.model.game import Game
from rulepress.model.rules import Named, Role
from rulepress.words.english.inflect import with_s
from rulepress.words.english.lexicon import lexicon
from rulepress.words.units import is_english

_IRREGULAR = {"die": "ice", "hero": "eroes", "life": "ives", "leaf": "eaves", "loaf": "oaves", "potato": "otatoes"}


def counted_name(game: Game, named: Named, *, several: bool) -> str:
    """Without a declared plural, only a noun that is known to have one is changed: 3 Coins, but 3 Gold."""
    if not several or named.plural or not is_english(game):
        return (several and named.plural) or named.label
    start, space, noun = named.label.rpartition(" ")
    plural = start + space + (noun[0] + _IRREGULAR[noun.lower()] if noun.lower() in _IRREGULAR else with_s(noun))
    is_countable = noun.lower() in lexicon().lists["countable"] or (isinstance(named, Role) and noun[-1:] != "s")
    return plural if is_countable or plural in named.also else named.label
