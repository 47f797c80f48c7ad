"""Every file of a game's site."""

from collections.abc import Collection, Iterator, Sequence
from hashlib import sha256
from itertools import chain

from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.model.record import EMPTY
from rulepress.site import search
from rulepress.site.content.addresses import url_of
from rulepress.site.content.site import Site
from rulepress.site.content.views import Figure, Page
from rulepress.site.definitions import definitions_script
from rulepress.site.errata_inputs import Errata, Snapshot
from rulepress.site.hosting import OfflineList, sitemap
from rulepress.site.inputs import CardPictures, Download, Remember, forget
from rulepress.site.languages import language_links, search_language, search_words, stems_script
from rulepress.site.look import bundles
from rulepress.site.look.fonts import font_licences, game_words, web_faces
from rulepress.site.look.identity import favicon, game_view
from rulepress.site.look.palette import palette_css
from rulepress.site.look.pictures import web_picture
from rulepress.site.look.social import SOCIAL_CARD, social_card
from rulepress.site.overrides import extra_styles, overrides_folder
from rulepress.site.pages.cards import CardPages
from rulepress.site.pages.chapters import chapter_pages
from rulepress.site.pages.downloads import downloads_page
from rulepress.site.pages.errata import errata_view
from rulepress.site.pages.home import credits_page, home_page
from rulepress.site.pages.lookup import lookup_pages
from rulepress.site.pages.navigation import arrange
from rulepress.site.pages.reference import reference_page
from rulepress.site.pages.study import example_pages, examples_page, odds_page
from rulepress.site.press import Press
from rulepress.site.templates import Templates

LONGEST_LOGO = 480  # pixels


def site_outputs(
    game: Game,
    *,
    pictures: CardPictures = EMPTY,
    downloads: Sequence[Download] = (),
    errata: Errata | None = None,
    offline: bool = True,
    siblings: bool = False,
    absent: Collection[str] = (),
    remember: Remember = forget,
    templates: Templates | None = None,
    first: str = "",
) -> Iterator[Output]:
    """The pages, then what they turned out to need. `siblings` links to the list of games in the folder above.

    No page links to the editions whose languages are `absent`. The page at the path `first` comes first.
    """
    site = Site(game, pictures, remember)
    kept = OfflineList(pictures, downloads)
    templates = templates or Templates(overrides_folder(game), remember)
    shared = {"offline": offline, "siblings": siblings, "languages": language_links(game, absent)}
    for output in _outputs(site, downloads, errata, templates, first, **shared):
        kept.add(output)
        yield output
    if offline:
        yield kept.service_worker()
    if listed := sitemap(game, kept.pages):
        yield listed


def _outputs(
    site: Site,
    downloads: Sequence[Download],
    errata: Errata | None,
    templates: Templates,
    first: str,
    **switches: object,
) -> Iterator[Output]:
    game = site.game
    cards = CardPages(site)
    chapters = list(chapter_pages(site))
    others = [
        *lookup_pages(site),
        reference_page(site),
        cards.gallery(),
        examples_page(site),
        odds_page(site),
        downloads_page(downloads),
        errata and _errata_page(site, errata),
        credits_page(site),
    ]
    listed = [page for page in others if page]
    sections = arrange(site, chapters, listed)
    logo = game.theme.logo and web_picture(game, game.theme.logo, LONGEST_LOGO, site.remember)
    identity = game_view(game, site.prose, site.marks, has_logo=bool(logo))
    press = Press(templates, game=identity, sections=sections, **switches)
    pages = chain([home_page(site, sections)], chapters, listed, example_pages(site), cards.pages())
    yield from map(press.page, _brought_forward(first, pages) if first else pages)

    index = search.index_script(site, listed)
    is_stemmed = (language := search_language(game)) != "search-english"
    yield _asset("search-index.js", index + (stems_script(game, index) if is_stemmed else ""))
    yield _asset("definitions.js", definitions_script(site, templates))
    yield _asset("icon.svg", favicon(game))
    yield _asset("search.js", bundles.search_script(language, search_words() * is_stemmed))
    yield _asset("site.js", bundles.site_script())
    yield _asset("site.css", bundles.styles(bundles.SITE_STYLES))
    yield from _look(site, words=f"{index}{identity.title}{identity.notice}", logo=logo.uri if logo else "")
    yield from (Output(path, "asset", data) for path, data in site.files.items())
    if identity.url:
        yield Output(SOCIAL_CARD, "asset", social_card(game, identity.description, site.remember))


def _brought_forward(path: str, pages: Iterator[Page]) -> Iterator[Page]:
    passed = []
    for page in pages:
        if page.path == path:
            yield page
            break
        passed.append(page)
    yield from chain(passed, pages)


def _look(site: Site, words: str, logo: str) -> Iterator[Output]:
    """The game's own style sheet, with its fonts and their licences."""
    game = site.game
    css = [palette_css(game.theme, site.marks.tones)]
    for face in web_faces(game, f"{words} {game_words(game)}", site.remember):
        css.append(face.css(f"fonts/{face.file}"))
        yield _asset(f"fonts/{face.file}", face.data)
    if logo:
        css.append(f'.logo {{ content: url("{logo}"); }}\n')
    yield _asset("theme.css", "".join([*css, site.marks.css(), extra_styles(overrides_folder(game))]))
    yield _asset("licences/MiniSearch.txt", bundles.theme_file(bundles.SEARCH_LICENCE))
    yield from (_asset(f"licences/{name}", text) for name, text in font_licences(game).items())


def _errata_page(site: Site, errata: Errata) -> Page:
    def store(snapshot: Snapshot) -> Figure:
        path = f"assets/errata/{sha256(snapshot.data).hexdigest()[:16]}.{snapshot.format}"
        site.files[path] = snapshot.data
        return Figure(url_of(path), snapshot.width, snapshot.height)

    return errata_view(errata, site.link_to, store)


def _asset(name: str, content: str | bytes) -> Output:
    return Output(f"assets/{name}", "asset", content if isinstance(content, bytes) else content.encode())
