# What a player can do. The table's framing of an action arrives as parameters:
#   mode        parkour, combat, stealth or social
#   subject     a word for what is being tried, such as 'jump' or 'trip', to match against traits
#   difficulty  1 to 6
# The procedure behind each roll is in rolls.yaml.
actions:
  attempt:
    name: Attempt
    by: [pc, enemy]
    type: Unopposed
    icon: jump-across
    takes: [difficulty, mode, subject]
    text: Spend X Focus and roll X dice against the Difficulty.
    do: pay(self, focus, X)
    roll: unopposed(X, difficulty, mode, subject)
    outcomes:
      success:
        text: You pull it off.
        do: succeed()
      failure:
        text: Nothing happens.
        do: pass
    flavor: The chandelier will probably hold.
  risk_fall:
    name: Risk a Fall
    by: [pc, enemy]
    type: Unopposed
    icon: falling
    takes: [difficulty, subject, feet]
    text: Spend X Focus and roll X dice against the Difficulty.
    do: pay(self, focus, X)
    roll: unopposed(X, difficulty, parkour, subject)
    outcomes:
      success:
        text: You pull it off.
        do: succeed()
      failure:
        text: Lose 1 Stamina for every full 10 feet that you fall.
        do: fall(1, 10, feet)
    flavor: Do not look down.
  dodge_trap:
    name: Brave a Trap
    by: [pc, enemy]
    type: Unopposed
    icon: circular-sawblade
    takes: [difficulty, subject, dice, sides]
    text: Spend X Focus and roll X dice against the Difficulty.
    do: pay(self, focus, X)
    roll: unopposed(X, difficulty, parkour, subject)
    outcomes:
      success:
        text: You pull it off.
        do: succeed()
      failure:
        text: Take the trap's damage.
        do: spring_trap(dice, sides)
    flavor: Who oils all these blades?

  contest:
    name: Contest
    by: [pc, enemy]
    type: Opposed
    icon: conversation
    takes: [target, mode, subject]
    text: Spend X Focus and roll X dice against the target.
    do: pay(self, focus, X)
    roll: opposed(target, X, mode, subject)
    outcomes:
      win:
        text: The GM narrates your Effect.
        do: narrate(self.effect)
      tie:
        text: Nothing happens.
        do: pass
      loss:
        text: The GM narrates the target's Effect.
        do: narrate(target.effect)
  attack:
    name: Attack
    plural: Attacks
    by: [pc, enemy]
    type: Opposed
    icon: crossed-sabres
    takes: [target]
    text: Spend X Focus and roll X dice against the target.
    do: pay(self, focus, X)
    roll: opposed(target, X, combat, 'attack')
    outcomes:
      win:
        text: The target loses Stamina equal to your Effect.
        do: lose(target, stamina, self.effect)
      tie:
        text: Nothing happens.
        do: pass
      loss:
        text: You lose Stamina equal to the target's Effect.
        do: lose(self, stamina, target.effect)

  melee:
    name: Melée
    by: [pc, enemy]
    type: Manoeuvre
    icon: foot-trip
    takes: [target, subject]
    text: Spend X Focus and try a manoeuvre on the target with X dice.
    do: pay(self, focus, X)
    roll: manoeuvre(target, X, opposed, combat, subject)
    outcomes:
      success:
        text: If the target has at least 1 Focus, it loses 1 Focus. Otherwise it gains 1 Sapped Focus.
        do: |
          if target.focus >= 1:
              lose(target, focus, 1)
          else:
              gain(target, sapped, 1)
      failure:
        text: Nothing happens.
        do: pass
  positioning:
    name: Positioning
    by: [pc, enemy]
    type: Manoeuvre
    icon: leapfrog
    takes: [target, difficulty, mode, subject]    # give `opposed` in place of a Difficulty for an Opposed stunt
    text: Spend X Focus and try a manoeuvre on the target with X dice.
    do: pay(self, focus, X)
    roll: manoeuvre(target, X, difficulty, mode, subject)
    outcomes:
      success:
        text: You become Positioned.
        do: gain(self, positioned)
      failure:
        text: Nothing happens.
        do: pass
    flavor: Over, under or off the wall.
  coup_de_grace:
    name: Coup de Grace
    by: pc
    type: No roll
    icon: sacrificial-dagger
    text: |-
      Spend 1 Focus or 1 Momentum.
      Choose a downed Enemy: it becomes Destroyed.
      If it is Supernatural or Enchanted, gain 1 Minor Charge.
    do: |
      either(pay(self, focus, 1), pay(self, momentum, 1))
      victim = one(downed)
      gain(victim, destroyed)
      if has(victim, supernatural) or has(victim, enchanted):
          gain(self, charges, 1)

  bank:
    name: Bank
    by: [pc, enemy]
    type: Momentum
    icon: wingfoot
    needs: just_succeeded()
    text: If your roll has just succeeded, replace your Momentum with the face of your top die.
    do: keep_top_face()
    flavor: Keep moving. Think later.
  push:
    name: Push
    by: [pc, enemy]
    type: Momentum
    icon: sprint
    text: Spend X Momentum to add X to your roll.
    do: |
      pay(self, momentum, X)
      add_to_dice(X)
    flavor: Too fast to fall.

  retry:
    name: Retry
    by: pc
    type: Time
    icon: backward-time
    takes: [dice]
    text: Spend 1 Minor Charge to roll one of your dice again with +1.
    do: |
      pay(self, charges, 1)
      roll_again(dice, 1)
    flavor: Let us pretend that nobody saw that.
  foresee:
    name: Foresee
    by: pc
    type: Time
    icon: third-eye
    takes: [dice]
    text: Spend 1 Minor Charge to turn one die rolled against you to its highest or lowest face.
    do: |
      pay(self, charges, 1)
      fix_die(dice)
    flavor: He will swing high. He did last time.
  major_rewind:
    name: Major Rewind
    by: pc
    type: Time
    icon: sands-of-time
    text: Spend 5 Minor Charges to wind the story back by up to a minute.
    do: |
      pay(self, charges, 5)
      wind_back()
    flavor: On second thoughts, the left-hand door.

# The verbs that give those cards their words. `says` is the English that the checker holds the text to.
verbs:
  succeed:                      # no `do`: the story is the table's business, so the call is only logged
    says: [you pull it off]
  narrate:
    takes: [amount]
    says: ["the GM narrates an Effect of {amount}", "the GM narrates {amount}"]
  wind_back:
    says: [wind the story back by up to a minute]
  fall:
    takes: [amount, step, feet]
    says: ["lose {amount} Stamina for every full {step} feet that you fall"]
    do: lose(self, stamina, amount * (feet // step))
  spring_trap:
    takes: [dice, sides]
    says: [take the trap's damage]
    do: |
      damage = roll(dice, sides)
      faff([], damage)
      lose(self, stamina, sum(damage))
  just_succeeded:
    says: [your roll has just succeeded]
    do: return self.bankable > 0
  keep_top_face:
    says: [replace your Momentum with the face of your top die]
    do: |
      set(self, momentum, self.bankable)
      set(self, bankable, 0)
  boost:
    takes: [amount]
    says: ["add {amount} to your roll"]
    do: gain(self, bonus, amount)
  add_to_dice:
    takes: [amount]
    says: ["add {amount} to your roll"]
    do: |
      require(has(self, weighing), 'there is no die to Push')
      gain(self, bonus, amount)
  roll_again:
    takes: [dice, plus]
    says: ["roll one of your dice again with +{plus}"]
    do: |
      die = one(dice)
      reroll(die, plus)
      return die.face + die.bonus
  fix_die:
    takes: [dice]
    says: [turn one die rolled against you to its highest or lowest face]
    do: |
      die = one(dice)
      turn_to(die, one([1, die.sides]))

decks:
  action_cards:
    name: Actions
    text: One set for the middle of the table.
    from: actions
    icon: crossed-sabres
