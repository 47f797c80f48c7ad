# Worked examples of Momentum, Modes and Cold actions.
examples:
  - id: TF-C4
    name: An easy climb
    publish: false
    text: A rope is Difficulty 1, even for a poor climber, but a turn without dice ends her Momentum.
    about: [difficulty-one, idle-turn, TF-R6, TF-R7]
    cast: {Zara: pc}
    given:
      Zara: {momentum: 4, parkour: true}
    play:
      - who: gm
        action: note
        with: {who: Zara, trait: weakness, subject: climb}
      - who: Zara
        action: attempt
        with: {difficulty: 1, mode: parkour, subject: climb}
        choices: [1]
        result: success
        then:
          Zara: {momentum: 4}
      - who: Zara
        action: bank
        refused: true
      - who: Zara
        action: end_turn
        choices: [lost]
    then:
      Zara: {focus: 2, momentum: 0, weakness: true}
    exact: true

  - id: TF-C6
    name: Just enough of a Push
    publish: false
    text: At Difficulty 4, Zara sees a 2, adds the 2 that she needs, and keeps the rest.
    about: [pushing]
    cast: {Zara: pc}
    given:
      Zara: {momentum: 5, parkour: true}
    play:
      - who: Zara
        action: attempt
        with: {difficulty: 4, mode: parkour, subject: jump}
        choices: [1, yes, 2, no]
        dice: [2]
        result: success
    then:
      Zara: {focus: 2, momentum: 3, parkour: true}
    exact: true
    expect:
      - "[e.result for e in log(score)] == [4]"

  - id: TF-C7
    name: Banking downwards
    publish: false
    text: Zara makes a Difficulty 2 jump, and could keep her 5. A Bank replaces Momentum even with a lower face.
    about: [banking, TF-R4]
    cast: {Zara: pc}
    given:
      Zara: {momentum: 5, parkour: true}
    play:
      - who: Zara
        action: attempt
        with: {difficulty: 2, mode: parkour, subject: jump}
        choices: [1, no, no]
        dice: [2]
        result: success
        then:
          Zara: {momentum: 5}
      - who: Zara
        action: bank
    then:
      Zara: {focus: 2, momentum: 2}
    exact: true

  - id: TF-C8
    name: Push, then Bank
    text: Zara needs a 6. The Push leaves her 1 Momentum, and the bare 3 on the die then replaces it.
    about: [pushing, banking, TF-R5]
    cast: {Zara: pc}
    given:
      Zara: {momentum: 4, parkour: true}
    play:
      - who: Zara
        action: attempt
        with: {difficulty: 6, mode: parkour, subject: jump}
        choices: [1, yes, 3, no]
        dice: [3]
        result: success
        then:
          Zara: {momentum: 1}
      - who: Zara
        action: bank
    then:
      Zara: {focus: 2, momentum: 3}
    exact: true

  - id: TF-C9
    name: No help from a handspring
    publish: false
    text: Zara stops running to talk. The GM allows no bonus, so she has nothing left to Push with.
    about: [mode-change, TF-R35]
    cast: {Zara: pc, Guard: enemy}
    given:
      Zara: {momentum: 4, parkour: true}
    play:
      - who: Zara
        action: contest
        with: {target: Guard, mode: social, subject: flatter}
        choices: [1, 1, fight back, 0]
        dice: [2, 3]
        result: loss
      - who: Zara
        action: push
        choices: [2]
        refused: true
    then:
      Zara: {focus: 2, momentum: 0, stamina: 10, social: true, parkour: false}
      Guard: {focus: 2, stamina: 3, effect: 1}
    exact: true
    expect:
      - "[e.result for e in log(score)] == [2, 3]"
      - log(narrate)[0].amount == 1

  - id: TF-C10
    name: A frightening flourish
    text: >-
      Zara breaks off a fight to threaten the guard. A change of Mode costs all her Momentum, but the GM lets 2 of
      it colour the threat.
    about: [mode-bonus, TF-R26, TF-R35]
    cast: {Zara: pc, Guard: enemy}
    given:
      Zara: {momentum: 5, combat: true}
    play:
      - who: Zara
        action: contest
        with: {target: Guard, mode: social, subject: threaten}
        choices: [1, 1, fight back, 2]
        dice: [3, 4]
        result: win
        then:
          Zara: {momentum: 0, effect: 1}
      - who: Zara
        action: bank
    then:
      Zara: {focus: 2, momentum: 3, social: true, combat: false}
      Guard: {focus: 2, stamina: 3}
    exact: true
    expect:
      - "[e.result for e in log(score)] == [5, 4]"
      - log(narrate)[0].amount == 1

  - id: TF-C11
    name: The trapdoor
    text: Lifting a trapdoor is Difficulty 3 and Cold, so even a 6 cannot be Banked.
    about: [cold-actions]
    cast: {Zara: pc}
    given:
      Zara: {cold: true}
    play:
      - who: Zara
        action: attempt
        with: {difficulty: 3, mode: parkour, subject: lift}
        choices: [1, no]
        dice: [6]
        result: success
      - who: Zara
        action: bank
        refused: true
        text: A Cold action earns no Momentum, so there is nothing to Bank.
    then:
      Zara: {focus: 2, momentum: 0, cold: false, parkour: true}
    exact: true

  - id: a-single-point
    name: The least Momentum there is
    publish: false
    text: Advantage turns a 1 into a success. That 1 can be Banked, kept, Pushed and lost like any other.
    about: [banking, idle-turn, mode-change]
    cast: {Zara: pc}
    given:
      Zara: {advantage: true}
    play:
      - who: Zara
        action: attempt
        with: {difficulty: 2, mode: parkour, subject: jump}
        choices: [1, no]
        dice: [1]
        result: success
      - who: Zara
        action: bank
      - who: Zara
        action: end_turn
        then:
          Zara: {momentum: 1}
      - who: Zara
        action: attempt
        with: {difficulty: 6, mode: parkour, subject: jump}
        choices: [1, no, no]
        dice: [5]
      - who: Zara
        action: end_turn
      - who: Zara
        action: bank
        refused: true
      - who: Zara
        action: attempt
        with: {difficulty: 2, mode: stealth, subject: sneak}
        choices: [1, 0]
        dice: [1]
        then:
          Zara: {momentum: 0}
      - who: Zara
        action: bank
      - who: Zara
        action: turn
        choices: [no, lost]
    then:
      Zara: {momentum: 0}
    expect:
      - all(e.sides == 6 for e in log(roll))

  - id: cold-and-easy
    name: Tying a knot
    publish: false
    text: A task can be both Cold and too easy to roll for.
    about: [cold-actions, difficulty-one]
    cast: {Zara: pc}
    given:
      Zara: {cold: true}
    play:
      - who: Zara
        action: attempt
        with: {difficulty: 1, mode: parkour, subject: tie}
        choices: [1]
    then:
      Zara: {cold: false}

  - id: gm-waives-loss
    name: A pause on the ledge
    publish: false
    text: The GM may let Momentum survive a turn without dice.
    about: [idle-turn, TF-R7]
    cast: {Zara: pc}
    given:
      Zara: {momentum: 4, parkour: true}
    play:
      - who: Zara
        action: end_turn
        choices: [kept]
    then:
      Zara: {momentum: 4}

  - id: defence-is-not-a-turn
    name: Parrying does not count
    publish: false
    text: Zara rolled before her turn, but not in it.
    about: [idle-turn, TF-R7]
    cast: {Zara: pc}
    given:
      Zara: {momentum: 4, combat: true, rolled: true}
    play:
      - who: Zara
        action: turn
        choices: [no, lost]
    then:
      Zara: {momentum: 0}

  - id: bank-at-once
    name: Too late to Bank
    publish: false
    text: A roll can be Banked once, and only until the next action.
    about: [banking]
    cast: {Zara: pc}
    play:
      - who: Zara
        action: attempt
        with: {difficulty: 3, mode: parkour, subject: jump}
        choices: [1, no]
        dice: [5]
      - who: Zara
        action: bank
      - who: Zara
        action: bank
        refused: true
      - who: Zara
        action: attempt
        with: {difficulty: 2, mode: parkour, subject: jump}
        choices: [1, no, no]
        dice: [6]
      - who: Zara
        action: attempt
        with: {difficulty: 6, mode: parkour, subject: jump}
        choices: [1, no]
        dice: [1]
      - who: Zara
        action: bank
        refused: true
    then:
      Zara: {focus: 0, momentum: 5}

  - id: cold-keeps-momentum
    name: Squeezing through
    publish: false
    text: A Cold action earns nothing, but it does not take away what Zara has.
    about: [cold-actions, TF-R28]
    cast: {Zara: pc}
    given:
      Zara: {momentum: 4, parkour: true, cold: true}
    play:
      - who: Zara
        action: attempt
        with: {difficulty: 3, mode: parkour, subject: squeeze}
        choices: [1, yes, 1, no]
        dice: [2]
        result: success
      - who: Zara
        action: bank
        refused: true
    then:
      Zara: {momentum: 3}

  - id: parry-changes-mode
    name: Drawn into a fight
    publish: false
    text: Zara spends a die on defence, which puts her in Combat. The GM allows no bonus.
    about: [mode-change, TF-R38]
    cast: {Zara: pc, Guard: enemy}
    given:
      Zara: {momentum: 4, parkour: true}
    play:
      - who: Guard
        action: attack
        with: {target: Zara}
        choices: [1, 1, only defend, 0]
        dice: [3, 3]
    then:
      Zara: {momentum: 0, combat: true, parkour: false}

  - id: finishing-needs-combat
    name: The wrong kind of rush
    publish: false
    text: Parkour Momentum cannot pay for a Coup de Grace.
    about: [finishing-blow, TF-R39]
    cast: {Zara: pc, Wraith: enemy}
    given:
      Zara: {focus: 0, momentum: 4, parkour: true}
      Wraith: {supernatural: true, stamina: 0, helpless: true}
    play:
      - who: Zara
        action: coup_de_grace
        choices: [0, 2]
        refused: true
    exact: true
