# Combat. Orders only spend Energy and leave a trail in the log. Health changes once, in `resolve`.
actions:
  attack:
    name: Attack
    plural: Attacks
    by: player
    type: Basic action
    icon: punch
    color: "#d01f26"
    text: Spend X Energy to deal X Damage to another Hero.
    do: |
      pay(self, energy, X)
      damage(one(others(hero)), X)
    flavor: Ka-pow!
  defend:
    name: Defend
    by: player
    type: Basic action
    icon: bordered-shield
    color: "#0b62b5"
    text: Spend X Energy. You get that many Shields.
    do: |
      pay(self, energy, X)
      gain(self, shields, X)
    flavor: Is that all you have?

groups:
  attacker:
    name: Attacker
    plural: Attackers
    bold: false
    icon: targeted
    text: A Hero who orders an Attack on you this round, whether or not it gets through.
    is: attackers(self, 0)
  old_attacker:
    name: Old Attacker
    plural: Old Attackers
    also: [Hero who Attacked you last round]
    bold: false
    icon: targeted
    text: A living Hero whose orders last round included an Attack on you. Your hero sheet has a column for them.
    is: attackers(self, 1)

verbs:
  damage:                       # no `do`: `block` reads it back from the log
    takes: [target, amount]
    says:
      - "deal {amount} Damage to {target}"
      - "{target} takes {amount} Damage"
  burn:
    takes: [who, amount]
    says: ["{who} Burns {amount}"]
    do: |
      if has(host, ordering):   # a Burn that is ordered has a limit; one that is forced has none
          pay(who, burn_limit, amount)
      gain(who, wounds, amount)
  attackers:
    takes: [victim, rounds_ago]
    do: |
      names = [e.actor for e in log(damage, target=victim, source=attack, ago=rounds_ago)]
      return [h for h in hero if h in names]

  # A round is `round`, then everyone's orders, then `resolve`.
  round:
    says: [a round begins]
    do: |
      stages = [inventing, bidding, raising, ordering, finished]
      require(not has(host, stages), 'it is not time for a new round')
      gain(host, ordering)
      for h in hero:
          set(h, [energy, burn_limit], h.health)
  resolve:
    says: ["work out the round"]
    do: |
      require(has(host, ordering), 'no round is under way')
      lose(host, ordering)
      set(every(hero), [energy, burn_limit], 0)
      reveal()
      for h in hero:
          block(h, h.shields)
      for h in hero:
          set(h, health, h.health + h.healing - h.wounds)
          set(h, [shields, healing, wounds], 0)
      bury()
      if host.round_number == host.doomsday and not has(host, finished):
          strike_midnight()
      if not has(host, finished):
          close_round(host.round_number)
          gain(host, round_number, 1)
  reveal:                       # these three only mark a moment, for Powers and options to hook
    says: [the Reveal]
  strike_midnight:
    says: [the Doomsday round ends]
  close_round:
    takes: [count]
    says:
      - "round {count} ends"
      - a round ends

  block:                        # gives the Damage that was stopped
    takes: [who, held]
    says: ["{who} blocks"]
    do: |
      rivals = attackers(who, 0)
      dealt = log(damage, target=who, ago=0)
      hits = [sum(e.amount for e in dealt if e.actor == r and e.source == attack) for r in rivals]
      hits += [e.amount for e in dealt if e.source != attack]
      with who:
          stopped = divide(held, hits)
      for i in range(len(rivals)):
          if stopped[i] < hits[i]:
              succeed(rivals[i], who)
      gain(who, wounds, sum(hits) - sum(stopped))
      return sum(stopped)
  divide:                       # the owner may share out Shields that fall short; otherwise first come, first blocked
    takes: [held, hits]
    do: |
      if 0 < held < sum(hits) and len(hits) > 1 and one(['choose', 'in order']) == 'choose':
          return split(held, hits)
      stopped = []
      for hit in hits:
          stopped += [min(hit, held - sum(stopped))]
      return stopped
  succeed:
    takes: [rival, victim]
    says: ["the Attack by {rival} on {victim} is successful"]
  successful:                   # for invented Powers that ask, and for the examples
    takes: [rival, victim]
    do: return len(log(succeed, rival=rival, victim=victim, ago=0)) > 0

  bury:
    do: |
      falling = [h for h in hero if h.health == 0]
      gain(falling, dead)
      if len(hero) == 1:
          finish(hero, winner, 'Sole survivor')
      elif len(hero) == 0:
          finish(falling, drawn, 'Nobody left')
  call_draw:
    says: ["call a draw"]
    do: finish(hero, drawn, 'Called off')
  finish:
    takes: [heroes, verdict, ending]
    do: |
      gain(heroes, verdict)
      gain(host, finished)
      declare_winner(heroes) if verdict == winner else declare_draw(heroes)

  declare_winner:
    takes: [who]
    says: ["{who} wins the game"]

  declare_draw:
    takes: [heroes]
    says: ["the game is a draw between {heroes}"]

rules:
  - id: healing-waits
    instead: gain(_, health)
    do: gain(who, healing, n)
