# yaml-language-server: $schema=rulepress.schema.json
#
# A small, complete game to take apart. In this folder, try:
#   rulepress build      cards, tokens, sheets and a rules site, in output/
#   rulepress serve      the same in your browser, rebuilt whenever you save
#   rulepress check      change a number in cards.csv first, and see what it says
#   rulepress simulate   random games, played to the end
format: 1
title: My Game
version: "0.1"
summary: A race through the autumn woods to fill a basket before anyone else does.
players: 2-4
needs:
  - Three six-sided dice

# The look of everything, on paper and on the web. Icons are named as on game-icons.net.
theme:
  accent: "#2f5d3a"
  highlight: "#e0a030"
  icon: mushroom-gills
  types:                  # matches the `type` column of cards.csv
    Find:
      color: "#2f5d3a"
    Weather:
      color: "#2b5c85"
    Animal:
      color: "#9a4a1c"

# A `name` is recognised wherever text uses it: bold with its icon on cards, a link on the site.
roles:
  forager:                # one for each player
    name: Forager
    plural: Foragers
    bold: false
    text: A player, out in the woods with a basket.

resources:
  mushroom:
    name: Mushroom
    plural: Mushrooms
    of: forager
    max: 10
    icon: mushroom-gills
    color: "#b3392b"
    text: What you came for. Your basket holds {{ resources.mushroom.max }}.

# Each condition gets tokens. Its `rules` apply while it is held, and `self` is the holder.
conditions:
  lucky:
    name: Lucky
    of: forager
    icon: clover
    color: "#3f8f3a"
    rules:
      - text: Add an extra die to your dice pool.
        after: pool
        by: self
        do: result += 1
  soaked:
    name: Soaked
    of: forager
    icon: heavy-rain
    color: "#2b5c85"
    rules:
      - text: Remove one die from your dice pool.
        after: pool
        by: self
        do: result -= 1
  lost:
    name: Lost
    of: forager
    icon: fog
    color: "#3d3a45"
    rules:
      - text: At the end of your turn, lose 1 Mushroom.
        after: turn
        by: self
        do: lose(self, mushroom, 1)

# `text` is what players read and `do` is what happens. `rulepress check` holds one to the other.
actions:
  forage:
    name: Forage
    by: forager
    icon: basket
    roll: max(roll(pool(), 6))
    outcomes:
      1-3:
        text: You become Lost.
        do: gain(self, lost)
      4-5:
        text: Gain 1 Mushroom.
        do: gain(self, mushroom, 1)
      6:
        text: Gain 2 Mushrooms and lose Lucky.
        do: |
          gain(self, mushroom, 2)
          lose(self, lucky)
  rest:
    name: Rest
    by: forager
    icon: campfire
    text: You are no longer Soaked or Lost.
    do: lose(self, [soaked, lost])
    flavor: Dry socks, hot tea, and the map the right way up.

decks:
  trail:
    name: Trail
    file: cards.csv       # open it in any spreadsheet program
    by: forager
    icon: forest
    layout: text          # or classic, full-art, emblem, or one of your own
  actions:
    name: Actions
    from: actions
    type: Action

# Verbs are steps that scripts can call. `play` is the whole game.
verbs:
  pool:
    name: dice pool
    bold: false
    text: To Forage, roll two dice and read the highest.
    unit: [die, dice]
    do: return 2
  turn:
    do: |
      act(at_random(trail))
      act([forage, rest])
  round:
    do: |
      for player in forager:
          with player:
              turn()
          if player.mushroom >= 10:
              end(play, 'full basket')
  play:
    do: repeat(round())

tokens:
  mushroom:
    count: 4              # a marker for each player
    size: 14mm

tracks:
  basket:
    shows: mushroom
    name: Basket
    count: 4

sheets:
  reference:
    name: Quick Reference
    size: half
    count: 4
    blocks:
      - heading: Your turn
        steps:
          - Draw a Trail card, do what it says, and shuffle it back in.
          - Forage or Rest.
          - With {{ resources.mushroom.max }} Mushrooms, you win.
      - heading: Actions
        show: [forage, rest]
      - heading: Dice and conditions
        show: [pool, lucky, soaked, lost]

# Odds come from the scripts, so they are never out of date.
odds:
  foraging:
    name: Your chances when you Forage
    action: forage
    vary:
      - name: Lucky
        given: self.lucky
      - name: Soaked
        given: self.soaked
