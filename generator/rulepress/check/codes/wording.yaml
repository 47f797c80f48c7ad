wording-amount: >-
  The text gives another number, multiple or rounding than its script. If only the text's number is wrong, `rulepress
  check --fix` mends it.
wording-choice: >-
  The text offers a choice where the script does both things, or the reverse. "Or" and "Choose one" go with `either`.
wording-condition: >-
  An effect depends on different things in the text and the script: another threshold, a missing "not", "and" for "or",
  or a test on one side only. A `needs` is a test on the whole action.
wording-cost: >-
  Only one of the text and the script has a cost. The `cost` column is only printed, so state a `pay` in the text as
  well.
wording-direction: >-
  The text gives what the script takes away, or the reverse.
wording-duration: >-
  The text and the rule differ on when an effect comes or how long it lasts. "Next round" goes with `later`, and "until"
  with `until`.
wording-extra: >-
  The text states an effect that its script lacks. For a step that need not be modelled, call a verb with `says` and no
  `do`.
wording-frequency: >-
  The text and the rule differ on how often an action can be taken. "Once per game" is `needs: not log(the_action,
  actor=self)`; "once per round" adds `ago=0`.
wording-missing: >-
  The script has an effect that the text leaves out. Bookkeeping needs no words if its resource or condition has no
  `name`.
wording-negation: >-
  The text says that something does not happen, and the script does it.
wording-optional: >-
  The text says "may" where the script gives no choice, or leaves it out where the script has `may`.
wording-order: >-
  The text gives two steps in the opposite order to the script, and the order changes the result.
wording-retired-term: >-
  A text uses a name listed under `formerly`. `rulepress check --fix` writes the present one.
wording-target: >-
  The text and the script differ on whom an effect reaches, or on how many. "It" and "that one" are wrong where the
  script chooses again.
wording-thing: >-
  The text names another resource, condition or verb than its script.
wording-trigger: >-
  A trigger's text names another event than its rule, or none. Start with the event, as in "When you gain" or "If you
  would gain".
wording-unchecked: >-
  A sentence was not verified: it is colour, cannot be read, or has no script. Word it more plainly, move it to
  `flavor`, or read it yourself and run `rulepress accept`.
wording-unknown-term: >-
  A text names something that the game does not declare, or misspells a term. Correct it, declare it, or add it to a
  term's `also`.
wording-unwritten: >-
  A card has no text, and its script is too intricate to put into words. Write its `text`, or move the intricate part
  into a verb with `says`.
