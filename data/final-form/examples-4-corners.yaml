# Worked examples: the corners of the rules, so that no script can change unnoticed.
# `rulepress check` plays each one. `exact: true` means that whatever `then` leaves out must not change.
# Aster is trained in Strike and Heal, Brann in Strike and Debuff, and Cyrus in Heal and Buff.
# Delia's player is the Boss.

examples:
  - id: low-class-rolls
    name: Classes from low rolls
    publish: false
    about: [random-class]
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
        dice: [1]
      - who: Brann
        action: roll_class
        dice: [2]
      - who: Cyrus
        action: roll_class
        dice: [3]
    then:
      Aster:
        strike: true
        heal: true
      Brann:
        strike: true
        buff: true
      Cyrus:
        strike: true
        debuff: true
    exact: true

  - id: high-class-rolls
    name: Classes from high rolls, one of them shared
    publish: false
    about: [random-class, FF-R30]
    cast: *table
    given:
      Delia: *boss_player
    play:
      - who: Aster
        action: roll_class
        dice: [4]
      - who: Brann
        action: roll_class
        dice: [6]
      - who: Cyrus
        action: roll_class
        dice: [6]
    then:
      Aster:
        heal: true
        buff: true
      Brann:
        buff: true
        debuff: true
      Cyrus:
        buff: true
        debuff: true
    exact: true

  - id: one-theme
    name: One theme is enough, and four are too many
    publish: false
    about: [random-themes]
    cast: *table
    given:
      Delia: *boss_player
    play:
      - who: boss
        action: roll_themes
        choices: [0]
        refused: true
      - who: boss
        action: roll_themes
        choices: [4]
        refused: true
      - who: boss
        action: roll_themes
        dice: [6, 6]
        choices: [1]
    then:
      boss:
        wings: true
    exact: true

  - id: own-dice
    name: Conditions change only their holder's dice
    publish: false
    about: [conditions-stay, build-pool]
    cast: *table
    given:
      party:
        momentum: 1
      Aster:
        strike: true
        heal: true
      Brann:
        buffed: true
        critical: true
        cursed: true
      Delia: *boss_player
    play:
      - who: Aster
        action: strike
        dice: [4, 4]
        result: 4
        text: A pair is not a triple.
    then:
      party:
        momentum: 2
    exact: true

  - id: huge-pool
    name: More dice than the table owns
    publish: false
    about: [build-pool, FF-R23]
    cast: *table
    given:
      party:
        momentum: 12
      Cyrus:
        heal: true
        buff: true
      Delia: *boss_player
    play:
      - who: Cyrus
        action: heal
        dice: [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5]
        choices: [no]
        result: 5
        text: Matching dice mean nothing to a Heal.
    then:
      party:
        momentum: 12
    exact: true

  - id: heal-many
    name: A middling Heal, spread around
    publish: false
    about: [healing]
    cast: *table
    given:
      Aster:
        critical: true
      Brann:
        critical: true
      Cyrus:
        heal: true
        buff: true
      Delia: *boss_player
    play:
      - who: Cyrus
        action: heal
        dice: [5]
        choices: [yes, 1, [Aster, Brann]]
    then:
      Aster:
        critical: false
      Brann:
        critical: false
    exact: true

  - id: small-buffs
    name: Two small uses of Buff
    publish: false
    about: [buffing, FF-R24]
    cast: *table
    given:
      Aster:
        strike: true
        heal: true
      Brann:
        protected: true
      Cyrus:
        heal: true
        buff: true
      Delia: *boss_player
    play:
      - who: Cyrus
        action: buff
        dice: [1]
        choices: [yes, 1, Aster]
      - who: Aster
        action: buff
        dice: [3]
        choices: [yes, 2, Brann, protected]
        text: A helpful Condition can be removed like any other.
    then:
      Aster:
        buffed: true
      Brann:
        protected: false
    exact: true

  - id: buff-one
    name: A middling Buff reaches one friend
    publish: false
    about: [buffing]
    cast: *table
    given:
      Aster:
        cursed: true
      Cyrus:
        heal: true
        buff: true
      Delia: *boss_player
    play:
      - who: Cyrus
        action: buff
        dice: [4]
        choices: [[Aster, Brann]]
        refused: true
      - who: Cyrus
        action: buff
        dice: [4]
        choices: [[Aster], cursed]
    then:
      Aster:
        cursed: false
        buffed: true
    exact: true

  - id: cleanse-the-fallen
    name: Buff cannot help the fallen
    publish: false
    about: [cleansing, going-down]
    cast: *table
    given:
      Aster:
        down: true
      Cyrus:
        heal: true
        buff: true
      Delia: *boss_player
    play:
      - who: Cyrus
        action: buff
        dice: [4]
        choices: [[Aster]]
    then:
      Aster:
        down: true
        buffed: false
    exact: true

  - id: debuff-thrice
    name: Three tries at an Enraged Boss
    publish: false
    about: [cancel-enrage, FF-R7]
    cast: *table
    given:
      party:
        momentum: 1
      boss:
        enraged: true
      Aster:
        strike: true
        heal: true
      Brann:
        strike: true
        debuff: true
      Cyrus:
        heal: true
        buff: true
      Delia: *boss_player
    play:
      - who: Aster
        action: debuff
        dice: [3]
        then:
          boss:
            enraged: true
      - who: Cyrus
        action: debuff
        dice: [4]
        then:
          boss:
            enraged: false
            lowered: false
      - who: Brann
        action: debuff
        dice: [1, 6]
    then:
      party:
        momentum: 2
      boss:
        lowered: true
        enraged: false
    exact: true

  - id: guard-drops
    name: Every action but Defend ends Protected
    publish: false
    about: [protection]
    cast: *table
    given:
      Aster:
        strike: true
        heal: true
        protected: true
      Brann:
        strike: true
        debuff: true
        protected: true
      Cyrus:
        heal: true
        buff: true
        protected: true
      Delia: *boss_player
    play:
      - who: Aster
        action: defend
        choices: [no]
        then:
          Aster:
            protected: true
      - who: Brann
        action: debuff
        dice: [1]
        then:
          Aster:
            protected: true
          Brann:
            protected: false
          Cyrus:
            protected: true
      - who: Cyrus
        action: buff
        dice: [1]
        choices: [no]
        then:
          Cyrus:
            protected: false
      - who: Aster
        action: heal
        dice: [1]
        choices: [no]
        text: This is a round later.
    then:
      Aster:
        protected: false
      Brann:
        protected: false
      Cyrus:
        protected: false
    exact: true

  - id: guard-holds
    name: What Protected is spent on
    publish: false
    about: [protection, no_stacking, FF-R2, FF-R16]
    cast: *table
    given:
      Aster:
        protected: true
      Brann:
        protected: true
        cursed: true
      Delia: *boss_player
    play:
      - who: boss
        action: boss_turn
        dice: [4]
        choices: [envenom, Aster, imprecate, Brann]
        text: Aster avoids being Poisoned. Brann is Cursed already, and has nothing to block.
    then:
      Aster:
        protected: false
        poisoned: false
      Brann:
        protected: true
        cursed: true
    exact: true

  - id: poison-waits
    name: Poison waits for your own turn
    publish: false
    about: [poison-timing]
    cast: *table
    given:
      Aster:
        poisoned: true
      Brann:
        strike: true
        debuff: true
      Cyrus:
        heal: true
        buff: true
      Delia: *boss_player
    play:
      - who: Brann
        action: turn
        dice: [1]
        choices: [debuff]
      - who: Cyrus
        action: turn
        dice: [1]
        choices: [heal, no]
    then:
      Aster:
        poisoned: true
        critical: false
    exact: true

  - id: flailing
    name: Three Confused Heroes try their best
    publish: false
    about: [confused-turn, FF-R19]
    cast: *table
    given:
      Aster:
        strike: true
        heal: true
        confused: true
        critical: true
      Brann:
        strike: true
        debuff: true
        confused: true
      Cyrus:
        heal: true
        buff: true
        confused: true
        cursed: true
      Delia: *boss_player
    play:
      - who: Aster
        action: turn
        dice: [2, 1, 2]
        choices: [yes, Aster]
        text: Aster must Heal, with dice for a Class Action and Critical.
      - who: Brann
        action: turn
        dice: [4, 5]
      - who: Cyrus
        action: turn
        dice: [3, 6]
        choices: [yes, 1, Brann]
        text: Cursed ignores the Flail die, but takes the only die of the Buff.
    then:
      boss:
        lowered: true
      Aster:
        critical: false
      Brann:
        buffed: true
    exact: true

  - id: coming-to
    name: Doing nothing is still an action
    publish: false
    about: [confused-turn, FF-R18]
    cast: *table
    given:
      Aster:
        confused: true
        protected: true
        poisoned: true
      Delia: *boss_player
    play:
      - who: Aster
        action: turn
        dice: [6]
    then:
      Aster:
        critical: true
        confused: false
        protected: false
    exact: true

  - id: talked-round
    name: Cured before your turn comes
    publish: false
    about: [confused-first, FF-R20]
    cast: *table
    given:
      Aster:
        strike: true
        heal: true
        confused: true
      Cyrus:
        heal: true
        buff: true
        confused: true
      Delia: *boss_player
    play:
      - who: party
        action: party_turn
        dice: [3, 2, 4]
        choices: [Cyrus, yes, 2, Aster, confused, Brann, defend, no, Aster, strike]
        text: Cyrus happens to Buff, and cures Aster, who then acts freely.
    then:
      party:
        momentum: 1
      Aster:
        confused: false
        spent: true
      Brann:
        spent: true
      Cyrus:
        spent: true
    exact: true

  - id: boss-limits
    name: Turns that the Boss cannot take
    publish: false
    about: [two-actions, ultimate-when, FF-R12, FF-R13, FF-R24]
    cast: *table
    given:
      Delia: *boss_player
    play:
      - who: boss
        action: ultimate
        refused: true
        text: The Boss is not Charged.
      - who: boss
        action: boss_turn
        dice: [4]
        choices: [counter, counter]
        refused: true
      - who: boss
        action: boss_turn
        dice: [4]
        choices: [enrage, enrage]
        refused: true
      - who: boss
        action: boss_turn
        dice: [4]
        choices: [dispel, [Aster], wound, Aster]
        refused: true
      - who: boss
        action: boss_turn
        dice: [4]
        choices: [wound, Delia]
        refused: true
      - who: boss
        action: boss_turn
        dice: [4]
        choices: [counter, enrage]
    then:
      boss:
        countering: true
        enraged: true
    exact: true

  - id: bewildered
    name: Bewilder, and a Counter that nobody sets off
    publish: false
    about: [bewildering, counter-timing, FF-R17]
    cast: *table
    given:
      Aster:
        critical: true
      Cyrus:
        heal: true
        buff: true
      Delia: *boss_player
    play:
      - who: boss
        action: boss_turn
        dice: [5]
        choices: [bewilder, Aster, counter]
      - who: Cyrus
        action: heal
        dice: [1]
        choices: [no]
      - who: Brann
        action: buff
        choices: [no]
    then:
      boss:
        countering: true
      Aster:
        critical: true
        confused: true
    exact: true

  - id: ultimate-wipe
    name: The Ultimate Attack ends the Phase
    publish: false
    about: [phase-rescued, clean-slate, FF-R26, FF-R27, FF-R29]
    cast: *table
    given:
      party:
        momentum: 5
      boss:
        charged: true
        lowered: true
        wings: true
      Aster:
        critical: true
      Brann:
        critical: true
      Cyrus:
        critical: true
      Delia: *boss_player
    play:
      - who: boss
        action: boss_turn
        choices: [cursed, [Aster, Brann, Cyrus]]
        ends: phase
    then:
      party:
        momentum: 0
        defeated: 0
      boss:
        charged: false
        lowered: false
        wings: false
      Aster:
        critical: false
      Brann:
        critical: false
      Cyrus:
        critical: false
    exact: true

  - id: one-to-go
    name: Three forms down, one to go
    publish: false
    about: [winning, clean-slate]
    cast: *table
    given:
      party:
        momentum: 2
        defeated: 2
      Aster:
        strike: true
        heal: true
      Brann:
        spent: true
        buffed: true
        confused: true
        protected: true
      Delia: *boss_player
    play:
      - who: Aster
        action: strike
        dice: [6, 6, 6]
        ends: phase
    then:
      party:
        momentum: 0
        defeated: 3
      Brann:
        spent: false
        buffed: false
        confused: false
        protected: false
    exact: true
    expect:
      - not log(win)

  - id: taking-turns
    name: Everyone gets to be the Boss
    publish: false
    about: [pass-the-boss, FF-R28]
    cast: *table
    given:
      Aster:
        reigns: 1
      Delia: *boss_player
    play:
      - who: party
        action: change_boss
        choices: [Aster]
        refused: true
        text: Brann and Cyrus have not had a go yet.
      - who: party
        action: change_boss
        choices: [Cyrus]
    then:
      Cyrus:
        absent: true
        reigns: 1
      Delia:
        absent: false
    exact: true

  - id: opening
    name: The start of a game
    publish: false
    about: [pick-class, first-boss, rounds]
    cast: *table
    play:
      - who: party
        action: play
        dice: [3, 1, 2, 6, 4]
        choices: [1, paladin, 2, 1, cleric, 1, bard, Delia, yes, 1, Aster, strike, Brann, defend, no, Cyrus, defend, no]
        unfinished: true
        text: >-
          Brann rolls for a Class while the others pick. The first form is made of Bells, and spends round
          one gathering power.
    then:
      party:
        momentum: 1
      boss:
        bells: true
        charged: true
      Aster:
        strike: true
        heal: true
      Brann:
        strike: true
        debuff: true
      Cyrus:
        heal: true
        buff: true
      Delia:
        buff: true
        debuff: true
        absent: true
        reigns: 1
    exact: true

  - id: boss-cannot-reach
    name: The Boss cannot touch its own player's Hero
    publish: false
    about: [first-boss, FF-R24]
    cast: *table
    given:
      boss:
        charged: true
      Delia: *boss_player
    play:
      - who: boss
        action: imprecate
        choices: [Delia]
        refused: true
      - who: boss
        action: envenom
        choices: [Delia]
        refused: true
      - who: boss
        action: bewilder
        choices: [Delia]
        refused: true
      - who: boss
        action: dispel
        choices: [[Delia]]
        refused: true
      - who: boss
        action: ultimate
        choices: [cursed, [Delia]]
        refused: true
    then:
      boss:
        charged: true
    exact: true

  - id: party-cannot-reach
    name: Nor can the Party help that Hero
    publish: false
    text: Each of these is a separate attempt.
    about: [first-boss, FF-R24]
    cast: *table
    given:
      Aster:
        strike: true
        heal: true
      Cyrus:
        heal: true
        buff: true
      Delia: *boss_player
    play:
      - who: Cyrus
        action: defend
        choices: [yes, Delia]
        refused: true
      - who: Cyrus
        action: heal
        dice: [1]
        choices: [yes, Delia]
        refused: true
      - who: Cyrus
        action: buff
        dice: [1]
        choices: [yes, 1, Delia]
        refused: true
      - who: Aster
        action: heal
        dice: [4]
        choices: [yes, 1, [Delia]]
        refused: true
      - who: Cyrus
        action: buff
        dice: [1]
        choices: [yes, 2, Delia]
        refused: true
      - who: Aster
        action: heal
        dice: [4]
        choices: [yes, 2, Delia]
        refused: true
      - who: Cyrus
        action: buff
        dice: [4]
        choices: [[Delia]]
        refused: true
      - who: Aster
        action: heal
        dice: [6]
        choices: [[Delia]]
        refused: true
      - who: Cyrus
        action: buff
        dice: [6]
        choices: [[Delia]]
        refused: true
    exact: true

  - id: no-kicking
    name: A Wound on the fallen
    publish: false
    about: [going-down, FF-R14]
    cast: *table
    given:
      party:
        momentum: 2
      Aster:
        down: true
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
        down: true
        critical: false
    exact: true

  - id: second-lap
    name: The outgoing Boss waits, even when everyone has had a go
    publish: false
    about: [pass-the-boss, FF-R28]
    cast: *table
    given:
      Aster:
        reigns: 1
      Brann:
        reigns: 1
      Cyrus:
        reigns: 1
      Delia: *boss_player
    play:
      - who: party
        action: change_boss
        choices: [Delia]
        refused: true
      - who: party
        action: change_boss
        choices: [Aster]
    then:
      Aster:
        absent: true
        reigns: 2
      Delia:
        absent: false
    exact: true

  - id: ordinary-dice
    name: Every roll uses six-sided dice
    publish: false
    about: [boss-rolls, two-dice, confused-turn, random-themes]
    cast: *table
    given:
      Aster:
        strike: true
        heal: true
        confused: true
      Brann:
        strike: true
        debuff: true
      Delia: *boss_player
    play:
      - who: boss
        action: roll_themes
        dice: [3, 1]
        choices: [1]
      - who: boss
        action: boss_turn
        dice: [1]
        choices: [enrage]
      - who: boss
        action: boss_turn
        dice: [1, 2]
        choices: [dispel, []]
        result: 2
      - who: Aster
        action: turn
        dice: [1, 1]
      - who: Brann
        action: debuff
        dice: [4]
      - who: boss
        action: boss_turn
        dice: [3, 4]
        choices: [dispel, []]
        result: 3
    then:
      boss:
        gears: true
        enraged: false
        lowered: false
    exact: true
    expect:
      - all(each.sides == 6 for each in log(roll))
