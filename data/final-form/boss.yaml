# What the Boss does, and the four states that it can be in.

groups:
  boss_action:
    name: Boss Action
    plural: Boss Actions
    bold: false
    text: Wound, Imprecate, Envenom, Bewilder, Counter, Dispel or Enrage.
    is: "[wound, imprecate, envenom, bewilder, counter, dispel, enrage]"
  boss_state:
    is: "[enraged, lowered, charged, countering]"

actions:
  boss_turn:
    name: Boss Turn
    by: boss
    type: Role card
    icon: spiked-dragon-head
    color: "#17162b"
    roll: boss_die()
    outcomes:
      1-3:
        text: Take one Boss Action.
        do: act(boss_action)
      4-5:
        text: Take two Boss Actions. You cannot choose the same Party Member twice.
        do: distinct(act(boss_action), act(boss_action))
      6:
        text: You become Charged.
        do: gain(self, charged)
    flavor: Whoever holds this card does the laugh.

  wound:
    name: Wound
    by: boss
    icon: claw-slashes
    color: &crimson "#8c1c3a"   # a YAML anchor, so the colour is typed once
    text: One Party Member gains Critical.
    do: gain(one(member), critical)
    flavor: The first one stings. The second one puts you on the floor.

  imprecate:
    name: Imprecate
    by: boss
    icon: voodoo-doll
    color: *crimson
    text: One Party Member gains Cursed.
    do: gain(one(member), cursed)
    flavor: It knows your true name, and mispronounces it on purpose.

  envenom:
    name: Envenom
    by: boss
    icon: snake-bite
    color: *crimson
    text: One Party Member gains Poisoned.
    do: gain(one(member), poisoned)
    flavor: You sold the antidotes to pay for a nicer hat.

  bewilder:
    name: Bewilder
    by: boss
    icon: psychic-waves
    color: *crimson
    text: One Party Member gains Confused.
    do: gain(one(member), confused)
    flavor: It explains its plan. All of it.

  counter:
    name: Counter
    by: boss
    icon: sword-clash
    color: *crimson
    text: You become Countering. (After a Party Member uses Strike or Debuff, they gain Critical.)
    needs: not has(self, countering)
    do: gain(self, countering)
    flavor: Attack while its tail is up!

  dispel:
    name: Dispel
    by: boss
    icon: magic-swirl
    color: *crimson
    text: Remove Buffed and Protected from any number of Party Members.
    do: lose(any_number(member), [buffed, protected])
    flavor: Three rounds of careful preparation, and one bored wave of a claw.

  enrage:
    name: Enrage
    by: boss
    icon: enrage
    color: *crimson
    text: You become Enraged. (On your next Boss roll, roll two dice and keep the higher.)
    needs: not has(self, enraged)
    do: gain(self, enraged)
    flavor: The music picks up a choir.

  ultimate:
    name: Ultimate Attack
    by: boss
    icon: meteor-impact
    color: "#17162b"
    text: >-
      Use this only if you are Charged. Choose Cursed, Poisoned or Confused. Any number of Party Members
      gain Critical, then gain the chosen Condition.
    needs: has(self, charged)
    do: |
      affliction = one([cursed, poisoned, confused])
      gain(any_number(member), [critical, affliction])
    flavor: The animation takes two minutes and cannot be skipped.

conditions:
  enraged:
    name: Enraged
    of: boss
    icon: horned-skull
    color: "#c8431a"
    rules:
      - text: Instead of making a Boss roll, roll two dice and keep the higher, then lose Enraged.
        instead: boss_die
        do: |
          result = higher_of_two()
          lose(self, enraged)
          return result
      - text: If you would become Lowered, lose Enraged instead.
        instead: gain(self, lowered)
        do: lose(self, enraged)

  lowered:
    name: Lowered
    of: boss
    icon: broken-shield
    color: "#5b3aa0"
    rules:
      - text: Instead of making a Boss roll, roll two dice and keep the lower, then lose Lowered.
        instead: boss_die
        do: |
          result = lower_of_two()
          lose(self, lowered)
          return result

  charged:
    name: Charged
    of: boss
    icon: fireball
    color: "#17162b"
    rules:
      - text: Instead of taking a Boss Turn, use the Ultimate Attack, then lose Charged.
        instead: boss_turn
        do: |
          ultimate()
          lose(self, charged)

  countering:
    name: Countering
    of: boss
    icon: shield-reflect
    color: *crimson
    text: This lasts until the end of the round.
    until: round
    rules:
      - text: After a Party Member uses Strike or Debuff, they gain Critical.
        after: "[strike, debuff]"
        do: gain(actor, critical)

verbs:
  boss_die:
    name: Boss roll
    bold: false
    text: The single die that decides a Boss Turn.
    says: ["make a Boss roll"]
    do: return roll(1, 6)[0]
  higher_of_two:
    says: ["roll two dice and keep the higher"]
    do: return max(roll(2, 6))
  lower_of_two:
    says: ["roll two dice and keep the lower"]
    do: return min(roll(2, 6))
