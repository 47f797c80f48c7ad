example-choice: >-
  One of a step's `choices` is missing, left over, or no answer to its question. List them in the order asked, even
  those with one option.
example-dice: >-
  A step has too few or too many `dice`, or an impossible face. A step that retries a refused one must list the same
  dice.
example-failed: >-
  The rules gave something other than what the example expects. Read the trace, and correct whichever is wrong.
example-invariant: >-
  An invariant was false between two actions. Read the trace, and correct the rule or the invariant.
example-refusal: >-
  A step was refused although the example expects it to go through, or the reverse. `refused: true` expects a refusal.
example-setup: >-
  An example names something that is not there, or gives it an impossible value. Members come from `cast`, and a role
  with `count: 1` goes by its id.
