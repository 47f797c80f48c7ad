# The sample encounter of chapter 8, which is ours: cross the broken bridge, then clear the gatehouse.
# `rulepress simulate` plays it. A choice that the rules refuse is simply made again.
simulation:
  setup: [bestiary]
  cast:
    Zara: pc
    Idris: pc
    Noor: pc
    First: enemy
    Second: enemy
    Third: enemy

verbs:
  play:
    do: |
      for e in enemy:
          enlist(e, at_random(bestiary))
      for c in pc:
          with c:
              arrive()
      new_round()
      repeat([check_ending(), round(), shift_scene()])
  enlist:
    takes: [who, kind]
    says: ["{who} is a {kind}"]
    do: |
      gain(who, kind)
      with who:
          kind()
  arrive:
    do: |
      set(self, charges, 5)
      note(self, strength, one(['jump', 'trip', 'vault']))
      note(self, weakness, one(['sneak', 'feint', 'flatter']))
      risk_fall(3, 'jump', 20)
      offer_bank()
  check_ending:
    do: |
      if not any(c in standing for c in pc):
          end(play, 'Characters beaten', winners=enemy)
      if not any(e in standing for e in enemy):
          end(play, 'Gatehouse cleared', winners=pc)
  shift_scene:                  # between rounds the GM stirs things up
    do: |
      for state in [advantage, disadvantage]:
          lose([c for c in everyone if has(c, state)], state)
          gain(at_random(everyone), state)
      for e in enemy:
          if has(e, helpless) and roll(1, 6) == [6]:
              recover(e, 1)

  # One action, framed as a table might frame it.
  improvise:
    do: |
      if self in enemy:
          either(attack(one(pc)), melee(one(pc), 'shove'))
      else:
          either(attack(one(enemy)), either(outwit(one(enemy)), explore(), act([coup_de_grace, major_rewind])))
      offer_bank()
  outwit:
    takes: [target]
    do: |
      either(
          melee(target, one(['trip', 'feint'])),
          positioning(target, opposed, parkour, 'vault'),
          positioning(target, 3, parkour, 'charge'),
          contest(target, social, 'flatter'),
      )
  explore:
    do: |
      either(
          attempt(3, stealth, 'sneak'),
          [gain(self, cold), attempt(3, parkour, 'heave')],
          dodge_trap(3, 'dash', 1, 3),
      )
  offer_bank:
    do: |
      for c in everyone:
          if c.bankable:
              with c:
                  may(bank())
