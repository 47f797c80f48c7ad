# Clauses, tests, events and joints. Each card is its text, its script, and a slip in that script. All are model-written.
game:
  title: Lantern Town
  players: 2-4
  roles:
    mayor: {name: Mayor}
    town: {name: Town, count: 1}
  resources:
    coin: {name: Coin, plural: Coins, of: mayor, icon: two-coins}
    vote: {name: Vote, plural: Votes, of: mayor}
    oil: {name: Oil, of: mayor}
    health: {name: Health, of: mayor, start: 20}
    wick: {name: wick, plural: wicks, of: cards}
  marks: {"[c]": coin}
  conditions:
    tired: {name: Tired, of: mayor}
  piles:
    deck: {of: mayor, kind: deck}
    hand: {of: mayor, kind: hand}
    street: {of: mayor, kind: play}
    discards: {of: mayor, kind: discard}
    market: {of: town, name: Market}
    ashes: {of: town, kind: trash}
  abilities:
    unite: {name: Unite, if: "others(only(self.street, 'Guild'))"}
  verbs:
    hurt: {takes: [target, amount], says: ["deal {amount} damage to {target}"], do: "lose(target, health, amount)"}
    buy: {takes: [card], says: ["buy {card}"], do: "move(card, self.discards)"}
    play_card: {takes: [card], says: ["play {card}"], do: "move(card, self.street); act(card)"}
    parade: {says: [hold a parade], do: "return roll(1, 6)[0] > 3"}
    peek: {takes: [amount], says: ["Scout {amount}"]}
    turn: {name: turn, do: pass}
    shopping: {name: shopping phase, do: pass}
  decks:
    cards:
      by: mayor
      cards:
        soot: {name: Soot, type: Junk, cost: 0}
        scheme: {name: Scheme, type: Plan, cost: 2}
        mill: {name: Windmill, type: Building, cost: 4}
        mason: {name: Mason, type: Guild, cost: 3}
cards:
  - ["You draw four cards, and each other Mayor five.", "draw(self, 4); draw(others(mayor), 5)", "5 -> 4"]
  - ["You gain 3 Coins and each other Mayor 1.", "gain(self, coin, 3); gain(others(mayor), coin, 1)", "coin, 1 -> vote, 1"]
  - ["Deal 3 damage to another Mayor and 1 to yourself.", "hurt(one(others(mayor)), 3); hurt(self, 1)", "self, 1 -> self, 2"]
  - ["When you buy this, play a Plan from your hand twice.", {after: buy(this), do: "c = one(only(self.hand, 'Plan')); move(c, self.street); act(c); act(c)"}, "; act(c) -> "]
  - ["Play a Plan from your hand twice.", "c = one(only(self.hand, 'Plan')); play_card(c); act(c)", "; act(c) -> "]
  - ["Gain 2 Coins.\nOR\nDraw a card. Gain 1 Vote.", "either(gain(self, coin, 2), [draw(self, 1), gain(self, vote, 1)])", "coin, 2 -> coin, 3"]
  - ["Gain 2 Coins. Draw a card.\n-or-\nGain 1 Vote.", "either([gain(self, coin, 2), draw(self, 1)], gain(self, vote, 1))", "vote -> oil"]
  - ["Gain 2 Coins. Or draw a card. Or gain 1 Vote.", "either(gain(self, coin, 2), draw(self, 1), gain(self, vote, 1))", "vote -> oil"]
  - ["Deal 3 damage to another Mayor. Deal 2 additional damage for each Building you control.", "hurt(one(others(mayor)), 3 + 2 * count(self.street, 'Building'))", "3 + -> 4 +"]
  - ["Deal 2 damage to another Mayor. If you are Tired, deal 1 additional damage.", "hurt(one(others(mayor)), 3 if has(self, tired) else 2)", "3 if -> 4 if"]
  - ["Deal 2 damage to another Mayor. If you are Tired, this deals +1 damage.", "hurt(one(others(mayor)), 3 if has(self, tired) else 2)", "3 if -> 4 if"]
  - ["Gain 2 Coins, plus 1 for each Building you control.", "gain(self, coin, 2 + count(self.street, 'Building'))", "2 + -> 1 +"]
  - ["Each Mayor may discard a card. Each Mayor who does draws a card.", "with mayor:\n  if may(discard(one(self.hand))): draw(self, 1)", "self, 1 -> self, 2"]
  - ["Each other Mayor may discard a card. Those who don't lose 2 Coins.", "with others(mayor): either(discard(one(self.hand)), lose(self, coin, 2))", "2 -> 3"]
  - ["Each other Mayor discards a Plan. Each Mayor who can't loses 1 Vote.", "with others(mayor):\n  if not discard(some(1, only(self.hand, 'Plan'))): lose(self, vote, 1)", "vote -> coin"]
  - ["Each other Mayor either discards 2 cards or loses 1 Vote, their choice.", "with others(mayor): either(discard(some(2, self.hand)), lose(self, vote, 1))", "2 -> 3"]
  - ["Do this twice: draw a card, then discard a card.", "for n in range(2): draw(self, 1); discard(some(1, self.hand))", "range(2 -> range(3"]
  - ["Scout 2. Repeat this once.", "peek(2); peek(2)", "peek(2); -> "]
  - ["Scout 2, then draw a card.", "peek(2); draw(self, 1)", "2 -> 3"]
  - ["The first time you play a Plan this turn, gain 1 Coin.", {after: play_card, by: self, per: turn, if: "'Plan' in card.types", do: "gain(self, coin, 1)"}, "Plan -> Guild"]
  - ["When you buy a card for the first time each turn, gain 1 Coin.", {after: buy, by: self, per: turn, do: "gain(self, coin, 1)"}, '"per": "turn",  -> ']
  - ["The first time you buy a card during your turn, gain 1 Coin.", {after: buy, by: self, per: turn, do: "gain(self, coin, 1)"}, '"per": "turn",  -> ']
  - ["Once during each of your turns, you may pay 2 Oil to draw a card.", {per: turn, cost: "pay(self, oil, 2)", do: "draw(self, 1)"}, "2 -> 3"]
  - ["Once per turn, gain 1 Coin.", {per: turn, do: "gain(self, coin, 1)"}, "coin -> oil"]
  - ["Once on your turn, you may discard a card to gain 1 Coin.", {per: turn, cost: "discard(one(self.hand))", do: "gain(self, coin, 1)"}, "coin -> oil"]
  - ["Each turn, gain 1 Coin.", {before: turn, by: self, do: "gain(self, coin, 1)"}, "coin -> oil"]
  - ["Gain 1 Coin at the start of each of your turns.", {before: turn, by: self, do: "gain(self, coin, 1)"}, "before -> after"]
  - ["At the start of the Mayor's turn, they gain 1 Coin.", {before: turn, by: self, do: "gain(self, coin, 1)"}, "before -> after"]
  - ["End of your turn: Lose 1 Coin.", {after: turn, by: self, do: "lose(self, coin, 1)"}, "after -> before"]
  - ["When bought: Gain 2 Votes.", {after: buy(this), do: "gain(self, vote, 2)"}, "2 -> 3"]
  - ["When discarded, draw a card.", {after: discard(this), do: "draw(self, 1)"}, "discard -> trash"]
  - ["If this card is trashed, gain 2 Coins.", {after: trash(this), do: "gain(self, coin, 2)"}, "trash -> discard"]
  - ["When you buy or trash this, gain 2 Coins.", {after: "[buy(this), trash(this)]", do: "gain(self, coin, 2)"}, "trash -> discard"]
  - ["Whenever a card is trashed, gain 1 Oil.", {after: trash, do: "gain(self, oil, 1)"}, "trash -> discard"]
  - ["Whenever you draw a Junk card, deal 2 damage to ALL other Mayors.", {after: draw, by: self, if: "'Junk' in card.types", do: "hurt(others(mayor), 2)"}, "Junk -> Plan"]
  - ["Whenever you lose Health, draw a card.", {after: "lose(self, health)", do: "draw(self, 1)"}, "health -> oil"]
  - ["When you lose at least 2 Health, gain 1 Oil.", {after: "lose(self, health)", if: "n >= 2", do: "gain(self, oil, 1)"}, ">= 2 -> >= 3"]
  - ["When you gain 3 or more Coins, gain 1 Oil.", {after: "gain(self, coin)", if: "n >= 3", do: "gain(self, oil, 1)"}, ">= 3 -> >= 2"]
  - ["When you gain any Oil, gain 1 extra Oil.", {before: "gain(self, oil)", do: "n += 1"}, "1 -> 2"]
  - ["Gain 1 Vote whenever another Mayor buys a Building.", {after: buy, by: others(mayor), if: "'Building' in card.types", do: "gain(self, vote, 1)"}, "others(mayor) -> self"]
  - ["When you play a card that costs 4 or more, gain 1 Vote.", {after: play_card, by: self, if: "card.cost >= 4", do: "gain(self, vote, 1)"}, "4 -> 5"]
  - ["Hold a parade. If it fails, lose 1 Vote.", "if not parade(): lose(self, vote, 1)", "not  -> "]
  - ["Hold a parade. On a success, gain 2 Votes. On a failure, lose 1 Vote.", "if parade(): gain(self, vote, 2)\nelse: lose(self, vote, 1)", "if  -> if not "]
  - ["If you have played a Plan this turn, gain 2 Coins.", "if only(self.street, 'Plan'): gain(self, coin, 2)", "Plan -> Guild"]
  - ["If you played two or more other Guilds this turn, draw a card.", "if len(others(only(self.street, 'Guild'))) >= 2: draw(self, 1)", "2 -> 3"]
  - ["If your discard pile has 5 or more cards in it, gain 2 Coins.", "if len(self.discards) >= 5: gain(self, coin, 2)", "5 -> 6"]
  - ["If there is a Plan in your discard pile, draw a card.", "if only(self.discards, 'Plan'): draw(self, 1)", "discards -> hand"]
  - ["If your hand is empty, draw 2 cards.", "if not self.hand: draw(self, 2)", "not  -> "]
  - ["If this is the only Guild you have in play, gain 2 Coins.", "if not others(only(self.street, 'Guild')): gain(self, coin, 2)", "not  -> "]
  - ["If this is your only card in play, gain 2 Coins.", "if not others(self.street): gain(self, coin, 2)", "not  -> "]
  - ["Reveal the top 2 cards of your deck. If either is a Plan, gain 2 Coins.", "if only(reveal(top(self.deck, 2)), 'Plan'): gain(self, coin, 2)", "Plan -> Guild"]
  - ["Trash a card from your hand. If it was a Plan, gain 2 Coins.", "c = one(self.hand); trash(c)\nif 'Plan' in c.types: gain(self, coin, 2)", "Plan -> Guild"]
  - ["Draw a card. If you draw a Plan, gain 3 Oil.", "if only(draw(self, 1), 'Plan'): gain(self, oil, 3)", "Plan -> Guild"]
  - ["Discard the top card of your deck. If its cost is 3 or less, gain 1 Vote.", "for c in discard(top(self.deck)):\n  if c.cost <= 3: gain(self, vote, 1)", "3 -> 4"]
  - ["If another Mayor has more Votes than you, gain 2 Coins.", "if any(m.vote > self.vote for m in others(mayor)): gain(self, coin, 2)", "> -> <"]
  - ["If you have the fewest Votes, gain 1 Vote.", "if self in least(mayor, vote): gain(self, vote, 1)", "least -> most"]
  - ["Gain 2 Coins. If you control a Building, gain 4 instead.", "gain(self, coin, 4 if only(self.street, 'Building') else 2)", "4 -> 5"]
  - ["Gain 2 Coins. Unite: Gain 4 Coins instead.", "gain(self, coin, 4 if others(only(self.street, 'Guild')) else 2)", "4 -> 5"]
  - ["Gain 2 Coins. If you control a Building, also draw a card.", "gain(self, coin, 2)\nif only(self.street, 'Building'): draw(self, 1)", "Building -> Plan"]
  - ["Choose one: gain 2 Coins or draw a card. If you are Tired, do both.", "if has(self, tired): gain(self, coin, 2); draw(self, 1)\nelse: either(gain(self, coin, 2), draw(self, 1))", "if has -> if not has"]
  - ["Gain 2 Coins or 2 Oil. If you control a Building, gain both instead.", "if only(self.street, 'Building'): gain(self, coin, 2); gain(self, oil, 2)\nelse: either(gain(self, coin, 2), gain(self, oil, 2))", "Building -> Plan"]
  - ["Your opponent chooses one: you draw 2 cards; or you gain 3 Coins.", "me = self\nwith one(others(mayor)): either(draw(me, 2), gain(me, coin, 3))", "3 -> 4"]
  - ["Uses (3 wicks).", "gain(this, wick, 3)", "3 -> 2"]
  - ["This enters play with 3 wicks on it.", "gain(this, wick, 3)", "3 -> 2"]
  - ["When there are no wicks left on this card, trash it.", {after: "lose(this, wick)", if: "this.wick == 0", do: "trash(this)"}, "trash -> discard"]
  - ["Gain 2 Coins. Max 1 per deck.", "gain(self, coin, 2)", "2 -> 3"]
  - ["Pay 2 Oil at any time to gain 1 Health.", {cost: "pay(self, oil, 2)", do: "gain(self, health, 1)"}, "2 -> 3"]
  - ["Pay 2 Oil: Draw a card. Use this ability only once per turn.", {cost: "pay(self, oil, 2)", per: turn, do: "draw(self, 1)"}, "2 -> 3"]
  - ["Pay 2 Oil: Draw a card. Use this ability only if you are Tired.", {cost: "pay(self, oil, 2)", if: "has(self, tired)", do: "draw(self, 1)"}, "2 -> 3"]
  - ["You may trash this card to gain 3 Coins.", {cost: "trash(this)", do: "gain(self, coin, 3)"}, "trash -> discard"]
  - ["You may pay 1 Oil. If you do, draw a card. If you don't, lose 1 Vote.", "if may(pay(self, oil, 1)): draw(self, 1)\nelse: lose(self, vote, 1)", "vote -> coin"]
  - ["You may discard a card. If you discard a Plan this way, gain 2 Coins.", "if only(discard(up_to(1, self.hand)), 'Plan'): gain(self, coin, 2)", "Plan -> Guild"]
  - ["Trash up to 2 cards from your hand. If you trashed any, gain 1 Vote.", "if trash(up_to(2, self.hand)): gain(self, vote, 1)", "vote -> oil"]
  - ["Trash up to 2 cards from your hand. If you trashed at least one, gain 1 Vote.", "if trash(up_to(2, self.hand)): gain(self, vote, 1)", "vote -> oil"]
  - ["Discard a card. If you do, draw 2 cards.", "if discard(some(1, self.hand)): draw(self, 2)", "2 -> 3"]
  - ["Discard your hand, then draw that many cards plus one.", "draw(self, len(discard(self.hand)) + 1)", "+ 1 -> + 2"]
  - ["Each Mayor, starting with you, draws a card.", "draw(mayor, 1)", "mayor -> self"]
  - ["In turn order, each Mayor may pay 1 Coin to gain 1 Vote.", "with mayor:\n  if may(pay(self, coin, 1)): gain(self, vote, 1)", "vote -> oil"]
  - ["You and another Mayor each draw a card.", "draw(self, 1); draw(one(others(mayor)), 1)", "self, 1 -> self, 2"]
  - ["Another Mayor of your choice pays you 2 Coins.", "m = one(others(mayor)); pay(m, coin, 2); gain(self, coin, 2)", "self, coin, 2 -> self, coin, 1"]
  - ["Buy a card from the Market without paying its cost.", "buy(one(town.market))", "town.market -> town.ashes"]
  - ["You may buy a Building for free.", "may(buy(one(only(town.market, 'Building'))))", "Building -> Plan"]
  - ["Reveal and discard the top card of your deck.", "discard(reveal(top(self.deck)))", "discard -> trash"]
  - ["Choose and discard a card.", "discard(one(self.hand))", "discard -> trash"]
  - ["Look at the top card of your deck. You may trash or discard it.", "c = look(top(self.deck)); may(either(trash(c), discard(c)))", "top -> bottom"]
  - ["Look at the top card of your deck. Draw it or trash it.", "c = look(top(self.deck)); either(draw(self, 1), trash(c))", "trash -> discard"]
  - ["Gain 1 Coin and 1 Oil for each Building you control.", "n = count(self.street, 'Building'); gain(self, coin, n); gain(self, oil, n)", "oil, n -> oil, 1"]
  - ["For each Plan in your hand, gain 1 Coin and draw a card.", "n = count(self.hand, 'Plan'); gain(self, coin, n); draw(self, n)", "Plan -> Guild"]
  - ["Worth 1 Vote for every 4 cards in your deck (rounded down).", "gain(self, vote, len(self.deck) // 4)", "4 -> 5"]
  - ["This card is worth 2 Votes.", "gain(self, vote, 2)", "2 -> 3"]
  - ["This produces an extra Coin if you control a Building.", "if only(self.street, 'Building'): gain(self, coin, 1)", "coin -> oil"]
  - ["At the end of the game, gain 1 Vote per Building you control.", {after: play, do: "gain(self, vote, count(self.street, 'Building'))"}, "vote -> coin"]
  - ["At the end of this turn, trash this.", "later(turn, trash(this))", "trash -> discard"]
  - ["Next turn, draw 2 additional cards.", "later(turn, draw(self, 2))", "2 -> 3"]
  - ["At the start of your next turn, draw 2 cards and gain 1 Coin.", "later(turn, [draw(self, 2), gain(self, coin, 1)])", "coin -> oil"]
  - ["Draw 2 extra cards at the start of your turn.", {before: turn, by: self, do: "draw(self, 2)"}, "2 -> 3"]
  - ["You can't draw cards.", {instead: draw(self), do: pass}, "draw -> buy"]
  - ["Other Mayors cannot buy Buildings.", {before: buy, by: others(mayor), if: "'Building' in card.types", do: refuse()}, "Building -> Plan"]
  - ["Lose all your Oil. Gain 1 Coin for each Oil lost this way.", "n = self.oil; lose(self, oil, n); gain(self, coin, n)", "coin -> vote"]
  - ["Gain 1 Coin. Then, if you have 10 or more Coins, you win the game.", "gain(self, coin, 1)\nif self.coin >= 10: win(self)", "10 -> 12"]
  - ["Trash a card from your hand, then gain Coins equal to the trashed card's cost.", "c = one(self.hand); trash(c); gain(self, coin, c.cost)", "coin -> oil"]
  - ["Ongoing: At the start of your turn, gain 1 Oil.", {before: turn, by: self, do: "gain(self, oil, 1)"}, "before -> after"]
  - ["+1 Card, +2 Coins. You may discard a card. If you did, +1 Vote.", "draw(self, 1); gain(self, coin, 2)\nif may(discard(one(self.hand))): gain(self, vote, 1)", "vote -> oil"]
  - ["You may first trash a card from your hand. Draw 2 cards.", "trash(up_to(1, self.hand)); draw(self, 2)", "2 -> 3"]
  - ["If you have 3 or more Buildings, +2 Coins; otherwise +1 Card.", "if count(self.street, 'Building') >= 3: gain(self, coin, 2)\nelse: draw(self, 1)", "3 -> 2"]
  - ["Unless you have a Guild in play, lose 1 Vote.", "if not only(self.street, 'Guild'): lose(self, vote, 1)", "not  -> "]
  - ["Trash this unless you pay 2 Oil.", "if not may(pay(self, oil, 2)): trash(this)", "2 -> 3"]
  - ["Each other Mayor loses 1 Vote unless they reveal a Guild from their hand.", "with others(mayor):\n  if not may(reveal(one(only(self.hand, 'Guild')))): lose(self, vote, 1)", "Guild -> Plan"]
  - ["Deal 4 damage to another Mayor. Gain Health equal to the damage dealt.", "hurt(one(others(mayor)), 4); gain(self, health, 4)", "health, 4 -> health, 3"]
  - ["Deal 2 damage to another Mayor for each card in your hand.", "hurt(one(others(mayor)), 2 * len(self.hand))", "hand -> deck"]
  - ["Deal another Mayor 3 damage.", "hurt(one(others(mayor)), 3)", "3 -> 2"]
  - ["Take 2 damage.", "hurt(self, 2)", "2 -> 3"]
  - ["Gain X Coins, where X is the number of Plans in your hand.", "gain(self, coin, count(self.hand, 'Plan'))", "Plan -> Guild"]
  - ["Draw X cards. X is your Oil.", "draw(self, self.oil)", "oil -> vote"]
  - ["+2 Coins if you have a Building in play, or +1 Coin if you don't.", "gain(self, coin, 2 if only(self.street, 'Building') else 1)", "2 if -> 3 if"]
  - ["While you control a Building, whenever you draw a card, gain 1 Oil.", {after: draw, by: self, if: "only(self.street, 'Building')", do: "gain(self, oil, 1)"}, "Building -> Plan"]
  - ["When this leaves play, lose 2 Votes.", {after: move(this), if: "origin == self.street", do: "lose(self, vote, 2)"}, "2 -> 3"]
  - ["When you discard this from play, you may put it on top of your deck.", {after: discard(this), do: "may(move(this, self.deck))"}, "deck -> hand"]
  - ["When another Mayor plays a Plan, you may reveal this from your hand to draw a card.", {after: play_card, by: others(mayor), if: "'Plan' in card.types", in: [hand], cost: "reveal(this)", do: "draw(self, 1)"}, "Plan -> Guild"]
