"""Findings about a game's site: its settings, and the templates that it brings."""

from pathlib import Path

from rulepress.model.finding import Finding, Findings, RulepressError, did_you_mean
from rulepress.model.game import Game
from rulepress.model.output import Image
from rulepress.model.source import Position
from rulepress.site.errata_inputs import Difference, Errata, Erratum, Run
from rulepress.site.hosting import web_root
from rulepress.site.inputs import Download
from rulepress.site.overrides import FOLDER, OwnFileError, extra_styles, overrides_folder, own_templates


def check_site(game: Game) -> list[Finding]:
    findings = Findings()
    url = game.site.base_url.strip()
    if url and not web_root(url):
        findings.error(
            "data-base-url",
            game.site.place("base_url"),
            f'"{url}" is not a whole web address',
            help="start it with https://, as in https://example.org/games/",
        )
    if folder := overrides_folder(game):
        try:
            extra_styles(folder)
        except OwnFileError as error:
            findings.append(error.finding)
        if own_templates(folder):
            findings += _check_templates(game, folder)
    return findings


def _check_templates(game: Game, folder: Path) -> Findings:
    """Compiles each template, then renders the whole site, with samples of what only a build supplies."""
    from rulepress.site.plan import site_outputs
    from rulepress.site.templates import Templates, bundled_templates

    findings = Findings()
    for name in own_templates(folder):
        try:
            Templates(folder).compile(name)
        except OwnFileError as error:
            findings.append(error.finding)
    if findings:
        return findings

    image = Image("sample.webp", 500, 700)
    change = Erratum("sample", "Sample", "changed", differences=(Difference("Text", (Run("added", "Sample"),)),))
    templates = Templates(folder)
    outputs = site_outputs(
        game,
        pictures={(deck.id, card, "front"): image for deck in game.decks.values() for card in deck.cards},
        downloads=[Download("sample.pdf", "cards", "Sample", "a4", 1, 1, "Sample", image)],
        errata=Errata("1", "2", (change,)),
        templates=templates,
    )
    try:
        for output in outputs:
            if output.path == "assets/definitions.js":  # the last that a template makes
                break
    except OwnFileError as error:
        return Findings([error.finding])
    except RulepressError:
        return findings  # a fault in the rules, such as odds that cannot be worked out, which their own check reports
    for name in templates.unused:
        remedy = did_you_mean(name, bundled_templates(), "include it from another template, or remove it")
        findings.warning("data-template-unused", Position(f"{FOLDER}/{name}"), "no page uses this file", help=remedy)
    return findings
