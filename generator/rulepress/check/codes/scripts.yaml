data-call: >-
  A call does not fit what it calls: an argument is missing, extra or of the wrong kind, or the name is not something
  that can be called. The help shows the parameters in order. A verb needs its brackets even when it takes nothing.
data-dice: >-
  A table's `dice` is not a roll that Rulepress knows. Write it as `d6`, `2d6`, `2d6+1`, `d66` or `d100`.
data-amount: >-
  `gain` or `lose` is given an amount of something that is only held or not, or a card that belongs in a pile.
data-blank-stat: >-
  A card's stat is blank, and so 0, where the rest of its type have one. Write a number, or a dash.
data-holder: >-
  A script uses a resource, condition or pile of a role that lacks it, and would stop with a fault. Name another
  member, or add the role to its `of`.
data-keyword: >-
  A card's `keywords` name something that is no condition `of` its deck, or give a number to one without `counts`.
data-name: >-
  A script uses a name that is not a variable, one of the game's ids or a built-in. Correct the spelling, or declare
  it. Scripts use ids, such as `max_health`, and not the names that players read.
data-odds: >-
  An odds table cannot be worked out, most often because its `given` or `vary` names something that the game lacks,
  or leaves out a parameter. The message has the reason. `rulepress odds` tries one cell at a time.
data-parameter: >-
  An entry of `takes` is repeated, is `self` or `X`, or is not a plain name. Use distinct names of letters, digits
  and underscores.
data-reserved: >-
  An id or a variable has the name of a core built-in, such as `gain`, `roll` or `self`. Choose another id. Players
  read `name`, which can be anything.
data-row-key: >-
  A row's range runs backwards, or rows have scripts but the action has no `roll` to pick one. Row keys are `6`,
  `1-3`, `10+`, `<=6` or a word.
data-row-missing: >-
  A roll can give a result that no row covers. The message names the result, and the state in which it arose. Add a
  row, or leave one open-ended, as in `10+` or `<=6`.
data-row-overlap: >-
  Two rows cover the same result, so players could not tell which applies. Narrow one of them.
data-script: >-
  A script cannot be read, or uses a part of Python that scripts do not have, such as `while` or `/`. The help says
  what to write in its place. In YAML, a script that starts with `[` or holds `: ` needs quotes.
data-script-fault: >-
  A script went wrong as it ran, for instance by taking the highest of no dice or adding a number to a member. The
  finding points at the part that failed, and the trace shows how play got there. Guard that case in the script.
data-trigger: >-
  An entry of `rules` must have exactly one of `before`, `instead` and `after`, and it must name an event. Events are
  the game's verbs and actions, and `gain`, `lose`, `pay`, `set`, `roll` and `act`. Several go in a list or a group.
data-type-word: >-
  A script tests for a type or a word that no card has, or compares a column of words with a number.
