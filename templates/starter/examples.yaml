# Every YAML file in this folder is part of the game. `rulepress check` plays these examples,
# and the site tells them step by step.

examples:
  - id: lucky-find
    name: A lucky find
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
