# The seven Conditions. Each one's `rules` are live for whoever has it, and `self` means that Hero.
# The colours run from dark to light, so the tokens still differ on a black-and-white printer.

groups:
  status:
    name: Condition
    plural: Conditions
    bold: false
    text: Buffed, Confused, Critical, Cursed, Down, Poisoned or Protected. It stays until a rule removes it.
    is: "[buffed, confused, critical, cursed, down, poisoned, protected]"
  curable:
    is: "[buffed, confused, cursed, poisoned, protected]"

conditions:
  buffed:
    name: Buffed
    of: hero
    icon: muscle-up
    color: "#f5c628"
    flavor: You are glowing slightly, and it suits you.
    rules:
      - text: Add an extra die to your dice pool.
        after: pool
        by: self
        do: result += 1

  confused:
    name: Confused
    also: [Confusion]
    of: hero
    icon: uncertainty
    color: "#e77fb6"
    text: You go before everyone who is not Confused.
    flavor: Which of these six identical monsters is your sister?
    rules:
      - text: Instead of choosing an action, Flail.
        instead: choose_action
        by: self
        do: flail()
      - text: When you gain Critical, lose Confused.
        after: gain(self, critical)
        do: lose(self, confused)

  critical:
    name: Critical
    of: hero
    icon: broken-heart
    color: "#b3202c"
    flavor: One knee on the ground, and never more dangerous.
    rules:
      - text: Add an extra die to your dice pool.
        after: pool
        by: self
        do: result += 1
      - text: If you would gain Critical, gain Down instead.
        instead: gain(self, critical)
        do: gain(self, down)

  cursed:
    name: Cursed
    also: [Curse]
    of: hero
    icon: cursed-star
    color: "#4a2580"
    flavor: Your luck has been informed, and will not be attending.
    rules:
      - text: After you roll your dice pool, discard every die that shows the highest face.
        after: throw
        by: self
        do: result = drop_highest(result)

  down:
    name: Down
    of: hero
    icon: tombstone
    color: "#1d1b26"
    flavor: Not dead. That takes a cutscene.
    rules:
      - text: When you gain Down, lose all your other Conditions, and the Party loses 1 Momentum.
        after: gain(self, down)
        do: |
          lose_the_rest()
          lose(party, momentum, 1)
      - text: You cannot gain Conditions.
        instead: gain(self, status)
        do: pass
      - text: At the start of the Party Turn, you become Spent.
        before: party_turn
        do: gain(self, spent)

  poisoned:
    name: Poisoned
    also: [Poison]
    of: hero
    icon: poison-bottle
    color: "#58a531"
    flavor: The screen flashes green with every step.
    rules:
      - text: At the end of your turn, you gain Critical.
        after: turn
        by: self
        do: gain(self, critical)

  protected:
    name: Protected
    of: hero
    icon: shield
    color: "#1f70c1"
    flavor: Good for exactly one catastrophe.
    rules:
      - text: If you would gain a Condition other than Buffed, lose Protected instead.
        instead: gain(self, status)
        if: thing != buffed
        do: lose(self, protected)
      - text: Before you Strike, Heal, Buff or Debuff, lose Protected.
        before: "[strike, heal, buff, debuff]"
        by: self
        do: lose(self, protected)

rules:
  - id: no_stacking
    text: Apart from Critical, gaining a Condition that you already have does nothing.
    instead: gain(_, curable)
    if: has(who, thing)
    order: -1             # ahead of Protected, which is not used up
    do: pass

# A verb with `says` reads as one fact to the wording checker; the worked examples test its insides.
verbs:
  drop_highest:
    takes: [dice]
    says: ["discard every die that shows the highest face"]
    do: return [die for die in dice if die < max(dice)]
  lose_the_rest:
    says: ["lose all your other Conditions"]
    do: lose(self, curable + [critical])
