# The course of play, from the whole game down to one blow.
verbs:
  play:
    do: |
      draw(self, 4)
      draw(others(mayor), 5)
      restock()
      repeat(round())

  round:
    name: round
    bold: false
    do: |
      with every(mayor): turn()
      if max(mayor.fame) >= 25 or not town.stock: win(most(mayor, fame))
      move(bottom(town.market), town.yard)
      restock()

  turn:
    name: turn
    bold: false
    do: work(); shop(); tidy()

  work:
    do: repeat(next_card())
  next_card:
    do: |
      picked = up_to(1, [c for c in self.hand if c != rubble] + abilities(self.field))
      if not picked: end(work)
      if picked[0] in self.hand: move(picked, self.field)
      act(picked[0])

  shop:
    do: repeat(purchase())
  purchase:
    do: |
      picked = up_to(1, [c for c in town.market + top(town.bank) if c.cost <= self.coin])
      if not picked: end(shop)
      move(picked, self.discards)
      pay(self, coin, picked[0].cost)

  tidy:
    do: |
      discard([c for c in self.field if 'Building' not in c.types] + self.hand)
      set(self, coin, 0)
      draw(self, 5)
      restock()
  restock:
    do: move(top(town.stock, 5 - len(town.market)), town.market)

  damage:
    takes: [target, amount]
    says: ["deal {amount} damage to {target}", "{target} takes {amount} damage"]
    do: lose(target, health, amount)
  collapse:                         # one that falls may have been holding up another
    do: |
      if discard([c for c in only(mayor.field, 'Building') if c.health == 0]): collapse()

rules:
  - {after: [damage, activate], do: collapse()}
