# For a text that was not read to the end. A word under `text` is a warning unless the script has something under
# `needs`; and something under `script` is one unless the text has a word under `wants`. <if> is any `if`, and so on.

- aspect: target
  text: random randomly
  needs: at_random shuffle roll random draw top
  script: at_random
  wants: random randomly
  lacks: at random
- aspect: optional
  text: may
  needs: may up_to any_number either number x cost choose repeat <rule> modify
  script: may
  lacks: may
  wants: "may can might could wish want choose option optional optionally unless up instead → to if :"
- aspect: choice
  script: either choose
  wants: or either choose pick select instead unless otherwise may /
  lacks: a choice
- aspect: direction
  text: bottom
  needs: bottom - <index>
  script: bottom
  lacks: the bottom
  wants: bottom under beneath
- aspect: condition
  text: unless
  needs: <if> <conditional> <comprehension> <rule> either may require or and
- aspect: target
  text: opponent opponents enemy enemies
  needs: others != not left right <foes> actor every reveal
  script: others
  wants: besides except but apart other another opponent enemy rival foe else different opposing not steal take attack deal damage they their
  lacks: others
- aspect: target
  text: another
  needs: others != not left right <foes> distinct <assign> <for> act repeat
- aspect: negation
  text: without unless non cannot
  needs: not != < <= == <rule> either may least <conditional> <if> others
  script: not
  wants: not no non without unless other another except but otherwise instead than rest else fail never only empty up may first each if
  lacks: not
- aspect: condition
  text: if
  needs: <if> <conditional> <comprehension> <rule> <for> either may require or and only min max
- aspect: optional
  script: up_to any_number
  wants: wish like up may any can most number choose
  lacks: up to
- aspect: target
  text: fewest lowest
  needs: least min < <= >= > sorted
- aspect: target
  text: highest greatest
  needs: most max < <= >= > sorted
