example-choice: >-
  A step's `choices` do not match what play asks: one is missing, left over, or means nothing as an answer to that
  question. List them in the order asked. A choice is asked even when it has one option.
example-dice: >-
  A step's `dice` do not match what play rolls: there are too few or too many, or a face is impossible. The trace
  shows each roll. A step that retries a refused one must list the same dice, since a refusal is never a free reroll.
example-failed: >-
  The rules gave something other than what the example expects. The message has both values, and the trace shows
  each event on the way. Correct whichever is wrong, the example or the rule.
example-invariant: >-
  One of the invariants that the example `keeps` was false between two actions. The trace shows how play got there.
  Correct the rule that broke it, or the invariant.
example-refusal: >-
  A step was refused although the example expects it to go through, or the reverse. The message has the reason for a
  refusal. Mark a step that should be refused with `refused: true`.
example-setup: >-
  An example names a member, role, action, resource or condition that is not there, or gives one an impossible
  value. Members come from `cast`, and a role with `count: 1` goes by its id.
