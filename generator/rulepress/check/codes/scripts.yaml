data-call: >-
  An argument is missing, extra or of the wrong kind, or the name cannot be called. A verb needs its brackets even when
  it takes nothing.
data-dice: >-
  A table's `dice` is not a roll such as `d6`, `2d6+1`, `d66` or `d100`.
data-amount: >-
  `gain` or `lose` is given an amount of something that is only held or not, or a card that belongs in a pile.
data-blank-stat: >-
  A card's stat is blank, and so 0, where the rest of its type have one. Write a number, or a dash.
data-holder: >-
  A script uses a resource, condition or pile of a role that lacks it. Name another member, or add the role to its `of`.
data-keyword: >-
  A card's `keywords` name something that is no condition `of` its deck, or give a number to one without `counts`.
data-name: >-
  A script uses a name that is no variable, id or built-in. Correct it, or declare it. Scripts use ids, not the names
  that players read.
data-odds: >-
  An odds table cannot be worked out, most often because `given` or `vary` names something unknown or leaves out a
  parameter. `rulepress odds` tries one cell at a time.
data-parameter: >-
  An entry of `takes` is repeated, is `self` or `X`, or is not made of letters, digits and underscores.
data-reserved: >-
  An id or variable has the name of a core built-in, such as `gain` or `self`. Choose another; its `name` can be
  anything.
data-row-key: >-
  A row's range runs backwards, or rows have scripts but the action has no `roll` to pick one.
data-row-missing: >-
  A roll can give a result that no row covers. Add a row, or leave one open-ended, as in `10+` or `<=6`.
data-row-overlap: >-
  Two rows cover the same result. Narrow one of them.
data-script: >-
  A script cannot be read, or uses a part of Python that scripts lack, such as `while` or `/`. In YAML, one that starts
  with `[` or holds `: ` needs quotes.
data-script-fault: >-
  A script went wrong as it ran, for instance by taking the highest of no dice. The trace shows how play got there.
  Guard that case.
data-trigger: >-
  A rule has more than one of `before`, `instead` and `after`, names no event, or has a key that does nothing there.
  Several events go in a list. An ability needs none.
data-type-word: >-
  A script tests for a type or a word that no card has, or compares a column of words with a number.
