"""The jobs that make each part of a build. A layer is imported only if one of its parts is asked for."""

from urllib.parse import quote

from rulepress.model.game import Game
from rulepress.paper.jobs import Job
from rulepress.site.hosting import web_root


def part_jobs(game: Game, part: str, folder: str, whole: bool = True) -> list[Job]:
    """`folder` is where the files will stand inside the output folder, for exports that need their own address."""
    if part in ("boards", "tokens", "sheets", "rulebook", "everything"):
        return [] if game.bare else _kit_jobs(game, part)
    from rulepress.paper import plan

    if part == "cards":
        return list(plan.card_jobs(game))
    if part == "images":
        from rulepress.paper.export.images import image_jobs

        return image_jobs(game)
    from rulepress.paper.export.orders import orders_of
    from rulepress.paper.export.preflight import possible

    preset, root = part.removeprefix("export/"), web_root(game.site.base_url)
    address = root and root + quote(folder)
    return list(plan.export_jobs(game, preset, address, possible(game, preset, orders_of(game)), whole))


def _kit_jobs(game: Game, part: str) -> list[Job]:
    from rulepress.paper.kit import plan

    planners = {
        "boards": plan.board_jobs,
        "tokens": plan.token_jobs,
        "sheets": plan.sheet_jobs,
        "rulebook": plan.rulebook_jobs,
    }
    return list(planners.get(part, plan.everything_jobs)(game))
