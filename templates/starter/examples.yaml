# Every YAML file in this folder is part of the game. `rulepress check` plays these examples,
# and the site tells them step by step. `publish: false` keeps one as a test only.

examples:
  - id: lucky-find
    name: A lucky find
    text: Being Lucky adds a die to one roll, and then wears off.
    cast:
      Fern: forager
      Moss: forager
    given:
      Fern:
        lucky: true
    play:
      - who: Fern
        action: forage
        dice: [1, 3, 6]   # three dice, because Fern is Lucky
    then:
      Fern:
        mushroom: 2
        lucky: false

  - id: sly-fox
    name: The fox picks a basket
    text: Whoever plays the Sly Fox decides who loses out.
    cast:
      Fern: forager
      Moss: forager
    given:
      Moss:
        mushroom: 5
    play:
      - who: Fern
        action: fox
        choices: [Moss]   # answers, in the order that they are asked
    then:
      Moss:
        mushroom: 3
