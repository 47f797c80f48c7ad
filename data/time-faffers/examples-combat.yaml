# Worked examples of Opposed rolls. Dice are listed actor first.
# An Opposed roll asks: the actor's Focus; the target's Focus; fight back or only defend; then rewinds and Pushes.
examples:
  - id: TF-C12
    name: A clean cut
    publish: false
    text: Her best die beats his by 2, which is two hits.
    about: [top-die, effect-margin, hits]
    cast: {Zara: pc, Guard: enemy}
    play:
      - who: Zara
        action: attack
        with: {target: Guard}
        choices: [2, 1, fight back]
        dice: [2, 5, 3]
        result: win
      - who: Zara
        action: bank
    then:
      Zara: {focus: 1, momentum: 5, combat: true, stamina: 10, effect: 2}
      Guard: {focus: 2, stamina: 1}
    exact: true

  - id: TF-C13
    name: Locked blades
    publish: false
    text: A tie hurts nobody, and gives nobody a success to Bank.
    about: [effect-margin, TF-R8]
    cast: {Zara: pc, Guard: enemy}
    play:
      - who: Zara
        action: attack
        with: {target: Guard}
        choices: [1, 1, fight back]
        dice: [4, 4]
        result: tie
      - who: Zara
        action: bank
        refused: true
    then:
      Zara: {focus: 2, stamina: 10, momentum: 0, combat: true}
      Guard: {focus: 2, stamina: 3}
    exact: true

  - id: TF-C14
    name: The riposte
    text: An Attack can go wrong. The guard fights back and wins, so it is Zara who is hit.
    about: [effect-margin, hits, TF-R13]
    cast: {Zara: pc, Guard: enemy}
    play:
      - who: Zara
        action: attack
        with: {target: Guard}
        choices: [1, 1, fight back]
        dice: [2, 6]
        result: loss
      - who: Guard
        action: bank
        refused: true
        text: An ordinary Enemy has no Momentum.
    then:
      Zara: {focus: 2, stamina: 6, combat: true}
      Guard: {focus: 2, stamina: 3, momentum: 0, effect: 4}
    exact: true

  - id: TF-C15
    name: A perfect parry
    text: Attacked before her turn, Zara only defends. She deals no hits, but she may Bank the 6.
    about: [only-defending, saved-focus, TF-R8]
    cast: {Zara: pc, Guard: enemy}
    play:
      - who: Guard
        action: attack
        with: {target: Zara}
        choices: [1, 1, only defend]
        dice: [2, 6]
        result: loss
        text: Zara is only defending, so she will have no Effect even if she wins, and the guard will lose nothing.
      - who: Zara
        action: bank
    then:
      Zara: {focus: 2, momentum: 6, combat: true, stamina: 10}
      Guard: {focus: 2, stamina: 3}
    exact: true

  - id: TF-C16
    name: The high ground
    publish: false
    text: With no Focus left Zara starts from 1, and Advantage makes it 2.
    about: [no-focus, circumstances]
    cast: {Zara: pc, Guard: enemy}
    given:
      Zara: {focus: 0, advantage: true}
    play:
      - who: Guard
        action: attack
        with: {target: Zara}
        choices: [1]
        dice: [4]
    then:
      Zara: {stamina: 8, focus: 0}
      Guard: {focus: 2, stamina: 3, effect: 2}
    exact: true
    expect:
      - "[e.result for e in log(score)] == [4, 2]"

  - id: TF-C17
    name: In the dark
    publish: false
    text: The darkness takes her Score to 0, and does not trouble the guard.
    about: [no-focus, circumstances, TF-R12]
    cast: {Zara: pc, Guard: enemy}
    given:
      Zara: {focus: 0, disadvantage: true}
      Guard: {disadvantage: true, exempt: true}
    play:
      - who: Guard
        action: attack
        with: {target: Zara}
        choices: [1]
        dice: [4]
    then:
      Zara: {stamina: 6, focus: 0}
      Guard: {focus: 2, stamina: 3, effect: 4}
    exact: true
    expect:
      - "[e.result for e in log(score)] == [4, 0]"

  - id: TF-C18
    name: Turning the exchange
    publish: false
    text: Zara is losing by 1 until she Pushes with everything.
    about: [pushing, hits]
    cast: {Zara: pc, Guard: enemy}
    given:
      Zara: {momentum: 3, combat: true}
    play:
      - who: Zara
        action: attack
        with: {target: Guard}
        choices: [1, 1, fight back, yes, 3]
        dice: [3, 4]
    then:
      Zara: {focus: 2, momentum: 0, stamina: 10, effect: 2}
      Guard: {focus: 2, stamina: 1}
    exact: true
    expect:
      - "[e.result for e in log(score)] == [6, 4]"

  - id: TF-C33
    name: Knocked out
    publish: false
    text: Five hits land, but Stamina stops at 0.
    about: [character-stamina, no-focus, TF-R25]
    cast: {Zara: pc, Guard: enemy}
    given:
      Zara: {focus: 0, stamina: 2}
    play:
      - who: Guard
        action: attack
        with: {target: Zara}
        choices: [1]
        dice: [6]
    then:
      Zara: {stamina: 0, unconscious: true}
      Guard: {focus: 2, effect: 5}
    exact: true

  - id: both-push
    name: A duel
    publish: false
    text: The attacker Pushes first. The duellist answers, wins, and Banks.
    about: [pushing, who-has-momentum, TF-R10]
    cast: {Zara: pc, Duellist: enemy}
    given:
      Zara: {momentum: 2, combat: true}
      Duellist: {flowing: true, momentum: 4, combat: true}
    play:
      - who: Zara
        action: attack
        with: {target: Duellist}
        choices: [1, 1, fight back, yes, 2, yes, 3]
        dice: [3, 3]
        result: loss
      - who: Duellist
        action: bank
    then:
      Zara: {stamina: 9, momentum: 0}
      Duellist: {momentum: 3}
    expect:
      - "[e.result for e in log(score)] == [5, 6]"

  - id: tie-for-the-defender
    name: Neither side Banks a tie
    publish: false
    about: [effect-margin, TF-R8]
    cast: {Zara: pc, Guard: enemy}
    play:
      - who: Guard
        action: attack
        with: {target: Zara}
        choices: [1, 1, fight back]
        dice: [4, 4]
        result: tie
      - who: Zara
        action: bank
        refused: true
    then:
      Zara: {stamina: 10}

  - id: no-die-no-push
    name: Caught flat-footed
    publish: false
    text: With no die of her own, Zara can neither Push nor Retry, and her Mode does not change.
    about: [no-focus, TF-R9]
    cast: {Zara: pc, Guard: enemy}
    given:
      Zara: {momentum: 4, parkour: true}
    play:
      - who: Guard
        action: attack
        with: {target: Zara}
        choices: [1, 0]
        dice: [3]
      - who: Zara
        action: push
        choices: [1]
        refused: true
    then:
      Zara: {stamina: 8, focus: 3, momentum: 4, parkour: true}

  - id: no-free-riposte
    name: A stumble costs nothing
    publish: false
    text: A target who spends no Focus is only defending, even when it wins.
    about: [only-defending, TF-R13]
    cast: {Zara: pc, Guard: enemy}
    given:
      Zara: {disadvantage: true}
    play:
      - who: Zara
        action: attack
        with: {target: Guard}
        choices: [1, 0]
        dice: [1]
        result: loss
    then:
      Zara: {stamina: 10}
      Guard: {effect: 0}
