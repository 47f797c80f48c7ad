# Worked examples of Positioning and Melée manoeuvres.
examples:
  - id: TF-C19
    name: A trip
    text: >-
      The guard is Vulnerable to a trip, so Zara's 2 counts as 4 and beats his 3. He spends one Focus resisting and
      loses another.
    about: [vulnerable-bonus, melee-sap, TF-R14, TF-R15]
    cast: {Zara: pc, Guard: enemy}
    play:
      - who: gm
        action: note
        with: {who: Guard, trait: vulnerable, subject: trip}
      - who: Zara
        action: melee
        with: {target: Guard, subject: trip}
        choices: [1, 1]
        dice: [2, 3]
        result: success
    then:
      Zara: {focus: 2, stamina: 10, combat: true}
      Guard: {focus: 1, stamina: 3, sapped: 0, vulnerable: true}
    exact: true
    expect:
      - "[e.result for e in log(score)] == [4, 3]"

  - id: TF-C20
    name: A feint that lingers
    publish: false
    text: He has no Focus to lose now, so he loses it next round.
    about: [melee-sap, no-focus, TF-R15]
    cast: {Zara: pc, Guard: enemy}
    given:
      Guard: {focus: 0}
    play:
      - who: Zara
        action: melee
        with: {target: Guard, subject: feint}
        choices: [1]
        dice: [5]
        result: success
        then:
          Guard: {sapped: 1}
        expect:
          - "[e.result for e in log(score)] == [5, 1]"
      - who: gm
        action: new_round
    then:
      Zara: {focus: 3, combat: true}
      Guard: {focus: 2, stamina: 3, sapped: 0}
    exact: true

  - id: TF-C21
    name: A feint that fools nobody
    publish: false
    text: A failed manoeuvre costs only its Focus, however wide the margin.
    about: [melee-failure, TF-R14]
    cast: {Zara: pc, Guard: enemy}
    play:
      - who: Zara
        action: melee
        with: {target: Guard, subject: feint}
        choices: [1, 1]
        dice: [1, 5]
        result: failure
    then:
      Zara: {focus: 2, stamina: 10, sapped: 0, combat: true}
      Guard: {focus: 2, stamina: 3, sapped: 0}
    exact: true

  - id: TF-C22
    name: Off the wall
    text: Cannoning off a wall is Difficulty 3. Zara can then Push an Attack with all her Parkour Momentum, and wins 6 to 3.
    about: [positioning-success, enemy-down, TF-R27]
    cast: {Zara: pc, Guard: enemy}
    given:
      Zara: {momentum: 4, parkour: true}
    play:
      - who: Zara
        action: positioning
        with: {target: Guard, difficulty: 3, mode: parkour, subject: cannon}
        choices: [1, no, no]
        dice: [3]
        result: success
        then:
          Zara: {positioned: true, momentum: 4}
      - who: Zara
        action: attack
        with: {target: Guard}
        choices: [1, 1, fight back, yes, 4]
        dice: [2, 3]
    then:
      Zara: {focus: 1, momentum: 0, positioned: false, stamina: 10, effect: 3, parkour: false, combat: true}
      Guard: {focus: 2, stamina: 0, fallen: true, helpless: false}
    exact: true
    expect:
      - "[e.result for e in log(score)] == [3, 6, 3]"

  - id: TF-C23
    name: Vaulting a werewolf
    publish: false
    text: It bites anyone who fumbles the vault. That is one hit, whatever the margin.
    about: [positioning-failure, special-reactions, TF-R14]
    cast: {Zara: pc, Beast: enemy}
    play:
      - who: gm
        action: enlist
        with: {who: Beast, kind: werewolf}
      - who: Zara
        action: positioning
        with: {target: Beast, difficulty: opposed, mode: parkour, subject: vault}
        choices: [1, 1]
        dice: [2, 5]
        result: failure
    then:
      Zara: {focus: 2, stamina: 9, positioned: false, parkour: true}
      Beast: {focus: 2, stamina: 3, werewolf: true, supernatural: true}
    exact: true

  - id: TF-C34
    name: A dodge too late
    publish: false
    text: Zara fails to slip a charge, so the GM gives the guard Advantage.
    about: [positioning-failure, circumstances, TF-R14]
    cast: {Zara: pc, Guard: enemy}
    play:
      - who: Zara
        action: positioning
        with: {target: Guard, difficulty: opposed, mode: combat, subject: dodge}
        choices: [1, 1]
        dice: [2, 4]
        result: failure
        then:
          Zara: {stamina: 10, positioned: false}
      - who: gm
        do: gain(Guard, advantage)
      - who: Guard
        action: attack
        with: {target: Zara}
        choices: [1, 1, fight back]
        dice: [3, 3]
    then:
      Zara: {focus: 1, stamina: 9, combat: true}
      Guard: {focus: 1, stamina: 3, effect: 1, advantage: true}
    exact: true
    expect:
      - "[e.result for e in log(score)] == [2, 4, 4, 3]"

  - id: hard-to-fool
    name: Resistant and Immune
    publish: false
    text: The penalty turns a win into a tie. Against Immunity there is no roll at all.
    about: [resist-immune, TF-R16]
    cast: {Zara: pc, Guard: enemy}
    play:
      - who: gm
        action: note
        with: {who: Guard, trait: resistant, subject: feint}
      - who: gm
        action: note
        with: {who: Guard, trait: immune, subject: trip}
      - who: gm
        action: note
        with: {who: Guard, trait: vulnerable, subject: vault}
      - who: Zara
        action: melee
        with: {target: Guard, subject: feint}
        choices: [1, 1]
        dice: [5, 3]
        result: failure
      - who: Zara
        action: melee
        with: {target: Guard, subject: trip}
        choices: [1]
        result: failure
      - who: Zara
        action: melee
        with: {target: Guard, subject: shove}
        choices: [1, 1]
        dice: [4, 3]
        result: success
    then:
      Zara: {focus: 0}
      Guard: {focus: 0, sapped: 0}
    expect:
      - "[e.result for e in log(score)] == [3, 3, 4, 3]"

  - id: saps-stack
    name: Sapped twice
    publish: false
    text: Debts of Focus add up, but a round never starts below 0.
    about: [melee-sap, TF-R15, TF-R17]
    cast: {Zara: pc, Guard: enemy}
    given:
      Guard: {focus: 0, full_focus: 1}
    play:
      - who: Zara
        action: melee
        with: {target: Guard, subject: feint}
        choices: [1]
        dice: [2]
      - who: Zara
        action: melee
        with: {target: Guard, subject: trip}
        choices: [1]
        dice: [2]
        then:
          Guard: {sapped: 2}
      - who: gm
        action: new_round
        then:
          Guard: {focus: 0}
      - who: gm
        action: new_round
    then:
      Guard: {focus: 1}

  - id: one-attack-only
    name: Use it or lose it
    publish: false
    text: Momentum carried into an Attack from another Mode is gone once that Attack is over.
    about: [positioning-success, TF-R27]
    cast: {Zara: pc, Guard: enemy}
    given:
      Zara: {momentum: 5, parkour: true, positioned: true}
    play:
      - who: Zara
        action: attack
        with: {target: Guard}
        choices: [1, 0, yes, 1]
        dice: [2]
    then:
      Zara: {momentum: 0, positioned: false, carrying: false, combat: true, parkour: false}
      Guard: {stamina: 1}

  - id: positioned-in-combat
    name: Already fighting
    publish: false
    text: Momentum that belongs to Combat outlasts being Positioned.
    about: [positioning-success, TF-R27]
    cast: {Zara: pc, Guard: enemy}
    given:
      Zara: {momentum: 5, combat: true, positioned: true}
    play:
      - who: Zara
        action: attack
        with: {target: Guard}
        choices: [1, 0, yes, 1]
        dice: [2]
    then:
      Zara: {momentum: 4, positioned: false}
