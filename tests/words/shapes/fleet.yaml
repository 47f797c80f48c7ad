# Labels, icons and costs. Each card is its text, its script, and a slip in that script. All are model-written.
game:
  title: Salt Fleets
  players: 2
  roles:
    admiral: {name: player}
    port: {count: 1}
  resources:
    cargo: {name: Cargo, of: admiral, icon: wooden-crate}
    shot: {name: Shot, of: admiral, icon: cannon}
    renown: {name: Renown, of: admiral, start: 30}
    hour: {name: hour, plural: hours, of: admiral, icon: hourglass}
    mark: {name: warrant, plural: warrants, of: admiral}
    stash: {name: barrel, plural: barrels, of: cards}
  marks: {"[h]": hour, "[c]": cargo}
  conditions:
    docked: {name: Docked, of: admiral}
  piles:
    deck: {of: admiral, kind: deck}
    hand: {of: admiral, kind: hand}
    sea: {of: admiral, kind: play}
    discards: {of: admiral, kind: discard}
    row: {of: port, name: harbour row}
    wrecks: {of: port, kind: trash, name: scrap heap}
  abilities:
    convoy: {name: Convoy, if: "others(only(self.sea, 'Ship'))"}
    scuttle: {name: Scuttle, cost: trash(this)}
  verbs:
    raid: {says: [make a raid], do: "return roll(1, 6)[0] > 3"}
    sink: {takes: [target], says: ["sink {target}"], do: discard(target)}
    hire: {takes: [card], says: ["hire {card} for free"], do: "move(card, self.discards)"}
    flood: {takes: [amount], says: ["do {amount} water damage"]}
    strike: {says: [Strike the colours]}
    turn: {name: turn, do: pass}
  decks:
    cards:
      by: admiral
      cards:
        skiff: {name: Skiff, type: Ship, cost: 1, extra: {flag: Red}}
        fort: {name: Fort, type: Base, cost: 4, extra: {flag: Blue}}
cards:
  - ["{Gain 3 Shot}", "gain(self, shot, 3)", "shot -> cargo"]
  - ["2 Cargo, 1 Shot", "gain(self, cargo, 2); gain(self, shot, 1)", "shot, 1 -> shot, 2"]
  - ["3 Cargo OR 4 Renown", "either(gain(self, cargo, 3), gain(self, renown, 4))", "either(gain(self, cargo, 3), gain(self, renown, 4)) -> gain(self, cargo, 3); gain(self, renown, 4)"]
  - ["Gain 2 Shot.\nConvoy: Draw a card.", "gain(self, shot, 2)\nif others(only(self.sea, 'Ship')): draw(self, 1)", "if others(only(self.sea, 'Ship')):  -> "]
  - ["Gain 1 Cargo.\nScuttle: Gain 3 Shot.", "gain(self, cargo, 1)\nif may(trash(this)): gain(self, shot, 3)", "if may(trash(this)):  -> "]
  - ["Convoy: Gain 4 Renown.", {as: convoy, do: "gain(self, renown, 4)"}, "convoy -> scuttle"]
  - ["Gain 2 Cargo.\nScrap: Draw a card.", "gain(self, cargo, 2)\nif may(trash(this)): draw(self, 1)", "if may(trash(this)):  -> trash(this); "]
  - ["Gain 1 Shot.\nRed ally: Gain 2 Shot.", "gain(self, shot, 1)\nif [c for c in self.sea if c.flag == 'Red' and c != this]: gain(self, shot, 2)", "shot, 1 -> shot, 3", unchecked]
  - ["Docked: Gain 2 Cargo.", "if has(self, docked): gain(self, cargo, 2)", "if  -> if not "]
  - ["Strike the colours: Gain 2 Renown.", "if may(strike()): gain(self, renown, 2)", "renown -> cargo"]
  - ["Target opponent discards a card.", "with one(others(admiral)): discard(some(1, self.hand))", "with one(others(admiral)):  -> "]
  - ["Your opponent discards a card.", "with others(admiral): discard(some(1, self.hand))", "some(1, self.hand) -> at_random(self.hand)"]
  - ["You may scrap a card in your hand or discard pile.", "trash(up_to(1, self.hand + self.discards))", " + self.discards -> "]
  - ["Scrap up to two cards from your hand and/or discard pile. Draw a card for each card scrapped this way.", "draw(self, len(trash(up_to(2, self.hand + self.discards))))", "2 -> 3"]
  - ["You may scrap a card in the harbour row.", "may(trash(one(port.row)))", "port.row -> self.hand"]
  - ["You may sink target Base.", "may(sink(one(only(admiral.sea, 'Base'))))", "Base -> Ship"]
  - ["Sink target Base and/or scrap a card in the harbour row.", "may(sink(one(only(admiral.sea, 'Base')))); may(trash(one(port.row)))", "port.row -> self.hand"]
  - ["Hire a Ship of cost 3 or less for free and put it on top of your deck.", "c = one([s for s in only(port.row, 'Ship') if s.cost <= 3]); hire(c); move(c, self.deck)", "3 -> 4"]
  - ["Hire any Ship for free.", "hire(one(only(port.row, 'Ship')))", "Ship -> Base"]
  - ["Hire a Base for free.", "hire(one(only(port.row, 'Base')))", "port.row -> self.discards"]
  - ["If you have two or more Bases in play, draw two cards.", "if len(only(self.sea, 'Base')) >= 2: draw(self, 2)", ">= -> >"]
  - ["If an opponent controls a Base, gain 3 Shot.", "if only(others(admiral).sea, 'Base'): gain(self, shot, 3)", "others(admiral) -> self"]
  - ["Draw a card for each Red card you have in play.", "draw(self, len([c for c in self.sea if c.flag == 'Red']))", "Red -> Blue"]
  - ["Discard up to two cards, then draw that many cards.", "draw(self, len(discard(up_to(2, self.hand))))", "up_to -> some"]
  - ["Draw a card, then scrap a card from your hand.", "draw(self, 1); trash(some(1, self.hand))", "draw(self, 1); trash(some(1, self.hand)) -> trash(some(1, self.hand)); draw(self, 1)"]
  - ["[h]: Gain 2[c].", "pay(self, hour, 1); gain(self, cargo, 2)", "hour, 1 -> hour, 2"]
  - ["[h][h][h]: Gain 7[c].", "pay(self, hour, 3); gain(self, cargo, 7)", "hour, 3 -> hour, 2"]
  - ["[h], 2[c]: Draw 2 cards.", {cost: "pay(self, hour, 1); pay(self, cargo, 2)", do: "draw(self, 2)"}, "; pay(self, cargo, 2) -> "]
  - ["[h], scrap this: Remove 1 warrant.", {cost: "pay(self, hour, 1); trash(this)", do: "lose(self, mark, 1)"}, "lose -> gain"]
  - ["Once per turn → 1[c]: Gain 1 Shot.", {per: turn, cost: "pay(self, cargo, 1)", do: "gain(self, shot, 1)"}, '"per": "turn",  -> ']
  - ["Make a raid. If successful, gain 5[c].", "if raid(): gain(self, cargo, 5)", "if raid():  -> raid(); "]
  - ["Play only if your opponent has a warrant. Do 3 water damage.", {needs: "others(admiral)[0].mark >= 1", do: "flood(3)"}, "3 -> 4"]
  - ["Give your opponent 1 warrant.", "gain(others(admiral), mark, 1)", "others(admiral) -> self"]
  - ["Your opponent loses all Cargo.", "set(others(admiral), cargo, 0)", "cargo -> shot"]
  - ["Place 6 barrels on this card.", "gain(this, stash, 6)", "6 -> 8"]
  - ["When your turn begins, take 1 barrel from this card and gain 1[c].", {before: turn, by: self, do: "lose(this, stash, 1); gain(self, cargo, 1)"}, "before -> after"]
  - ["As an additional cost to play this card, spend [h]. Gain 6[c].", "pay(self, hour, 1); gain(self, cargo, 6)", "pay(self, hour, 1);  -> "]
  - ["Search your deck for a Ship, reveal it, and add it to your hand. Shuffle your deck.", "c = some(1, only(self.deck, 'Ship')); reveal(c); move(c, self.hand); shuffle(self.deck)", "Ship -> Base"]
  - ["Look at the top 4 cards of your deck and arrange them in any order.", "arrange(look(top(self.deck, 4)))", "4 -> 5"]
  - ["Whenever you make a raid, gain 1[c].", {after: raid, by: self, do: "gain(self, cargo, 1)"}, '"by": "self",  -> ']
  - ["The first time you make a raid each turn, draw a card.", {after: raid, by: self, per: turn, do: "draw(self, 1)"}, '"per": "turn",  -> ']
  - ["Your opponent loses 2[c] unless they discard a card.", "with others(admiral): either(lose(self, cargo, 2), discard(one(self.hand)))", "2 -> 3"]
  - ["Draw a card for each Base you have in play.", "draw(self, count(self.sea, 'Base'))", "'Base' -> 'Ship'"]
  - ["If you have three or more Bases in play, draw two cards.", "if count(self.sea, 'Base') >= 3: draw(self, 2)", ">= 3 -> >= 2"]
  - ["You may scrap a card in the harbour row.", "may(trash(one(port.row)))", "port.row -> self.hand"]
  - ["Scrap up to two cards from your hand and/or discard pile. Draw a card for each card scrapped this way.", "cs = up_to(2, self.hand + self.discards); trash(cs); draw(self, len(cs))", "up_to(2 -> up_to(3"]
  - ["Discard up to two cards, then draw that many cards.", "cs = up_to(2, self.hand); discard(cs); draw(self, len(cs))", "up_to(2 -> some(2"]
  - ["Hire any Ship for free and put it on top of your deck.", "c = one(only(port.row, 'Ship')); hire(c); move(c, self.deck)", "'Ship' -> 'Base'"]
  - ["Whenever you make a raid, gain 1[c].", {after: raid, by: self, do: "gain(self, cargo, 1)"}, "cargo -> shot"]
  - ["Gain 9[c]. Take 1 warrant.", "gain(self, cargo, 9); gain(self, mark, 1)", "gain(self, mark -> lose(self, mark"]
  - ["Play only if your opponent has a warrant.\nDo 4 water damage.", {needs: "any(has(p, mark) for p in others(admiral))", do: "flood(4)"}, "4 -> 3"]
  - ["Your opponent loses 3[c]. Draw 2 cards.", "lose(others(admiral), cargo, 3); draw(self, 2)", "others -> every"]
  - ["As an additional cost to play this card, spend [h].\nGain 6[c].", "pay(self, hour, 1); gain(self, cargo, 6)", "hour, 1 -> hour, 2"]
  - ["Make a raid. If successful, gain 5[c] and your opponent discards a card at random.", "if raid(): gain(self, cargo, 5); discard(at_random(others(admiral).hand))", "at_random -> one"]
  - ["Search your deck for a Base, reveal it, and add it to your hand. Shuffle your deck.", "c = one(only(self.deck, 'Base')); reveal(c); move(c, self.hand); shuffle(self.deck)", "'Base' -> 'Ship'"]
  - ["Gain 2[c] and draw 1 card, or draw 3 cards.", "either([gain(self, cargo, 2), draw(self, 1)], draw(self, 3))", "self, 3 -> self, 2"]
  - ["The first time each turn you hire a card, gain 1[c].", {after: hire, by: self, per: turn, do: "gain(self, cargo, 1)"}, "cargo, 1 -> cargo, 2"]
  - ["Look at the top 4 cards of your deck and arrange them in any order.", "cs = top(self.deck, 4); look(cs); arrange(cs)", "4 -> 5"]
  - ["Shuffle your hand and discard pile into your deck. Draw 5 cards.", "move(self.hand, self.deck); move(self.discards, self.deck); shuffle(self.deck); draw(self, 5)", "5 -> 4"]
  - ["Give your opponent 2 warrants.", "gain(others(admiral), mark, 2)", "others(admiral) -> self"]
  - ["All of your Ships get +1 barrel.", "gain(only(self.sea, 'Ship'), stash, 1)", "self.sea -> admiral.sea"]
