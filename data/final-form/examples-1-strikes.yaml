# Worked examples: setting up, dice pools and Strikes.
# `rulepress check` plays each one. `exact: true` means that whatever `then` leaves out must not change.
# Aster is trained in Strike and Heal, Brann in Strike and Debuff, and Cyrus in Heal and Buff.
# Delia's player is the Boss.

examples:
  - id: FF-C1
    name: A random Class and three random themes
    publish: false
    about: [pick-class, random-class, random-themes]
    cast: &table
      Aster: hero
      Brann: hero
      Cyrus: hero
      Delia: hero
    given:
      Delia: &boss_player
        absent: true
        reigns: 1
    play:
      - who: Aster
        action: roll_class
        dice: [5]
      - who: boss
        action: roll_themes
        dice: [2, 3, 2, 3, 6, 1, 4, 5]
        choices: [3]
        text: The second roll repeats Fire, so it is rolled again.
    then:
      Aster:
        heal: true
        debuff: true
      boss:
        fire: true
        spikes: true
        mirrors: true
    exact: true

  - id: FF-C2
    name: A Strike with no dice
    publish: false
    text: The Party has no Momentum and Strike is not a Class Action for Cyrus, so there is nothing to roll.
    about: [build-pool, no-dice, strike-miss]
    cast: *table
    given:
      Cyrus:
        heal: true
        buff: true
      Delia: *boss_player
    play:
      - who: Cyrus
        action: strike
        result: 1
    then:
      party:
        momentum: 0
    exact: true

  - id: FF-C3
    name: Only the highest die counts
    text: >-
      A dice pool is never added up. Aster rolls three dice for Momentum and a fourth because Strike is one of
      Aster's Class Actions, then reads only the highest.
    about: [build-pool, read-result, strike-hit]
    cast: *table
    given:
      party:
        momentum: 3
      Aster:
        strike: true
        heal: true
      Delia: *boss_player
    play:
      - who: Aster
        action: strike
        dice: [1, 3, 5, 5]
        result: 5
    then:
      party:
        momentum: 4
    exact: true

  - id: FF-C4
    name: The same roll, Cursed
    text: A Cursed Hero throws away the best of every roll, however many dice show it.
    about: [conditions-stay, cursed-dice]
    cast: *table
    given:
      party:
        momentum: 3
      Aster:
        strike: true
        heal: true
        cursed: true
      Delia: *boss_player
    play:
      - who: Aster
        action: strike
        dice: [1, 3, 5, 5]
        result: 3
    then:
      party:
        momentum: 3
      Aster:
        cursed: true
    exact: true

  - id: FF-C5
    name: Every bonus die at once
    text: >-
      Aster rolls four dice: one each for Momentum, a Class Action, Buffed and Critical.
    about: [build-pool, strike-six, buffed, critical]
    cast: *table
    given:
      party:
        momentum: 1
      Aster:
        strike: true
        heal: true
        buffed: true
        critical: true
      Delia: *boss_player
    play:
      - who: Aster
        action: strike
        dice: [2, 2, 4, 6]
        result: 6
    then:
      party:
        momentum: 3
      Aster:
        buffed: true
        critical: true
    exact: true

  - id: FF-C6
    name: Three 1s bring down a form
    text: Any triple on a Strike defeats the Phase, even the worst one. Then the table is cleared for the next.
    about: [first-boss, strike-triple, clean-slate, pass-the-boss, FF-R27]
    cast: *table
    given:
      party:
        momentum: 2
      boss:
        enraged: true
      Aster:
        strike: true
        heal: true
      Brann:
        poisoned: true
      Cyrus:
        down: true
      Delia: *boss_player
    play:
      - who: Aster
        action: strike
        dice: [1, 1, 1]
        ends: phase
      - who: party
        action: change_boss
        choices: [Brann]
        text: Brann's player becomes the Boss, and Delia joins the fight.
    then:
      party:
        momentum: 0
        defeated: 1
      boss:
        enraged: false
      Brann:
        poisoned: false
        absent: true
        reigns: 1
      Cyrus:
        down: false
      Delia:
        absent: false
    exact: true
    expect:
      - member == [Aster, Cyrus, Delia]

  - id: FF-C7
    name: Cursed throws a triple away
    publish: false
    about: [cursed-dice]
    cast: *table
    given:
      party:
        momentum: 3
      Aster:
        strike: true
        heal: true
        cursed: true
      Delia: *boss_player
    play:
      - who: Aster
        action: strike
        dice: [2, 5, 5, 5]
        result: 2
    then:
      party:
        momentum: 3
        defeated: 0
      Aster:
        cursed: true
    exact: true

  - id: FF-C8
    name: A triple survives under the highest die
    publish: false
    about: [strike-triple, cursed-dice, FF-R22]
    cast: *table
    given:
      party:
        momentum: 3
      Aster:
        strike: true
        heal: true
        cursed: true
      Delia: *boss_player
    play:
      - who: Aster
        action: strike
        dice: [2, 2, 2, 6]
        ends: phase
    then:
      party:
        momentum: 0
        defeated: 1
      Aster:
        cursed: false
    exact: true

  - id: FF-C9
    name: Cursed takes every die
    publish: false
    about: [no-dice, cursed-dice]
    cast: *table
    given:
      party:
        momentum: 1
      Aster:
        strike: true
        heal: true
        cursed: true
      Delia: *boss_player
    play:
      - who: Aster
        action: strike
        dice: [6, 6]
        result: 1
    then:
      party:
        momentum: 1
      Aster:
        cursed: true
    exact: true
