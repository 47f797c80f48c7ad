"""Every word of a chapter is printed or named in a finding, and no word of a comment is anywhere."""

import re

import pytest

from rulepress.check.run import check_path
from rulepress.paper.kit.plan import rulebook_jobs
from rulepress.site.plan import site_outputs
from tests.load.documents import Document
from tests.paper.kit.pdfs import one
from tests.paper.support import page_texts, picture
from tests.support import EXAMPLES, write_files

WORD = re.compile(r"q[a-z]{4}x")


@pytest.mark.parametrize("seed", range(EXAMPLES // 5))
def test_every_word_is_accounted_for(tmp_path, seed):
    document, dot = Document(seed, beyond_markdown=True), picture((8, 8))
    pictures = {"rules/dot.png": dot, "art/dot.png": dot}
    files = {"game.yaml": f"ignore: {list(pictures)}", "rules/a.md": document.text.encode(), **pictures}
    report = check_path(write_files(tmp_path, files))
    said = " ".join(finding.message for finding in report.findings)
    assert sorted(WORD.findall(said)) == sorted(document.lost)
    assert len(report.findings) == len(document.lost)

    pdf = " ".join(page_texts(one(rulebook_jobs, report.game).data))
    site = {output.path: output.data.decode(errors="replace") for output in site_outputs(report.game)}
    (search,) = (text for text in site.values() if "Rulepress.passages =" in text)
    for printed in (pdf, site["rules/a.html"], search):
        assert set(document.shown) - set(WORD.findall(printed)) == set()
    everywhere = " ".join([pdf, *site.values(), *map(repr, report.findings)])
    assert set(document.hidden) & set(WORD.findall(everywhere)) == set()
    assert not re.search(r"\]\(|\]\[|\[[\^!]|</|~~[a-z]|&times|&#", pdf)
