"""What pops up over a term or a citation. The script is fetched when a reader first points at one."""

import json

from rulepress.site.content.blocks import definition_of
from rulepress.site.content.site import Site
from rulepress.site.templates import Templates


def definitions_script(site: Site, templates: Templates) -> str:
    """HTML by address, for everything that the pages link to. Call it once they have all been written."""
    written: dict[str, str] = {}
    # A definition may itself cite something new.
    while waiting := sorted(site.prose.cited.keys() - written.keys()):
        for url in waiting:
            block = definition_of(site, site.prose.cited[url])
            written[url] = templates.render("parts/definition.html", block=block, url=url).strip() if block else ""
    by_path = {url.removeprefix("~/"): html for url, html in sorted(written.items()) if html}
    return f"Rulepress.definitions = {json.dumps(by_path, ensure_ascii=False, indent=0)};\n"
