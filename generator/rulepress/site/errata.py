"""The errata as one file, with its styles, fonts and pictures inside it, to mail or post by itself."""

from markupsafe import Markup

from rulepress.compose.document import GameDocument, title_of
from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.site.content.addresses import Addresses
from rulepress.site.content.prose import ProseWriter
from rulepress.site.content.views import Figure, LinkView
from rulepress.site.errata_inputs import Errata, Snapshot
from rulepress.site.inputs import forget
from rulepress.site.look import bundles
from rulepress.site.look.fonts import inlined, web_faces
from rulepress.site.look.identity import game_view
from rulepress.site.look.marks import Marks
from rulepress.site.look.palette import palette_css
from rulepress.site.look.pictures import data_uri
from rulepress.site.overrides import overrides_folder
from rulepress.site.pages.errata import errata_view
from rulepress.site.press import rooted
from rulepress.site.templates import Templates


def errata_page(game: Game, errata: Errata) -> Output:
    document = GameDocument(game)

    def name_only(ref: str) -> LinkView:
        name = document.name_of(ref) or (title_of(found) if (found := game.find(ref)) else "")
        return LinkView(name[:1].upper() + name[1:] or ref, "")

    def inline(snapshot: Snapshot) -> Figure:
        return Figure(data_uri(f"image/{snapshot.format}", snapshot.data), snapshot.width, snapshot.height)

    page = errata_view(errata, name_only, inline)
    marks = Marks(game, forget)
    identity = game_view(game, ProseWriter(game, Addresses(game, ()), marks), marks)
    faces = (face for face in web_faces(game, f"{game.title}{errata!r}", forget) if "italic" not in face.file)
    styles = [
        bundles.styles([*bundles.BASE_STYLES, "front", "errata"]),
        palette_css(game.theme, marks.tones),
        marks.css(),
        inlined(faces),
    ]
    html = Templates(overrides_folder(game)).render(
        "pages/errata-alone.html", game=identity, page=page, styles=Markup("".join(styles)), **page.values
    )
    return Output(page.path, "page", rooted(html, "").encode(), title=page.title)
