import pytest

from rulepress.compose.examples import tell_example
from rulepress.paper.kit.parts.examples import step_paragraph
from tests.support import make_game

GAME = """
title: Regatta
roles:
  sailor: {name: Sailor}
resources:
  coin: {name: Coin, plural: Coins, of: sailor}
conditions:
  soaked: {name: Soaked, of: sailor}
  chilled: {name: Chilled, of: sailor}
verbs:
  forecast: {takes: [troubles], says: ["warn of {troubles}"]}
actions:
  swim: {name: Swim, by: sailor, do: "gain(self, [soaked, chilled])"}
  wager: {name: Wager, by: sailor, do: "number(1, 9)"}
  nudge: {name: Nudge, by: sailor, takes: [dice], do: "turn_to(dice[0], 6)"}
  cheat: {name: Cheat, by: sailor, do: "nudge(roll(2, 8))"}
  race:
    name: Race
    by: sailor
    takes: [rival]
    roll: |
      mine = roll(1, 8)[0]
      with rival:
          return 'win' if mine > roll(1, 8)[0] else 'loss'
    outcomes: {win: {do: pass}, loss: {do: pass}}
examples:
  - cast: {Ada: sailor, Bo: sailor}
    given: {Ada: {coin: 2}, Bo: {coin: 1}}
    play:
      - {who: Ada, action: forecast, with: {troubles: [soaked, chilled]}}
      - {who: Ada, action: swim}
      - {who: Ada, action: wager, choices: [4]}
      - {who: Ada, action: cheat, dice: [2, 5]}
      - {who: Ada, action: race, with: {rival: Bo}, dice: [2, 7]}
"""


@pytest.fixture(scope="module")
def told(tmp_path_factory):
    game = make_game(tmp_path_factory.mktemp("regatta"), GAME)
    return tell_example(game, game.examples[0])


def test_the_starting_position_counts_in_the_plural(told):
    assert [each.sentence.plain for each in told.start] == ["Ada has 2 Coins.", "Bo has 1 Coin."]


def test_steps_are_told_in_words_and_not_as_scripts_write_them(told):
    assert [step_paragraph(step).plain for step in told.steps] == [
        "Ada warns of Soaked and Chilled.",
        "Ada uses Swim.\nAda gains Soaked and Chilled.",
        "Ada uses Wager.\nAda chooses 4.",
        "Ada uses Cheat.\nAda rolls 2, 5.\nAda uses Nudge. The 2 becomes 6.",
        "Ada uses Race on Bo.\nAda rolls 2. Bo rolls 7. Ada’s result is Loss.",
    ]
