# Classes and themes: a deck of each, and a table of each for those who would rather roll.

decks:
  classes:
    name: Classes
    text: One for each pair of Class Actions. The names are this edition's suggestions.
    type: Class
    by: hero
    icon: swordman
    cards:
      paladin:
        name: Paladin
        icon: templar-shield
        color: "#23308c"
        text: Your Class Actions are Strike and Heal.
        do: train(strike, heal)
        flavor: Makes the holes, and mends them too.
      monk:
        name: Monk
        icon: high-punch
        color: "#a8440f"
        text: Your Class Actions are Strike and Buff.
        do: train(strike, buff)
        flavor: Once suplexed a locomotive, and brings it up often.
      thief:
        name: Thief
        icon: hooded-assassin
        color: "#33414d"
        text: Your Class Actions are Strike and Debuff.
        do: train(strike, debuff)
        flavor: Prefers the term “treasure consultant”.
      cleric:
        name: Cleric
        icon: holy-symbol
        color: "#17734f"
        text: Your Class Actions are Heal and Buff.
        do: train(heal, buff)
        flavor: The only reason that any of you got this far.
      witch:
        name: Witch
        icon: witch-face
        color: "#5b3aa0"
        text: Your Class Actions are Heal and Debuff.
        do: train(heal, debuff)
        flavor: It is the same potion. Only the dose differs.
      bard:
        name: Bard
        icon: lyre
        color: "#a82d72"
        text: Your Class Actions are Buff and Debuff.
        do: train(buff, debuff)
        flavor: Knows two songs, and one of them is a weapon.

  themes:
    name: Themes
    text: Draw up to three to inspire the next form of the Boss. The corner shows each card's roll.
    file: themes.csv
    type: Theme
    layout: theme
    icon: vortex

verbs:
  train:
    takes: [first, second]
    says: ["your Class Actions are {first} and {second}"]
    do: gain(self, [first, second])

  # In a script, `classes` and `themes` stand for those decks' cards, first to last.
  roll_class:
    do: act(at_random(classes))

  roll_themes:
    do: |
      for _ in range(number(1, 3)):
          draw_theme()

  draw_theme:
    do: |
      tens = roll(1, 6)[0]
      units = roll(1, 6)[0]
      theme = themes[6 * (tens - 1) + units - 1]
      if has(self, theme):
          draw_theme()
      else:
          gain(self, theme)

tables:
  class_table:
    name: Random Class
    dice: d6
    columns: [Roll, Class Actions, Sample name]
    rows:
      1: [Strike and Heal, "[[paladin]]"]
      2: [Strike and Buff, "[[monk]]"]
      3: [Strike and Debuff, "[[thief]]"]
      4: [Heal and Buff, "[[cleric]]"]
      5: [Heal and Debuff, "[[witch]]"]
      6: [Buff and Debuff, "[[bard]]"]

  theme_table:
    name: Random Theme
    text: Roll one die for the tens and another for the units. If a theme comes up twice, roll it again.
    dice: d66
    columns: [Roll, Theme]
    rows:
      11: Beasts
      12: Bells
      13: Blood
      14: Bones
      15: Chains
      16: Chaos
      21: Cubes
      22: Eyes
      23: Fire
      24: Flowers
      25: Food
      26: Games
      31: Gears
      32: Glass
      33: Gold
      34: Hands
      35: Holes
      36: Ice
      41: Iron
      42: Light
      43: Mazes
      44: Meat
      45: Mirrors
      46: Music
      51: Orbs
      52: Order
      53: Plague
      54: Shadow
      55: Slime
      56: Space
      61: Spikes
      62: Teeth
      63: Time
      64: Trees
      65: Weapons
      66: Wings
