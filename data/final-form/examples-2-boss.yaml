# Worked examples: the Boss Turn, Counter, the Ultimate Attack, and Enrage against Debuff.
# `rulepress check` plays each one. `exact: true` means that whatever `then` leaves out must not change.
# Aster is trained in Strike and Heal, Brann in Strike and Debuff, and Cyrus in Heal and Buff.
# Delia's player is the Boss.

examples:
  - id: FF-C10
    name: A second Wound
    text: A Party Member who is already Critical cannot take another Wound and stay up.
    about: [boss-rolls, second-wound, second-critical, going-down]
    cast: &table
      Aster: hero
      Brann: hero
      Cyrus: hero
      Delia: hero
    given:
      party:
        momentum: 2
      Aster:
        critical: true
        cursed: true
        buffed: true
      Delia: &boss_player
        absent: true
        reigns: 1
    play:
      - who: boss
        action: boss_turn
        dice: [2]
        choices: [wound, Aster]
    then:
      party:
        momentum: 1
      Aster:
        down: true
        critical: false
        cursed: false
        buffed: false
    exact: true

  - id: FF-C11
    name: Two actions need two targets
    text: On a 4 or 5 the Boss acts twice, but may not pick on the same Party Member both times.
    about: [two-actions, imprecating]
    cast: *table
    given:
      Delia: *boss_player
    play:
      - who: boss
        action: boss_turn
        dice: [4]
        choices: [wound, Aster, envenom, Aster]
        refused: true
        text: The second target must be someone else.
      - who: boss
        action: boss_turn
        dice: [4]
        choices: [imprecate, Aster, imprecate, Brann]
    then:
      Aster:
        cursed: true
      Brann:
        cursed: true
    exact: true

  - id: FF-C12
    name: Bracing for the Ultimate Attack
    text: The Boss rolls a 6, which gives the Party one turn to prepare. They put all their care into one Hero.
    about: [rounds, charging, ultimate-steps, going-down, protection, FF-R1, FF-R16]
    cast: *table
    given:
      party:
        momentum: 2
      Brann:
        critical: true
      Delia: *boss_player
    play:
      - who: boss
        action: boss_turn
        dice: [6]
        then:
          boss:
            charged: true
      - who: Aster
        action: defend
        choices: [yes, Cyrus]
      - who: Brann
        action: defend
        choices: [yes, Cyrus]
      - who: Cyrus
        action: defend
        choices: [yes, Cyrus]
        text: Three uses of Defend are no better than one.
        then:
          Cyrus:
            protected: true
      - who: boss
        action: boss_turn
        choices: [poisoned, [Aster, Brann, Cyrus]]
        text: In the next round, the Boss does not roll.
    then:
      party:
        momentum: 1
      boss:
        charged: false
      Aster:
        critical: true
        poisoned: true
      Brann:
        down: true
        critical: false
      Cyrus:
        poisoned: true
        protected: false
    exact: true

  - id: FF-C13
    name: Knocked out of Confused, and back into it
    publish: false
    about: [ultimate-steps, confused, FF-R17]
    cast: *table
    given:
      boss:
        charged: true
      Aster:
        confused: true
      Delia: *boss_player
    play:
      - who: boss
        action: boss_turn
        choices: [confused, [Aster, Brann]]
    then:
      boss:
        charged: false
      Aster:
        critical: true
        confused: true
      Brann:
        critical: true
        confused: true
    exact: true

  - id: FF-C14
    name: A whole round under Counter
    publish: false
    text: Aster misses and Brann succeeds, but both are punished. Defend is safe.
    about: [counter-timing, one-action, debuff-effect, defending, FF-R9]
    cast: *table
    given:
      Aster:
        strike: true
        heal: true
      Brann:
        strike: true
        debuff: true
      Delia: *boss_player
    play:
      - who: party
        action: round
        dice: [1, 2, 4]
        choices: [counter, Aster, strike, Brann, debuff, Cyrus, defend, yes, Cyrus]
    then:
      party:
        momentum: 0
      boss:
        lowered: true
        countering: false
      Aster:
        critical: true
      Brann:
        critical: true
      Cyrus:
        protected: true
    exact: true

  - id: FF-C15
    name: The last one standing wins it
    publish: false
    about: [counter-timing, strike-triple, FF-R10]
    cast: *table
    given:
      party:
        momentum: 2
      boss:
        countering: true
      Aster:
        strike: true
        heal: true
        critical: true
      Brann:
        down: true
      Cyrus:
        down: true
      Delia: *boss_player
    play:
      - who: Aster
        action: strike
        dice: [3, 3, 3, 6]
        ends: phase
    then:
      party:
        momentum: 0
        defeated: 1
      boss:
        countering: false
      Aster:
        critical: false
      Brann:
        down: false
      Cyrus:
        down: false
    exact: true
    expect:
      - not log(rescue)
      - not log(gain, who=Aster)

  - id: FF-C16
    name: Stumbling into a Counter
    text: A Confused Hero does not choose an action, and so cannot choose to avoid a Counter.
    about: [counter-timing, confused-turn, FF-R8, FF-R19]
    cast: *table
    given:
      boss:
        countering: true
      Aster:
        strike: true
        heal: true
        confused: true
      Delia: *boss_player
    play:
      - who: Aster
        action: turn
        dice: [1, 5]
    then:
      party:
        momentum: 1
      Aster:
        critical: true
        confused: false
    exact: true

  - id: FF-C17
    name: Dispel picks its victims
    publish: false
    about: [dispelling]
    cast: *table
    given:
      Aster:
        buffed: true
        protected: true
        cursed: true
      Brann:
        protected: true
      Cyrus:
        buffed: true
      Delia: *boss_player
    play:
      - who: boss
        action: boss_turn
        dice: [3]
        choices: [dispel, [Aster, Brann]]
    then:
      Aster:
        cursed: true
        buffed: false
        protected: false
      Brann:
        protected: false
      Cyrus:
        buffed: true
    exact: true

  - id: FF-C18
    name: Enraged into a 6
    publish: false
    about: [charging, two-dice, FF-R4, FF-R30]
    cast: *table
    given:
      Delia: *boss_player
    play:
      - who: boss
        action: boss_turn
        dice: [2]
        choices: [enrage]
        then:
          boss:
            enraged: true
      - who: Aster
        action: defend
        choices: [no]
      - who: Brann
        action: defend
        choices: [no]
      - who: Cyrus
        action: defend
        choices: [no]
      - who: boss
        action: boss_turn
        dice: [2, 6]
        result: 6
    then:
      boss:
        charged: true
        enraged: false
    exact: true

  - id: FF-C19
    name: Debuff cancels Enrage
    text: An Enraged Boss cannot be Lowered, but the Debuff is not wasted.
    about: [cancel-enrage, debuff-effect, FF-R7]
    cast: *table
    given:
      boss:
        enraged: true
      Brann:
        strike: true
        debuff: true
      Delia: *boss_player
    play:
      - who: Brann
        action: debuff
        dice: [6]
        then:
          party:
            momentum: 1
          boss:
            enraged: false
            lowered: false
      - who: boss
        action: boss_die
        dice: [3]
        result: 3
        text: The next Boss roll is a single die.
    then:
      party:
        momentum: 1
      boss:
        enraged: false
        lowered: false
    exact: true

  - id: FF-C20
    name: A second Debuff adds only Momentum
    publish: false
    about: [debuff-effect, FF-R6]
    cast: *table
    given:
      party:
        momentum: 1
      boss:
        lowered: true
      Brann:
        strike: true
        debuff: true
      Delia: *boss_player
    play:
      - who: Brann
        action: debuff
        dice: [2, 6]
        then:
          party:
            momentum: 2
          boss:
            lowered: true
      - who: boss
        action: boss_turn
        dice: [6, 3]
        choices: [dispel, []]
        result: 3
        text: The Boss has one action, and wastes it.
    then:
      party:
        momentum: 2
      boss:
        lowered: false
    exact: true

  - id: FF-C21
    name: Lowered outlasts the Ultimate Attack
    publish: false
    about: [ultimate-steps, debuff-effect, FF-R5]
    cast: *table
    given:
      boss:
        charged: true
      Brann:
        strike: true
        debuff: true
      Delia: *boss_player
    play:
      - who: Brann
        action: debuff
        dice: [5]
      - who: boss
        action: boss_turn
        choices: [cursed, [Cyrus]]
        then:
          boss:
            lowered: true
            charged: false
          Cyrus:
            critical: true
            cursed: true
      - who: boss
        action: boss_turn
        dice: [5, 2]
        choices: [dispel, []]
        result: 2
    then:
      boss:
        lowered: false
        charged: false
      Cyrus:
        critical: true
        cursed: true
    exact: true
