"""The benchmark: whole commands, beside headless Chromium. Run it as `python -m tests.bench.run`."""

import argparse
import compileall
import json
import operator
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from rulepress.model.bundled import example_games
from tests.bench import games, odds, scripted
from tests.bench.measure import measure, summarise
from tests.bench.saving import saves

HERE = Path(__file__).parent
RULEPRESS = [sys.executable, "-c", "import sys; from rulepress.cli.main import main; sys.exit(main())"]
ONE_PDF = ["--only", "cards", "--paper", "a4", "--no-cache"]
EVERYTHING = ["--only", "cards,tokens,sheets,site,images"]
# Each case, and how many runs it usually gets. The shorter a command, the more its time varies.
CASES = {"pdf": 21, "png": 3, "scale": 5, "rebuild": 5, "check": 3, "serve": 3, "simulate": 5, "odds": 5, "photos": 3}
COMPARISONS = {">=": operator.ge, "<=": operator.le, "<": operator.lt}


class Bench:
    def __init__(self, folder, runs):
        self.folder, self.runs = folder, runs
        self.out, self.cache = folder / "out", folder / "cache"

    def pdf(self):
        deck = self._deck(500)
        ours = self._pair("500 cards, one A4 PDF", lambda: self._build(deck, ONE_PDF, cards=500), deck, "pdf", 5)
        goal("peak memory, MB", ours.megabytes, "<", 150)

    def png(self):
        deck, options = self._deck(500), ["--only", "images", "--no-cache"]
        self._pair("500 cards, 300 dpi PNGs", lambda: self._build(deck, options, images=500), deck, "png", 3)

    def scale(self):
        small, large = self._compare(
            {f"{n:,} cards, one A4 PDF": lambda n=n: self._build(self._deck(n), ONE_PDF, cards=n) for n in (500, 5000)}
        )
        goal("times the time of 500", large.seconds / small.seconds, "<=", 11)
        goal("peak memory, MB", large.megabytes, "<", 400)

    def rebuild(self):
        deck = shutil.copytree(self._deck(500).parent, self.folder / "edited") / "cards.csv"

        def after_an_edit():
            rows = deck.read_text(encoding="utf-8").splitlines()
            rows[250] = rows[250].replace(".,#", " again.,#")
            deck.write_text("\n".join(rows), encoding="utf-8")
            before = self._files()
            measured = self._build(deck, EVERYTHING, images=500, cold=False)
            assert sum(file["kind"] == "image" and file not in before for file in self._files()) == 1
            return measured

        cold, warm = self._compare(
            {
                "500 cards, PDFs, images and site, cold": lambda: self._build(deck, EVERYTHING, images=500),
                "the same after editing one card": after_an_edit,
            }
        )
        goal("share of the cold build", warm.seconds / cold.seconds, "<=", 0.1)

    def check(self):
        scripted.write(self.folder / "scripted", 5000)
        command = [*RULEPRESS, "check", self.folder / "scripted", "--strict"]
        cache = {"RULEPRESS_CACHE": str(self.cache)}
        measure(command, cache)
        cold, unchanged = self._compare(
            {
                "check 5,000 scripted cards": lambda: measure([*command, "--no-cache"], {}),
                "the same, unchanged": lambda: measure(command, cache),
            }
        )
        goal("seconds", cold.seconds, "<=", 4.7)
        goal("share of the first check", unchanged.seconds / cold.seconds, "<=", 0.1)

    def photos(self):
        # Linux counts this process's peak memory towards every command that it starts afterwards.
        subprocess.run([sys.executable, HERE / "photos.py", self.folder / "photos", "20"], check=True)
        deck = self.folder / "photos/cards.csv"

        def after_an_edit():
            deck.write_text(deck.read_text(encoding="utf-8").replace("Look", "Look and look", 1), encoding="utf-8")
            return self._build(deck, [], cards=40, cold=False)

        cold, warm = self._compare(
            {
                "20 cards with 12-megapixel photos, cold": lambda: self._build(deck, [], cards=40),
                "the same after editing one card": after_an_edit,
            }
        )
        goal("share of the cold build", warm.seconds / cold.seconds, "<=", 0.15)

    def odds(self):
        odds.write(game := self.folder / "odds")
        for title, (script, expression) in odds.DICE.items():
            ours = [*RULEPRESS, "odds", game, odds.verb_for(script), "--format", "json"]
            theirs = [sys.executable, "-c", odds.in_icepool(expression)]
            assert json.loads(subprocess.check_output(ours)) == json.loads(subprocess.check_output(theirs))
            own, _ = self._compare(
                {title: partial(measure, ours, {}), "the same in icepool": partial(measure, theirs, {})}
            )
            goal("seconds", own.seconds, "<=", 1)
        for different in odds.DIFFERENT_CARDS:
            command = [*RULEPRESS, "odds", game, f"opening_{different}"]
            [own] = self._compare({f"7 of 60 cards, {different} different": partial(measure, command, {})})
            goal("seconds", own.seconds, "<", 1)

    def serve(self):
        print()
        for source in (*example_games(), self._deck(500).parent):
            game = shutil.copytree(source, self.folder / "served" / source.name)
            path = game if (game / "game.yaml").exists() else game / "cards.csv"
            times = sorted(saves(RULEPRESS, path, self.runs, {"RULEPRESS_CACHE": str(self.cache)}))
            spread = f"({times[0]:.2f} to {times[-1]:.2f})"
            print(f"{'save to new picture, ' + source.name:<40}{statistics.median(times):7.2f} s {spread}", flush=True)
            if source in example_games():
                goal("seconds", statistics.median(times), "<=", 0.4)

    def simulate(self):
        print()
        ours, theirs = games.beside_pyminion(self.runs)
        for title, (time, rounds) in (("a deck-builder between two bots", ours), ("the same in pyminion", theirs)):
            print(f"{title:<40}{time:7.2f} ms a game of {rounds:.1f} rounds")
        goal("times pyminion's speed", theirs[0] / ours[0], ">=", 1)
        for name, time in games.shipped(self.runs):
            print(f"{'random play, ' + name:<40}{time:7.2f} ms a game", flush=True)

    def _pair(self, title, ours, deck, kind, least):
        if not shutil.which("chromium"):
            print("(chromium is not on PATH, so there is nothing to compare with)")
            return self._compare({title: ours})[0]
        baseline = [sys.executable, HERE / "chromium_baseline.py", deck.parent, kind]
        own, chromium = self._compare({title: ours, "the same in Chromium": lambda: measure(baseline, {})})
        goal("times Chromium's speed", chromium.seconds / own.seconds, ">=", least)
        return own

    def _compare(self, commands):
        """The commands take turns, so that a busy moment weighs on both sides of a ratio."""
        rounds = [[command() for command in commands.values()] for _ in range(self.runs)]
        results = []
        print()
        for title, measures in zip(commands, zip(*rounds, strict=True), strict=True):
            results.append(summarise(measures))
            times = sorted(each.seconds for each in measures)
            spread = f"({times[0]:.2f} to {times[-1]:.2f})"
            print(f"{title:<40}{results[-1].seconds:7.2f} s {spread:<18}{results[-1].megabytes:5.0f} MB")
        return results

    def _build(self, deck, options, *, cards=None, images=None, cold=True):
        """A figure counts only if the build made everything."""
        for folder in (self.out, self.cache) if cold else ():
            shutil.rmtree(folder, ignore_errors=True)
        command = [*RULEPRESS, "build", deck, "--out", self.out, *options]
        measured = measure(command, {"RULEPRESS_CACHE": str(self.cache)})
        files = self._files()
        assert cards in (None, sum(len(file["pieces"]) for file in files if file["kind"] == "cards"))
        assert images in (None, sum(file["kind"] == "image" for file in files))
        return measured

    def _files(self):
        return json.loads((self.out / "cards/manifest.json").read_bytes())["files"]

    def _deck(self, count):
        folder = self.folder / str(count)
        if not folder.exists():
            subprocess.run([sys.executable, HERE / "workload.py", folder, str(count)], check=True)
        return folder / "cards.csv"


def goal(name, figure, comparison, target):
    verdict = "met" if COMPARISONS[comparison](figure, target) else "MISSED"
    print(f"  {name:<38}{figure:7.3g}   goal {comparison} {target}: {verdict}", flush=True)


def main():
    parser = argparse.ArgumentParser("python -m tests.bench.run", description="Time whole commands beside Chromium.")
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"any of {', '.join(CASES)} (default: all)")
    parser.add_argument("--runs", type=int, help="how many times each command is run (default: 3 to 21)")
    args = parser.parse_args()
    if unknown := set(args.cases) - set(CASES):
        parser.error(f"there is no case {', '.join(sorted(unknown))}")
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
    print(f"Python {platform.python_version()} on {machine}. Median times, with their range; peak memory.")
    compileall.compile_dir(HERE.parent.parent / "generator", quiet=1)  # as installing a wheel does
    with tempfile.TemporaryDirectory(prefix="rulepress-bench-") as folder:
        for case in args.cases or CASES:
            getattr(Bench(Path(folder), args.runs or CASES[case]), case)()


if __name__ == "__main__":
    main()
