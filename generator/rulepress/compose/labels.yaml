# Every word that Rulepress adds to a game's own. A {slot} is filled in; a pair is for one subject, then several.

words:
  list: "{most} and {last}"
  either: "{most} or {last}"
  then: "{first}, then {second}"
  the: the {name}
  self: themselves
  quoted: “{word}”
  none: none
  "true": "yes"
  "false": "no"
  rule: Rule {number}
  standing_rule: See the rule

examples:
  title: Worked examples
  one: Example
  count: ["{n} moment of play, told step by step.", "{n} moments of play, told step by step."]
  lead: Each of these was played through the rules themselves, so every die and every number is what really happens.
  description: A worked example of {game}.
  more: More examples
  about: Illustrates
  start: At the start
  end: At the end
  refused: Not allowed
  has: "{who} has {what}."
  gained: gained {thing}
  lost: lost {thing}
  again: [The same happens once more., "The same happens {n} more times."]
  cut: … and so on.

# What a member does. Their name goes in front.
deed:
  gain: ["gains {what}", "gain {what}"]
  lose: ["loses {what}", "lose {what}"]
  pay: ["spends {what}", "spend {what}"]
  use: uses {thing}
  try_use: tries to use {thing}
  try: tries to {words}
  roll: rolls {dice}
  roll_none: has no dice to roll
  choose: chooses {what}
  accept: chooses to {offer}
  decline: chooses not to {offer}
  stop: chooses to do no more
  split: shares out {total} as {shares}
  win: ["wins", "win"]

offer:
  gain: give {thing}
  lose: remove {thing}
  pay: spend {thing}
  set: set {thing}
  use: use {thing}

told:
  amount: "{n} {thing} ({old} → {new})"
  all: all their {thing}
  target: "{words} on {who}"
  details: "{words}, with {details}"
  number_detail: "{term} {value}"
  detail: "{value} as the {term}"
  rolled: "{words}: {dice}"
  does: "{words} {result}"
  gives: "{words}, which gives {result}"
  leaves: "{words}, which leaves {result}"
  times: "{words}, {n} times"
  twice: "{words}, twice"
  value: "{who}’s {thing} is {result}"
  row: "{who}’s result is {result}"
  applies: "{who} has {thing}"
  turned: the {old} becomes {new}
  begins: the {thing} begins
  ends: the {thing} ends
  game_ends: the game ends
  game_ends_in: "the game ends: {result}"

# Why something is not allowed.
refused:
  sentence: "Not allowed: {reason}"
  cost: "{who} has {held} {thing}, and cannot spend {cost}"
  hidden_cost: "{who} cannot afford that much"
  needs: "{who} cannot use {thing} now"
  unowned: "{who} does not have {thing}"
  role: "{thing} is not for {who} to use"
  choice: "{who} cannot choose {answer} here"
  choice_of: "{who} cannot choose {answer} here, only {options}"
  too_many: "{who} may choose no more than {high}"
  least: "{who} must choose at least {low}"
  no_such_option: "{who} has no such option"
  no_option: "{who} has nothing to choose from"
  forbidden: the rules forbid it
  stated: "{reason}"
