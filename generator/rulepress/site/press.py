"""Turns pages into HTML."""

from functools import lru_cache
from urllib.parse import quote

from markupsafe import Markup

from rulepress.model.output import Output
from rulepress.site.content.addresses import url_of
from rulepress.site.content.views import Page
from rulepress.site.templates import Templates


def rooted(html: str, root: str) -> str:
    """Fills in each `~/`. A designer's words cannot hold these patterns, since their quotation marks are escaped."""
    return html.replace('href="~/', f'href="{root}').replace('src="~/', f'src="{root}')


class Press:
    """The header, menu and footer are the same on most pages, and are rendered once.

    At the end of a link in the header, `~here` is the page at hand.
    """

    def __init__(self, templates: Templates, **shared: object) -> None:
        self._templates, self._shared = templates, shared
        self._part = lru_cache(maxsize=None)(self._render_part)

    def page(self, page: Page) -> Output:
        html = self._templates.render(
            f"pages/{page.template}",
            page=page,
            header=Markup(str(self._part("header")).replace('/~here"', f'/{quote(page.path)}"')),
            menu=self._part("menu", page.section or url_of(page.path)),
            footer=self._part("footer"),
            **self._shared,
            **page.values,
            **page.slow(),
        )
        return Output(page.path, "page", rooted(html, "../" * page.path.count("/")).encode(), title=page.title)

    def _render_part(self, name: str, current: str = "") -> Markup:
        return Markup(self._templates.render(f"parts/{name}.html", current=current, **self._shared))
