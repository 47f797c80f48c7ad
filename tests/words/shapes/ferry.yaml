# A game whose names are also plain English. Each card is its text, its script, and a slip in it. All are model-written.
game:
  title: Ferry
  players: 2
  roles:
    pilot: {name: pilot}
    port: {count: 1}
  groups:
    rival: {name: your opponent, is: others(pilot)}
    stores: {name: supply, plural: supplies, is: "[fare, fuel]"}
  resources:
    fare: {name: Fare, plural: Fares, of: pilot}
    fuel: {name: Fuel, of: pilot}
    trip: {name: trip, plural: trips, of: pilot}
    nerve: {name: Health, of: pilot, start: 20}
    speed: {name: Speed, of: cards}
    hull: {name: Health, of: cards}
    wake: {name: Wake, of: cards}
    reach: {name: reach, of: cards}
  conditions:
    at_helm: {name: your turn, of: pilot}
    storm: {name: Storm, of: port}
    lit: {name: Lit, of: cards}
    laden: {name: Laden, of: cards}
  piles:
    bag: {of: pilot, kind: deck, name: bag}
    hand: {of: pilot, kind: hand}
    river: {of: pilot, kind: play}
    wharf: {of: pilot, kind: discard}
    moored: {of: pilot, name: moorings}
    quay: {of: port, name: quay}
    sunk: {of: port, kind: trash}
  terms:
    slack: {name: Slack, text: Only while the river is empty.}
  abilities:
    docking: {name: Docking, after: tow(this)}
    seasoned: {name: Seasoned, if: "self.trip >= 3"}
  verbs:
    lash: {takes: [card, host], says: ["lash to {host}"], do: "gain(host, wake, 1)"}
    fish: {takes: [victim], says: ["fish from {victim}"], do: "c = at_random(victim.hand); move(c, self.hand); return c"}
    dredge: {takes: [amount], says: ["dredge {amount} times"], do: "move(top(port.quay, amount), self.hand)"}
    throw: {name: throw, says: [throw], do: "return roll(1, 6)[0]"}
    toss: {name: toss, says: [toss a shell], do: "return at_random(['smooth', 'ridged'])"}
    stow: {takes: [goods], says: ["stow {goods} below", "{goods} is stowed in a hold"]}
    dusk: {says: [your watch ends]}
    dip: {takes: [amount], says: ["+{amount} tiles"], do: "draw(self, amount)"}
    ram: {takes: [target, amount], says: ["deal {amount} damage to {target}"], do: "lose(target, hull, amount)"}
    soak: {takes: [who, amount], says: ["{who} takes {amount} splashes"], do: "lose(who, nerve, amount)"}
    refit: {takes: [target, a, b], says: ["give {target} +{a}/+{b}"], do: "gain(target, speed, a); gain(target, hull, b)"}
    ring: {says: ["ring a bell"], do: "gain(self, trip, 1)"}
    hurry: {says: ["as a bonus move"], do: "gain(self, trip, 1)"}
    rest: {says: [pass], do: "set(self, trip, 0)"}
    tow: {takes: [card], says: ["tow {card}"], do: "move(card, self.moored)"}
    scuttle: {takes: [card], says: ["scuttle {card}"], do: "trash(card)"}
    launch: {takes: [card], says: ["launch {card}"], do: "move(card, self.river)"}
    triple: {takes: [amount], says: ["X{amount} Fuel"], do: "set(self, fuel, self.fuel * amount)"}
    turn: {name: turn, do: "gain(self, at_helm); cleanup()"}
    cleanup: {do: pass}
  decks:
    cards:
      by: pilot
      cards:
        punt: {name: Punt, type: Boat, cost: 1, speed: 1, hull: 1}
        barge: {name: Barge, type: Boat Freighter, cost: 4, speed: 1, hull: 5}
        chart: {name: Chart, type: Plan, cost: 0, flag: red}
        buoy: {name: Buoy, type: Ticket, cost: 0, flag: deep blue}
        pike: {name: Capt. Pike, type: Plan, cost: 2}
        one_fare: {name: 1 Fare, type: Ticket, cost: 0}
cards:
  - ["Fuel +1\nFare +2", "gain(self, fuel, 1); gain(self, fare, 2)", "fare, 2 -> fare, 1"]
  - ["Tow a card from the quay. Scuttle it at the end of your turn.", "c = one(port.quay); tow(c); later(cleanup, scuttle(c))", "later(cleanup, scuttle(c)) -> scuttle(c)"]
  - ["Draw all cards that Cost 0 from your bag.", "move([c for c in self.bag if c.cost == 0], self.hand)", "== 0 -> == 2"]
  - ["Your opponent's Plans cost 2 more to play.", {always: true, do: "modify(only(rival.hand, 'Plan'), cost, 2)"}, "rival -> self"]
  - ["Trash up to 2 tiles from your hand.", "trash(up_to(2, self.hand))", "self.hand -> self.wharf"]
  - ["Gain 4 Health.", "gain(self, nerve, 4)", "4 -> 3"]
  - ["Give a Boat +1/+2 and Lit.", "b = one(only(pilot.river, 'Boat')); refit(b, 1, 2); gain(b, lit)", "lit -> laden"]
  - ["Give a Punt +2/+2.", "refit(one(only(only(pilot.river, 'Boat'), punt)), 2, 2)", "punt -> barge"]
  - ["This becomes 3/4.", "set(this, speed, 3); set(this, hull, 4)", "hull, 4 -> hull, 3"]
  - ["Ring 3 bells.", "for n in range(3): ring()", "3 -> 2"]
  - ["Gain 2 Fuel as a bonus move.", "gain(self, fuel, 2); hurry()", "2 -> 3"]
  - ["X3 Fuel", "triple(3)", "3 -> 2"]
  - ["+1 Fuel, and an additional +2 Fuel for each Plan in your hand.", "gain(self, fuel, 1 + 2 * len(only(self.hand, 'Plan')))", "1 + 2 -> 3"]
  - ["Gain 2 Fuel.\nScuttle this card to gain 3 Fares.", "gain(self, fuel, 2); may([scuttle(this), gain(self, fare, 3)])", "fare, 3 -> fare, 4"]
  - ["Deal 3 damage to a Boat. If it kills the Boat, gain 1 Fuel.", "b = one(only(pilot.river, 'Boat')); ram(b, 3)\nif b.hull == 0: gain(self, fuel, 1)", "== 0 -> > 0"]
  - ["Deal 1 damage to a Boat. If it survives, tow it.", "b = one(only(pilot.river, 'Boat')); ram(b, 1)\nif b.hull > 0: tow(b)", "> 0 -> == 0"]
  - ["Create a Laden Barge in your hand.", "gain(create(barge, self.hand), laden)", "laden -> lit"]
  - ["Play two Punts with Lit.", "gain(create(punt, self.river, 2), lit)", "2 -> 3"]
  - ["Scuttle a quay card.", "scuttle(one(port.quay))", "port.quay -> self.hand"]
  - ["Tow or scuttle a card in the quay.", "c = one(port.quay); either(tow(c), scuttle(c))", "either(tow(c), scuttle(c)) -> tow(c); scuttle(c)"]
  - ["Draw 3 cards and keep 1. Discard the rest.", "got = draw(self, 3); kept = some(1, got); discard([c for c in got if c not in kept])", "some(1 -> some(2", unchecked]
  - ["You may take an additional trip this turn.", "gain(self, trip, 1)", "1 -> 2"]
  - ["If you have Barge in play, draw a card.", "if barge in self.river: draw(self, 1)", "barge -> punt"]
  - ["If your opponent has more cards in hand, draw a card.", "if len(rival.hand) > len(self.hand): draw(self, 1)", "> -> <"]
  - ["Each pilot discards all but 3 cards (of their choice) from their hand.", "with every(pilot): discard(some(len(self.hand) - 3, self.hand))", "3 -> 2"]
  - ["Spend up to 3 Fuel. Gain that many Fares.", "n = number(0, 3); pay(self, fuel, n); gain(self, fare, n)", "0, 3 -> 0, 4"]
  - ["Pay 2 to draw a card.", {cost: "pay(self, fuel, 2)", do: "draw(self, 1)"}, "fuel, 2 -> fuel, 1"]
  - ["Gain 1 Fuel for each splash you take.", {after: "soak(self)", do: "gain(self, fuel, amount)"}, "fuel -> fare"]
  - ["Draw cards equal to the Fuel you gain.", {after: "gain(self, fuel)", do: "draw(self, n)"}, "fuel -> fare"]
  - ["When this scuttles a card, gain 1 Fuel.", {after: scuttle, if: "source == this", do: "gain(self, fuel, 1)"}, "fuel, 1 -> fuel, 2"]
  - ["Your next Boat this turn gains 2 Wake.", {after: launch, by: self, per: turn, if: "'Boat' in card.types", do: "gain(card, wake, 2)"}, "Boat -> Plan"]
  - ["At the end of each pilot turn, gain 1 Fuel.", {after: turn, do: "gain(self, fuel, 1)"}, "after -> before"]
  - ["[Docking] Gain 2 Fuel.", {as: docking, do: "gain(self, fuel, 2)"}, "2 -> 1"]
  - ["[Seasoned] Docking: Draw a card.", {as: docking, if: "self.trip >= 3", do: "draw(self, 1)"}, ">= 3 -> >= 2"]
  - ["1 Fuel, 2 Fares: Choose a Boat. It gains 1 Wake.", {cost: "pay(self, fuel, 1); pay(self, fare, 2)", do: "gain(one(only(pilot.river, 'Boat')), wake, 1)"}, "fare, 2 -> fare, 1"]
  - ["Scuttle a Boat: Gain 3 Fuel.", {cost: "scuttle(one(only(self.river, 'Boat')))", do: "gain(self, fuel, 3)"}, "'Boat' -> 'Plan'"]
  - ["After you launch a card, scuttle this to gain 3 Fuel.", {after: launch, by: self, cost: "scuttle(this)", do: "gain(self, fuel, 3)"}, "3 -> 2"]
  - ["Lash to a Freighter.", "lash(this, one(only(pilot.river, 'Freighter')))", "Freighter -> Plan"]
  - ["Deal 3 damage to a Freighter and 1 damage to this.", "ram(one(only(pilot.river, 'Freighter')), 3); ram(this, 1)", "this, 1 -> this, 2"]
  - ["If it is your turn, draw a card.", "if has(self, at_helm): draw(self, 1)", "if has -> if not has"]
  - ["During a Storm, gain 2 Fuel.", "if has(port, storm): gain(self, fuel, 2)", "if has -> if not has"]
  - ["Whenever you roll a 6, gain 1 Fuel.", {after: throw, by: self, if: "result == 6", do: "gain(self, fuel, 1)"}, "6 -> 5"]
  - ["Fish from your opponent. If that card is a Plan, scuttle it.", "for c in fish(rival):\n    if 'Plan' in c.types: scuttle(c)", "Plan -> Boat"]
  - ["Lose all supplies.", "for each in stores: set(self, each, 0)", "self -> rival"]
  - ["Gain 2 supplies of your choice.", "gain(self, one(stores), 2)", "2 -> 3"]
  - ["Deal 1 damage to each Boat at this reach.", "ram([b for b in only(pilot.river, 'Boat') if b.reach == this.reach], 1)", "1 -> 2"]
  - ["Modify a Boat with +1+2.", "b = one(only(pilot.river, 'Boat')); gain(b, speed, 1); gain(b, hull, 2)", "hull, 2 -> hull, 1"]
  - ["If you have 2 cards or less in your hand, draw a card.", "if len(self.hand) <= 2: draw(self, 1)", "<= 2 -> <= 3"]
  - ["Discard a red flag card.", "discard(one([c for c in self.hand if c.flag == 'red']))", "discard( -> trash("]
  - ["Select 1 of the 2 following actions:\n• Gain 2 Fuel.\n• Draw a card.", "either(gain(self, fuel, 2), draw(self, 1))", "fuel, 2 -> fuel, 3"]
  - ["This cannot be scuttled by Plans.", {instead: "scuttle(this)", if: "'Plan' in source.types", do: pass}, "Plan -> Boat"]
  - ["Scuttle one of your opponent's Boats of their choice.", "with rival: scuttle(one(only(self.river, 'Boat')))", "'Boat' -> 'Plan'"]
  - ["Your opponent loses 2 Fuel or 2 Fares.", "with rival: either(lose(self, fuel, 2), lose(self, fare, 2))", "fare, 2 -> fare, 3"]
  - ["Your opponent loses 2 Fuel or 2 Fares (your choice).", "either(lose(rival, fuel, 2), lose(rival, fare, 2))", "fuel, 2 -> fuel, 1"]
  - ["Look at your opponent's hand. Draw a card.", "look(rival.hand); draw(self, 1)", "look(rival.hand);  -> "]
  - ["Remove your opponent's Fare.", "lose(rival, fare, 1)", "fare -> fuel"]
  - ["Whenever you gain Fuel, draw a card.", {after: "gain(self, fuel)", do: "draw(self, 1)"}, "gain -> lose"]
  - ["When this is towed, gain 1 Fuel.", {after: "tow(this)", do: "gain(self, fuel, 1)"}, "tow(this) -> tow"]
  - ["Ring a bell.", "ring()", "ring() -> later(turn, ring())"]
  - ["Gain 1 Fuel.", "gain(self, fuel, 1)", "1) -> len(only(self.river, 'Boat')))"]
  - ["Tow a Deep Blue card from your hand.", "tow(one(only(self.hand, 'Blue')))", "'Blue' -> 'Plan'"]
  - ["Dredge 2 times, then discard a card.", "dredge(2); discard(one(self.hand))", "dredge(2); discard(one(self.hand)) -> discard(one(self.hand)); dredge(2)"]
  - ["Look at your opponent's hand and choose a card for them to discard.", "discard(one(look(rival.hand)))", "discard -> trash"]
  - ["Take a random card from your opponent's hand. Give a card back.", "move(at_random(rival.hand), self.hand); move(one(self.hand), rival.hand)", "at_random -> one"]
  - ["Tow 0-2 cards from the quay.", "tow(up_to(2, port.quay))", "2 -> 3"]
  - ["This card's Wake is equal to the number of cards in your hand.", {always: true, do: "modify(this, wake, len(self.hand))"}, "hand -> wharf"]
  - ["Reveal the top card of your bag. If it is a Boat, launch it. Otherwise, return it to the top of your bag.", "c = reveal(top(self.bag))\nif 'Boat' in c.types: launch(c)", "'Boat' -> 'Plan'"]
  - ["If this is Lit, it loses Lit. Otherwise, it gains Lit.", "if has(this, lit): lose(this, lit)\nelse: gain(this, lit)", "else -> if not has(this, lit)"]
  - ["Randomly choose a Boat. Tow it.", "tow(at_random(only(pilot.river, 'Boat')))", "at_random -> one"]
  - ["Scuttle a card from each wharf.", "for p in pilot: scuttle(one(p.wharf))", "for p in pilot: scuttle(one(p.wharf)) -> scuttle(one(pilot.wharf))"]
  - ["Launch a Punt or Barge at random.", "launch(at_random([punt, barge]))", "barge -> chart"]
  - ["Tow an enemy Boat.", "tow(one([c for c in only(pilot.river, 'Boat') if c.holder != self]))", "!= -> =="]
  - ["Trash the top 3 cards of your bag to gain 2 Fuel.", "require(len(self.bag) >= 3); trash(top(self.bag, 3)); gain(self, fuel, 2)", "fuel, 2 -> fuel, 1"]
  - ["Whenever you ring a bell, gain 1 Fuel next turn.", {after: ring, by: self, do: "later(turn, gain(self, fuel, 1))"}, "later(turn, gain(self, fuel, 1)) -> gain(self, fuel, 1)"]
  - ["Toss a shell. If ridged, gain 2 Fuel.", "if toss() == 'ridged': gain(self, fuel, 2)", "ridged' -> smooth'"]
  - ["Toss a shell. If smooth, draw a card. If ridged, gain 2 Fares.", "if toss() == 'smooth': draw(self, 1)\nelse: gain(self, fare, 2)", "== -> !="]
  - ["If Capt. Pike is in your hand, gain 1 Fuel.", "if pike in self.hand: gain(self, fuel, 1)", "pike -> punt"]
  - ["Deal 1 damage to each Boat here.", "ram([b for b in only(pilot.river, 'Boat') if b.reach == this.reach], 1)", "== -> !="]
  - ["Tow 1 of your moorings.", "tow(one(self.moored))", "moored -> hand"]
  - ["Add Wake to a Boat equal to your Fuel.", "gain(one(only(pilot.river, 'Boat')), wake, self.fuel)", "fuel -> fare"]
  - ["Each time after you ring a bell, gain 2 Fares.", {after: ring, by: self, do: "gain(self, fare, 2)"}, "ring -> hurry"]
  - ["Gain 1 Fuel for each Plan in your hand, to a minimum of 1 Fuel.", "gain(self, fuel, max(1, len(only(self.hand, 'Plan'))))", "max -> min"]
  - ["Return two Boats to their owners' hands.", "for b in some(2, only(pilot.river, 'Boat')): move(b, b.holder.hand)", "b.holder -> self"]
  - ["You may pay 1 Fuel: Draw a card. Then gain 2 Fares.", "may([pay(self, fuel, 1), draw(self, 1), gain(self, fare, 2)])", "fare, 2 -> fare, 3"]
  - ["[Scuttle this card]: Gain 2 Fuel.", {cost: "scuttle(this)", do: "gain(self, fuel, 2)"}, "scuttle -> tow"]
  - ["Scuttle: Gain 2 Fuel.", {cost: "scuttle(this)", do: "gain(self, fuel, 2)"}, "scuttle -> tow"]
  - ["0 Fuel: Draw a card.", {cost: "pay(self, fuel, 0)", do: "draw(self, 1)"}, "fuel, 0 -> fuel, 1"]
  - ["Discard a card to gain 2 Fares.", {cost: "discard(one(self.hand))", do: "gain(self, fare, 2)"}, "fare, 2 -> fare, 3"]
  - ["Scuttle a mooring.", "scuttle(one(pilot.moored))", "moored -> hand"]
  - ["A Boat gets +2 Speed for the turn.", "modify(one(only(pilot.river, 'Boat')), speed, 2, until=turn)", "2 -> 3"]
  - ["Play during your turn. Draw 2 cards.", "draw(self, 2)", "2 -> 1"]
  - ["Reveal the 3 topmost cards of your bag.", "reveal(top(self.bag, 3))", "3 -> 2"]
  - ["Take 2 cards from your bag.", "draw(self, 2)", "2 -> 3"]
  - ["Look at the top 3 cards of your bag. Put them on the bottom of your bag in any order.", "move(arrange(look(top(self.bag, 3))), self.bag, to='bottom')", "bottom' -> top'"]
  - ["Tow a «Plan» from your hand.", "tow(one(only(self.hand, 'Plan')))", "'Plan' -> 'Ticket'"]
  - ["A Boat gains <Laden>.", "gain(one(only(pilot.river, 'Boat')), laden)", "laden -> lit"]
  - ["Whenever you stow Fuel below, draw a card.", {after: "stow(fuel)", by: self, do: "draw(self, 1)"}, "fuel -> fare"]
  - ["Whenever Fuel is stowed in any hold, draw a card.", {after: "stow(fuel)", do: "draw(self, 1)"}, "1 -> 2"]
  - ["After your watch ends, draw a card.", {after: dusk, by: self, do: "draw(self, 1)"}, "1 -> 2"]
