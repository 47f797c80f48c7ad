# Worked examples of Combat. Each round is `round`, then the orders, then `resolve`.
examples:
  - id: WF-C9
    name: Trading blows
    publish: false
    text: Both Attacks get through, and next round both have less to spend.
    about: [simultaneous, shields-block, energy-equals-health]
    cast: {Ada: player, Bo: player, Cy: player}
    play:
      - who: host
        action: round
      - who: Ada
        action: attack
        choices: [30, Bo]
      - who: Ada
        action: defend
        choices: [20]
        then:
          Ada: {energy: 50, shields: 20}
      - who: Bo
        action: attack
        choices: [25, Ada]
      - who: Bo
        action: defend
        choices: [10]
      - who: host
        action: resolve
        then:
          Ada: {energy: 0}
        expect:
          - successful(Ada, Bo) and successful(Bo, Ada)
      - who: host
        action: round
    then:
      Ada: {health: 95, energy: 95}
      Bo: {health: 80, energy: 80}
      Cy: {health: 100, energy: 100}
      host: {round_number: 2}
    exact: true

  - id: WF-C10
    name: Shields do not keep
    publish: false
    text: The 30 Shields that Bo did not need are gone by the next round.
    about: [shields-block, successful-attack, WF-R11]
    cast: {Ada: player, Bo: player, Cy: player}
    play:
      - who: host
        action: round
      - who: Ada
        action: attack
        choices: [20, Bo]
      - who: Bo
        action: defend
        choices: [50]
      - who: host
        action: resolve
        then:
          Bo: {health: 100, shields: 0}
        expect:
          - not successful(Ada, Bo)
      - who: host
        action: round
      - who: Ada
        action: attack
        choices: [20, Bo]
      - who: host
        action: resolve
    then:
      Ada: {health: 100}
      Bo: {health: 80}
      Cy: {health: 100}
      host: {round_number: 3}
    exact: true
    expect:
      - successful(Ada, Bo)

  - id: WF-C11
    name: One Energy over
    publish: false
    text: The Host hands back the whole order, not just its last line.
    about: [energy-budget, WF-R23]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      Ada: {health: 40}
    play:
      - who: host
        action: round
      - who: Ada
        do: attack(); defend()
        choices: [30, Bo, 11]
        refused: true
        then:
          Ada: {energy: 40, shields: 0}
      - who: host
        action: resolve
    then:
      Ada: {health: 40}
      Bo: {health: 100}
      Cy: {health: 100}
      host: {round_number: 2}
    exact: true

  - id: WF-C12
    name: Choosing whom to block
    publish: false
    text: Cy loses the same Health either way, but denies Bo a successful Attack.
    about: [dividing-shields, successful-attack, WF-R12, WF-R25]
    cast: {Ada: player, Bo: player, Cy: player}
    play:
      - who: host
        action: round
      - who: Ada
        action: attack
        choices: [30, Cy]
      - who: Bo
        action: attack
        choices: [20, Cy]
      - who: Cy
        action: defend
        choices: [25]
      - who: host
        action: resolve
        choices: [choose, [5, 20]]
    then:
      Ada: {health: 100}
      Bo: {health: 100}
      Cy: {health: 75}
      host: {round_number: 2}
    exact: true
    expect:
      - successful(Ada, Cy)
      - not successful(Bo, Cy)

  - id: WF-C13
    name: Double knockout
    text: Everything in a round happens at once. Both blows land, so the last two Heroes draw.
    about: [simultaneous, last-standing, WF-R6]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      Ada: {health: 30}
      Bo: {health: 30}
      Cy: {health: 0, dead: true}
    play:
      - who: host
        action: round
      - who: Ada
        action: attack
        choices: [30, Bo]
      - who: Bo
        action: attack
        choices: [30, Ada]
      - who: host
        action: resolve
    then:
      Ada: {health: 0, dead: true, drawn: true, winner: false}
      Bo: {health: 0, dead: true, drawn: true, winner: false}
      Cy: {drawn: false}
      host: {finished: true}
    exact: true

  - id: WF-C14
    name: Last one standing
    text: Bo falls and Ada wins, though his parting shot still counts.
    about: [last-standing, simultaneous]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      Ada: {health: 50}
      Bo: {health: 20}
      Cy: {health: 0, dead: true}
    play:
      - who: host
        action: round
      - who: Ada
        action: attack
        choices: [20, Bo]
      - who: Ada
        action: defend
        choices: [15]
      - who: Bo
        action: attack
        choices: [20, Ada]
      - who: host
        action: resolve
      - who: host
        action: round
        refused: true
        text: The game is over.
    then:
      Ada: {health: 45, winner: true}
      Bo: {health: 0, dead: true, winner: false}
      host: {finished: true}
    exact: true

  - id: one-shield
    name: When Shields need dividing
    publish: false
    text: Even one Shield is a choice. Enough Shields are not.
    about: [dividing-shields, WF-R12]
    cast: {Ada: player, Bo: player, Cy: player}
    play:
      - who: host
        action: round
      - who: Ada
        action: attack
        choices: [1, Cy]
      - who: Bo
        action: attack
        choices: [1, Cy]
      - who: Cy
        action: defend
        choices: [1]
      - who: host
        action: resolve
        choices: [choose, [0, 1]]
        expect:
          - successful(Ada, Cy) and not successful(Bo, Cy)
      - who: host
        action: round
      - who: Ada
        action: attack
        choices: [1, Cy]
      - who: Bo
        action: attack
        choices: [1, Cy]
      - who: Cy
        action: defend
        choices: [2]
      - who: host
        action: resolve
    then:
      Cy: {health: 99}

  - id: fair-targets
    name: Who can be Attacked
    publish: false
    text: Neither yourself nor the Dead.
    about: [attacking, WF-R24]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      Cy: {health: 0, dead: true}
    play:
      - who: host
        action: round
      - who: Ada
        action: attack
        choices: [5, Ada]
        refused: true
      - who: Ada
        action: attack
        choices: [5, Cy]
        refused: true
      - who: Cy
        action: defend
        choices: [1]
        refused: true
    then:
      Ada: {energy: 100}

  - id: called-off
    name: Stalemate
    publish: false
    text: The Host ends a game that is going nowhere.
    about: [stalemate, WF-R28]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      Cy: {health: 0, dead: true}
    play:
      - who: host
        action: call_draw
    then:
      Ada: {drawn: true}
      Bo: {drawn: true}
      Cy: {drawn: false}
      host: {finished: true}
