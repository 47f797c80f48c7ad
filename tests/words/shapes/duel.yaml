# Creatures that fight. Each card is its text, its script, and a slip in that script. All are model-written.
game:
  title: Hedge Wars
  players: 2
  roles:
    player: {name: player}
  resources:
    might: {name: might, of: cards}
    grit: {name: grit, of: cards}
    life: {name: life, of: player, start: 20}
    dew: {name: dew, of: player}
    thorn: {name: thorn counter, plural: thorn counters, of: cards}
  conditions:
    winged: {name: Winged, of: cards}
    swift: {name: Swift, of: cards}
    bark: {name: Bark, of: cards, counts: true}
    tapped: {name: tapped, of: cards}
  piles:
    deck: {of: player, kind: deck}
    hand: {of: player, kind: hand}
    field: {of: player, kind: play}
    grave: {of: player, kind: discard}
    exile: {of: player, kind: trash}
  groups:
    targets: {name: target, is: "player + only(player.field, 'Creature')"}
  abilities:
    arrival: {name: Arrival}
    farewell: {name: Farewell, after: destroy(this)}
  verbs:
    damage: {takes: [target, amount], says: ["deal {amount} damage to {target}"], do: "lose(target, grit, amount)"}
    destroy: {takes: [target], says: ["destroy {target}", "{target} dies"], do: discard(target)}
    tap: {takes: [target], says: ["tap {target}"], do: "gain(target, tapped)"}
    attack: {takes: [attacker], says: ["{attacker} attacks"]}
    cast: {takes: [card], says: ["cast {card}"], do: act(card)}
    turn: {name: turn, do: pass}
  decks:
    cards:
      by: player
      cards:
        vole: {name: Vole, type: Creature Beast, cost: 1, might: 1, grit: 1}
        owl: {name: Owl, type: Creature Bird, cost: 2, might: 2, grit: 1, keywords: Winged}
        charm: {name: Old Charm, type: Relic, cost: 2}
        gust: {name: Gust, type: Spell, cost: 1}
        glade: {name: Glade, type: Land, cost: 0}
cards:
  - ["Trial deals 2 damage to any target.", "damage(one(targets), 2)", "targets -> player"]
  - ["Trial deals 3 damage to target creature or player.", "damage(one(only(player.field, 'Creature') + player), 3)", " + player -> "]
  - ["Trial deals 1 damage to each creature without Winged and each player.", "damage([c for c in only(player.field, 'Creature') if not has(c, winged)], 1); damage(player, 1)", "not  -> "]
  - ["Destroy target Relic or Land.", "destroy(one(only(player.field, ['Relic', 'Land'])))", "'Relic',  -> "]
  - ["Destroy target nonland card an opponent controls.", "destroy(one([c for c in others(player).field if 'Land' not in c.types]))", "others(player) -> player"]
  - ["Destroy target creature with might 4 or greater. Its controller gains 2 life.", "c = one([c for c in only(player.field, 'Creature') if c.might >= 4]); destroy(c); gain(c.holder, life, 2)", "c.holder -> self"]
  - ["Destroy all tapped creatures.", "destroy([c for c in only(player.field, 'Creature') if has(c, tapped)])", "tapped -> winged"]
  - ["Destroy the enemy creature with the highest might.", "destroy(one(most(only(others(player).field, 'Creature'), might)))", "most -> least"]
  - ["Exile target creature. You gain life equal to its grit.", "c = one(only(player.field, 'Creature')); n = c.grit; trash(c); gain(self, life, n)", "c.grit -> c.might"]
  - ["Return target creature to its owner's hand.", "c = one(only(player.field, 'Creature')); move(c, c.holder.hand)", "c.holder -> self"]
  - ["Return up to two target creature cards from your graveyard to your hand.", "move(up_to(2, only(self.grave, 'Creature')), self.hand)", "self.grave -> player.grave"]
  - ["Return target creature card from your graveyard to the battlefield tapped.", "c = one(only(self.grave, 'Creature')); move(c, self.field); gain(c, tapped)", "; gain(c, tapped) -> "]
  - ["Put target Relic on top of its owner's library.", "c = one(only(player.field, 'Relic')); move(c, c.holder.deck)", "deck) -> deck, to='bottom')"]
  - ["Target creature gets +2/+1 and gains Winged until end of turn.", "c = one(only(player.field, 'Creature')); modify(c, might, 2, until=turn); modify(c, grit, 1, until=turn); modify(c, winged, until=turn)", "winged, until=turn -> winged"]
  - ["Target creature gets -2/-0 until end of turn.", "modify(one(only(player.field, 'Creature')), might, -2, until=turn)", "might -> grit"]
  - ["Creatures you control get +1/+1 until end of turn.", "cs = only(self.field, 'Creature'); modify(cs, might, 1, until=turn); modify(cs, grit, 1, until=turn)", "self.field -> player.field"]
  - ["Give a friendly Beast +2 might this turn.", "modify(one(only(self.field, 'Beast')), might, 2, until=turn)", "self.field -> player.field"]
  - ["Put two thorn counters on target creature you control.", "gain(one(only(self.field, 'Creature')), thorn, 2)", "2 -> 1"]
  - ["Target player draws two cards and loses 2 life.", "p = one(player); draw(p, 2); lose(p, life, 2)", "lose(p -> lose(self"]
  - ["Each opponent loses 1 life and you gain 1 life.", "lose(others(player), life, 1); gain(self, life, 1)", "others(player) -> player"]
  - ["Each player sacrifices a creature.", "with every(player): discard(some(1, only(self.field, 'Creature')))", "every -> others"]
  - ["Target opponent reveals their hand. You choose a nonland card from it. That player discards that card.", "p = one(others(player)); reveal(p.hand); discard(some(1, [c for c in p.hand if 'Land' not in c.types]))", "not in -> in"]
  - ["Target player mills three cards.", "discard(top(one(player).deck, 3))", "3 -> 2"]
  - ["Create two 1/1 Beast creature tokens.", "create(vole, self.field, 2)", "vole -> owl"]
  - ["Summon a 2/1 Owl with Winged.", "create(owl, self.field)", "self.field -> self.hand"]
  - ["Search your library for a Land card, put it onto the battlefield, then shuffle.", "move(some(1, only(self.deck, 'Land')), self.field); shuffle(self.deck)", "self.field -> self.hand"]
  - ["You gain 2 life for each creature you control.", "gain(self, life, 2 * len(only(self.field, 'Creature')))", "self.field -> player.field"]
  - ["Deal X damage to target creature, where X is the number of Lands you control.", "damage(one(only(player.field, 'Creature')), len(only(self.field, 'Land')))", "Land -> Relic"]
  - ["Tap up to two target creatures.", "tap(up_to(2, only(player.field, 'Creature')))", "2 -> 3"]
  - ["Deal 2 damage to a creature. If it is a Bird, draw a card.", "c = one(only(player.field, 'Creature')); damage(c, 2)\nif 'Bird' in c.types: draw(self, 1)", "Bird -> Beast"]
  - ["Winged, Swift", {keywords: "Winged, Swift"}, ", Swift -> "]
  - ["Bark 2", {keywords: Bark 2}, "2 -> 3"]
  - ["When this creature enters, draw a card.", {after: "move(this, self.field)", do: "draw(self, 1)"}, "self.field -> self.grave"]
  - ["When Trial enters the battlefield, you gain 3 life.", "gain(self, life, 3)", "3 -> 4"]
  - ["When this creature dies, each opponent discards a card.", {after: destroy(this), do: "with others(player): discard(some(1, self.hand))"}, "destroy(this) -> destroy"]
  - ["Whenever another creature you control dies, put a thorn counter on this creature.", {after: destroy, if: "target != this and target.holder == self and 'Creature' in target.types", do: "gain(this, thorn, 1)"}, "target != this and  -> "]
  - ["Whenever a Beast enters play under your control, it gains Swift until end of turn.", {after: "move(_, self.field)", if: "'Beast' in card.types", do: "modify(card, swift, until=turn)"}, "modify(card -> modify(this"]
  - ["Whenever you cast a Spell, this creature gets +1/+1 until end of turn.", {after: cast, by: self, if: "'Spell' in card.types", do: "modify(this, might, 1, until=turn); modify(this, grit, 1, until=turn)"}, '"by": "self",  -> ']
  - ["Whenever this creature attacks, you may pay 1 dew. If you do, draw a card.", {after: attack(this), cost: "pay(self, dew, 1)", do: "draw(self, 1)"}, "dew -> life"]
  - ["At the beginning of your turn, if you control three or more Relics, you gain 2 life.", {before: turn, by: self, if: "len(only(self.field, 'Relic')) >= 3", do: "gain(self, life, 2)"}, ">= -> >"]
  - ["At the end of each opponent's turn, gain 1 dew.", {after: turn, by: others(player), do: "gain(self, dew, 1)"}, "others(player) -> self"]
  - ["Other Beasts you control get +1/+0.", {always: true, do: "modify(others(only(self.field, 'Beast')), might, 1)"}, "others(only(self.field, 'Beast')) -> only(self.field, 'Beast')"]
  - ["Your Birds have Swift.", {always: true, do: "modify(only(self.field, 'Bird'), swift)"}, "swift -> winged"]
  - ["This creature has Winged as long as you control a Relic.", {always: true, if: "only(self.field, 'Relic')", do: "modify(this, winged)"}, "Relic -> Land"]
  - ["Spells you cast cost 1 less.", {always: true, do: "modify(only(self.hand, 'Spell'), cost, -1)"}, "-1 -> -2"]
  - ["2 dew, Sacrifice this creature: Destroy target Relic.", {cost: "pay(self, dew, 2); discard(this)", do: "destroy(one(only(player.field, 'Relic')))"}, "; discard(this) -> "]
  - ["Tap this creature: It deals 1 damage to target player. Activate only once each turn.", {per: turn, cost: tap(this), do: "damage(one(player), 1)"}, '"per": "turn",  -> ']
  - ["Arrival: Draw a Spell.", {as: arrival, do: "move(top(only(self.deck, 'Spell')), self.hand)"}, "Spell -> Land"]
  - ["Farewell: Return this to your hand.", {as: farewell, do: "move(this, self.hand)"}, "farewell -> arrival"]
