# Scripts that put in one way what their texts put in another. Each card is its text, its script, and a slip in that
# script. All are model-written.
game:
  title: Scrumpers
  players: 2
  roles:
    player: {name: player}
  resources:
    apple: {name: Apple, plural: Apples, of: player, start: 5}
    haste: {name: Haste, of: player}
    might: {name: might, of: cards}
    grit: {name: grit, of: [cards, player]}
  conditions:
    winged: {name: Winged, of: cards}
    swift: {name: Swift, of: cards}
    hushed: {of: cards}
  piles:
    deck: {of: player, kind: deck}
    hand: {of: player, kind: hand}
    field: {of: player, kind: play}
    heap: {of: player, kind: discard}
    gone: {of: player, kind: trash}
  groups:
    neighbours: {name: Neighbour, is: others(player)}
    critters: {is: "only(player.field, 'Critter')"}
  abilities:
    arrival: {name: Arrival, after: enter(this)}
  verbs:
    hurt: {takes: [target, amount], says: ["deal {amount} damage to {target}"], do: "lose(target, grit, amount)"}
    destroy: {takes: [target], says: ["destroy {target}"], do: trash(target)}
    enter: {takes: [card], says: ["{card} arrives"], do: "move(card, self.field)"}
    turn: {name: turn, do: "set(self, haste, 0)"}
  decks:
    cards:
      by: player
      cards:
        vole: {name: Vole, type: Critter Rodent, cost: 1, might: 1, grit: 1}
        wren: {name: Wren, type: Critter Bird, cost: 2, might: 1, grit: 2}
        ladder: {name: Ladder, type: Tool, cost: 2}
cards:
  - ["Your opponent loses 2 Apples.", "lose(left(), apple, 2)", "left() -> self"]
  - ["Each other player draws a card.", "draw(neighbours)", "neighbours -> player"]
  - ["Steal 2 Apples from your opponent.", "gain(self, apple, lose(left(), apple, 2))", "apple, 2 -> apple, 3"]
  - ["Destroy a Bird.", "destroy(one(only(critters, 'Bird')))", "Bird -> Rodent"]
  - ["Destroy a Critter.", "trash(one(critters))", "trash -> discard"]
  - ["Deal 1 damage to each other Critter.", "for c in critters:\n  if c != this: hurt(c, 1)", "\n  if c != this: -> "]
  - ["Give a Critter +2/+0.", "gain(one(critters), might, 2)", "might -> grit"]
  - ["Gain 2 Haste this turn.", "gain(self, haste, 2)", "haste, 2 -> haste, 1"]
  - ["Arrival: Deal 2 damage to a Critter. Deal 1 more damage to it for each Tool you control.", {as: arrival, do: "hurt(one(critters), 2 + len(only(self.field, 'Tool')))"}, "Tool -> Bird"]
  - ["At the end of your turn, gain 1 Apple.", {after: turn, by: self, if: "not has(this, hushed)", do: "gain(self, apple)"}, "after -> before"]
  - ["Winged", {keywords: Winged}, "Winged -> Winged, Swift"]
  - ["This has Winged.", {always: true, do: "modify(this, winged)"}, "winged -> swift"]
  - ["Pay 1 Apple: Return this from your discard pile to your hand.", {in: [heap], cost: "pay(self, apple, 1)", do: "move(this, self.hand)"}, "self.hand -> self.deck"]
