# Where the designer's rules leave a question open, this edition answers it. `about` names the rules
# and cards that link to each answer.

rulings:
  FF-R1:
    question: How much of an Ultimate Attack does Protected stop?
    text: Only the Critical. That uses Protected up, so the chosen Condition gets through.
    reason: Protected blocks a single Condition, and Critical arrives first.
    about: [protected, ultimate, ultimate-steps]

  FF-R2:
    question: Does Protected stop Poison?
    text: >-
      Yes, once. When Poisoned would give you Critical, you lose Protected instead, and stay Poisoned. That
      only helps on a turn when you Defend, since any other action ends Protected first; giving it to yourself
      just then works. Protected can also block Poisoned when the Boss tries to give it to you.
    reason: Critical is a Condition wherever it comes from.
    about: [protected, poisoned, poison-timing]

  FF-R3:
    question: When exactly does acting cost me Protected?
    text: Before you roll. It is already gone when a Counter or your Poison catches up with you.
    reason: Those two wait for the action to finish, and Protected ends when it starts.
    about: [protected, turn-steps]

  FF-R4:
    question: Can an Enraged Boss keep the lower die to avoid a 6?
    text: No. It always keeps the higher die, even though a 6 gives the Party a quiet round.
    reason: Enraged is the mirror image of Lowered, which offers no choice either.
    about: [enrage, enraged, two-dice]

  FF-R5:
    question: Is a Debuff wasted on a Charged Boss?
    text: >-
      No. The Boss stays Lowered through the Ultimate Attack, and rolls two dice in the round after. It
      cannot be Enraged at that point, since the roll that Charged it used any Enraged up.
    reason: The Ultimate Attack has no roll to spoil, and a good roll deserves some reward.
    about: [debuff, lowered, charged, two-dice]

  FF-R6:
    question: Do two Debuffs add up?
    text: No. The Boss is Lowered or it is not. Every 6 still earns its Momentum.
    reason: The effect covers one roll of two dice, and no more.
    about: [debuff, lowered, debuff-effect]

  FF-R7:
    question: How does Debuff cancel Enrage?
    text: >-
      A result of 4 or more removes Enraged, whether you want it to or not, and a 6 earns its Momentum as
      usual. A second such Debuff then leaves the Boss Lowered.
    reason: Cancelling takes the place of Lowered and changes nothing else on the row.
    about: [debuff, enraged, cancel-enrage]

  FF-R8:
    question: Is a Confused Party Member hit by Counter?
    text: Yes, if Flail makes them Strike or Debuff. The Critical that they gain then removes Confused.
    reason: The Boss does not care whether you meant it.
    about: [confused, counter, countering]

  FF-R9:
    question: Does Counter punish a Strike or Debuff that missed?
    text: Yes. A result of 1–3 is punished like any other.
    reason: It answers the attempt, not the success.
    about: [counter, countering, counter-timing]

  FF-R10:
    question: Do Counter and Poison still apply after the winning Strike?
    text: >-
      No. The Phase is over and counts as defeated, even if either would have put the last Party Member
      Down.
    reason: Nothing happens between the triple and the end of the Phase.
    about: [strike, countering, poisoned, phase-defeated]

  FF-R11:
    question: In what order do things happen on my turn?
    text: >-
      Lose Protected, roll, discard for Cursed, look for a triple, apply the result, suffer the Counter,
      suffer your Poison. Move the Momentum marker at each step; whoever goes next uses the new number.
    reason: Counter and Poisoned both wait for the action, and Counter belongs to it more closely.
    about: [turn-steps, one-action, momentum]

  FF-R12:
    question: What counts as targeting someone twice?
    text: >-
      Everyone that Dispel names has been targeted. Counter targets nobody, so it can hurt a Party Member
      whom the other Boss Action picked.
    reason: The Boss picks the victims of Dispel. The victims of Counter pick themselves.
    about: [boss_turn, dispel, two-actions]

  FF-R13:
    question: Can the Boss use Counter or Enrage twice, or take fewer actions?
    text: >-
      No to both. Each of those two can be picked once in a turn, and the Boss takes every action that it
      rolled.
    reason: An action may be repeated only to aim it at someone else.
    about: [boss_turn, counter, enrage, two-actions]

  FF-R14:
    question: Can the Boss target someone who is Down?
    text: Yes, but nothing comes of it, and the Party loses no more Momentum.
    reason: They gain no Condition, so no rule is set off.
    about: [down, wound, boss-targets]

  FF-R15:
    question: I am Critical and Protected, and take a Wound. Do I go Down?
    text: No. You lose Protected and stay Critical, and Momentum does not move.
    reason: Down is a Condition, so Protected can block it.
    about: [protected, critical, wound]

  FF-R16:
    question: What if I gain a Condition that I already have?
    text: >-
      Nothing happens, and Protected is not used up. Critical is the exception: a second one puts you Down.
    reason: If it were otherwise, a friend's Defend would knock away the Protected that you had.
    about: [protected, defend, conditions-stay, no_stacking]

  FF-R17:
    question: Can someone who is Critical become Confused?
    text: Yes. Only gaining Critical removes Confused; having it does not.
    reason: Otherwise the Wound from an Ultimate Attack would keep its Confused from landing.
    about: [confused, critical, bewilder]

  FF-R18:
    question: Does a 6 on Flail count as my action?
    text: Yes. You lose Protected, and Poisoned takes effect at the end of your turn.
    reason: The die picks your action, and that is the one that it picked.
    about: [confused, flail, confused-turn]

  FF-R19:
    question: Is the Flail die a dice pool?
    text: >-
      No. It is always one die, and Cursed leaves it alone. The action that it picks gets your full dice
      pool, with the die for a Class Action if it is one.
    reason: Bonus dice and Cursed apply to pools and to nothing else.
    about: [confused, flail, confused-turn]

  FF-R20:
    question: Someone removed my Confused before my turn. Do I still Flail?
    text: No. Pick your action as usual, after those who are still Confused have gone.
    reason: A Condition that you no longer have does nothing.
    about: [confused, confused-first]

  FF-R21:
    question: Am I Critical after being healed from Down?
    text: No. You get up with no Conditions at all, and act again next round.
    reason: You lost Critical when you went Down.
    about: [down, heal, getting-up]

  FF-R22:
    question: I am Cursed, and rolled a triple under a higher die. Does it count?
    text: Yes. Discard the highest face, then look for a triple in what is left.
    reason: Cursed spoils only the dice that it discards.
    about: [cursed, strike, cursed-dice]

  FF-R23:
    question: Can a dice pool be larger than twelve?
    text: Yes. Roll the dice that you have, note their faces, and roll some again to make up the number.
    reason: Momentum has no limit, so neither has the pool.
    about: [pool, build-pool]

  FF-R24:
    question: Can I target myself, or Cleanse a helpful Condition?
    text: Yes to both. Nobody, though, can target the Boss player's Hero.
    reason: Critical and Down are the only things that you cannot Cleanse.
    about: [buff, heal, defend, cleanse, choose-after]

  FF-R25:
    question: Does Poison hurt me on the turn that I cure it? Does it wear off?
    text: >-
      No to both. Check for Poisoned after your action has had its effect. It hurts you every turn until
      someone can Cleanse it, you go Down, or the Phase ends.
    reason: The check comes last in your turn, and no rule gives Poisoned a time limit.
    about: [poisoned, poison-timing]

  FF-R26:
    question: Who has to be Down for a rescue, and when do we check?
    text: Every Party Member, leaving out the Boss player's Hero. Check each time that someone goes Down.
    reason: The missing Hero is the one who comes to the rescue.
    about: [down, phase-rescued]

  FF-R27:
    question: Does the next form inherit any Boss states?
    text: No. Enraged, Lowered, Charged and Countering all end with the Phase.
    reason: The form is new, and so is its player.
    about: [clean-slate]

  FF-R28:
    question: Who is the Boss next, and when do we stop?
    text: >-
      The group picks the first Boss. After that, pick among those who have been the Boss least often, and
      never the same player twice running. Stop as soon as the Party has one Defeated Phase for each player.
    reason: This turns the designer's preference into a rule that can be checked.
    about: [first-boss, pass-the-boss, winning]

  FF-R29:
    question: Can the Ultimate Attack treat its targets differently?
    text: No. Pick one Condition and one set of targets, which may be nobody. Every target takes both steps.
    reason: The Condition is named once, ahead of the targets.
    about: [ultimate, ultimate-steps]

  FF-R30:
    question: Can I pass? Can two Heroes have the same Class?
    text: You must act, but you can Defend and protect nobody. Any number of Heroes can share a Class.
    reason: Taking an action is compulsory while the effect of Defend is not, and no rule reserves a Class.
    about: [defend, one-action, pick-class]
