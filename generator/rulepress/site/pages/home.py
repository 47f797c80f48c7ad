"""The home page and the credits."""

from collections.abc import Sequence

from rulepress.compose.labels import label
from rulepress.model.cards import Deck
from rulepress.model.typefaces import EMOJI_CREDIT, EMOJI_FONT
from rulepress.site.content.site import Site
from rulepress.site.content.views import Figure, LinkView, Page, View, standard_page
from rulepress.site.look.fonts import BUNDLED, font_licences, further_fonts
from rulepress.site.pages.cards import deck_view

HAND = 5  # cards fanned out on the banner
SAMPLE = 12  # cards shown of a game's only deck


def home_page(site: Site, sections: Sequence[View]) -> Page:
    covers = [_cover(site, deck, SAMPLE if len(site.decks) == 1 else 3) for deck in site.decks]
    hand = _hand([cover for cover, deck in zip(covers, site.decks, strict=True) if not _is_blank(deck)] or covers)
    by_key = {section.key: section.links for section in sections}
    return Page(
        "index.html",
        "home.html",
        site.game.title,
        values={
            "hand": hand,
            "question": min((ruling.plain_question for ruling in site.rulings.values()), key=len, default=""),
            "decks": covers,
            "chapters": by_key.get("rules", ()),
            "guides": [link for key in ("play", "study") for link in by_key.get(key, ())],
            "pages": {link.url: link for section in sections for link in section.links},
        },
    )


def _cover(site: Site, deck: Deck, most: int) -> View:
    """A deck, with the pictures of its first cards as links."""
    cards = [
        (LinkView(card.label, site.card_url(card.id)), picture)
        for card in list(deck.cards.values())[:most]
        if (picture := site.card_picture(deck, card.id))
    ]
    return deck_view(site, deck, url=site.addresses.url(deck), cards=cards)


def _is_blank(deck: Deck) -> bool:
    return all(card.blanks for card in deck.cards.values())


def _hand(covers: Sequence[View]) -> list[Figure]:
    """A card from each deck in turn, laid out so that the first lies in the middle."""
    dealt = [cover.cards[turn][1] for turn in range(HAND) for cover in covers if turn < len(cover.cards)]
    alike = [card for card in dealt if (card.width > card.height) == (dealt[0].width > dealt[0].height)][:HAND]
    alike = alike[:3] if len(alike) == 4 else alike
    return [*alike[1::2][::-1], *alike[::2]]


def credits_page(site: Site) -> Page:
    page = standard_page("credits", label("descriptions.credits", game=site.game.title))
    page.slow = lambda: {
        "fonts": [font.name for family, font in BUNDLED.items() if family not in site.game.theme.fonts],
        "emoji_credit": EMOJI_CREDIT * (EMOJI_FONT in further_fonts(site.game)),
        "font_licences": [LinkView(name, f"~/assets/licences/{name}") for name in font_licences(site.game)],
    }
    return page
