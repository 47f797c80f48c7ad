# The short examples that the chapters show. Most start in the middle of a round, with Energy already handed out.
examples:
  - id: small-auction
    name: Outbid
    text: Bo sees that Ada is ahead, and raises. Only he pays.
    about: [raises, top-bid-pays]
    cast: {Ada: player, Bo: player}
    play:
      - who: host
        action: publish
        with: {lots: [thorns]}
      - who: Ada
        action: bid
        with: {lot: thorns, amount: 18}
      - who: Bo
        action: bid
        with: {lot: thorns, amount: 12}
      - who: host
        action: show_bids
      - who: Bo
        action: raise_bid
        with: {lot: thorns, amount: 22}
      - who: host
        action: auction
    then:
      Ada: {health: 100, thorns: false}
      Bo: {health: 78, thorns: true}

  - id: first-exchange
    name: An exchange of blows
    text: >-
      Ada and Bo each split their Energy between an Attack and Shields. Next round, Ada will have 55 Energy and Bo
      35.
    about: [simultaneous, shields-block]
    cast: {Ada: player, Bo: player}
    given:
      Ada: {health: 60, energy: 60}
      Bo: {health: 50, energy: 50}
      host: {ordering: true}
    play:
      - who: Ada
        action: attack
        choices: [40, Bo]
      - who: Ada
        action: defend
        choices: [20]
      - who: Bo
        action: attack
        choices: [25, Ada]
      - who: Bo
        action: defend
        choices: [25]
      - who: host
        action: resolve
    then:
      Ada: {health: 55}
      Bo: {health: 35}
    expect:
      - successful(Ada, Bo) and successful(Bo, Ada)

  - id: same-breath
    name: Saved in the same breath
    text: Ada takes 35 Damage on 30 Health and lives, because her gain of 15 is counted with it.
    about: [final_phase, resolving, WF-R7]
    cast: {Ada: player, Bo: player}
    given:
      Ada: {health: 30, energy: 30, final_phase: true}
      Bo: {health: 35, energy: 35}
      host: {ordering: true}
    play:
      - who: Ada
        action: final_phase
        choices: [30]
        text: Her 15 Health will arrive when the round is worked out.
      - who: Bo
        action: attack
        choices: [35, Ada]
      - who: host
        action: resolve
    then:
      Ada: {health: 10, dead: false}

  - id: kept-by-a-pledge
    name: Holding on
    text: >-
      Bo spends 25 against Ada's new Power, so she needs half of that, rounded down, to keep it. She Pledges 20, and
      the 8 that she did not need come back.
    about: [stabilizing, pledging]
    cast: {Ada: player, Bo: player}
    given:
      Ada: {health: 40}
      Bo: {health: 25}
      host: {mutation: true}
    play:
      - who: host
        action: deal
        with: {who: Ada, card: thorns}
      - who: host
        action: round
      - who: Bo
        action: stabilize
        choices: [25, Ada, thorns]
      - who: Ada
        action: defend
        choices: [40]
      - who: Ada
        action: pledge
        choices: [20, thorns]
      - who: host
        action: resolve
    then:
      Ada: {health: 28, thorns: true}

  - id: at-the-bell
    name: Ahead at the bell
    text: It is round 9. Bo throws everything that he has, but Ada ends it with more Health, and wins.
    about: [doomsday-ends, WF-R16]
    cast: {Ada: player, Bo: player}
    given:
      Ada: {health: 50, energy: 50}
      Bo: {health: 45, energy: 45}
      host: {ordering: true, doomsday_clock: true, round_number: 9}
    play:
      - who: Ada
        action: attack
        choices: [20, Bo]
      - who: Ada
        action: defend
        choices: [30]
      - who: Bo
        action: attack
        choices: [45, Ada]
      - who: host
        action: resolve
    then:
      Ada: {health: 35, winner: true}
      Bo: {health: 25, winner: false}

  - id: turtle
    name: Too many Shields
    text: It is round 4. Thirty of Ada's Shields stop the Attack, and the other ten Burn her.
    about: [unused-shields, WF-R13]
    cast: {Ada: player, Bo: player}
    given:
      Ada: {health: 40, energy: 40}
      Bo: {health: 30, energy: 30}
      host: {ordering: true, block_to_burn: true, round_number: 4}
    play:
      - who: Ada
        action: defend
        choices: [40]
      - who: Bo
        action: attack
        choices: [30, Ada]
      - who: host
        action: resolve
    then:
      Ada: {health: 30}
      Bo: {health: 30}
