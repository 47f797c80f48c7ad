# Worked examples: Heal, Buff, the Conditions, and how Phases and games end.
# `rulepress check` plays each one. `exact: true` means that whatever `then` leaves out must not change.
# Aster is trained in Strike and Heal, Brann in Strike and Debuff, and Cyrus in Heal and Buff.
# Delia's player is the Boss.

examples:
  - id: FF-C22
    name: Roll first, then pick a patient
    publish: false
    about: [choose-after, healing]
    cast: &table
      Aster: hero
      Brann: hero
      Cyrus: hero
      Delia: hero
    given:
      Aster:
        critical: true
      Brann:
        critical: true
      Cyrus:
        heal: true
        buff: true
      Delia: &boss_player
        absent: true
        reigns: 1
    play:
      - who: Cyrus
        action: heal
        dice: [3]
        choices: [yes, Aster]
    then:
      Aster:
        critical: false
      Brann:
        critical: true
    exact: true

  - id: FF-C23
    name: Back up, but too late to act
    publish: false
    about: [healing, getting-up, FF-R21]
    cast: *table
    given:
      Aster:
        critical: true
      Brann:
        down: true
      Cyrus:
        heal: true
        buff: true
      Delia: *boss_player
    play:
      - who: party
        action: party_turn
        dice: [4]
        choices: [Cyrus, heal, yes, 2, Brann, Brann]
        refused: true
        text: Cyrus gets Brann up, but Brann cannot go next.
      - who: party
        action: party_turn
        dice: [4]
        choices: [Cyrus, heal, yes, 2, Brann, Aster, defend, no]
        text: Only Aster is left to act.
    then:
      Aster:
        critical: true
        spent: true
      Brann:
        down: false
        spent: true
      Cyrus:
        spent: true
    exact: true
    expect:
      - not log(turn, actor=Brann)

  - id: FF-C24
    name: A 6 heals everyone
    text: The best Heal reaches as many friends as need it, even those who are Down.
    about: [healing]
    cast: *table
    given:
      Aster:
        critical: true
        cursed: true
      Brann:
        down: true
      Cyrus:
        heal: true
        buff: true
      Delia: *boss_player
    play:
      - who: Cyrus
        action: heal
        dice: [6]
        choices: [[Aster, Brann]]
    then:
      party:
        momentum: 0
      Aster:
        cursed: true
        critical: false
      Brann:
        down: false
    exact: true

  - id: FF-C25
    name: You cannot Cleanse Critical
    text: Cleanse removes one Condition, but Critical takes a Heal.
    about: [cleansing]
    cast: *table
    given:
      Aster:
        cursed: true
        poisoned: true
        critical: true
      Cyrus:
        heal: true
        buff: true
      Delia: *boss_player
    play:
      - who: Cyrus
        action: buff
        dice: [2]
        choices: [yes, 2, Aster, critical]
        refused: true
      - who: Cyrus
        action: buff
        dice: [2]
        choices: [yes, 2, Aster, poisoned]
    then:
      Aster:
        cursed: true
        critical: true
        poisoned: false
    exact: true

  - id: FF-C26
    name: Curing your own Poison in time
    publish: false
    about: [buffing, poison-timing, FF-R24, FF-R25]
    cast: *table
    given:
      Cyrus:
        heal: true
        buff: true
        poisoned: true
      Delia: *boss_player
    play:
      - who: Cyrus
        action: turn
        dice: [5]
        choices: [buff, [Cyrus], poisoned]
    then:
      Cyrus:
        buffed: true
        poisoned: false
        critical: false
    exact: true

  - id: FF-C27
    name: Something for everyone
    publish: false
    about: [buffing, protection]
    cast: *table
    given:
      Aster:
        cursed: true
      Brann:
        protected: true
      Cyrus:
        heal: true
        buff: true
      Delia: *boss_player
    play:
      - who: Cyrus
        action: buff
        dice: [6]
        choices: [[Aster, Brann, Cyrus], 2, cursed, 1, 1]
    then:
      Aster:
        cursed: false
      Brann:
        protected: true
        buffed: true
      Cyrus:
        buffed: true
    exact: true

  - id: FF-C28
    name: Defending against your own Poison
    text: Poison bites at the end of your turn, so a Defend during that turn is just in time.
    about: [defending, poison-timing, protection, FF-R2]
    cast: *table
    given:
      Aster:
        poisoned: true
      Delia: *boss_player
    play:
      - who: Aster
        action: turn
        choices: [defend, yes, Aster]
    then:
      Aster:
        poisoned: true
        protected: false
        critical: false
    exact: true
    expect:
      - log(lose, who=Aster, thing=protected)

  - id: FF-C29
    name: Acting drops your guard before Poison bites
    publish: false
    about: [poison-timing, protection, FF-R3]
    cast: *table
    given:
      Aster:
        strike: true
        heal: true
        poisoned: true
        protected: true
      Delia: *boss_player
    play:
      - who: Aster
        action: turn
        dice: [4]
        choices: [strike]
    then:
      party:
        momentum: 1
      Aster:
        poisoned: true
        critical: true
        protected: false
    exact: true

  - id: FF-C30
    name: Two steps forward, one step back
    publish: false
    text: The Strike raises Momentum, and only then does Poison put Aster Down.
    about: [strike-six, going-down, poison-timing, FF-R11]
    cast: *table
    given:
      Aster:
        strike: true
        heal: true
        poisoned: true
        critical: true
      Delia: *boss_player
    play:
      - who: Aster
        action: turn
        dice: [1, 6]
        choices: [strike]
    then:
      party:
        momentum: 1
      Aster:
        down: true
        poisoned: false
        critical: false
    exact: true
    expect:
      - log(gain, thing=momentum, n=2)

  - id: FF-C31
    name: The Confused go first
    publish: false
    about: [confused-turn, confused-first]
    cast: *table
    given:
      Aster:
        confused: true
      Brann:
        confused: true
      Delia: *boss_player
    play:
      - who: party
        action: next_turn
        choices: [Cyrus]
        refused: true
        text: Cyrus has to wait.
      - who: party
        action: next_turn
        dice: [6]
        choices: [Brann]
        text: The Boss picks Brann to go first.
      - who: party
        action: next_turn
        dice: [5]
        choices: [Aster, yes, Cyrus]
    then:
      Aster:
        confused: true
        spent: true
      Brann:
        confused: false
        spent: true
      Cyrus:
        protected: true
        spent: false
    exact: true
    expect:
      - waiting == [Cyrus]

  - id: FF-C32
    name: Protected stops the fall
    publish: false
    about: [second-wound, protection, FF-R15]
    cast: *table
    given:
      party:
        momentum: 2
      Aster:
        critical: true
        protected: true
      Delia: *boss_player
    play:
      - who: boss
        action: boss_turn
        dice: [1]
        choices: [wound, Aster]
    then:
      party:
        momentum: 2
      Aster:
        critical: true
        protected: false
        down: false
    exact: true

  - id: FF-C33
    name: Rescued
    publish: false
    about: [momentum-starts, phase-rescued, clean-slate, pass-the-boss, FF-R26]
    cast: *table
    given:
      Aster:
        down: true
      Brann:
        down: true
      Cyrus:
        critical: true
      Delia: *boss_player
    play:
      - who: boss
        action: boss_turn
        dice: [3]
        choices: [wound, Cyrus]
        ends: phase
      - who: party
        action: change_boss
        choices: [Delia]
        refused: true
        text: Delia's player cannot be the Boss twice running.
    then:
      party:
        momentum: 0
        defeated: 0
      Aster:
        down: false
      Brann:
        down: false
      Cyrus:
        critical: false
        down: false
    exact: true
    expect:
      - len(log(rescue)) == 1

  - id: FF-C34
    name: It really was its final form
    text: At a table of four, the Party has defeated three Phases, and needs one more.
    about: [one-hero-each, strike-triple, winning, FF-R28]
    cast: *table
    given:
      party:
        momentum: 3
        defeated: 3
      Brann:
        strike: true
        debuff: true
      Delia: *boss_player
    play:
      - who: Brann
        action: strike
        dice: [4, 4, 4, 4]
        ends: [phase, play]
    then:
      party:
        momentum: 0
        defeated: 4
    exact: true

  - id: FF-C35
    name: Nothing sticks to the fallen
    publish: false
    about: [envenoming, bewildering, going-down, FF-R14]
    cast: *table
    given:
      party:
        momentum: 1
      Aster:
        down: true
      Delia: *boss_player
    play:
      - who: boss
        action: boss_turn
        dice: [5]
        choices: [bewilder, Aster, envenom, Brann]
    then:
      party:
        momentum: 1
      Aster:
        down: true
        confused: false
      Brann:
        poisoned: true
    exact: true
