# Time Faffers: who plays, and the numbers that they keep.
# Every YAML file in this folder is merged with this one.
format: 1
title: Time Faffers
version: "1.0"
summary: >-
  A swashbuckling role-playing game for a GM and up to five players. Run along walls, carry the rush of one
  stunt into the next, and wind time back a second when it all goes wrong.
players: 1-5
needs:
  - Three six-sided dice for each player, and three for the GM
  - A pencil each

credits:
  source: Librarians & Leviathans (blog), 2013
  notice: >-
    An unofficial edition in our own words. Our licence does not cover the game's design.
    The rulings, sample enemies and sample encounter are ours.

roles:
  pc:
    name: Character
    plural: Characters
    bold: false
    icon: turban
    text: An adventurer run by one player.
  enemy:
    name: Enemy
    plural: Enemies
    count: 0-6
    bold: false
    icon: guards
    text: A guard, monster or other opponent run by the GM.
  gm:
    name: GM
    count: 1
    bold: false
    icon: scroll-quill
    text: The game master, who describes the world, sets each Difficulty and runs every Enemy.

resources:
  focus:
    name: Focus
    of: [pc, enemy]
    start: 3
    icon: eye-of-horus
    color: "#1d3f8f"
    text: Your attention for one round. Each point that you spend on an action rolls one die.
  momentum:
    name: Momentum
    of: [pc, enemy]
    max: 6
    icon: wingfoot
    color: "#0f6e70"
    text: The rush of unbroken action. Bank it from a good roll, then Push a later one with it.
  stamina:
    name: Stamina
    of: [pc, enemy]
    start:
      pc: 10
      enemy: 3
    max:
      pc: 10
    icon: heart-bottle
    color: "#a3272a"
    text: How many more hits you can take.
  charges:
    name: Minor Charge
    plural: Minor Charges
    of: [pc, enemy]
    max: 5
    icon: sands-of-time
    color: "#94600a"
    text: A second or two of stored time. It pays for a Retry or a Foresee, and a full artefact for a Major Rewind.
  effect:
    name: Effect
    of: [pc, enemy]
    icon: quick-slash
    color: "#b4531a"
    text: The margin by which you won an Opposed roll. A winner who was only defending has none.
  sapped:
    name: Sapped Focus
    of: [pc, enemy]
    icon: sight-disabled
    color: "#5b3a82"
    text: A debt. Each point comes off your Focus when the next round begins.
  resistance:
    name: Resistance
    of: enemy
    start: 2
    icon: round-shield
    text: The penalty to a manoeuvre that an Enemy is Resistant to. The GM sets it for each Enemy.

  # A resource without a name is bookkeeping: scripts use it, and it is never printed.
  full_focus:                   # the Focus that each round brings
    of: [pc, enemy]
    start: 3
  gear:                         # any standing modifier from abilities or equipment
    of: [pc, enemy]
    min: -6
  bonus:                        # added to the roll in hand, then forgotten
    of: [pc, enemy]
    min: -6
  bankable:                     # the top face of the roll that has just succeeded
    of: [pc, enemy]

groups:
  everyone:
    is: pc + enemy
  standing:
    is: "[c for c in everyone if c.stamina > 0]"
  downed:
    name: downed Enemy
    plural: downed Enemies
    bold: false
    icon: kneeling
    text: An Enemy that is Fallen or Helpless.
    is: "[e for e in enemy if has(e, fallen) or has(e, helpless)]"
  modes:
    name: Mode
    plural: Modes
    icon: compass
    text: The kind of activity that your Momentum belongs to, such as Parkour, Combat, Stealth or Social.
    is: "[parkour, combat, stealth, social]"

terms:
  difficulty:
    name: Difficulty
    plural: Difficulties
    bold: false
    icon: mountain-climbing
    text: The Score that an Unopposed roll must reach, from 1 to 6.
  unopposed-roll:
    name: Unopposed
    bold: false
    icon: jump-across
    text: Rolled against a Difficulty, because nobody is working against you.
  opposed-roll:
    name: Opposed
    bold: false
    icon: sabers-choc
    text: Rolled against the dice of a thinking opponent.
  major-charge:
    name: Major Charge
    plural: Major Charges
    icon: hourglass
    text: "{{ resources.charges.max }} Minor Charges together, which is all that an artefact holds."
