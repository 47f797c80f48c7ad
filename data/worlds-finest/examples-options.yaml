# Worked examples of the three options, and of the sample Mutations.
# A card is dealt from the Mutation Deck by its place among those left, so a die of 1 is the top card.
examples:
  - id: WF-C23
    name: Too many Shields
    text: Thirty Shields stop the Attack, and the other ten Burn.
    about: [unused-shields, WF-R13, WF-R25]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      host: {block_to_burn: true, round_number: 4}
    play:
      - who: host
        action: round
      - who: Ada
        action: defend
        choices: [40]
      - who: Bo
        action: attack
        choices: [30, Ada]
      - who: host
        action: resolve
    then:
      Ada: {health: 90}
      Bo: {health: 100}
      Cy: {health: 100}
      host: {round_number: 5}
    exact: true
    expect:
      - not successful(Bo, Ada)

  - id: WF-C24
    name: Not yet
    text: In round 3, spare Shields are still free.
    about: [unused-shields, WF-R15]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      host: {block_to_burn: true, round_number: 3}
    play:
      - who: host
        action: round
      - who: Ada
        action: defend
        choices: [40]
      - who: Bo
        action: attack
        choices: [30, Ada]
      - who: host
        action: resolve
    then:
      Ada: {health: 100}
      Bo: {health: 100}
      Cy: {health: 100}
      host: {round_number: 4}
    exact: true

  - id: WF-C25
    name: Bonus Shields never Burn
    text: Ada paid for 20 Shields and blocked 30, so none that she paid for went unused.
    about: [bonus-shields, whirlwind_defense, WF-R14]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      host: {block_to_burn: true, round_number: 4}
      Ada: {whirlwind_defense: true}
    play:
      - who: host
        action: round
      - who: Ada
        action: defend
        choices: [20]
      - who: Bo
        action: attack
        choices: [15, Ada]
      - who: Cy
        action: attack
        choices: [15, Ada]
      - who: host
        action: resolve
    then:
      Ada: {health: 100}
      Bo: {health: 100}
      Cy: {health: 100}
      host: {round_number: 5}
    exact: true
    expect:
      - log(block, who=Ada)[0].held == 40
      - log(block, who=Ada)[0].result == 30

  - id: WF-C26
    name: Everybody Mutates
    text: The cards go out in seat order, passing over the Dead.
    about: [mutating, round-three, WF-R15, WF-R26]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      host: {mutation: true, round_number: 3}
      Bo: {health: 0, dead: true}
    play:
      - who: host
        action: shuffle_in
        with: {cards: [thorns, final_phase, hellish_rebuke]}
      - who: host
        action: round
      - who: host
        action: resolve
        dice: [1, 1]
    then:
      Ada: {thorns: true, new_mutation: true}
      Bo: {final_phase: false, new_mutation: false}
      Cy: {final_phase: true, new_mutation: true}
      host: {round_number: 4}
    exact: true
    expect:
      - cards_left() == [hellish_rebuke]

  - id: WF-C27
    name: Holding on
    text: Fifteen Energy against her means a need of 7. The other 3 of her Pledge come back.
    about: [stabilizing, pledging]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      host: {mutation: true, round_number: 3}
    play:
      - who: host
        action: shuffle_in
        with: {cards: [thorns]}
      - who: host
        action: round
      - who: host
        action: resolve
        dice: [1]
        then:
          Ada: {thorns: true, new_mutation: true}
          Bo: {new_mutation: false}
        text: The deck holds one card, and it goes to Ada.
      - who: host
        action: round
      - who: Bo
        action: stabilize
        choices: [10, Ada, thorns]
      - who: Cy
        action: stabilize
        choices: [5, Ada, thorns]
      - who: Ada
        action: pledge
        choices: [10, thorns]
      - who: host
        action: resolve
    then:
      Ada: {health: 93, thorns: true, new_mutation: false}
      host: {round_number: 5}
    exact: true
    expect:
      - need(Ada, thorns) == 7

  - id: WF-C28
    name: One short
    text: Ada Burns all that she Pledged, and loses the Power too.
    about: [stabilizing, pledging]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      host: {mutation: true, round_number: 3}
    play:
      - who: host
        action: shuffle_in
        with: {cards: [thorns]}
      - who: host
        action: round
      - who: host
        action: resolve
        dice: [1]
        then:
          Ada: {thorns: true, new_mutation: true}
          Bo: {new_mutation: false}
        text: The deck holds one card, and it goes to Ada.
      - who: host
        action: round
      - who: Bo
        action: stabilize
        choices: [10, Ada, thorns]
      - who: Cy
        action: stabilize
        choices: [5, Ada, thorns]
      - who: Ada
        action: pledge
        choices: [6, thorns]
      - who: host
        action: resolve
    then:
      Ada: {health: 94, thorns: false, new_mutation: false}
      host: {round_number: 5}
    exact: true

  - id: WF-C29
    name: A token effort
    text: Half of 1 rounds down to nothing.
    about: [pledging, WF-R20]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      host: {mutation: true, round_number: 3}
    play:
      - who: host
        action: shuffle_in
        with: {cards: [thorns]}
      - who: host
        action: round
      - who: host
        action: resolve
        dice: [1]
        then:
          Ada: {thorns: true, new_mutation: true}
          Bo: {new_mutation: false}
        text: The deck holds one card, and it goes to Ada.
      - who: host
        action: round
      - who: Bo
        action: stabilize
        choices: [1, Ada, thorns]
      - who: host
        action: resolve
    then:
      Ada: {health: 100, thorns: true}
      host: {round_number: 5}
    exact: true
    expect:
      - need(Ada, thorns) == 0

  - id: WF-C30
    name: The moment has passed
    text: By round 5 the Power is hers for good.
    about: [stabilizing, WF-R20]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      host: {mutation: true, round_number: 3}
    play:
      - who: host
        action: shuffle_in
        with: {cards: [thorns]}
      - who: host
        action: round
      - who: host
        action: resolve
        dice: [1]
        then:
          Ada: {thorns: true, new_mutation: true}
          Bo: {new_mutation: false}
        text: The deck holds one card, and it goes to Ada.
      - who: host
        action: round
      - who: host
        action: resolve
      - who: host
        action: round
      - who: Bo
        action: stabilize
        choices: [20]
        refused: true
    then:
      Ada: {thorns: true, energy: 100}
      Bo: {energy: 100}
      host: {round_number: 5}
      Cy: {energy: 100}
    exact: true

  - id: WF-C31
    name: Stolen at the bell
    text: Ada led when round 9 began. It is Health at its end that counts.
    about: [doomsday-ends, WF-R16]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      host: {doomsday_clock: true, round_number: 9}
      Ada: {health: 60}
      Bo: {health: 55}
      Cy: {health: 30}
    play:
      - who: host
        action: round
      - who: Bo
        action: attack
        choices: [10, Ada]
      - who: host
        action: resolve
    then:
      Ada: {health: 50, winner: false}
      Bo: {health: 55, winner: true}
      Cy: {health: 30, winner: false}
      host: {finished: true}
    exact: true

  - id: WF-C32
    name: Buying time
    text: Each Delay adds a round, and nobody may pay twice in one.
    about: [delaying, WF-R17]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      host: {doomsday_clock: true, round_number: 9}
      Ada: {health: 60}
      Bo: {health: 55}
      Cy: {health: 30}
    play:
      - who: host
        action: round
      - who: Bo
        action: delay
      - who: Cy
        action: delay
      - who: Bo
        action: delay
        refused: true
      - who: host
        action: resolve
    then:
      Ada: {health: 60}
      Bo: {health: 50}
      Cy: {health: 25}
      host: {doomsday: 11, finished: false, round_number: 10}
    exact: true

  - id: WF-C33
    name: A shared victory
    text: Two Heroes are level when the clock runs out.
    about: [doomsday-ends, WF-R16]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      host: {doomsday_clock: true, round_number: 9}
      Ada: {health: 40}
      Bo: {health: 40}
      Cy: {health: 10}
    play:
      - who: host
        action: round
      - who: host
        action: resolve
    then:
      Ada: {winner: true}
      Bo: {winner: true}
      Cy: {winner: false}
      host: {finished: true}
    exact: true

  - id: options-off
    name: With every option off
    text: Rounds 3 and 4 pass with no Mutation and no Burn, and round 9 is not the last.
    about: [choosing-options]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      host: {round_number: 3}
    play:
      - who: host
        action: shuffle_in
        with: {cards: [thorns]}
      - who: host
        action: round
      - who: host
        action: resolve
      - who: host
        action: round
      - who: Ada
        action: defend
        choices: [40]
      - who: Bo
        action: delay
        refused: true
      - who: host
        action: resolve
      - who: host
        do: set(host, round_number, 9)
      - who: host
        action: round
      - who: host
        action: resolve
    then:
      Ada: {health: 100, thorns: false}
      host: {round_number: 10, finished: false}

  - id: delay-again
    name: A Delay every round
    text: Cy pays in two rounds running. The second payment kills him, and still counts.
    about: [delaying, WF-R17]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      host: {doomsday_clock: true, round_number: 7}
      Cy: {health: 10}
    play:
      - who: host
        action: round
      - who: Cy
        action: delay
      - who: host
        action: resolve
      - who: host
        action: round
      - who: Cy
        action: delay
      - who: host
        action: resolve
    then:
      Cy: {dead: true}
      host: {doomsday: 11, finished: false}

  - id: mutate-once
    name: Only after round 3
    text: The other rounds deal no cards by themselves.
    about: [round-three, WF-R15]
    cast: {Ada: player, Bo: player}
    given:
      host: {mutation: true, round_number: 2}
    play:
      - who: host
        do: shuffle_in(example_powers)
      - who: host
        action: round
      - who: host
        action: resolve
      - who: host
        action: round
      - who: host
        action: resolve
        dice: [1, 1]
      - who: host
        action: round
      - who: host
        action: resolve
    expect:
      - len(cards_left()) == 2

  - id: gamma-dip
    name: A Power that Mutates
    text: Ada Burns for a second Power in round 1, and could do so again next round.
    about: [mutating, gamma_bath, WF-R26]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      host: {mutation: true}
      Ada: {gamma_bath: true}
    play:
      - who: host
        action: shuffle_in
        with: {cards: [thorns, meltdown]}
      - who: host
        action: round
      - who: Ada
        action: gamma_bath
      - who: Ada
        action: gamma_bath
        refused: true
      - who: host
        action: resolve
        dice: [2]
        then:
          Ada: {health: 90, meltdown: true}
      - who: host
        action: round
      - who: Ada
        action: gamma_bath
      - who: Ada
        action: stabilize
        choices: [2, Ada, meltdown]
        text: She spends her own Energy to be rid of it. It still works this round.
      - who: host
        action: resolve
        dice: [1]
    then:
      Ada: {health: 75, meltdown: false, thorns: true, new_mutation: true}

  - id: bought-copy
    name: The copy that she paid for
    text: Stabilizing a Mutation does not take away the same Power won at the auction.
    about: [stabilizing, WF-R29]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      host: {mutation: true, round_number: 3}
    play:
      - who: host
        action: publish
        with: {lots: [thorns, whirlwind_defense, hellish_rebuke, final_phase]}
      - who: Ada
        action: bid
        with: {lot: thorns, amount: 10}
      - who: host
        action: show_bids
      - who: host
        action: auction
      - who: host
        action: shuffle_in
        with: {cards: [thorns]}
      - who: host
        action: round
      - who: host
        action: resolve
        dice: [1]
        then:
          Ada: {thorns: true, new_mutation: true}
          Bo: {new_mutation: false}
        text: The deck holds one card, and it goes to Ada.
      - who: host
        action: round
      - who: Bo
        action: stabilize
        choices: [20, Ada, thorns]
      - who: host
        action: resolve
    then:
      Ada: {thorns: true, new_mutation: false}

  - id: sample-passives
    name: Mutations that work by themselves
    about: [regeneration, iron_hide, lead_boots, meltdown]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      Ada: {regeneration: true, iron_hide: true}
      Bo: {lead_boots: true}
      Cy: {health: 3, meltdown: true}
    play:
      - who: host
        action: round
        then:
          Ada: {shields: 8}
          Bo: {energy: 90}
      - who: Bo
        action: attack
        choices: [10, Ada]
      - who: host
        action: resolve
    then:
      Ada: {health: 103}
      Bo: {health: 100}
      Cy: {dead: true}

  - id: sample-orders
    name: Mutations that are ordered
    about: [force_bubble, shockwave, overdrive]
    cast: {Ada: player, Bo: player, Cy: player}
    given:
      Ada: {force_bubble: true}
      Bo: {shockwave: true, overdrive: true}
    play:
      - who: host
        action: round
      - who: Ada
        action: force_bubble
        choices: [10]
        then:
          Ada: {energy: 90, shields: 30}
      - who: Ada
        action: force_bubble
        refused: true
      - who: Bo
        action: overdrive
        choices: [5]
      - who: Bo
        action: shockwave
        choices: [55]
        then:
          Bo: {energy: 0}
      - who: host
        action: resolve
    then:
      Ada: {health: 75}
      Bo: {health: 95}
      Cy: {health: 45}
