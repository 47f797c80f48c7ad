# Turns and rounds, and the facts that hold all through them.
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
      repeat(may(improvise()))
      end_turn()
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
