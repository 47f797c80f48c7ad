"""The parts of a clause: its verb, the parties to it, and the goods that it moves."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rulepress.words.claims import amounts, people
from rulepress.words.claims.moved_things import ALL, MovedThing, read_item, read_moved_things
from rulepress.words.claims.state import ReaderState
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Phrase, Unreadable
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import SELF, Who
from rulepress.words.meaning.formula import Formula
from rulepress.words.sentences import Stretch

_SIGNS = {"plus": "+", "minus": "-"}


@dataclass(frozen=True)
class Party:
    """People, and where the text names them; nowhere if it leaves them to be understood."""

    people: Sequence[Who] = ()
    at: Stretch | None = None

    def __bool__(self) -> bool:
        return bool(self.people)


NOBODY = Party()
READER = Party([SELF])


@dataclass(slots=True)
class Roles:
    """`verb_class` is one of those in lexicon/verbs.yaml, a sign, or "unknown"."""

    verb: str = ""
    verb_class: str = ""
    subject: Party = NOBODY
    object: Party = NOBODY
    recipient: Party = NOBODY
    donor: Party = NOBODY
    is_passive: bool = False
    by: Formula | None = None
    to: Formula | None = None
    moved: list[MovedThing] = field(default_factory=list)


def read_roles(state: ReaderState, phrase: Phrase, subject: Party, understood: Roles | None) -> Roles:
    """`understood` lends its verb to a clause that has none."""
    roles = Roles(*_verb(phrase, understood), subject, is_passive=phrase.get("voice") == "passive")
    roles.object, roles.recipient, roles.donor = (
        read_party(state, phrase, key) for key in ("object", "recipient", "donor")
    )
    if phrase.get("voice") == "receiving":
        roles.object, roles.subject = subject or READER, NOBODY
    roles.verb_class = _class_in_context(state, phrase, roles)
    if "by" in phrase:
        roles.by = amounts.read_amount(state, phrase["by"])
    elif "halved" in phrase and roles.verb_class != "halve":
        roles.by = f.apply("/", ALL, 2)
    if to := phrase.child("to"):
        roles.to = amounts.read_amount(state, to)
    _add_moved_things(state, phrase, roles)
    return roles


def read_party(state: ReaderState, phrase: Phrase, key: str) -> Party:
    """The people under `key`; or the owner of a place there, as in "from their hand", unless that is the subject."""
    named = phrase.child(key)
    if named is None:
        return NOBODY
    if "person" in named or "pair" in named:
        return Party(people.read_people(state, named), named.at)
    owner = people.read_owner(state, named)
    return Party([owner], named.at) if owner and owner != (state.subject or SELF) else NOBODY


def is_denial(phrase: Phrase) -> bool:
    """Whether a clause says that something does not happen. "You are not Tired any more" says that something does."""
    return "not" in phrase and "ceased" not in phrase and phrase.get("class") != "become"


def _verb(phrase: Phrase, understood: Roles | None) -> tuple[str, str]:
    if verb := phrase.child("verb"):
        if "word" not in verb:
            return verb.get("lemma") or verb.token.word, verb.get("class")
        lemma = verb.token.terms.get("@verb", "")
        return lemma, lexicon().verb_classes.get(lemma, "unknown")
    if "signed" in phrase:
        sign = _SIGNS[(phrase if "sign" in phrase else phrase["goods"]["item"]).get("sign")]
        return sign, sign
    if "elided" not in phrase:
        return "", phrase.get("class")
    item = phrase["goods"]["item"]
    if understood is None and "noun" not in item:
        raise Unreadable
    if understood is None or (understood.verb in _SIGNS.values() and "quantity" not in item):  # "-2 Keys, Tired"
        return "gain", "gain"
    return understood.verb, understood.verb_class


def _class_in_context(state: ReaderState, phrase: Phrase, roles: Roles) -> str:
    """Some verbs only get their direction from the rest of the clause: "put them back", "give them to the bank"."""
    verb, given, particle = roles.verb, roles.verb_class, phrase.get("particle")
    has_taker = bool(roles.recipient or roles.object or "target" in phrase)
    phrasal = lexicon().verb_classes.get(
        f"{verb} {'off' if given == 'unknown' and phrase.has_word('off') else particle}"
    )
    if ("ceased" in phrase or "not" in phrase) and not is_denial(phrase) and given in ("become", "have", "suffer"):
        return "cease"
    if given == "become" and "negated" in state.flags:  # "no Guest is Tired"
        state.flags.discard("negated")
        return "cease"
    if phrase.get("voice") == "receiving" and (verb == "charge" or given == "steal"):
        return "remove"  # "you are robbed of 2 Keys" names no taker
    if "halved" in phrase and not phrase.has_word("by"):
        return "halve"
    if has_taker:
        return "give" if verb in ("go", "fall", "drop", "sink") and "to" not in phrase and "by" not in phrase else given
    if verb == "go" and phrase.has_word("gone"):
        return "remove"
    if phrasal:
        return phrasal
    if particle in ("up", "down") and given in ("transfer", "set", "exchange", "unknown"):
        return "raise" if particle == "up" else "lower"
    if particle in ("away", "off") and given in ("give", "take", "unknown", "transfer"):
        return "remove"
    if given == "give" and particle == "back":
        return state.forks.take("spend", "give")
    is_own_store = "recipient" in phrase and phrase["recipient"].get("scope") != "unsaid"
    return state.forks.take("give", "spend") if given == "give" and "sink" in phrase and not is_own_store else given


def _add_moved_things(state: ReaderState, phrase: Phrase, roles: Roles) -> None:
    if inflicted := _inflicted(phrase):
        roles.verb_class, roles.moved = "inflict" if "object" in phrase else "become", inflicted
        return
    if named := phrase.child("goods"):
        is_denied = roles.verb_class == "cease" or "not" in phrase  # "no longer Tired or Lost" means neither
        roles.moved = read_moved_things(state, named, is_choice="or" in named and not is_denied)
    if gauge := phrase.child("target") or phrase.child("origin"):
        _place_in(state, read_item(state, gauge)[0], roles, is_origin="origin" in phrase)
    if not roles.moved and "by" in phrase:
        roles.moved = [MovedThing("unsaid", phrase["by"], amount=roles.by)]
    for moved in roles.moved:
        if amount := phrase.child("by") or phrase.child("to"):
            moved.amount_at = amount.at
        resource = state.cast.game.resources.get(moved.thing)
        if phrase.get("to") == "full":
            roles.to = resource.max if resource and isinstance(resource.max, int) else f.UNKNOWN
        elif resource and roles.verb == "reset" and roles.to is None:
            roles.to = resource.start or 0 if isinstance(resource.start, int | None) else f.UNKNOWN


def _inflicted(phrase: Phrase) -> list[MovedThing]:
    """The conditions that a clause such as "Tire a Guest" uses as verbs."""
    verbs = [verb for verb in phrase.children("verb") if "word" in verb and "@verb" not in verb.token.terms]
    has_sufferer = "object" in phrase or (phrase.get("voice") == "intransitive" and "subject" in phrase)
    if "goods" in phrase or not has_sufferer:
        return []
    return [MovedThing("condition", verb, verb.token.terms["@inflicts"], noun=verb.token) for verb in verbs]


def _place_in(state: ReaderState, gauge: MovedThing, roles: Roles, is_origin: bool) -> None:
    """In "add 2 to your Keys", the gauge says what is added, and whose it is."""
    if roles.verb_class == "set" and gauge.kind == "resource":
        roles.to = state.level(gauge.owner or SELF, gauge.thing)
        return
    for moved in roles.moved:
        if moved.kind in ("unsaid", "unknown") or moved.thing == gauge.thing:
            moved.kind, moved.thing, moved.noun = gauge.kind, gauge.thing, gauge.noun
        elif moved.kind == "resource" and moved.amount is None:  # "add your Maps to your Keys"
            moved.amount, moved.owner = state.level(moved.owner or SELF, moved.thing), None
            moved.thing, moved.noun = gauge.thing, gauge.noun
        elif moved.kind != "harm":
            state.flags.add("unsure")
    if is_origin:
        roles.donor = owner_of(gauge) or roles.donor
        roles.verb_class = "remove" if roles.verb_class == "take" else roles.verb_class
    else:
        roles.recipient = owner_of(gauge) or roles.recipient


def owner_of(moved: MovedThing) -> Party:
    named = moved.phrase.child("owner")
    return Party([moved.owner], named.at if named else None) if moved.owner else NOBODY


def written_parts(phrase: Phrase, moved: MovedThing | None, party: Party) -> dict[str, Stretch]:
    """Where a clause has its verb, who, thing and amount."""
    verb = phrase.child("verb")
    found = {"verb": verb.at if verb else None, "who": party.at}
    if moved:
        found |= {"thing": (moved.noun.start, moved.noun.end) if moved.noun else None, "amount": moved.amount_at}
    return {name: at for name, at in found.items() if at}
