# Ways to describe, count and move cards. Each card is its text, its script, and a slip in it. All are model-written.
game:
  title: Caravan
  players: 2-4
  roles:
    player: {name: player, plural: players}
    town: {count: 1}
  resources:
    gold: {name: Gold, of: player}
    might: {name: Might, of: player}
    fame: {name: Fame, of: player}
    life: {name: Life, of: player, start: 30}
    charge: {name: charge, plural: charges, of: cards}
    armor: {name: Armor, of: cards}
  conditions:
    weary: {name: Weary, of: cards}
  piles:
    deck: {of: player, kind: deck}
    hand: {of: player, kind: hand}
    field: {of: player, kind: play}
    discards: {of: player, kind: discard}
    aside: {of: player}
    vault: {of: player, name: Vault}
    bazaar: {of: town, name: Bazaar}
    stock: {of: town, kind: deck, name: Bazaar deck}
    sores: {of: town, name: Sore pile, start: {sore: 9}}
    void: {of: town, kind: trash, name: void}
  verbs:
    buy: {takes: [card], says: ["buy {card}"], do: "move(card, self.discards)"}
    play_card: {takes: [card], says: ["play {card}"], do: "move(card, self.field); act(card)"}
    hurt: {takes: [target, amount], says: ["deal {amount} damage to {target}"], do: "lose(target, life, amount)"}
    turn: {name: turn, do: pass}
  decks:
    cards:
      by: player
      cards:
        bead: {name: Bead, type: Ware, cost: 0, points: 0}
        pearl: {name: Pearl, type: Ware, cost: 3, points: 1}
        sore: {name: Sore, type: Bane, cost: 0, points: 0}
        scout: {name: Scout, type: Dune Guide, cost: 2, points: 1}
        pilot: {name: Pilot, type: River Guide, cost: 2, points: 1}
        well: {name: Well, type: Dune Camp, cost: 4, points: 2}
        ford: {name: Ford, type: River Camp, cost: 4, points: 2}
        ruse: {name: Ruse, type: Plan, cost: 5, points: 1}
cards:
  - ["Gain 1 Might for each Guide you played this turn.", "gain(self, might, len(only(self.field, 'Guide')))", "Guide -> Camp"]
  - ["Gain 1 Might for each other Dune card you have played this turn.", "gain(self, might, len(only(others(self.field), 'Dune')))", "Dune -> River"]
  - ["Return a Ware you played this turn to your hand.", "move(one(only(self.field, 'Ware')), self.hand)", "self.field -> self.discards"]
  - ["You may banish a card in your hand or in your discard pile.", "may(trash(one(self.hand + self.discards)))", "discards -> field"]
  - ["You may banish a card from your hand or from your discard pile.", "may(either(trash(one(self.hand)), trash(one(self.discards))))", "discards -> field"]
  - ["Banish a card from your hand, discard pile, or play area.", "trash(one(self.hand + self.discards + self.field))", "field -> deck"]
  - ["Gain a Sore.", "move(top(town.sores), self.discards)", "discards -> hand"]
  - ["Put a Sore on top of your deck.", "move(top(town.sores), self.deck)", "self.deck -> self.hand"]
  - ["Return a Sore from your hand to the Sore pile.", "move(one(only(self.hand, sore)), town.sores)", "self.hand -> self.discards"]
  - ["Return this card to its pile.", "move(this, town.bazaar)", "town.bazaar -> self.hand"]
  - ["Reveal the top 4 cards of your deck. Put all Guides revealed this way into your hand and the rest into your discard pile.", "seen = reveal(top(self.deck, 4)); move(only(seen, 'Guide'), self.hand); discard([c for c in seen if 'Guide' not in c.types])", "4 -> 3"]
  - ["Look at the top 3 cards of your deck. Put one into your hand, and the others on the bottom of your deck.", "seen = look(top(self.deck, 3)); k = some(1, seen); move(k, self.hand); move([c for c in seen if c not in k], self.deck, to='bottom')", "3 -> 4"]
  - ["Look at the top 3 cards of your deck. Add 1 to your hand and discard the others.", "seen = look(top(self.deck, 3)); k = some(1, seen); move(k, self.hand); discard([c for c in seen if c not in k])", "3 -> 4"]
  - ["Look at the top card of your deck. Discard it or put it back.", "for c in look(top(self.deck)): may(discard(c))", "discard( -> trash("]
  - ["Look at the top two cards of your deck. Discard one and put the other back on top.", "seen = look(top(self.deck, 2)); discard(some(1, seen))", "discard( -> trash("]
  - ["Look at the top five cards of your deck, then return them to the top of your deck in any order.", "arrange(look(top(self.deck, 5)))", "5 -> 4"]
  - ["Reveal the top card of your deck. If it costs 3 or less, draw it.", "for c in reveal(top(self.deck)):\n  if c.cost <= 3: move(c, self.hand)", "3 -> 4"]
  - ["Discard two cards. Gain Might equal to their total cost.", "gain(self, might, sum(discard(some(2, self.hand)).cost))", "2 -> 3"]
  - ["Gain 1 Gold for each Guide and each Camp you control.", "gain(self, gold, len(only(self.field, ['Guide', 'Camp'])))", "Camp -> Plan"]
  - ["Take a Guide from your discard pile and put it on top of your deck.", "move(one(only(self.discards, 'Guide')), self.deck)", "Guide -> Camp"]
  - ["Take a card from the Bazaar.", "move(one(town.bazaar), self.hand)", "town.bazaar -> self.discards"]
  - ["Return the topmost Guide in your discard pile to your hand.", "move(top(only(self.discards, 'Guide')), self.hand)", "top -> one"]
  - ["Return a card in another player's play area to their hand.", "c = one(others(player).field); move(c, c.holder.hand)", "c.holder -> self"]
  - ["Return a Guide an opponent controls to that player's hand.", "c = one(only(others(player).field, 'Guide')); move(c, c.holder.hand)", "c.holder -> self"]
  - ["Choose a player. Each Guide that player controls gets +1 Armor.", "gain(only(one(player).field, 'Guide'), armor, 1)", "Guide -> Camp"]
  - ["Look at target opponent's hand and choose a card. They discard it.", "p = one(others(player)); look(p.hand); discard(one(p.hand))", "discard( -> trash("]
  - ["Give a card from your hand to an opponent.", "move(one(self.hand), one(others(player)).hand)", "one(self.hand) -> at_random(self.hand)"]
  - ["Give an opponent a card from your hand.", "move(one(self.hand), one(others(player)).hand)", "one(self.hand) -> at_random(self.hand)"]
  - ["Shuffle this card, your hand, and your discard pile into your deck.", "move(this, self.deck); move(self.hand, self.deck); move(self.discards, self.deck); shuffle(self.deck)", "discards -> field"]
  - ["Shuffle your discard pile and put it on the bottom of your deck.", "shuffle(self.discards); move(self.discards, self.deck, to='bottom')", "bottom -> top"]
  - ["Discard half your hand.", "discard(some(len(self.hand) // 2, self.hand))", "2 -> 3"]
  - ["Draw two cards, then discard one of them.", "discard(some(1, draw(self, 2)))", "2 -> 3"]
  - ["Draw a card. If it is a Guide, gain 2 Might.", "for c in draw(self, 1):\n  if 'Guide' in c.types: gain(self, might, 2)", "Guide -> Camp"]
  - ["Refill your hand to five cards.", "draw(self, 5 - len(self.hand))", "5 -> 4"]
  - ["Search the top 3 cards of your deck for a Plan and draw it.", "move(some(1, only(top(self.deck, 3), 'Plan')), self.hand)", "Plan -> Camp"]
  - ["Banish a card in the Bazaar and replace it with the top card of the Bazaar deck.", "trash(one(town.bazaar)); move(top(town.stock), town.bazaar)", "top -> bottom"]
  - ["Banish a cheapest card in the Bazaar.", "trash(one(least(town.bazaar, cost)))", "least -> most"]
  - ["Put a card from your hand underneath your deck.", "move(one(self.hand), self.deck, to='bottom')", "bottom -> top"]
  - ["Put a card from your hand face down in your Vault.", "move(one(self.hand), self.vault)", "vault -> deck"]
  - ["Place a card from your hand on top of your deck or in your discard pile.", "c = one(self.hand); either(move(c, self.deck), discard(c))", "discard( -> trash("]
  - ["Put a card from your hand on the top or bottom of your deck.", "c = one(self.hand); either(move(c, self.deck), move(c, self.deck, to='bottom'))", "one(self.hand) -> one(self.field)"]
  - ["Swap a card in your hand with a card in your discard pile.", "a = one(self.hand); b = one(self.discards); move(a, self.discards); move(b, self.hand)", "one(self.discards) -> top(self.discards)"]
  - ["Banish a Bead or a Sore from your hand.", "trash(one(only(self.hand, [bead, sore])))", "bead -> pearl"]
  - ["Gain a Bead and a Pearl.", "create(bead, self.discards); create(pearl, self.discards)", "pearl -> sore"]
  - ["Gain a Bead or a Pearl.", "either(create(bead, self.discards), create(pearl, self.discards))", "pearl -> sore"]
  - ["Create in hand an exact copy of a Guide you control.", "create(one(only(self.field, 'Guide')), self.hand)", "Guide -> Camp"]
  - ["Give your opponent 2 Sores.", "create(sore, one(others(player)).hand, 2)", "2 -> 3"]
  - ["Gain 1 Might for each charge on your Camps.", "gain(self, might, sum(only(self.field, 'Camp').charge))", "Camp -> Guide"]
  - ["Destroy a 3+ Armor Guide.", "discard(one([c for c in only(player.field, 'Guide') if c.armor >= 3]))", "3 -> 2"]
  - ["Discard a card worth 1 or more points.", "discard(one([c for c in self.hand if c.points >= 1]))", "1 -> 2"]
  - ["Banish a card from your hand. Gain a card with the same cost.", "c = one(self.hand); trash(c); move(one([s for s in town.bazaar if s.cost == c.cost]), self.discards)", "== -> <="]
  - ["Banish a card from your hand. Gain a cheaper card.", "c = one(self.hand); trash(c); move(one([s for s in town.bazaar if s.cost < c.cost]), self.discards)", "< -> <="]
  - ["Banish a card from your hand. Gain a card of equal or lesser cost.", "c = one(self.hand); trash(c); move(one([s for s in town.bazaar if s.cost <= c.cost]), self.discards)", "<= -> <"]
  - ["Deal 2 damage to each opponent with more Life than you.", "hurt([p for p in others(player) if p.life > self.life], 2)", "> -> <"]
  - ["The next player discards a card.", "with left(): discard(one(self.hand))", "left() -> self"]
  - ["Both of your neighbors lose 1 Life.", "lose([left(), right()], life, 1)", "1 -> 2"]
  - ["Discard 3 cards from your deck.", "discard(top(self.deck, 3))", "3 -> 2"]
  - ["Put all cards you have set aside into your hand.", "move(self.aside, self.hand)", "aside -> vault"]
  - ["Reveal any number of Wares from your hand. Gain 1 Gold for each.", "gain(self, gold, len(reveal(any_number(only(self.hand, 'Ware')))))", "Ware -> Plan"]
  - ["Destroy all Camps. Draw a card for each Camp that was destroyed this way.", "draw(self, len(discard(only(player.field, 'Camp'))))", "Camp -> Guide"]
  - ["Discard the top 4 cards of your deck. Gain 1 Might for each Guide among them.", "gain(self, might, len(only(discard(top(self.deck, 4)), 'Guide')))", "Guide -> Plan"]
  - ["Discard the top 4 cards of your deck. Put each Guide discarded this way into your hand.", "move(only(discard(top(self.deck, 4)), 'Guide'), self.hand)", "Guide -> Plan"]
  - ["Camps cost you 1 less this turn.", "modify('Camp', cost, -1, until=turn)", "-1 -> -2"]
  - ["You pay 1 less for Camps this turn.", "modify('Camp', cost, -1, until=turn)", "-1 -> -2"]
  - ["Look at the top 3 cards of your deck. Put one into your Vault and shuffle the rest back in.", "move(one(look(top(self.deck, 3))), self.vault); shuffle(self.deck)", "3 -> 4"]
  - ["Discard cards equal to your Fame.", "discard(some(self.fame, self.hand))", "fame -> gold"]
  - ["Discard the top X cards of your deck, where X is your Might.", "discard(top(self.deck, self.might))", "might -> gold"]
  - ["Discard 2 cards at random.", "discard(at_random(self.hand)); discard(at_random(self.hand))", "; discard(at_random(self.hand)) -> "]
  - ["Put a Bead into your hand and a Sore into your Vault.", "create(bead, self.hand); create(sore, self.vault)", "vault -> deck"]
  - ["Discard two Wares or one Camp.", "either(discard(some(2, only(self.hand, 'Ware'))), discard(one(only(self.hand, 'Camp'))))", "2 -> 3"]
  - ["Discard a highest-cost card in your hand.", "discard(one(most(self.hand, cost)))", "most -> least"]
  - ["Discard a non-<b>Ware</b> card.", "discard(one([c for c in self.hand if 'Ware' not in c.types]))", "not in -> in"]
  - ["If the Pearl pile is empty, gain 2 Fame.", "if not only(town.bazaar, pearl): gain(self, fame, 2)", "pearl -> bead"]
  - ["Gain 1 Fame for each Scout you own.", "gain(self, fame, len(only(self.deck + self.hand + self.discards, scout)))", "scout -> pilot"]
  - ["Draw a card for each Plan played this turn.", "draw(self, len(only(self.field, 'Plan')))", "Plan -> Camp"]
  - ["You may banish a card in the Bazaar or your discard pile.", "trash(up_to(1, town.bazaar + self.discards))", "discards -> hand"]
  - ["Each opponent gains two Sores.", "for p in others(player): move(top(town.sores, 2), p.discards)", "2 -> 3"]
  - ["Reveal the top 3 cards of your deck. Add any that cost at most 2 to your hand, and put the others back in any order.", "seen = reveal(top(self.deck, 3)); move([c for c in seen if c.cost <= 2], self.hand); arrange([c for c in seen if c.cost > 2])", "<= 2 -> <= 3"]
  - ["Pass a card from your hand to the player on your left.", "move(one(self.hand), left().hand)", "left -> right"]
  - ["Discard any number of cards and draw an equal number.", "draw(self, len(discard(any_number(self.hand))))", "discard( -> trash("]
  - ["Draw a card and reveal it.", "reveal(draw(self, 1))", "reveal -> discard"]
  - ["Draw a new hand of five cards.", "draw(self, 5)", "5 -> 4"]
  - ["Bring a Guide from your discard pile directly into play.", "move(one(only(self.discards, 'Guide')), self.field)", "Guide -> Camp"]
  - ["Remove all Sores in your discard pile from the game.", "trash(only(self.discards, sore))", "sore -> bead"]
  - ["Banish a Bead or Sore from your hand.", "trash(one(only(self.hand, [bead, sore])))", "bead -> pearl"]
  - ["Copy the effect of a Guide you played this turn.", "act(one(only(self.field, 'Guide')))", "Guide -> Plan"]
  - ["Discard any number of Wares. Gain 2 Might for each one.", "gain(self, might, 2 * len(discard(any_number(only(self.hand, 'Ware')))))", "2 -> 3"]
  - ["If you have a Scout in your hand or in play, draw a card.", "if scout in self.hand or scout in self.field: draw(self, 1)", "field -> deck"]
  - ["If a Guide is in your discard pile, gain 2 Gold.", "if only(self.discards, 'Guide'): gain(self, gold, 2)", "Guide -> Camp"]
  - ["If a friendly Scout is in play, gain 2 Gold.", "if scout in self.field: gain(self, gold, 2)", "self.field -> player.field"]
  - ["If two or more Camps are in the Bazaar, gain 2 Gold.", "if len(only(town.bazaar, 'Camp')) >= 2: gain(self, gold, 2)", "2 -> 3"]
  - ["You may banish a card in the Bazaar and/or a card in your discard pile.", "may(trash(one(town.bazaar))); may(trash(one(self.discards)))", "discards -> hand"]
  - ["Search the top 5 cards of your deck for a Plan and add it to your hand.", "move(some(1, only(look(top(self.deck, 5)), 'Plan')), self.hand)", "Plan -> Camp"]
  - ["Guides you control gain 1 Armor.", "gain([c for c in only(player.field, 'Guide') if c.holder == self], armor, 1)", "== -> !="]
  - ["Vault a card.", "move(one(self.hand), self.vault)", "vault -> deck"]
  - ["Swap your deck and your discard pile.", "a = self.deck; b = self.discards; move(a, self.discards); move(b, self.deck)", "move(b, self.deck) -> move(b, self.hand)"]
  - ["Banish up to 2 cards from a discard pile.", "trash(up_to(2, one(player).discards))", "2 -> 3"]
  - ["Give control of this card to an opponent.", "move(this, one(others(player)).field)", "field -> hand"]
  - ["Two different players each gain 1 Gold.", "gain(some(2, player), gold, 1)", "2 -> 3"]
  - ["Gain 1 Might for each Guide you control beyond the first.", "gain(self, might, len(only(self.field, 'Guide')) - 1)", "- 1 -> - 2"]
  - ["Gain 1 Gold for each Life you have over 20.", "gain(self, gold, self.life - 20)", "20 -> 10"]
  - ["Gain Gold equal to the cost of your most expensive Camp.", "gain(self, gold, max(only(self.field, 'Camp').cost))", "max -> min"]
  - ["Reveal the top 3 cards of your deck. Put the Guides into your hand. Discard the rest.", "seen = reveal(top(self.deck, 3)); g = only(seen, 'Guide'); move(g, self.hand); discard([c for c in seen if c not in g])", "3 -> 2"]
  - ["Reveal the top 3 cards of your deck. Put a revealed Guide into your hand.", "move(some(1, only(reveal(top(self.deck, 3)), 'Guide')), self.hand)", "Guide -> Camp"]
  - ["Put a Guide into your hand from your discard pile.", "move(one(only(self.discards, 'Guide')), self.hand)", "discards -> deck"]
  - ["Discard a Dune Guide or a River Camp.", "discard(one(only(only(self.hand, 'Guide'), 'Dune') + only(only(self.hand, 'Camp'), 'River')))", "River -> Ware"]
  - ["Discard a card that is neither a Guide nor a Camp.", "discard(one([c for c in self.hand if 'Guide' not in c.types and 'Camp' not in c.types]))", "Camp -> Plan"]
  - ["Gain 1 Fame if there are no Scouts left in the Bazaar.", "if scout not in town.bazaar: gain(self, fame, 1)", "scout -> pilot"]
  - ["If an opponent has 5 or more Gold, they lose 2 Gold.", "for p in others(player):\n  if p.gold >= 5: lose(p, gold, 2)", "5 -> 4"]
  - ["If an opponent has 5 or more Gold, you gain 2 Gold.", "if any([p.gold >= 5 for p in others(player)]): gain(self, gold, 2)", "any -> all"]
  - ["Give a card to an opponent, then take a Camp from that player's play area.", "p = one(others(player)); move(one(self.hand), p.hand); move(one(only(p.field, 'Camp')), self.hand)", "only(p.field -> only(others(player).field"]
  - ["Choose an opponent. Destroy a Camp that player controls. They lose 2 Life.", "p = one(others(player)); discard(one(only(p.field, 'Camp'))); lose(p, life, 2)", "only(p.field -> only(others(player).field"]
  - ["Steal all of an opponent's Gold.", "p = one(others(player)); n = p.gold; lose(p, gold, n); gain(self, gold, n)", "gain(self, gold, n) -> gain(self, gold, self.gold)"]
  - ["Move all charges from this card to a Camp you control.", "n = this.charge; lose(this, charge, n); gain(one(only(self.field, 'Camp')), charge, n)", "Camp -> Guide"]
  - ["Vault the top card of your deck.", "move(top(self.deck), self.vault)", "top -> bottom"]
  - ["Put each vaulted card into your hand.", "move(self.vault, self.hand)", "vault -> aside"]
  - ["Shuffle this card, your hand, and the void into your deck.", "move(this, self.deck); move(self.hand, self.deck); move(town.void, self.deck); shuffle(self.deck)", "void -> bazaar"]
  - ["Gain control of an opponent's Camp.", "move(one(only(others(player).field, 'Camp')), self.field)", "Camp -> Guide"]
  - ["Draw a card from the Bazaar deck.", "move(top(town.stock), self.hand)", "self.hand -> self.vault"]
  - ["Discard one additional card.", "discard(one(self.hand))", "self.hand -> self.field"]
  - ["Discard a Guide, Camp, or Plan.", "discard(one(only(self.hand, ['Guide', 'Camp', 'Plan'])))", "Plan -> Ware"]
