"""What the tests of a shipped game ask about it."""

import re

from rulepress.model.chapter import Passage
from rulepress.model.record import walk
from rulepress.words.review import review_wording


def numbered(ids, prefix):
    """The numbers of those ids that are `prefix` and a number."""
    return sorted(int(match[1]) for id in ids if (match := re.fullmatch(rf"{prefix}(\d+)", id)))


def unlinked_rulings(game):
    """The rulings that no numbered rule or card would point to."""
    anchors = {passage.id for passage in walk(game.chapters, Passage)} | game.playable.keys()
    return [id for id, ruling in game.rulings.items() if not anchors.intersection(ruling.about)]


def share_verified(game):
    """Of the sentences printed on cards, the share that the wording checker finds to agree with their scripts."""
    printed = {id for deck in game.decks.values() for id in deck.cards}
    readings = (reading for reading in review_wording(game).readings if reading.id in printed)
    verdicts = [sentence.verdict for reading in readings for sentence in reading.sentences]
    return verdicts.count("agrees") / len(verdicts)
