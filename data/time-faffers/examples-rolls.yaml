# Worked examples, run by `rulepress check`: rounds and Unopposed rolls.
# An Unopposed roll asks, in this order and only where it could be done: how much Focus; Retry?; Push?; another die?
examples:
  - id: TF-C1
    name: The chandelier
    publish: false
    text: The swing is Difficulty 3. One die is enough, and Zara Banks it.
    about: [reach-difficulty, banking]
    cast: {Zara: pc}
    play:
      - who: Zara
        action: attempt
        with: {difficulty: 3, mode: parkour, subject: swing}
        choices: [1, no]
        dice: [3]
        result: success
      - who: Zara
        action: bank
    then:
      Zara: {focus: 2, momentum: 3, parkour: true, stamina: 10}
    exact: true
    expect:
      - len(log(succeed)) == 1

  - id: TF-C2
    name: Dice are never added up
    publish: false
    text: Forcing the door is Difficulty 5. A 3 and a 4 do not make 7, so it holds.
    about: [focus-dice, TF-R1]
    cast: {Zara: pc}
    play:
      - who: Zara
        action: attempt
        with: {difficulty: 5, mode: parkour, subject: force}
        choices: [2, no]
        dice: [3, 4]
        result: failure
      - who: Zara
        action: bank
        refused: true
    then:
      Zara: {focus: 1, momentum: 0, stamina: 10, parkour: true}
    exact: true
    expect:
      - "[e.result for e in log(score)] == [4]"
      - not log(succeed)

  - id: TF-C3
    name: One more die
    text: >-
      Zara need not commit all her Focus at once. Her first die falls short of Difficulty 4, so she pays for a
      second.
    about: [extra-dice, banking, TF-R1]
    cast: {Zara: pc}
    play:
      - who: Zara
        action: attempt
        with: {difficulty: 4, mode: parkour, subject: jump}
        choices: [1, yes, no]
        dice: [2, 5]
        result: success
      - who: Zara
        action: bank
    then:
      Zara: {focus: 1, momentum: 5, parkour: true}
    exact: true

  - id: TF-C5
    name: A born jumper
    text: >-
      Zara has a Strength in jumping, which lifts her Score to the 4 that she needs. What she Banks is still the 3
      on the die.
    about: [traits, modifiers, banking, TF-R30]
    cast: {Zara: pc}
    play:
      - who: gm
        action: note
        with: {who: Zara, trait: strength, subject: jump}
      - who: Zara
        action: attempt
        with: {difficulty: 4, mode: parkour, subject: jump}
        choices: [1, no]
        dice: [3]
        result: success
      - who: Zara
        action: bank
    then:
      Zara: {focus: 2, momentum: 3, parkour: true, strength: true}
    exact: true
    expect:
      - "[e.result for e in log(score)] == [4]"

  - id: TF-C32
    name: A new round
    text: Leftover Focus is not saved. Momentum is, because Zara rolled a die on her turn.
    about: [focus-expires, momentum-lasts, turn-order]
    cast: {Zara: pc, Guard: enemy}
    given:
      Zara: {focus: 2, momentum: 3, parkour: true, rolled: true}
    play:
      - who: Zara
        action: end_turn
      - who: Guard
        action: end_turn
      - who: gm
        action: new_round
    then:
      Zara: {focus: 3, momentum: 3, parkour: true}
      Guard: {focus: 3}
    exact: true

  - id: TF-C35
    name: More than she has
    publish: false
    text: With 1 Focus left, Zara cannot roll two dice.
    about: [focus-dice]
    cast: {Zara: pc}
    given:
      Zara: {focus: 1}
    play:
      - who: Zara
        action: attempt
        with: {difficulty: 3, mode: parkour, subject: jump}
        choices: [2]
        refused: true
    then:
      Zara: {focus: 1}
    exact: true

  - id: one-turn-each
    name: Round the table
    publish: false
    text: Everyone still standing is offered one turn, in seat order.
    about: [turn-order, TF-R17]
    cast: {Zara: pc, Idris: pc, Noor: pc, Guard: enemy}
    given:
      Idris: {stamina: 0, unconscious: true}
      Guard: {focus: 1}
    play:
      - who: gm
        action: round
        choices: [no, no, no]
    then:
      Guard: {focus: 3}
    expect:
      - "[e.actor for e in log(turn)] == [Zara, Noor, Guard]"

  - id: weak-subject
    name: Only where it applies
    publish: false
    text: A Weakness spoils one kind of action and leaves the others alone.
    about: [traits, TF-R30]
    cast: {Zara: pc}
    play:
      - who: gm
        action: note
        with: {who: Zara, trait: weakness, subject: sneak}
      - who: gm
        action: note
        with: {who: Zara, trait: strength, subject: climb}
      - who: Zara
        action: attempt
        with: {difficulty: 4, mode: stealth, subject: sneak}
        choices: [1, no]
        dice: [4]
        result: failure
      - who: Zara
        action: attempt
        with: {difficulty: 4, mode: stealth, subject: hide}
        choices: [1, no]
        dice: [4]
        result: success
    then:
      Zara: {focus: 1}
    expect:
      - "[e.result for e in log(score)] == [3, 4]"

  - id: modifiers-add-up
    name: Everything at once
    publish: false
    text: Gear, a Strength, Advantage and Disadvantage all count, and a Score may pass 6.
    about: [modifiers, TF-R11]
    cast: {Zara: pc}
    given:
      Zara: {gear: 1, advantage: true, disadvantage: true}
    play:
      - who: gm
        action: note
        with: {who: Zara, trait: strength, subject: jump}
      - who: Zara
        action: attempt
        with: {difficulty: 6, mode: parkour, subject: jump}
        choices: [1, no]
        dice: [5]
        result: success
    expect:
      - "[e.result for e in log(score)] == [7]"

  - id: six-at-most
    name: As hard as it gets
    publish: false
    text: The GM calls for 7, which counts as 6.
    about: [harder, TF-R29]
    cast: {Zara: pc}
    play:
      - who: Zara
        action: attempt
        with: {difficulty: 7, mode: stealth, subject: sneak}
        choices: [1, no]
        dice: [6]
        result: success
      - who: Zara
        action: attempt
        with: {difficulty: 7, mode: stealth, subject: sneak}
        choices: [1, no]
        dice: [5]
        result: failure
    then:
      Zara: {focus: 1}

  - id: easy-costs-one
    name: No need to try so hard
    publish: false
    text: Difficulty 1 takes a single Focus from a Character. An Enemy has to roll.
    about: [difficulty-one, TF-R6]
    cast: {Zara: pc, Guard: enemy}
    given:
      Guard: {disadvantage: true}
    play:
      - who: Zara
        action: attempt
        with: {difficulty: 1, mode: parkour, subject: climb}
        choices: [3]
        result: success
      - who: Guard
        action: attempt
        with: {difficulty: 1, mode: parkour, subject: climb}
        choices: [1, no]
        dice: [1]
        result: failure
    then:
      Zara: {focus: 2}
      Guard: {focus: 2}
