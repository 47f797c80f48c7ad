# Emblems for cards, tokens and terms that have no icon of their own.

# By colour, then icon: the words that it pictures.
# A word belongs here only if it means much the same in any game: "bat", "seal" and "watch" do not.
pictures:
  "#b8432f":
    archery-target: target targeted marked aim
    battle-axe: axe
    biceps: strength strong empowered mighty
    bleeding-wound: bleeding bleed wound wounded injured injury
    broken-shield: vulnerable exposed
    campfire: camp campfire
    crossed-swords: attack battle duel fight
    dragon-head: dragon wyrm
    enrage: rage enraged angry berserk
    fireball: fireball
    flame: fire flame flames burn burning burned burnt blaze ablaze inferno flare
    health-normal: heal healing healer medic cure
    hearts: health heart love charmed
    unlit-bomb: bomb
  "#c07f1c":
    bear-head: bear
    beer-stein: ale beer tavern inn drunk
    bread: bread baker bakery food rations
    cat: cat
    chest: treasure loot
    cooking-pot: soup stew broth cook
    crown: crown king queen throne monarch
    electric: lightning thunder shock shocked
    horse-head: horse cavalry
    hourglass: time delay delayed
    key: key
    lantern: lantern lamp
    prayer: prayer blessed blessing
    rope-coil: rope
    scroll-unfurled: scroll
    sun: sun dawn sunlight
    torch: torch
    treasure-map: map
    trophy: trophy victory
    two-coins: gold coin coins money
    wheat: wheat grain harvest farm
  "#3f7d45":
    acid: acid corroded corrosion
    biohazard: sick diseased disease infected plague
    bow-arrow: archer longbow arrow arrows
    goblin-head: goblin
    pine-tree: forest tree woods
    poison-bottle: poison poisoned venom toxic
    snail: slow slowed
    snake: snake serpent viper
    village: village town
    wolf-trap: trap trapped snare
  "#1f858a":
    angel-wings: angel flying
    compass: compass explore explorer
    cut-diamond: gem gems jewel
    dodging: dodge evade evasion
    feather: feather
    round-bottom-flask: flask alchemy alchemist
    sprint: haste hasted sprint dash
    whirlwind: wind whirlwind gust
  "#3579b8":
    anchor: anchor anchored harbor harbour
    big-wave: wave flood tide sea seas ocean
    breastplate: armor armour armored armoured
    lightning-storm: storm tempest
    mountains: mountain mountains
    sailboat: ship boat
    shield: shield shielded guard guarded defend defence defense protected protection ward warded
    snowflake-1: cold chill chilled freeze frost frozen ice snow winter blizzard
    visored-helm: knight helmet helm
    water-drop: water wet soaked
  "#6f4a9c":
    blindfold: blind blinded
    death-skull: death dead skull doom doomed
    evil-moon: curse cursed hexed
    ghost: ghost phantom spectre specter haunted
    hood: thief rogue assassin spy
    invisible: invisible hidden stealth
    knocked-out-stars: stun stunned dazed dizzy
    magic-potion: potion elixir
    moon: moon night midnight
    mute: silence silenced
    night-sleep: sleep asleep sleeping tired exhausted fatigued
    open-book: book tome library spellbook
    screaming: afraid fear frightened scared terrified panic panicked
    spider-alt: spider
    uncertainty: confused confusion
    wizard-face: wizard mage sorcerer
  "#a04a6e":
    anvil: anvil forge smith smithy blacksmith
    broadsword: sword blade longsword
    broken-bone: weak weakened broken
    castle: castle fortress citadel stronghold
    cave-entrance: cave cavern dungeon
    church: church chapel cathedral
    gears: machine gears factory
    manacles: captured imprisoned restrained shackled
    padlock: lock locked
    plain-dagger: dagger knife
    rat: rat rats
    warhammer: hammer
    wolf-head: wolf wolves

# A name with one of these may mean the opposite of its other words.
negations: anti no non not never without against from immune resist

# For every other name: designs that depict nothing.
ornaments: >-
  abstract-007 abstract-013 abstract-014 abstract-016 abstract-020 abstract-021 abstract-032 abstract-033 abstract-034
  abstract-036 abstract-039 abstract-041 abstract-047 abstract-048 abstract-053 abstract-061 abstract-065 abstract-066
  abstract-067 abstract-069 abstract-074 abstract-076 abstract-077 abstract-079 abstract-082 abstract-083 abstract-086
  abstract-088 abstract-091 abstract-097 abstract-103 abstract-107 abstract-111 abstract-113 abstract-116 abstract-119
