# A game for one, against monsters. Each card is its text, its script, and a slip in that script. All are model-written.
game:
  title: The Long Stair
  players: 1
  roles:
    climber: {name: player}
    enemy: {name: enemy, plural: enemies, count: 1-5}
  resources:
    hp: {name: HP, of: [climber, enemy], start: 40}
    guard: {name: Guard, of: [climber, enemy]}
    vigour: {name: Vigour, of: climber, icon: lightning-arc}
    brawn: {name: Brawn, of: [climber, enemy]}
    shaken: {name: Shaken, of: [climber, enemy]}
    rot: {name: Rot, of: enemy}
  marks: {"[V]": vigour}
  conditions:
    fleeting: {name: Fleeting, of: cards}
    opening: {name: Opening, of: cards}
    winded: {name: Winded, of: climber, until: turn}
  piles:
    deck: {of: climber, kind: deck, name: draw pile}
    hand: {of: climber, kind: hand}
    powers: {of: climber, kind: play}
    discards: {of: climber, kind: discard}
    spent: {of: climber, kind: trash}
  verbs:
    hit:
      takes: [target, amount]
      says: ["deal {amount} damage to {target}", "{target} takes {amount} damage"]
      do: lose(target, hp, amount)
    hone: {takes: [card], says: ["hone {card}"]}
    brew: {takes: [amount], says: ["Brew {amount} Vials"]}
    attacking: {takes: [target], says: ["{target} means to attack"], do: return true}
    turn: {name: turn, do: pass}
  decks:
    cards:
      by: climber
      cards:
        bruise: {name: Bruise, type: Ailment, cost: 0}
        dart: {name: Dart, type: Blow, cost: 0}
        feint: {name: Feint, type: Knack, cost: 1}
cards:
  - ["Deal 7 damage.\nApply 2 Shaken.", "e = one(enemy); hit(e, 7); gain(e, shaken, 2)", "gain(e -> gain(self"]
  - ["Deal 7 damage. Apply 2 Shaken.", "e = one(enemy); hit(e, 7); gain(e, shaken, 2)", "gain(e -> gain(one(enemy)"]
  - ["Deal 6 damage.", "hit(one(enemy), 6)", "one -> every"]
  - ["Deal 3 damage and apply 1 Shaken to ALL enemies.", "hit(every(enemy), 3); gain(every(enemy), shaken, 1)", "hit(every -> hit(one"]
  - ["Deal 4 damage twice.", "e = one(enemy); hit(e, 4); hit(e, 4)", "hit(e, 4); hit(e, 4) -> hit(e, 8)"]
  - ["Deal 2 damage 3 times.", "e = one(enemy)\nfor i in range(3): hit(e, 2)", "3 -> 4"]
  - ["Deal 2 damage to a random enemy 4 times.", "for i in range(4): hit(at_random(enemy), 2)", "at_random -> one"]
  - ["Deal 4 damage to ALL enemies X times.", "for i in range(X): hit(every(enemy), 4)", "4 -> 5"]
  - ["Deal damage equal to your Guard.", "hit(one(enemy), self.guard)", "guard -> brawn"]
  - ["Deal damage equal to the number of cards in your draw pile.", "hit(one(enemy), len(self.deck))", "deck -> discards"]
  - ["Gain 6 Guard. Draw 1 card. Exhaust.", "gain(self, guard, 6); draw(self, 1); trash(this)", "; trash(this) -> "]
  - ["Fleeting.\nDeal 15 damage.", {do: "hit(one(enemy), 15)", keywords: Fleeting}, "Fleeting -> Opening"]
  - ["Opening. Gain 2 Brawn.", {do: "gain(self, brawn, 2)", keywords: Opening}, ', "keywords": "Opening" -> ']
  - ["Lose 2 HP. Gain [V] [V].", "lose(self, hp, 2); gain(self, vigour, 2)", "vigour, 2 -> vigour, 1"]
  - ["Gain [V].", "gain(self, vigour, 1)", "1 -> 2"]
  - ["Next turn, gain 2 [V].", "later(turn, gain(self, vigour, 2))", "later(turn, gain(self, vigour, 2)) -> gain(self, vigour, 2)"]
  - ["Double your Guard.", "gain(self, guard, self.guard)", "self.guard -> 2"]
  - ["Double an enemy's Rot.", "e = one(enemy); set(e, rot, 2 * e.rot)", "2 -> 3"]
  - ["Enemy loses 3 Brawn.", "lose(one(enemy), brawn, 3)", "lose -> gain"]
  - ["ALL enemies lose 2 Brawn this turn.", "modify(every(enemy), brawn, -2, until=turn)", ", until=turn -> "]
  - ["Gain 3 Brawn. At the end of this turn, lose 3 Brawn.", "gain(self, brawn, 3); later(turn, lose(self, brawn, 3))", "lose(self, brawn, 3 -> lose(self, brawn, 2"]
  - ["Deal 9 damage. Shuffle a Bruise into your draw pile.", "hit(one(enemy), 9); create(bruise, self.deck); shuffle(self.deck)", "bruise -> dart"]
  - ["Add 2 Darts into your hand.", "create(dart, self.hand, 2)", "hand -> deck"]
  - ["Deal 5 damage. Add a copy of this card into your discard pile.", "hit(one(enemy), 5); create(this, self.discards)", "discards -> hand"]
  - ["Exhaust 1 card at random. Gain 8 Guard.", "trash(at_random(self.hand)); gain(self, guard, 8)", "at_random -> one"]
  - ["Exhaust a card. Draw 2 cards.", "trash(some(1, self.hand)); draw(self, 2)", "trash -> discard"]
  - ["Exhaust all non-Blow cards in your hand. Gain 4 Guard for each card exhausted.", "gain(self, guard, 4 * len(trash([c for c in self.hand if 'Blow' not in c.types])))", "not in -> in"]
  - ["Exhaust your hand. Deal 6 damage for each card exhausted.", "e = one(enemy)\nfor c in trash(self.hand): hit(e, 6)", "self.hand -> self.deck"]
  - ["Discard all the cards in your hand, then draw that many cards.", "n = len(self.hand); discard(self.hand); draw(self, n)", "self, n -> self, n + 1"]
  - ["Draw 2 cards. Discard 1 card.", "draw(self, 2); discard(some(1, self.hand))", "draw(self, 2); discard(some(1, self.hand)) -> discard(some(1, self.hand)); draw(self, 2)"]
  - ["Put a card from your discard pile on top of your draw pile.", "move(some(1, self.discards), self.deck)", "discards -> spent"]
  - ["Put a Knack from your draw pile into your hand.", "move(some(1, only(self.deck, 'Knack')), self.hand)", "Knack -> Blow"]
  - ["Put 2 random Blows from your draw pile into your hand.", "for i in range(2): move(at_random(only(self.deck, 'Blow')), self.hand)", "2 -> 3"]
  - ["Draw 1 card. If you draw a Knack, gain 2 Guard.", "if only(draw(self, 1), 'Knack'): gain(self, guard, 2)", "Knack -> Blow"]
  - ["Deal 6 damage. If the enemy has Rot, deal 6 damage again.", "e = one(enemy); hit(e, 6)\nif e.rot > 0: hit(e, 6)", "rot -> shaken"]
  - ["Deal 4 damage. If the enemy is Shaken, gain [V] and draw 1 card.", "e = one(enemy); hit(e, 4)\nif e.shaken: gain(self, vigour, 1); draw(self, 1)", "e.shaken -> self.shaken"]
  - ["If the enemy means to attack, gain 2 Brawn.", "if attacking(one(enemy)): gain(self, brawn, 2)", "if  -> if not "]
  - ["Can only be played if there are no cards in your draw pile. Deal 30 damage to ALL enemies.", {needs: "not self.deck", do: "hit(every(enemy), 30)"}, "deck -> hand"]
  - ["Can only be played if every card in your hand is a Blow. Deal 12 damage.", {needs: "all('Blow' in c.types for c in self.hand)", do: "hit(one(enemy), 12)"}, "all -> any"]
  - ["Hone a card in your hand.", "hone(some(1, self.hand))", "some(1, self.hand) -> self.hand"]
  - ["Brew 1 Vial. Heal 4 HP.", "brew(1); gain(self, hp, 4)", "brew(1) -> brew(2)"]
  - ["Deal 5 damage. Deals 2 additional damage for each Dart in your hand.", "hit(one(enemy), 5 + 2 * len(only(self.hand, dart)))", "2 -> 3"]
  - ["If you have no Guard, gain 9 Guard.", "if self.guard == 0: gain(self, guard, 9)", "== -> >"]
  - ["At the end of your turn, lose 1 HP and deal 4 damage to ALL enemies.", {after: turn, by: self, do: "lose(self, hp, 1); hit(every(enemy), 4)"}, "after -> before"]
  - ["Whenever a card is exhausted, draw 1 card.", {after: trash, do: "draw(self, 1)"}, "trash -> discard"]
  - ["Whenever you gain Guard, deal 3 damage to a random enemy.", {after: "gain(self, guard)", do: "hit(at_random(enemy), 3)"}, "guard -> brawn"]
  - ["Whenever you draw an Ailment card, draw 1 card.", {after: draw, by: self, if: "'Ailment' in card.types", do: "draw(self, 1)"}, "Ailment -> Blow"]
  - ["Whenever you play a Knack, gain 1 Guard.", {after: act, by: self, if: "'Knack' in card.types", do: "gain(self, guard, 1)"}, "Knack -> Blow"]
  - ["Whenever you lose HP from a card, gain 1 Brawn.", {after: "lose(self, hp)", if: "source in self.hand + self.powers", do: "gain(self, brawn, 1)"}, "brawn -> guard", unchecked]
  - ["Whenever an enemy takes damage, it gains 1 Rot.", {after: "hit(enemy)", do: "gain(target, rot, 1)"}, "gain(target -> gain(one(enemy)"]
  - ["You take 1 less damage.", {before: "hit(self)", do: "amount -= 1"}, "-= -> +="]
  - ["Gain 6 Guard. Draw 2 cards. Discard 1 card.", "gain(self, guard, 6); draw(self, 2); discard(one(self.hand))", "one( -> at_random("]
  - ["Deal 8 damage. Add a Bruise to your discard pile.", "hit(one(enemy), 8); create(bruise, self.discards)", "discards -> hand"]
  - ["Lose 4 HP. Gain [V] [V]. Draw 3 cards.", "lose(self, hp, 4); gain(self, vigour, 2); draw(self, 3)", "vigour, 2 -> vigour, 1"]
  - ["Enemy loses 3 Brawn.", "lose(one(enemy), brawn, 3)", "one -> every"]
  - ["ALL enemies lose 4 Brawn this turn.", "modify(enemy, brawn, -4, until=turn)", "-4 -> -3"]
  - ["Double your Brawn.", "gain(self, brawn, self.brawn)", "self.brawn -> self.guard"]
  - ["Triple an enemy's Rot.", "e = one(enemy); set(e, rot, e.rot * 3)", "* 3 -> * 2"]
  - ["Deal 5 damage. If the enemy has Rot, deal 5 damage again.", "e = one(enemy); hit(e, 5)\nif e.rot > 0: hit(e, 5)", "e.rot -> e.shaken"]
  - ["Deal 3 damage for each Blow in your hand.", "e = one(enemy)\nfor c in only(self.hand, 'Blow'): hit(e, 3)", "hand -> discards"]
  - ["Next turn, gain 2 Vigour.", "later(turn, gain(self, vigour, 2))", "later(turn, gain(self, vigour, 2)) -> gain(self, vigour, 2)"]
  - ["Gain 4 Guard. Next turn, draw 1 additional card.", "gain(self, guard, 4); later(turn, draw(self, 1))", "draw(self, 1 -> draw(self, 2"]
  - ["Can only be played if there are no cards in your draw pile. Deal 30 damage to ALL enemies.", {needs: "len(self.deck) == 0", do: "hit(every(enemy), 30)"}, "self.deck -> self.hand"]
  - ["Deal damage equal to the number of cards in your discard pile.", "hit(one(enemy), len(self.discards))", "discards -> deck"]
  - ["Put a random Knack from your draw pile into your hand.", "move(at_random(only(self.deck, 'Knack')), self.hand)", "'Knack' -> 'Blow'"]
  - ["Shuffle 2 Darts into your draw pile.", "create(dart, self.deck, 2); shuffle(self.deck)", "deck, 2 -> deck, 3"]
  - ["Discard your hand, then draw that many cards.", "n = len(self.hand); discard(self.hand); draw(self, n)", "self, n -> self, n + 1"]
  - ["Deal 9 damage. Heal 3 HP.", "hit(one(enemy), 9); gain(self, hp, 3)", "gain -> lose"]
  - ["At the end of your turn, lose 1 HP and deal 4 damage to ALL enemies.", {after: turn, by: self, do: "lose(self, hp, 1); hit(every(enemy), 4)"}, "after -> before"]
  - ["Whenever you gain Guard, deal 4 damage to a random enemy.", {after: "gain(self, guard)", do: "hit(at_random(enemy), 4)"}, "guard -> brawn"]
  - ["Whenever you draw an Ailment card, draw 1 card.", {after: "draw(self)", if: "only(card, 'Ailment')", do: "draw(self, 1)"}, "self, 1 -> self, 2"]
  - ["Apply 3 Rot to a random enemy 2 times.", "for i in range(2): gain(at_random(enemy), rot, 3)", "rot, 3 -> rot, 4"]
  - ["Remove all of an enemy's Guard. Deal 8 damage.", "e = one(enemy); set(e, guard, 0); hit(e, 8)", "guard -> brawn"]
  - ["If you have no Guard, gain 10 Guard.", "if self.guard == 0: gain(self, guard, 10)", "== -> >"]
  - ["Deal 10 damage. If the enemy is Shaken, gain [V] and draw 1 card.", "e = one(enemy); hit(e, 10)\nif has(e, shaken): gain(self, vigour, 1); draw(self, 1)", "has(e -> has(self"]
