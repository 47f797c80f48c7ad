wording-amount: >-
  The text gives another number, multiple or rounding than its script. Change whichever is wrong. Where the text only
  needs a different number, `rulepress check --fix` writes it.
wording-choice: >-
  The text offers a choice where the script does both things, or the other way round. "Or" and "Choose one" go with
  `either`; "and" goes with one effect after another.
wording-condition: >-
  The text and the script make an effect depend on different things: another threshold, a missing "not", "and" for
  "or", or a test that only one of them has. A `needs` counts as a test on the whole action.
wording-cost: >-
  The script has a `pay` that the text leaves out, or the text names a cost that the script never takes. The `cost`
  column is only printed, so state the cost in the text as well.
wording-direction: >-
  The text gives what the script takes away, or the other way round. Check "gain" against "lose", and "becomes"
  against "is no longer".
wording-duration: >-
  The text and the rule differ on when an effect comes or how long it lasts. "Next round" goes with `later`, and
  "until the end of the round" with a condition's `until`.
wording-extra: >-
  The text states an effect that its script does not have. Add it to the script, or take it out of the text. For a step
  that need not be modelled, declare a verb with `says` and no `do`, and call it.
wording-frequency: >-
  The text and the rule differ on how often an action can be taken. "Once per game" goes with
  `needs: not log(the_action, actor=self)`, and "once per round" with `ago=0` added to that.
wording-missing: >-
  The script has an effect that no sentence of the text could be stating. Add it to the text. A resource or condition
  that is only bookkeeping needs no words if it has no `name`.
wording-negation: >-
  The text says that something does not happen, and the script does it. Take out the "not", or the effect.
wording-optional: >-
  The text says "may" where the script gives no choice, or leaves it out where the script has `may`. Players will not
  know whether they can decline, so make the two agree.
wording-order: >-
  The text gives two steps in the opposite order to the script, and the order changes the result. Reorder one of them.
wording-retired-term: >-
  A text uses a name listed under a term's `formerly`. Write the present name; `rulepress check --fix` does so.
wording-target: >-
  The text and the script differ on whom an effect reaches, or on how many: you, one, another, up to some number, any
  number, or each. It also reports "it" or "that one" where the script chooses again.
wording-thing: >-
  The text names another resource, condition or verb than its script. Change whichever is wrong.
wording-trigger: >-
  A trigger's text names another event than its `before`, `instead` or `after`, or names none. Start the text with the
  event, as in "When you gain ..." or "If you would gain ..., instead ...".
wording-unchecked: >-
  A sentence was not verified: it is colour, or the grammar cannot read it, or there is no script beside it. It is only
  a note, and never counts as agreeing. Word it more plainly, move colour to `flavor`, or read it against its rule and
  run `rulepress accept`.
wording-unknown-term: >-
  A text gains, spends or names something that the game does not declare, or misspells a term. Correct it, declare it,
  or add the word to a term's `also`.
wording-unwritten: >-
  A card has a script and no text, and the script is too intricate to put into words, so the card would print blank.
  Write its `text`, or move the intricate part into a verb with `says`.
