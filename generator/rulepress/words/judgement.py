"""One reading of a text beside its script, and where another parse might fit better."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rulepress.words.claims.items import Item
from rulepress.words.claims.text import Claims
from rulepress.words.compare.mismatch import Mismatch
from rulepress.words.english.parser import ANY_END, Way, ways_in
from rulepress.words.english.vocabulary import SENSES


@dataclass(frozen=True)
class Judgement:
    claims: Claims
    mismatches: Sequence[Mismatch]

    @property
    def agrees(self) -> bool:
        return not self.mismatches and not self.claims.unread

    @property
    def unpaired(self) -> list[Mismatch]:
        return [each for each in self.mismatches if each.aspect in ("missing", "extra", "thing", "cost")]

    @property
    def distance(self) -> int:
        return sum(end - start for start, end in self.claims.unread) + 5 * len([*self.mismatches, *self.unpaired])

    @property
    def doubted(self) -> Iterator[tuple[Item, list[Way]]]:
        """What another parse might mend. Where a clause is plainly wrong, that is only a word with two senses."""
        lacks_event = any((each.aspect, each.how) == ("trigger", "unstated") for each in self.mismatches)
        for item in sorted(self.claims.items, key=lambda each: not each.is_senseless):
            (start, end), shape = item.phrase.at, item.phrase.shape
            here = [each for each in self.mismatches if each.said and start <= each.at[0] < end]
            is_unfit = any(each in self.unpaired or not each.sure for each in here) or len(here) > 2
            is_unfit |= item.phrase.has_word("or") and any(each.aspect == "target" for each in here)
            is_unfit |= lacks_event and item.kind != "event" and item.phrase.has_word("when", "after", "each")
            is_unfit |= item.is_senseless or (item.kind != "unread" and bool(item.unread))
            tokens = enumerate(item.phrase.tokens, shape.start)
            places = [n for n, token in tokens if is_unfit or (here and len(token.tags & SENSES) > 1)]
            ways = [way for way in ways_in(shape.features) if any(way[1] <= n < way[2] for n in places)]
            yield item, [(line, first, ANY_END) for line, first, _ in ways[: item.is_senseless]] + ways

    def beats(self, other: "Judgement") -> bool:
        """It has to read whole sentences that the other did not, or to fit better."""
        lost, before = ({item.sentence for item in each.claims.items if item.unread} for each in (self, other))
        if lost < before:
            return all(each.done for each in self.unpaired)
        return lost == before and self.distance < other.distance and len(self.unpaired) < len(other.unpaired)
