sheets:
  reference:
    name: Rules reference
    size: half
    count: 1 per player + 1
    columns: 2
    icon: domino-mask
    blocks:
      - heading: Before the fight
        icon: gavel
        explains: [submit, bid, raise_bid, auction]
        steps:
          - Write two Powers. The Host shows them all.
          - Bid in secret, from 1 to 99, on up to 8 Powers (10 with eight Players).
          - See the bids, then raise up to two of yours.
          - Top bidders pay out of their {{ resources.health.start }} Health.
      - heading: Each round
        icon: stopwatch
        explains: [round, resolve]
        steps:
          - Your Energy equals your Health.
          - Write orders in secret. Unspent Energy is lost.
          - Reveal. Count Shields and apply Powers.
          - Shields stop Damage one for one. If they fall short, you choose what they stop.
          - Change Health once, by gains less Damage and Burns.
          - At 0 you are Dead. The last Hero alive wins.
      - heading: Orders
        icon: punch
        show: [attack, defend]
      - heading: Words on Powers
        icon: atomic-slashes
        show: [burn-term, attacker]
        note: An Attack is successful if any of its own Damage gets through. You choose X, from 1 up.
      - heading: "Option: Mutation"
        icon: dna2
        new_column: true
        explains: [mutation, need]
        text: >-
          Everyone Mutates after round 3. In the next round, a Mutant keeps the Power only if their Pledge is at least half
          of the Energy spent to Stabilize it, rounded down. Any surplus is given back.
        show: [stabilize, pledge]
      - heading: "Option: Doomsday Clock"
        icon: time-bomb
        explains: [doomsday_clock]
        text: After round {{ resources.doomsday.start }}, the most Health wins.
        show: delay
      - heading: "Option: Block to Burn"
        icon: fire-shield
        explains: [block_to_burn]
        text: From round 4, each Shield from Defend that stops nothing Burns you for 1.
      - heading: Example Powers
        icon: atomic-slashes
        show: example_powers

  hero-sheet:
    name: Hero sheet
    size: half
    count: 1 per player
    icon: domino-mask
    color: "#0b62b5"
    blocks:
      - blanks: [Hero, Player, Seat]
      - beside:
          - share: 3
            grid:
              columns: [Round, Health and Energy, Who Attacked me]
              widths: [1, 2, 3]
              rows: 12
              numbered: true
          - share: 2
            grid:
              columns: [Powers, "[] Used up"]
              widths: [3, 1]
              rows: 8

  bid-slip:
    name: Bid slip
    size: quarter
    count: 1 per player
    icon: gavel
    color: "#0b62b5"
    blocks:
      - blanks: [Hero]
      - grid:
          columns: [Bid, Power, First bid, Raised to]
          widths: [1, 4, 2, 2]
          rows: 10
          numbered: true
      - boxes:
          Raises used: 2
        note: Bid from 1 to 99. Rows 9 and 10 are for a game of eight.

  order-slip:
    name: Order slip
    size: sixth
    count: 9 per player
    optional: true
    icon: punch
    blocks:
      - blanks: [Hero, Round, Energy]
      - grid:
          columns: [Order, Target or Power, Energy, Burn]
          widths: [2.2, 4, 1.7, 1.5]
          labels: [Attack, Attack, Attack, Defend, Power, Power, Power, Stabilize, Pledge, Delay, Total]
        note: Give X for each Power. Keep within your Energy, and Burn no more than your Health.

  auction-sheet:
    name: Auction sheet
    text: Write each seat's first bid, strike it through if it is raised, and ring the highest.
    landscape: true
    icon: gavel
    color: "#22202b"
    blocks:
      - grid:
          columns: [No., Power, Seat 1, Seat 2, Seat 3, Seat 4, Seat 5, Seat 6, Seat 7, Seat 8, Winner, Price]
          widths: [0.6, 3.5, 1, 1, 1, 1, 1, 1, 1, 1, 2, 1]
          rows: 16
          numbered: true

  host-sheet:
    name: Host sheet
    size: half
    count: 9
    icon: gavel
    color: "#22202b"
    blocks:
      - blanks: [Round, Doomsday]
      - heading: Damage dealt
        grid:
          columns: [From \ to, Seat 1, Seat 2, Seat 3, Seat 4, Seat 5, Seat 6, Seat 7, Seat 8]
          widths: [2.2, 1, 1, 1, 1, 1, 1, 1, 1]
          labels: [Seat 1, Seat 2, Seat 3, Seat 4, Seat 5, Seat 6, Seat 7, Seat 8]
          diagonal: true
      - heading: Result
        grid:
          columns: [For, Seat 1, Seat 2, Seat 3, Seat 4, Seat 5, Seat 6, Seat 7, Seat 8]
          widths: [2.2, 1, 1, 1, 1, 1, 1, 1, 1]
          labels: [Total Damage, Shields, Stabilize total, Old Health, − Damage through, − Burns, + Gains, New Health]
        note: Work down each column. Then check for deaths, a sole survivor and Doomsday, and settle Mutations.

  screen:
    name: Secret lair
    text: Fold along the dashed lines and stand it up with this side towards you.
    count: 1 per player
    optional: true
    size: half
    landscape: true
    columns: 3
    folds: true
    icon: domino-mask
    color: "#0b62b5"
    blocks:
      - heading: Orders
        icon: punch
        show: [attack, defend, burn-term]
        blocks:
          - heading: Allies
            lines: 5
      - heading: Before you hand it in
        icon: pencil
        new_column: true
        bullets:
          - Have you the Energy for all of it?
          - Are your Burns within your Health?
          - Has every Attack a target, and every Power its X?
        blocks:
          - heading: Grudges
            lines: 7
      - heading: With the options
        icon: toggles
        new_column: true
        show: [stabilize, pledge, delay]
        blocks:
          - heading: Sums
            lines: 4
