import json
import re

import pytest

from rulepress.check.catalog import RETIRED, explanations
from rulepress.load.schema import schema_text
from rulepress.model.game import Game
from tests.docs.reference import PAGES
from tests.support import ROOT

MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("name", PAGES)
def test_written_pages_are_current(name):
    assert (ROOT / "docs" / name).read_text(encoding="utf-8") == PAGES[name](), "run `make docs`"


def test_each_record_s_section_leads_to_every_key_of_the_schema():
    sections = dict(re.findall(r"^## (\w+)\n(.*?)(?=^## |\Z)", PAGES["keys.md"](), re.MULTILINE | re.DOTALL))

    def keys(name):
        introduction, _, table = sections[name].partition("| Key |")
        takes = "".join(re.findall(r"It takes (.*?)\.(?:\s|$)", introduction))
        own = re.findall(r"`(\w+)`", takes) + re.findall(r"^\| \**`(\w+)`", table, re.MULTILINE)
        own += re.findall(r"\[`(\w+)`\]", introduction)
        return set(own).union(*map(keys, re.findall(r"\[(\w+)\]", takes)))

    schema = json.loads(schema_text(Game))
    for name, record in {"Game": schema, **schema["definitions"]}.items():
        assert record["properties"].keys() <= keys(name), name


def test_every_code_in_the_source_is_explained():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "generator").rglob("*.py"))
    codes = set(re.findall(r'"((?:data|wording|example|print|stale)-[a-z-]*[a-z])"', source))
    assert len(codes) > 40
    assert codes - explanations().keys() == RETIRED.keys()


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"^```.*?^```|`[^`\n]+`", "", page.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page():
    readme = MANUAL[0].read_text(encoding="utf-8")
    assert [page.name for page in MANUAL[1:] if f"(docs/{page.name})" not in readme] == []
