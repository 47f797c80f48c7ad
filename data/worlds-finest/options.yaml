# The three optional rules. Each is a condition of the Host: give it, and the option is on.
conditions:
  mutation:
    name: Mutation
    of: host
    type: Option
    optional: true
    icon: dna2
    color: "#1d7a36"
    rules:
      - text: When round 3 ends, each Hero Mutates.
        after: close_round(3)
        do: mutate(every(hero))
      - text: When a round ends, any Mutant who Pledged less than half the Energy against their new Power, rounded down, loses it.
        after: close_round
        do: discard_unheld()
  doomsday_clock:
    name: Doomsday Clock
    of: host
    type: Option
    optional: true
    icon: time-bomb
    color: "#22202b"
    flavor: It is set for round {{ resources.doomsday.start }}. Tick, tick, tick.
    rules:
      - text: When the Doomsday round ends, whoever has the most Health wins.
        after: strike_midnight
        do: healthiest_win()
  block_to_burn:
    name: Block to Burn
    of: host
    type: Option
    optional: true
    icon: fire-shield
    color: "#c2480a"
    flavor: No more hiding.
    rules:
      - text: After a Hero blocks, if it is round 4 or later, they Burn 1 for each unused Shield from Defend.
        after: block
        if: from_round(4)
        do: burn_unused(who, 1, result)

  new_mutation:
    name: New Mutation
    plural: New Mutations
    of: player
    optional: true
    icon: dna2
    color: "#1d7a36"
    text: A Power that you gained by Mutating last round. For this one round, anyone may Stabilize it.
    rules:
      - after: reveal           # the part of a Pledge that was not needed comes back before it can hurt
        do: lose(self, wounds, sum(max(surplus(self, card), 0) for card in fresh_cards(self)))

groups:
  options:
    is: "[mutation, doomsday_clock, block_to_burn]"
  mutant:
    name: Mutant
    plural: Mutants
    icon: tentacles-skull
    bold: false
    optional: true
    text: A Hero who has a New Mutation.
    is: "[h for h in hero if has(h, new_mutation)]"

actions:
  stabilize:
    name: Stabilize
    by: player
    type: Mutation action
    optional: true
    icon: syringe
    color: "#1d7a36"
    text: Spend X Energy to put X against the new Power of one Mutant.
    do: |
      pay(self, energy, X)
      oppose(one(mutant), X)
    flavor: Hold still. This is for your own good.
  pledge:
    name: Pledge
    by: player
    type: Mutation action
    optional: true
    icon: fist
    color: "#1d7a36"
    text: Burn X to put X towards holding your new Power.
    do: |
      burn(self, X)
      hold(X)
    flavor: I like the tentacles.
  delay:
    name: Delay
    by: player
    type: Doomsday action
    optional: true
    icon: extra-time
    color: "#22202b"
    needs: has(host, doomsday_clock) and not log(delay, actor=self, ago=0)
    text: Once per round, if the Doomsday Clock is on, Burn 5 to move Doomsday 1 round later.
    do: |
      burn(self, 5)
      postpone(1)
    flavor: The red wire. No, the blue!

rules:
  - id: mutations-come-last
    after: close_round
    if: has(host, mutation)
    order: 1
    do: deal_mutations()

verbs:
  # The Mutation Deck is what the Host has shuffled in, less what has been dealt.
  shuffle_in:
    takes: [cards]
    says: ["shuffle {cards} into the Mutation Deck"]
  cards_left:
    do: return [card for e in log(shuffle_in) for card in e.cards if not log(deal, card=card)]
  mutate:                       # no `do`: the card is dealt when the round ends
    name: Mutate
    also: [Mutates, Mutating]
    icon: dna1
    color: "#1d7a36"
    optional: true
    text: Gain a random Power from the Mutation Deck when this round ends.
    takes: [who]
    says: ["{who} Mutates"]
  deal_mutations:
    do: |
      for h in hero:
          for _ in log(mutate, who=h, ago=0):
              if cards_left():
                  deal(h, at_random(cards_left()))
  deal:
    takes: [who, card]
    says: ["{who} draws {card}"]
    do: gain(who, [card, new_mutation])
  fresh_cards:
    takes: [owner]
    do: return [e.card for e in log(deal, who=owner, ago=1)]

  # Each new Power has its own tally: what was put against it, and what its owner put towards it.
  oppose:
    takes: [target, amount]
    says: ["put {amount} against the new Power of {target}"]
    do: tally(target, one(fresh_cards(target)), 'against', amount)
  hold:
    takes: [amount]
    says: ["put {amount} towards holding your new Power"]
    do: tally(self, one(fresh_cards(self)), 'towards', amount)
  tally:
    takes: [owner, card, side, amount]
  need:
    takes: [owner, card]
    do: return sum(e.amount for e in log(tally, owner=owner, card=card, side='against', ago=0)) // 2
  surplus:
    takes: [owner, card]
    do: return sum(e.amount for e in log(tally, owner=owner, card=card, side='towards', ago=0)) - need(owner, card)
  discard_unheld:
    says: ["any Mutant who Pledged less than half the Energy against their new Power, rounded down, loses it"]
    do: |
      for h in mutant:
          for card in fresh_cards(h):
              if surplus(h, card) < 0 and not log(award, who=h, lot=card):    # a bought copy stays
                  lose(h, card)
          lose(h, new_mutation)

  postpone:
    takes: [rounds]
    says: ["move Doomsday {rounds} round later"]
    do: gain(host, doomsday, rounds)
  healthiest_win:
    says: [whoever has the most Health wins]
    do: |
      most = max(h.health for h in hero)
      finish([h for h in hero if h.health == most], winner, 'Doomsday')

  from_round:
    takes: [first]
    says: ["it is round {first} or later"]
    do: return host.round_number >= first
  burn_unused:
    takes: [who, amount, blocked]
    says: ["{who} Burns {amount} for each unused Shield from Defend"]
    do: |
      bought = sum(payment.n for payment in log(pay, source=defend, actor=who, ago=0))
      burn(who, amount * (bought - blocked))
