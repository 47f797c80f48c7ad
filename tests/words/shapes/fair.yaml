# A deck-builder. Each card is its text, its script, and a slip in that script. All are model-written.
game:
  title: Country Fair
  players: 2-4
  roles:
    player: {name: player, plural: players}
    bank: {count: 1}
  resources:
    coin: {name: Coin, plural: Coins, of: player, icon: two-coins}
    deed: {name: Deed, plural: Deeds, of: player}
    bid: {name: Bid, plural: Bids, of: player}
    fame: {name: Fame, of: player}
  marks: {"$": coin}
  piles:
    deck: {of: player, kind: deck}
    hand: {of: player, kind: hand}
    field: {of: player, kind: play}
    discards: {of: player, kind: discard}
    aside: {of: player}
    stalls: {of: bank, name: Stalls}
    bin: {of: bank, kind: trash}
  verbs:
    acquire:
      takes: [card]
      says: ["gain {card}"]
      do: move(card, self.discards)
    buy: {takes: [card], says: ["buy {card}"], do: "move(card, self.discards)"}
    play_card: {takes: [card], says: ["play {card}"], do: "move(card, self.field); act(card)"}
    turn: {name: turn, do: pass}
  decks:
    cards:
      by: player
      cards:
        penny: {name: Penny, plural: Pennies, type: Money, cost: 0}
        crown: {name: Crown, type: Money, cost: 3}
        weed: {name: Weed, type: Junk, cost: 0}
        farm: {name: Farm, type: Land, cost: 2}
        chore: {name: Chore, type: Deed, cost: 4}
        prank: {name: Prank, type: Deed Trick, cost: 5}
cards:
  - ["+2 Cards\n+1 Deed\n+$1", "draw(self, 2); gain(self, deed, 1); gain(self, coin, 1)", "deed -> bid"]
  - ["+1 Bid\n+2 $\nEach other player draws a card.", "gain(self, bid, 1); gain(self, coin, 2); draw(others(player), 1)", "others -> every"]
  - ["$3", "gain(self, coin, 3)", "3 -> 2"]
  - ["Discard any number of cards, then draw that many.", "n = len(discard(any_number(self.hand))); draw(self, n)", "self, n -> self, 1"]
  - ["Discard any number of cards. +1 Coin per card discarded.", "gain(self, coin, len(discard(any_number(self.hand))))", "discard( -> trash("]
  - ["Trash up to 3 cards from your hand.", "trash(up_to(3, self.hand))", "up_to -> some"]
  - ["You may trash a Penny from your hand for +2 Coins.", "if trash(up_to(1, only(self.hand, penny))): gain(self, coin, 2)", "penny -> crown"]
  - ["You may trash a Junk card from your hand. If you do, +2 Cards.", "if only(self.hand, 'Junk') and may(trash(one(only(self.hand, 'Junk')))): draw(self, 2)", "Junk')))): draw -> Junk')))): pass\ndraw"]
  - ["Trash a card from your hand. Gain a card from the Stalls costing up to 3 Coins more than it.", "c = one(self.hand); trash(c); acquire(one([s for s in bank.stalls if s.cost <= c.cost + 3]))", "+ 3 -> + 2"]
  - ["Gain a card costing up to $5.", "acquire(one([c for c in bank.stalls if c.cost <= 5]))", "<= -> <"]
  - ["Gain a Money costing exactly 3 Coins.", "acquire(some(1, [c for c in only(bank.stalls, 'Money') if c.cost == 3]))", "Money -> Land"]
  - ["Gain a Crown onto your deck.", "create(crown, self.deck)", "deck -> hand"]
  - ["Gain a Crown to your hand.", "move(top(only(bank.stalls, crown)), self.hand)", "crown -> penny"]
  - ["Each other player gains a Weed.", "for p in others(player): create(weed, p.discards)", "others(player) -> player"]
  - ["Each other player gains a Weed.", "with others(player): acquire(some(1, only(bank.stalls, weed)))", "weed -> penny"]
  - ["Add two Weeds to your discard pile.", "create(weed, self.discards, 2)", "2 -> 3"]
  - ["Each other player discards down to 2 cards in hand.", "with others(player): discard(some(len(self.hand) - 2, self.hand))", "2 -> 3"]
  - ["Each other player with 4 or more cards in hand discards a card.", "for p in others(player):\n  if len(p.hand) >= 4:\n    with p: discard(some(1, p.hand))", "4 -> 5"]
  - ["Each other player discards a card at random.", "for p in others(player): discard(at_random(p.hand))", "at_random -> one"]
  - ["Each other player reveals their hand.", "for p in others(player): reveal(p.hand)", "hand -> deck"]
  - ["Each other player puts a Land card from their hand onto their deck.", "with others(player): move(some(1, only(self.hand, 'Land')), self.deck)", "self.deck -> self.discards"]
  - ["Look through your discard pile. You may put a card from it onto your deck.", "look(self.discards); move(up_to(1, self.discards), self.deck)", "up_to -> some"]
  - ["Put a card from your hand on the bottom of your deck.", "move(some(1, self.hand), self.deck, to='bottom')", "bottom -> top"]
  - ["Reveal the top 3 cards of your deck. Put the revealed Lands into your hand and discard the rest.", "seen = reveal(top(self.deck, 3)); move(only(seen, 'Land'), self.hand); discard([c for c in seen if 'Land' not in c.types])", "3 -> 4"]
  - ["Look at the top 4 cards of your deck. Put one of them into your hand and discard the rest.", "seen = look(top(self.deck, 4)); kept = some(1, seen); move(kept, self.hand); discard([c for c in seen if c not in kept])", "discard( -> trash("]
  - ["Look at the top 3 cards of your deck. Discard any number of them. Put the rest back in any order.", "seen = look(top(self.deck, 3)); gone = discard(any_number(seen)); arrange([c for c in seen if c not in gone])", "any_number(seen) -> some(1, seen)"]
  - ["Reveal the top card of your deck. If it's a Money card, put it into your hand. Otherwise, discard it.", "for c in reveal(top(self.deck)):\n  if 'Money' in c.types: move(c, self.hand)\n  else: discard(c)", "'Money' in -> 'Money' not in"]
  - ["Discard the top card of your deck. If it costs 4 or more, +1 Fame.", "for c in discard(top(self.deck)):\n  if c.cost >= 4: gain(self, fame, 1)", "top -> bottom"]
  - ["Draw until you have 6 cards in hand.", "draw(self, 6 - len(self.hand))", "6 -> 7"]
  - ["Discard your hand and draw 4 cards.", "discard(self.hand); draw(self, 4)", "self.hand -> self.field"]
  - ["You may put your deck into your discard pile.", "may(move(self.deck, self.discards))", "self.deck -> self.hand"]
  - ["You may play a Deed card from your hand twice.", "for c in up_to(1, only(self.hand, 'Deed')): play_card(c); play_card(c)", "; play_card(c) -> "]
  - ["Trash this. +3 Coins.", "trash(this); gain(self, coin, 3)", "trash -> discard"]
  - ["You may trash this card. If you do, gain 2 Fame.", "if may(trash(this)): gain(self, fame, 2)", "trash(this) -> trash(one(self.hand))"]
  - ["Choose two: +1 Card; +1 Bid; +1 Fame. The choices must be different.", "choose(2, draw(self, 1), gain(self, bid, 1), gain(self, fame, 1))", "choose(2, -> either("]
  - ["Choose one: +2 Cards; or +$2; or trash 2 cards from your hand.", "either(draw(self, 2), gain(self, coin, 2), trash(some(2, self.hand)))", "some -> up_to"]
  - ["+1 Coin for each Money you have in play.", "gain(self, coin, len(only(self.field, 'Money')))", "field -> hand"]
  - ["Gain 1 Fame per 3 cards in your discard pile (round down).", "gain(self, fame, len(self.discards) // 3)", "3 -> 4"]
  - ["Reveal your hand. If you have no Deed cards in hand, +2 Cards.", "reveal(self.hand)\nif not only(self.hand, 'Deed'): draw(self, 2)", "not  -> "]
  - ["If you have another Trick in play, +1 Card.", "if len(others(only(self.field, 'Trick'))) > 0: draw(self, 1)", "> 0 -> > 1"]
  - ["The player to your left discards a card.", "with left(): discard(some(1, self.hand))", "left -> right"]
  - ["The player with the most Fame loses 2 Coins.", "lose(most(player, fame), coin, 2)", "most -> least"]
  - ["Each player with the fewest Coins draws a card.", "draw([p for p in player if p.coin == min(player.coin)], 1)", "min -> max"]
  - ["Choose an opponent. They may gain 1 Coin.", "p = one(others(player))\nwith p: may(gain(p, coin, 1))", "with p:  -> "]
  - ["Discard 2 cards. If you did, +1 Bid.", "if len(discard(some(2, self.hand))) == 2: gain(self, bid, 1)", "bid -> deed", unchecked]
  - ["Discard a card. If you can't, lose 1 Fame.", "if not discard(some(1, self.hand)): lose(self, fame, 1)", "not  -> "]
  - ["Set aside a card from your hand. At the start of your next turn, put it into your hand.", "c = some(1, self.hand); move(c, self.aside); later(turn, move(c, self.hand))", "later(turn, move(c, self.hand)) -> move(c, self.hand)"]
  - ["Now and at the start of your next turn: +1 Coin.", "gain(self, coin, 1); later(turn, gain(self, coin, 1))", "gain(self, coin, 1); later -> later"]
  - ["Trash a card from your hand. +1 Card per Coin it costs.", "c = one(self.hand); trash(c); draw(self, c.cost)", "c.cost -> 1"]
  - ["Trash a card from your hand. Gain Fame equal to its cost.", "c = one(self.hand); trash(c); gain(self, fame, c.cost)", "fame -> coin"]
  - ["This turn, Lands cost 1 less.", "modify('Land', cost, -1, until=turn)", "-1 -> 1"]
  - ["Shuffle your discard pile into your deck.", "move(self.discards, self.deck); shuffle(self.deck)", "; shuffle(self.deck) -> "]
  - ["Gain a Deed card from the trash.", "acquire(one(only(bank.bin, 'Deed')))", "bin -> stalls"]
  - ["Whenever you play a Money, +1 Coin.", {after: play_card, by: self, if: "'Money' in card.types", do: "gain(self, coin, 1)"}, "Money -> Land"]
  - ["When you buy a Land card, you may trash this.", {after: buy, by: self, if: "'Land' in card.types", do: "may(trash(this))"}, '"by": "self",  -> ']
  - ["When another player plays a Trick card, draw a card.", {after: play_card, by: others(player), if: "'Trick' in card.types", do: "draw(self, 1)"}, "others(player) -> self"]
  - ["When you gain this, each other player gains a Weed.", {after: acquire(this), do: "for p in others(player): create(weed, p.discards)"}, "acquire(this) -> acquire"]
  - ["When you trash this, +2 Cards.", {after: trash, if: card == this, do: "draw(self, 2)"}, "trash -> discard"]
  - ["When you discard a Junk card, gain 1 Coin.", {after: discard, by: self, if: "'Junk' in card.types", do: "gain(self, coin, 1)"}, "discard -> trash"]
  - ["While this is in play, when you gain a card, you may put that card onto your deck.", {after: acquire, by: self, do: "may(move(card, self.deck))"}, "move(card -> move(this"]
  - ["At the start of each of your turns, +1 Card.", {before: turn, by: self, do: "draw(self, 1)"}, '"by": "self",  -> ']
  - ["+1 Card\n+1 Deed\nEach player reveals the top card of their deck.", "draw(self, 1); gain(self, deed, 1)\nfor p in player: reveal(top(p.deck))", "in player -> in others(player)"]
  - ["Each other player gains a Weed, putting it onto their deck.", "for p in others(player): move(one(only(bank.stalls, weed)), p.deck)", "p.deck -> p.hand"]
  - ["Gain a Crown onto your deck. Each other player discards a Land card from their hand.", "move(one(only(bank.stalls, crown)), self.deck)\nwith others(player): discard(one(only(self.hand, 'Land')))", "'Land' -> 'Money'"]
  - ["Reveal your hand. If you revealed no Junk cards, +3 Cards.", "reveal(self.hand)\nif not only(self.hand, 'Junk'): draw(self, 3)", "3 -> 2"]
  - ["Reveal your hand. +$1 per Land card revealed.", "reveal(self.hand); gain(self, coin, count(self.hand, 'Land'))", "'Land' -> 'Junk'"]
  - ["+$2\nIf you have 4 or fewer cards in hand, +1 Bid.", "gain(self, coin, 2)\nif len(self.hand) <= 4: gain(self, bid, 1)", "<= -> <"]
  - ["You may discard a Farm for +$3. If you don't, gain a Farm.", "either([discard(one(only(self.hand, farm))), gain(self, coin, 3)], acquire(one(only(bank.stalls, farm))))", "3 -> 4"]
  - ["Choose two: +1 Card; +1 Deed; +2 Bids; +$2. The choices must be different.", "choose(2, draw(self, 1), gain(self, deed, 1), gain(self, bid, 2), gain(self, coin, 2))", "choose(2 -> choose(1"]
  - ["Trash 2 cards from your hand. If you did, gain a Crown to your hand.", "if len(trash(some(2, self.hand))) == 2: move(one(only(bank.stalls, crown)), self.hand)", "crown)), self.hand -> crown)), self.deck"]
  - ["Trash a card from your hand. +1 Card per $1 it costs.", "c = one(self.hand); trash(c); draw(self, c.cost)", "c.cost -> 1"]
  - ["Draw 4 cards, then put 2 cards from your hand on top of your deck.", "draw(self, 4); move(some(2, self.hand), self.deck)", "some(2 -> some(1"]
  - ["Put your deck into your discard pile.", "move(self.deck, self.discards)", "self.deck, -> self.hand,"]
  - ["Look through your discard pile. You may put a Money card from it into your hand.", "may(move(one(only(self.discards, 'Money')), self.hand))", "'Money' -> 'Land'"]
  - ["Reveal the top 3 cards of your deck. Put the Lands into your hand. Discard the rest.", "cs = top(self.deck, 3); reveal(cs); move(only(cs, 'Land'), self.hand); discard([c for c in cs if 'Land' not in c.types])", "deck, 3 -> deck, 4"]
  - ["Reveal the top card of your deck. If it is a Land, put it into your hand. Otherwise, discard it.", "c = top(self.deck); reveal(c)\nif only(c, 'Land'): move(c, self.hand)\nelse: discard(c)", "discard(c -> trash(c"]
  - ["Each other player with 5 or more cards in hand discards a card.", "for p in others(player):\n  if len(p.hand) >= 5:\n    with p: discard(one(self.hand))", ">= 5 -> >= 4"]
  - ["The player to your left gains a Weed.", "with left(): acquire(one(only(bank.stalls, weed)))", "left -> right"]
  - ["Trash this. Gain a card costing up to $6.", "trash(this); acquire(one([c for c in bank.stalls if c.cost <= 6]))", "6 -> 5"]
  - ["Discard your hand. +5 Cards.", "discard(self.hand); draw(self, 5)", "discard(self.hand); draw(self, 5) -> draw(self, 5); discard(self.hand)"]
  - ["Now and at the start of your next turn: +1 Card and +$1.", "draw(self, 1); gain(self, coin, 1); later(turn, [draw(self, 1), gain(self, coin, 1)])", "[draw(self, 1 -> [draw(self, 2"]
  - ["+2 Deeds\nAt the start of your next turn, +$2.", "gain(self, deed, 2); later(turn, gain(self, coin, 2))", "coin -> bid"]
  - ["You may trash a Penny from your hand. If you do, +$4.", "c = up_to(1, only(self.hand, penny))\nif c: trash(c); gain(self, coin, 4)", "penny -> crown"]
  - ["Gain 2 Pennies, putting them into your hand.", "move(some(2, only(bank.stalls, penny)), self.hand)", "some(2 -> some(3"]
  - ["Each other player draws 2 cards, then discards down to 4 cards in hand.", "for p in others(player):\n  draw(p, 2)\n  with p: discard(some(max(0, len(p.hand) - 4), p.hand))", "- 4 -> - 3"]
  - ["+$1 for each Deed card you have in play.", "gain(self, coin, count(self.field, 'Deed'))", "field -> hand"]
  - ["Play a Deed card from your hand three times.", "c = one(only(self.hand, 'Deed')); play_card(c); act(c); act(c)", "'Deed' -> 'Land'"]
  - ["When you finish your turn, you must gain a Coin.", {after: turn, by: self, do: "gain(self, coin, 1)"}, "after -> before"]
  - ["The current player draws two random cards from their deck.", "draw(self, 2)", "2 -> 3"]
  - ["Deal each player 2 cards.", "draw(every(player), 2)", "every -> others"]
  - ["Your discard pile is shuffled back into your deck.", "move(self.discards, self.deck); shuffle(self.deck)", "self.discards -> self.hand"]
  - ["Most Fame wins.", "win(most(player, fame))", "most -> least"]
  - ["Trash 2 cards from your hand in order to draw 3 cards.", "require(len(self.hand) >= 2); trash(some(2, self.hand)); draw(self, 3)", ">= 2 -> >= 4"]
