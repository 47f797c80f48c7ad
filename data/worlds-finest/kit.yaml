# Cards, tokens and the round track, in counts that follow the table. The Powers are in powers.yaml.
print:
  imposition: fold      # Mutations and options need their backs, and this needs no duplex printer

decks:
  action_cards:
    name: Actions
    text: The orders that need no Power. One set for the middle of the table.
    from: actions
    icon: punch
  option_cards:
    name: Options
    text: Face up is on, and face down is off.
    from: [mutation, doomsday_clock, block_to_burn]
    icon: toggles
    back: Option off
    optional: true

tokens:
  new_mutation:
    count: 1 per player
  round_marker:
    shows: round_number
    name: Round
    icon: stopwatch
    color: "#0b62b5"
    count: 1
    size: 22mm
  doomsday:
    count: 1
    shape: hex
    size: 22mm

  # The option cards and the hero sheet show these.
  mutation: {count: 0}
  doomsday_clock: {count: 0}
  block_to_burn: {count: 0}
  dead: {count: 0}

tracks:
  round_track:
    shows: round_number
    name: Round track
    icon: stopwatch
    text: The flags matter only if their option is on. Number the blank spaces as you need them.
    spaces: 1-9
    blanks: 5
    color: "#0b62b5"
    notes:
      3: Then all Mutate
      4: Block to Burn begins
      9: Doomsday
