# Worked examples of Mutation.
# A card is dealt from the Mutation Deck by its place among those left, so a die of 1 is the top card.
examples:
  - id: WF-C26
    name: Everybody Mutates
    publish: false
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
    publish: false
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
    publish: false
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
    publish: false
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
    publish: false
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

  - id: mutate-once
    name: Only after round 3
    publish: false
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
    publish: false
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
    publish: false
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
