"""A game's own templates: what they can do, and what they cannot."""

import re

import pytest

from rulepress.model.finding import RulepressError
from rulepress.site.check import check_site
from rulepress.site.templates import bundled_templates
from tests.site.samples import Html, salt_road, site_of
from tests.support import ROOT, make_game

GAME = "title: Salt <Road>\ndecks: {goods: {cards: {stove: {name: Stove, text: Warm.}}}}"


def with_templates(folder, templates):
    return make_game(folder, GAME, {f"site/{name}": text for name, text in templates.items()})


def fault_in(folder, template):
    (finding,) = check_site(with_templates(folder, {"pages/home.html": "<p>Hello</p>\n" + template}))
    assert (finding.severity, finding.at.file, finding.at.line) == ("error", "site/pages/home.html", 2)
    assert finding.help
    return finding


def test_a_template_builds_on_the_bundled_one_and_is_escaped(tmp_path):
    card = (
        '{% extends "default/pages/card.html" %}{% block content %}{{ super() }}{% include "note.html" %}{% endblock %}'
    )
    own = {
        "pages/card.html": card,
        "note.html": '<a href="~/index.html">{{ game.title }}</a>',
        "extra.css": "h1{top:0}",
    }
    game = with_templates(tmp_path, own)
    files = site_of(game)
    assert check_site(game) == []
    assert "Warm." in Html(files["cards/stove.html"]).words
    assert b'<a href="../index.html">Salt &lt;Road&gt;</a>' in files["cards/stove.html"]
    assert files["assets/theme.css"].endswith(b"h1{top:0}")


def test_every_bundled_template_can_be_copied_out_unchanged(tmp_path):
    copies = {f"site/{name}": path.read_bytes() for name, path in bundled_templates().items()}
    assert site_of(salt_road(tmp_path / "copied", files=copies)) == site_of(salt_road(tmp_path / "plain"))


def test_the_manuals_templates_work(tmp_path):
    manual = (ROOT / "docs/site.md").read_text(encoding="utf-8")
    examples = dict(re.findall(r"`(site/[\w/.]+)`:\n\n```\w+\n(.*?)```", manual, re.S))
    game = salt_road(tmp_path, files=examples)
    assert len(examples) == 2
    assert check_site(game) == []
    assert "Tell us about Stove" in Html(site_of(game)["cards/stove.html"]).words
    assert all(f"`{name.rpartition('/')[2]}`" in manual for name in bundled_templates())


@pytest.mark.parametrize(
    "template",
    [
        "{% if %}",
        "{{ game.titel }}",
        "{{ 1 // 0 }}",
        "{{ game.title|center(99) }}",
        "{{ game.title.ljust(99) }}",
        "{{ '%99s' % 1 }}",
        "{{ game.__class__ }}",
        "{{ game.folder }}",
        '{% include "../game.yaml" %}',
        '{% include "default/../fonts/SourceSans3-OFL.txt" %}',
    ],
)
def test_a_broken_or_prying_template_is_a_finding_at_its_line(tmp_path, template):
    assert fault_in(tmp_path, template).code == "data-template"


@pytest.mark.parametrize(
    "template",
    [
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{{ 'x' * 10**12 }}",
        "{{ 9 ** (9 ** 9) }}",
        "{% set n = namespace(s='xx') %}{% for _ in range(99) %}{% set n.s = n.s ~ n.s %}{% endfor %}",
        "{% set n = namespace(s=9) %}{% for _ in range(99) %}{% set n.s = n.s * n.s %}{% endfor %}",
        "{{ ('x' * 99999)|replace('x', 'x' * 99999) }}",
        "{{ range(99999)|join('x' * 99999) }}",
        "{% macro f(n) %}{% if n %}{{ f(n - 1) }}{{ f(n - 1) }}{% endif %}{% endmacro %}{{ f(60) }}",
        '{% include "pages/home.html" %}',
    ],
)
def test_a_runaway_template_is_refused(tmp_path, template):
    assert fault_in(tmp_path, template).code == "data-limit"


@pytest.mark.parametrize("name", ["parts/footer.html", "extra.css"])
def test_a_link_out_of_the_folder_is_not_followed(tmp_path, name):
    game = with_templates(tmp_path / "game", {"parts/menu.html": ""})
    (tmp_path / "private.txt").write_text("private")
    (tmp_path / "game/site" / name).symlink_to(tmp_path / "private.txt")
    assert [(f.code, f.at.file) for f in check_site(game)] == [("data-template", f"site/{name}")]
    with pytest.raises(RulepressError, match="not a file inside site/"):
        site_of(game)


def test_a_folder_that_is_a_link_is_not_followed(tmp_path):
    game = make_game(tmp_path / "game", GAME, {"../elsewhere/base.html": "private"})
    (tmp_path / "game/site").symlink_to(tmp_path / "elsewhere")
    assert [f.code for f in check_site(game)] == ["data-template"]


def test_a_misnamed_template_is_pointed_out(tmp_path):
    (finding,) = check_site(with_templates(tmp_path, {"footer.html": "Bye"}))
    assert (finding.code, finding.help) == ("data-template-unused", 'did you mean "parts/footer.html"?')


def test_a_base_url_must_be_whole(tmp_path):
    (finding,) = check_site(make_game(tmp_path, "title: Salt\nsite:\n  base_url: example.org"))
    assert (finding.code, finding.at.line) == ("data-base-url", 3)
