# Turns and rounds, and the sample encounter that `rulepress simulate` plays.
verbs:
  round:
    do: |
      for c in everyone:
          if c in standing:
              with c:
                  turn()
      new_round()
  new_round:
    says: ["begin a new round"]
    do: |
      for c in everyone:
          set(c, focus, c.full_focus - c.sapped)
      set([c for c in everyone if c.sapped or c.bankable], [sapped, bankable], 0)
  turn:
    do: |
      lose(self, rolled)        # dice rolled in defence before this turn do not count
      take_actions()
      end_turn()
  take_actions:
    do: |
      if self in standing and (self.focus > 0 or can_finish()) and may(improvise()):
          take_actions()
  end_turn:
    says: ["end the turn"]
    do: |
      set(self, bankable, 0)
      if self.momentum > 0 and not has(self, rolled):
          with gm:
              ruling = one(['lost', 'kept'])
          if ruling == 'lost':
              set(self, momentum, 0)

  # The GM's calls.
  recover:                      # rest, a sacred spring, or a monster getting up again
    takes: [who, amount]
    says: ["{who} recovers {amount} Stamina"]
    do: |
      if not has(who, destroyed):
          gain(who, stamina, amount)
          lose(who, [unconscious, helpless])

  # The sample encounter is ours: cross the broken bridge, then clear the gatehouse.
  play:
    do: |
      for e in enemy:
          enlist(e, bestiary[roll(1, len(bestiary))[0] - 1])
      for c in pc:
          set(c, charges, 5)
          with c:
              note(self, strength, one(['jump', 'trip', 'vault']))
              note(self, weakness, one(['sneak', 'feint', 'flatter']))
              risk_fall(3, 'jump', 20)
              offer_bank()
      new_round()
      repeat([check_ending(), round(), shift_scene()])
  enlist:
    takes: [who, kind]
    says: ["{who} is a {kind}"]
    do: |
      gain(who, kind)
      with who:
          kind()
  check_ending:
    do: |
      if not any(c in standing for c in pc):
          end(play, 'Characters beaten')
      if not any(e in standing for e in enemy):
          end(play, 'Gatehouse cleared')
  shift_scene:                  # between rounds the GM stirs things up
    do: |
      for state in [advantage, disadvantage]:
          lose([c for c in everyone if has(c, state)], state)
          gain(at_random(standing or everyone), state)
      for e in enemy:
          if has(e, helpless) and roll(1, 6)[0] == 6:
              recover(e, 1)
  can_finish:
    do: return self in pc and len(downed) > 0 and (self.focus > 0 or self.momentum > 0 and has(self, combat))
  improvise:                    # one action, framed as a table might frame it
    do: |
      foes = [c for c in standing if (c in pc) != (self in pc)]
      if can_finish() and (self.focus == 0 or may([])):
          coup_de_grace()
      elif self.charges == 5 and may([]):
          major_rewind()
      elif not foes:
          attempt(number(1, 6), one(modes), 'search')
      elif self in enemy:
          either(attack(one(foes)), melee(one(foes), 'shove'))
      else:
          either(attack(one(foes)), either(set_up(one(foes)), explore()))
      offer_bank()
  set_up:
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
          attempt(number(1, 6), one([parkour, stealth]), one(['jump', 'sneak'])),
          [gain(self, cold), attempt(3, parkour, 'lift')],
          dodge_trap(3, 'dash', 1, 3),
      )
  offer_bank:
    do: |
      for c in standing:
          if c.bankable > 0:
              with c:
                  may(bank())

simulation:
  cast:
    Zara: pc
    Idris: pc
    Noor: pc
    First: enemy
    Second: enemy
    Third: enemy

invariants:
  one-mode:
    text: Nobody is in two Modes at once, and all Momentum belongs to a Mode.
    holds: all(min(c.momentum, 1) <= len([m for m in modes if has(c, m)]) <= 1 for c in standing)
  focus-never-grows:
    text: Nobody has more Focus than a round gives them.
    holds: all(c.focus <= c.full_focus for c in everyone)
  out-at-zero:
    text: A Character is Unconscious exactly when their Stamina is 0.
    holds: all(has(c, unconscious) == (c.stamina == 0) for c in pc)
  down-one-way:
    text: An Enemy at 0 Stamina is exactly one of Fallen, Helpless and Destroyed, and any other is none of them.
    holds: >-
      all(len([s for s in [fallen, helpless, destroyed] if has(e, s)]) == (1 if e.stamina == 0 else 0) for e in enemy)
  only-monsters-linger:
    text: Only a Supernatural Enemy is ever Helpless.
    holds: all(has(e, supernatural) for e in enemy if has(e, helpless))
  few-enemies-flow:
    text: Only a Flowing Enemy has Momentum.
    holds: all(has(e, flowing) for e in enemy if e.momentum > 0)
