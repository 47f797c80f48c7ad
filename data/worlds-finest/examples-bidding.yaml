# Worked examples, run by `rulepress check`: Invention and Bidding.
examples:
  - id: WF-C1
    name: Two Powers each
    text: Ada has a third idea, and must keep it for the next game.
    about: [two-powers, pool-shown, three-stages]
    cast: {Ada: player, Bo: player, Cy: player}
    play:
      - who: host
        action: open_invention
      - who: Ada
        do: submit(thorns); submit('Heat Vision')
      - who: Ada
        do: submit('Time Stop')
        refused: true
      - who: Bo
        do: submit(final_phase); submit('Bee Beard')
      - who: host
        action: close_invention
        refused: true
        text: Cy has not finished.
      - who: Cy
        do: submit(hellish_rebuke); submit('Sidekick')
      - who: host
        action: close_invention
        dice: [4, 1, 4, 2, 1, 1]
        text: The pool is shuffled, which hides who wrote what.
    then:
      host: {inventing: false, bidding: true}
    exact: true
    expect:
      - pool() == ['Bee Beard', thorns, 'Sidekick', final_phase, 'Heat Vision', hellish_rebuke]
      - "[e.actor for e in log(publish)] == [host]"

  - id: WF-C2
    name: Only the winner pays
    publish: false
    text: Ada buys Thorns, and so has less Energy than the others. Nobody wanted the rest.
    about: [top-bid-pays, energy-equals-health, WF-R3]
    cast: {Ada: player, Bo: player, Cy: player}
    play:
      - who: host
        action: publish
        with: {lots: [thorns, whirlwind_defense, hellish_rebuke, final_phase]}
      - who: Ada
        action: bid
        with: {lot: thorns, amount: 30}
      - who: Bo
        action: bid
        with: {lot: thorns, amount: 20}
      - who: host
        action: show_bids
      - who: host
        action: auction
      - who: host
        action: round
    then:
      Ada: {health: 70, energy: 70, thorns: true}
      Bo: {health: 100, energy: 100, thorns: false}
      Cy: {health: 100, energy: 100}
    exact: true
    expect:
      - "[e.lot for e in log(award)] == [thorns]"

  - id: WF-C3
    name: The highest bid there is
    publish: false
    text: A bid of 100 is one too many.
    about: [first-bids]
    cast: {Ada: player, Bo: player, Cy: player}
    play:
      - who: host
        action: publish
        with: {lots: [thorns, whirlwind_defense, hellish_rebuke, final_phase]}
      - who: Ada
        action: bid
        with: {lot: thorns, amount: 100}
        refused: true
      - who: Ada
        action: bid
        with: {lot: thorns, amount: 99}
    then:
      Ada: {health: 100}
    exact: true
    expect:
      - offered(Ada, thorns) == 99

  - id: WF-C4
    name: Eight bids at a table of seven
    publish: false
    text: The Powers here go by their numbers. [[WF-C4b]] is the same at a table of eight.
    about: [first-bids, WF-R5]
    cast: {Ada: player, Bo: player, Cy: player, Di: player, Ed: player, Flo: player, Gus: player}
    play:
      - who: host
        do: publish(range(1, 15))
      - who: Ada
        do: |
          for lot in range(9):
              bid(lot + 1, 5)
        refused: true
      - who: Ada
        do: |
          for lot in range(8):
              bid(lot + 1, 5)
    exact: true
    expect:
      - len(log(seal, actor=Ada)) == 8

  - id: WF-C4b
    name: Ten bids at a table of eight
    publish: false
    about: [first-bids, WF-R5]
    cast: {Ada: player, Bo: player, Cy: player, Di: player, Ed: player, Flo: player, Gus: player, Hal: player}
    play:
      - who: host
        do: publish(range(1, 17))
      - who: Ada
        do: |
          for lot in range(11):
              bid(lot + 1, 5)
        refused: true
      - who: Ada
        do: |
          for lot in range(10):
              bid(lot + 1, 5)
    exact: true
    expect:
      - len(log(seal, actor=Ada)) == 10

  - id: WF-C5
    name: Pipped at the post
    publish: false
    text: Bo sees that he is behind, and raises.
    about: [raises, top-bid-pays]
    cast: {Ada: player, Bo: player, Cy: player}
    play:
      - who: host
        action: publish
        with: {lots: [thorns, whirlwind_defense, hellish_rebuke, final_phase]}
      - who: Ada
        action: bid
        with: {lot: thorns, amount: 30}
      - who: Bo
        action: bid
        with: {lot: thorns, amount: 20}
      - who: host
        action: show_bids
      - who: Bo
        action: raise_bid
        with: {lot: thorns, amount: 35}
      - who: host
        action: auction
    then:
      Ada: {health: 100, thorns: false}
      Bo: {health: 65, thorns: true}
    exact: true

  - id: WF-C6
    name: What a raise cannot do
    publish: false
    text: It cannot cover three Powers, open a new bid, or go down.
    about: [raises, WF-R4]
    cast: {Ada: player, Bo: player, Cy: player}
    play:
      - who: host
        action: publish
        with: {lots: [thorns, whirlwind_defense, hellish_rebuke, final_phase]}
      - who: Ada
        do: bid(thorns, 10); bid(hellish_rebuke, 10); bid(final_phase, 10)
      - who: host
        action: show_bids
      - who: Ada
        do: raise_bid(thorns, 20); raise_bid(hellish_rebuke, 20); raise_bid(final_phase, 20)
        refused: true
      - who: Ada
        action: bid
        with: {lot: whirlwind_defense, amount: 10}
        refused: true
      - who: Ada
        action: raise_bid
        with: {lot: whirlwind_defense, amount: 10}
        refused: true
      - who: Ada
        action: raise_bid
        with: {lot: thorns, amount: 5}
        refused: true
    exact: true
    expect:
      - "[offered(Ada, lot) for lot in example_powers] == [10, 0, 10, 10]"

  - id: WF-C7
    name: A tie
    text: Ada and Bo make the same top bid. Both pay, and both get the Power.
    about: [top-bid-pays, WF-R1]
    cast: {Ada: player, Bo: player, Cy: player}
    play:
      - who: host
        action: publish
        with: {lots: [thorns, whirlwind_defense, hellish_rebuke, final_phase]}
      - who: Ada
        action: bid
        with: {lot: thorns, amount: 25}
      - who: Bo
        action: bid
        with: {lot: thorns, amount: 25}
      - who: host
        action: show_bids
      - who: host
        action: auction
    then:
      Ada: {health: 75, thorns: true}
      Bo: {health: 75, thorns: true}
      Cy: {health: 100, thorns: false}
    exact: true

  - id: WF-C8
    name: Bidding to death
    publish: false
    text: Ada expected to lose one of these.
    about: [overbidding, WF-R2]
    cast: {Ada: player, Bo: player, Cy: player}
    play:
      - who: host
        action: publish
        with: {lots: [thorns, whirlwind_defense, hellish_rebuke, final_phase]}
      - who: Ada
        action: bid
        with: {lot: thorns, amount: 60}
      - who: Ada
        action: bid
        with: {lot: final_phase, amount: 40}
      - who: host
        action: show_bids
      - who: host
        action: auction
      - who: host
        action: round
    then:
      Ada: {health: 0, dead: true, energy: 0, thorns: false, final_phase: false}
      Bo: {energy: 100}
      Cy: {energy: 100}
    exact: true

  - id: vetoed-power
    name: Back to the drawing board
    publish: false
    text: A vetoed Power is replaced, so the pool stays at two each.
    about: [vetoes, WF-R29]
    cast: {Ada: player, Bo: player}
    play:
      - who: host
        action: open_invention
      - who: Ada
        do: submit('I Win'); submit(thorns)
      - who: Bo
        do: submit('Sidekick'); submit(final_phase)
      - who: host
        do: veto('I Win')
      - who: Ada
        do: submit('Heat Vision')
      - who: host
        action: close_invention
        dice: [1, 1, 1, 1]
    expect:
      - pool() == [thorns, 'Heat Vision', 'Sidekick', final_phase]

  - id: bid-edges
    name: The limits of a bid
    publish: false
    text: Bids run from 1 to 99, a raise must be higher, and each stage waits its turn.
    about: [first-bids, raises, three-stages, WF-R3, WF-R4]
    cast: {Ada: player, Bo: player, Cy: player}
    play:
      - who: host
        action: show_bids
        refused: true
      - who: host
        action: resolve
        refused: true
      - who: host
        action: publish
        with: {lots: [thorns, whirlwind_defense, hellish_rebuke, final_phase]}
      - who: Ada
        action: submit
        with: {lot: meltdown}
        refused: true
      - who: Ada
        action: bid
        with: {lot: thorns, amount: 0}
        refused: true
      - who: Ada
        action: bid
        with: {lot: meltdown, amount: 5}
        refused: true
      - who: Ada
        do: bid(thorns, 1); bid(final_phase, 1)
      - who: Ada
        action: bid
        with: {lot: thorns, amount: 2}
        refused: true
      - who: Ada
        action: raise_bid
        with: {lot: thorns, amount: 2}
        refused: true
      - who: host
        action: auction
        refused: true
      - who: host
        action: round
        refused: true
      - who: host
        action: show_bids
      - who: Ada
        action: raise_bid
        with: {lot: thorns, amount: 1}
        refused: true
      - who: Ada
        action: raise_bid
        with: {lot: thorns, amount: 100}
        refused: true
      - who: Ada
        do: raise_bid(thorns, 99); raise_bid(final_phase, 2)
    expect:
      - offered(Ada, thorns) == 99
