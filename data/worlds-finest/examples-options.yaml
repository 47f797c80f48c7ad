# Worked examples of Block to Burn, the Doomsday Clock, the sample Mutations and a whole game.
examples:
  - id: WF-C23
    name: Too many Shields
    publish: false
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
    publish: false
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
    publish: false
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

  - id: WF-C31
    name: Stolen at the bell
    publish: false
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
    publish: false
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
    publish: false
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
    publish: false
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
    publish: false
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

  - id: sample-passives
    name: Mutations that work by themselves
    publish: false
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
    publish: false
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

  # Choices in the order that `play` asks them. {refused: ...} tries an answer that must be turned down.
  - id: whole-game
    name: A whole game
    publish: false
    text: Ada overbids, Bo buys Thorns cheaply, and one round is enough.
    about: [three-stages, choosing-options]
    cast: {Ada: player, Bo: player}
    play:
      - who: host
        action: play
        choices:
          - [mutation, doomsday_clock]        # the options
          - thorns                            # Ada's two Powers
          - 2
          - {refused: thorns}                 # Bo's two
          - whirlwind_defense
          - 4
          - 99                                # Ada's nerve, lots and bids
          - [2, whirlwind_defense, 4]
          - 80
          - 1
          - 1
          - 20                                # Bo's
          - [thorns]
          - 20
          - {refused: [1, 2, 3]}              # Ada raises two of her three bids
          - [1, 3]
          - {refused: 11}
          - 10
          - 1
          - []
          - yes                               # Ada's orders
          - {refused: whirlwind_defense}
          - defend
          - 2
          - no
          - yes                               # Bo's
          - thorns
          - 5
          - yes
          - attack
          - 9
          - Ada
          - no
        dice: [1, 1, 1, 1]                    # the shuffle of the pool
        result: Sole survivor
    then:
      Ada: {health: 0, dead: true}
      Bo: {health: 80, thorns: true, winner: true}
      host: {mutation: true, doomsday_clock: true, block_to_burn: false}
    expect:
      - cards_left() == sample_mutations + [hellish_rebuke, final_phase]
      - "[e.price for e in log(award)] == [20, 90, 1, 2]"

  - id: cautious-bidder
    name: A cautious bidder
    publish: false
    text: In a simulated game, a Hero with little nerve bids 10 at most.
    about: [first-bids]
    cast: {Ada: player, Bo: player}
    play:
      - who: host
        action: publish
        with: {lots: [thorns]}
      - who: host
        action: place_bids
        with: {who: Ada}
        choices: [10, [thorns], {refused: 11}, 10]
    expect:
      - offered(Ada, thorns) == 10
