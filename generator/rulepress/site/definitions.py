"""What pops up over a term or a citation. The script is fetched when a reader first points at one."""

import json

from rulepress.compose.document import Exhibit, Quotation
from rulepress.model.cards import Outcome
from rulepress.model.chapter import Passage, Ruling
from rulepress.model.record import Record
from rulepress.model.rules import Named, Trigger
from rulepress.site.content.blocks import exhibit_block
from rulepress.site.content.site import Site
from rulepress.site.templates import Templates


def definitions_script(site: Site, templates: Templates) -> str:
    """HTML by address, for everything that the pages link to. Call it once they have all been written."""
    written: dict[str, str] = {}
    # A definition may itself cite something new.
    while waiting := sorted(site.prose.cited.keys() - written.keys()):
        for url in waiting:
            block = exhibit_block(site, _short(site, site.prose.cited[url]))
            written[url] = templates.render("parts/definition.html", block=block, url=url).strip() if block else ""
    by_path = {url.removeprefix("~/"): html for url, html in sorted(written.items()) if html}
    return f"Rulepress.definitions = {json.dumps(by_path, ensure_ascii=False, indent=0)};\n"


def _short(site: Site, record: Record) -> Exhibit | None:
    """Only these are short enough to pop up."""
    if isinstance(record, Passage | Trigger | Outcome):
        return Quotation(record, record.text)
    return site.entry(record) if isinstance(record, Named) else record if isinstance(record, Ruling) else None
