# Earning Momentum, spending it, and losing it at a change of Mode.
verbs:
  earn:                         # lets the actor Bank this face, until anyone next acts
    takes: [face]
    says: [earn Momentum]
    do: |
      if builds_momentum():
          set(self, bankable, face)
  builds_momentum:              # nobody else needs a Mode
    do: return self in pc or has(self, flowing)
  offer_push:                   # Momentum needs a die to be added to
    takes: [dice]
    do: |
      if len(dice) == 0 or self.momentum == 0:
          return False
      gain(self, weighing)
      pushed = may(push())
      lose(self, weighing)
      return pushed

  enter:
    takes: [mode]
    do: |
      if has(self, mode) or not builds_momentum():
          return
      if self.momentum > 0:
          pool = self.momentum
          with gm:
              gift = number(0, pool)
          boost(gift)
          set(self, momentum, 0)
      move_marker(mode)
  move_marker:
    takes: [mode]
    do: |
      lose(self, [m for m in modes if has(self, m)])
      gain(self, mode)

  # What Positioned does to an Attack.
  carry_over:
    says: [carry your Momentum over from any Mode]
    do: |
      if not has(self, combat):
          gain(self, carrying)
          move_marker(combat)
  drop_carried:
    says: [lose any carried Momentum]
    do: |
      if has(self, carrying):
          set(self, momentum, 0)
          lose(self, carrying)

rules:
  - id: finishing-is-combat
    before: coup_de_grace
    do: |
      set([c for c in everyone if c.bankable], bankable, 0)
      enter(combat)
