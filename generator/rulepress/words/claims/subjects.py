"""Whom a clause is about when it names nobody: the last clause's subject, or the reader."""

from rulepress.words.claims import people
from rulepress.words.claims.roles import NOBODY, Party
from rulepress.words.claims.state import ReaderState
from rulepress.words.english.pieces import Phrase
from rulepress.words.meaning.facts import SELF

_LEAN_ON_A_SUBJECT = ("may", "must", "are", "can")
_RESUMING = ("each", "both", "all")
_BEFORE_A_VERB = ("also", "then", "either", "now", "each")


class Subjects:
    def __init__(self, state: ReaderState) -> None:
        self.state = state
        self.offer(NOBODY)

    def offer(self, party: Party) -> None:
        """Makes a party, such as one just chosen, the subject that the next clause may share."""
        self._last = party
        self._was_singular = False
        self._is_bound = False  # the subject of a verb, which a bare "and" carries on

    def of(self, phrase: Phrase, between: set[str]) -> Party:
        """The subject of a clause. `between` are the joints since the one before."""
        subject = self.stated(phrase) or self._shared(phrase, between)
        if "subject" in phrase or not subject:
            self._was_singular = _is_third_person(phrase)
            self._is_bound = "subject" in phrase and "caused" not in phrase and "signed" not in phrase
        self._last = NOBODY if "source" in phrase else subject
        return subject

    def stated(self, phrase: Phrase) -> Party:
        subject = phrase.child("subject")
        if subject is None or (subject.token.word == "it" and self._is_the_card()):
            return NOBODY
        self.state.subject = None
        return Party(people.read_people(self.state, subject), subject.at)

    def _is_the_card(self) -> bool:
        """Whether "it" has nobody to refer to, as in "It costs 2 Keys"."""
        state = self.state
        return not (state.mentioned or state.hints.is_trigger or any(each.who.scope == "the" for each in state.effects))

    def _shared(self, phrase: Phrase, between: set[str]) -> Party:
        is_resumed = _is_third_person(phrase) or phrase.token.word in _RESUMING
        earlier = self._last or Party(self.state.mentioned[-1:] if is_resumed else ())
        if not earlier or "source" in phrase or phrase.get("voice") in ("passive", "middle"):
            return NOBODY
        if earlier.people == [SELF] or is_resumed or phrase.token.word in _LEAN_ON_A_SUBJECT:
            return earlier
        # After "each Guest gains", a bare "draw" is an order to the reader; after "all Guests gain", it is theirs.
        if self._was_singular and "verb" in phrase and not between & {"to", "by", "colon", "after", "before"}:
            return NOBODY
        if self._is_bound and between in ({"and"}, {"or"}) and ("verb" in phrase or "usage" in phrase):
            return NOBODY if self._was_singular else earlier
        is_apart = bool(between & {"semicolon", "else", "if"}) or ("colon" in between and self._was_singular)
        return self.state.forks.take(*([NOBODY, earlier] if is_apart else [earlier, NOBODY]))


def _is_third_person(phrase: Phrase) -> bool:
    subject = phrase.child("subject")
    words = [token.word for token in phrase.tokens if not subject or token.start >= subject.at[1]]
    verb = next((word for word in words if word not in _BEFORE_A_VERB), "")
    return verb.endswith("s") and not verb.endswith("ss") and "elided" not in phrase
