# What the Party Members do. Each `text` is checked against the `do` beside it.

groups:
  party_action:
    is: "[strike, heal, buff, debuff, defend]"

actions:
  strike:
    name: Strike
    by: hero
    icon: broadsword
    color: "#23308c"
    flavor: The only argument it has ever listened to.
    roll: |
      dice = throw(strike)
      return 'triple' if any(count(dice, die) >= 3 for die in dice) else best(dice)
    outcomes:
      1-3:
        text: Nothing happens.
        do: pass
      4-5:
        text: The Party gains 1 Momentum.
        do: gain(party, momentum, 1)
      6:
        text: The Party gains 2 Momentum.
        do: gain(party, momentum, 2)
      triple:
        name: Triple
        text: You defeat the Phase.
        do: defeat_phase()

  heal:
    name: Heal
    by: hero
    icon: healing
    color: "#17734f"
    roll: roll_for(heal)
    outcomes:
      1-3:
        text: You may remove Critical from one Party Member.
        do: may(lose(one(member), critical))
      4-5:
        text: You may remove Critical from any number of Party Members, or remove Down from one Party Member.
        do: may(either(lose(any_number(member), critical), lose(one(member), down)))
      6:
        text: Remove Critical and Down from any number of Party Members.
        do: lose(any_number(member), [critical, down])

  buff:
    name: Buff
    by: hero
    icon: upgrade
    color: "#9a5b00"
    roll: roll_for(buff)
    outcomes:
      1-3:
        text: You may give Buffed to one Party Member, or Cleanse one Party Member.
        do: may(either(gain(one(member), buffed), cleanse(one(member))))
      4-5:
        text: Cleanse up to one Party Member, then give them Buffed.
        do: |
          for ally in up_to(1, member):
              cleanse(ally)
              gain(ally, buffed)
      6:
        text: Choose any number of Party Members. For each, either give them Buffed or Cleanse them.
        do: |
          for ally in any_number(member):
              either(gain(ally, buffed), cleanse(ally))

  debuff:
    name: Debuff
    by: hero
    icon: armor-downgrade
    color: "#5b3aa0"
    flavor: Against all precedent, it is not immune.
    roll: roll_for(debuff)
    outcomes:
      1-3:
        text: Nothing happens.
        do: pass
      4-5:
        text: The Boss becomes Lowered.
        do: gain(boss, lowered)
      6:
        text: The Boss becomes Lowered, and the Party gains 1 Momentum.
        do: |
          gain(boss, lowered)
          gain(party, momentum, 1)

  defend:
    name: Defend
    by: hero
    icon: checked-shield
    color: "#1a6491"
    text: You may give Protected to one Party Member.
    do: may(gain(one(member), protected))
    flavor: No dice, no glory, no funeral.

  # Nobody picks this one: the Confused Condition calls it.
  flail:
    name: Flail
    by: hero
    type: While Confused
    icon: spinning-sword
    color: "#a82d72"
    roll: roll(1, 6)[0]
    outcomes:
      1:
        text: Strike.
        do: strike()
      2:
        text: Heal.
        do: heal()
      3:
        text: Buff.
        do: buff()
      4:
        text: Debuff.
        do: debuff()
      5:
        text: Defend.
        do: defend()
      6:
        text: You lose Confused and Protected.
        do: lose(self, [confused, protected])

# Rolling takes three small steps, so that a Condition can hook the one that it changes.
verbs:
  pool:
    name: dice pool
    bold: false
    text: >-
      The dice that you roll for an action: as many as the Party has Momentum, one more for a
      Class Action, and any that your Conditions add.
    takes: [move]
    unit: [die, dice]
    do: return party.momentum + (1 if has(self, move) else 0)
  throw:
    takes: [move]
    says: ["roll your dice pool"]
    do: return roll(pool(move), 6)
  best:
    takes: [dice]
    do: return max(dice) if dice else 1
  roll_for:
    takes: [move]
    do: return best(throw(move))

  cleanse:
    name: Cleanse
    icon: water-drop
    color: "#17734f"
    text: Take one Condition token off a Party Member. You pick which, but Critical and Down need a Heal.
    takes: [target]
    says: ["Cleanse {target}"]
    do: |
      held = [c for c in curable if has(target, c)]
      if held:
          lose(target, one(held))
