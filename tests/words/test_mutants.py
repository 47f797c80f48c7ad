"""A seeded sample of the changes that tests/bench/wording_mutants.py makes to the shipped games."""

from collections import Counter
from random import Random

from tests.bench.wording_mutants import fate, mutants
from tests.support import DATA, load_clean

SAMPLE = 15  # for each game


def test_a_change_to_a_text_or_a_script_is_caught():
    fates = Counter()
    for path in sorted(DATA.glob("*/game.yaml")):
        game = load_clean(path.parent)
        fates.update(fate(game, mutant) for mutant in Random(1).sample(mutants(game), SAMPLE))
    assert fates["wording"] and fates["examples"]
    assert fates["nothing"] <= 0.05 * (fates.total() - fates["invalid"])
