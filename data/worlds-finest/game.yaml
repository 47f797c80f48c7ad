# World's Finest: who plays, and the numbers that they keep.
# Every YAML file in this folder is merged with this one.
format: 1
title: World's Finest
version: "1.0"
summary: >-
  A superhero brawl for two to eight players and a Host. Dream up Powers, buy them with your own Health,
  then fight with secret orders until one Hero is left standing.
players: 2-8
needs:
  - A pencil each
  - One more person to be the Host

credits:
  source: A Fortress of Lies forum game, based on Rumble
  notice: >-
    An unofficial edition in our own words. Our licence does not cover the game's design.
    The rulings and the sample Mutation cards are ours.

roles:
  player:
    name: Player
    plural: Players
    bold: false
    icon: person
    text: Anyone who invents Powers, bids and fights.
  host:
    name: Host
    count: 1
    bold: false
    icon: gavel
    text: The referee, who collects bids and orders and works out each round. The Host has no Hero.

resources:
  health:
    name: Health
    of: player
    start: 100
    icon: hearts
    color: "#d01f26"
    text: Your life, and the money that you bid with. It has no upper limit, and at 0 you are Dead.
  energy:
    name: Energy
    of: player
    icon: power-lightning
    color: "#9a6400"
    text: What you may spend this round. It starts each round equal to your Health, and cannot be saved.
  shields:
    name: Shield
    plural: Shields
    of: player
    icon: bordered-shield
    color: "#0b62b5"
    text: Each one stops 1 Damage this round. Shields do nothing against a Burn.
  doomsday:
    name: Doomsday
    of: host
    start: 9
    icon: nuclear-bomb
    color: "#22202b"
    text: Under the Doomsday Clock, the last round. It starts as round {{ resources.doomsday.start }}.

  # A resource without a name is bookkeeping: scripts use it, and it is never printed.
  round_number:
    of: host
    start: 1
  burn_limit:                   # how much more Burn a Hero may order this round
    of: player
  wounds:                       # Damage that got through and Burns, waiting for the one change to Health
    of: player
  healing:                      # Health gained this round, waiting likewise
    of: player

conditions:
  dead:
    name: Dead
    of: player
    icon: tombstone
    text: At 0 Health and out of the game. Your Powers leave with you.
    rules:
      - after: gain(self, dead)
        do: lose(self, [p for p in power if has(self, p)] + [new_mutation])
  winner:
    of: player
  drawn:                        # among the last to fall, when nobody was left
    of: player

  # The Host carries the stage that the game has reached.
  inventing:
    of: host
  bidding:
    of: host
  raising:
    of: host
  ordering:
    of: host
  finished:
    of: host

groups:
  hero:
    name: Hero
    plural: Heroes
    bold: false
    icon: domino-mask
    text: A Player who is not Dead.
    is: "[p for p in player if not has(p, dead)]"
  power:
    name: Power
    plural: Powers
    bold: false
    icon: atomic-slashes
    text: A special ability, won at the auction or gained by Mutating.
    is: example_powers + sample_mutations

terms:
  damage-term:
    name: Damage
    icon: punch-blast
    color: "#d01f26"
    text: Harm from another Hero. Each point that your Shields do not stop costs you 1 Health.
  burn-term:
    name: Burn
    plural: Burns
    icon: flame
    color: "#c2480a"
    text: Health that you cost yourself. It takes no Energy, and Shields do not stop it.
  reveal-term:
    name: Reveal
    bold: false
    icon: theater-curtains
    text: The moment when everyone's orders are shown, before any Damage is blocked.
  mutation-deck:
    name: Mutation Deck
    bold: false
    icon: card-draw
    text: The Host's face-down pile of Powers, used only with the Mutation option.
