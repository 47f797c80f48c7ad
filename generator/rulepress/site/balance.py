"""The balance report as one file, with its styles and fonts inside it and no script."""

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from rulepress.compose.balance.report import BalanceReport
from rulepress.model.bundled import bundled
from rulepress.site.inputs import forget
from rulepress.site.look import bundles
from rulepress.site.look.fonts import inlined, web_faces
from rulepress.site.look.palette import palette_css
from rulepress.site.templates import OPTIONS


def balance_page(report: BalanceReport) -> str:
    game, folder = report.game, bundled("balance")
    template = Environment(loader=FileSystemLoader(folder), **OPTIONS).get_template("report.html")
    faces = web_faces(game, template.render(report=report, styles=""), forget)
    styles = bundles.styles(["base", "front"]) + (folder / "report.css").read_text(encoding="utf-8")
    return template.render(report=report, styles=Markup(styles + palette_css(game.theme, set()) + inlined(faces)))
