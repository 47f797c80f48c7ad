# For a text that was not read to the end. A word under `text` is a warning unless the script has something under
# `needs`; and something under `script` is one unless the text has a word under `wants`. <if> is any `if`, and so on.

- aspect: target
  text: random randomly
  needs: at_random shuffle roll random
  script: at_random
  wants: random randomly
  lacks: at random
- aspect: optional
  text: may
  needs: may up_to any_number either number x cost choose repeat <rule> modify
  script: may
  wants: "may can might could wish want choose option optional optionally unless up instead → to if :"
- aspect: choice
  script: either choose
  wants: or either choose pick select instead unless otherwise may /
  lacks: a choice
- aspect: direction
  text: bottom
  needs: bottom - <index>
  script: bottom
  wants: bottom under beneath
- aspect: condition
  text: unless
  needs: <if> <conditional> <comprehension> <rule> either may require or and
