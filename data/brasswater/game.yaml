# Brasswater: who plays, what they count, and where the cards lie.
format: 1
title: Brasswater
version: "1.0"
summary: >-
  A deck-builder for two to four rival Mayors of a canal town. Buy from the Market, raise Buildings, wreck your
  neighbours', and be the most famous when the Jubilee comes.
players: 2-4

credits:
  notice: An original game, made to show what Rulepress does with cards.

roles:
  mayor: {name: Mayor, plural: Mayors, bold: false, icon: top-hat, text: A player. Each runs one quarter of the town.}
  town: {count: 1}

resources:
  coin:
    name: Coin
    plural: Coins
    of: mayor
    icon: two-coins
    color: "#8a5f00"
    text: What you buy cards with. Any that are left at the end of your turn are lost.
  fame:
    name: Fame
    of: mayor
    icon: laurel-crown
    color: "#8c2560"
    text: Your score. The round in which anyone reaches 25 is the last.
  health:
    name: Health
    of: works                       # each copy keeps its own, starting from the number on the card
    icon: brick-wall
    color: "#a33a1c"
    text: How much damage a Building can take. At 0 it is discarded, and it comes back whole.

conditions:
  sturdy:
    name: Sturdy
    of: works                       # a keyword
    icon: stone-block
    rules:
      - before: damage(this)
        text: This takes 1 less damage.
        do: amount -= 1

# A card's ability takes on the test, cost or limit of the label that its text starts with.
abilities:
  guild:
    name: Guild
    icon: shaking-hands
    text: This works only if you already have another card of the same guild in play.
    if: others(only(self.field, this.types[0]))
  daily:
    name: Daily
    icon: sunrise
    text: You may use this once in each of your turns.
    per: turn
  scrap:
    name: Scrap
    icon: broken-pottery
    text: While this card is in play, you may trash it to use this.
    cost: trash(this)

piles:
  deck: {of: mayor, kind: deck, start: {penny: 7, rubble: 3}}
  hand: {of: mayor, kind: hand}
  field: {of: mayor, kind: play}
  discards: {of: mayor, kind: discard}
  stock: {of: town, kind: deck, name: Stock, start: works, text: The cards that have yet to reach the Market.}
  market: {of: town, name: Market, text: Five face-up cards for sale.}
  bank: {of: town, name: Bank, start: {purse: 12}, text: "Purses, which are always for sale."}
  tip: {of: town, name: Tip, start: {rubble: 12}, text: Spare Rubble.}
  yard: {of: town, kind: trash, name: Scrapyard, text: Where trashed cards go. They never come back.}
