# The words for each mark of a script's facts: see compare/marks.py. A word under `claims` asserts the mark, unless the
# script has something under `unless`; <if> is any `if`, and so on. Words under `says` can be taken to state it. A mark
# with no `says` needs no words. Two marks of one `kind` can be mistaken for each other, and what is
# under `faint` is no evidence by itself.

at random:
  kind: target
  claims: random randomly
  unless: at_random roll random
  says: random randomly top
others:
  faint: claims says
  kind: target
  claims: opponent opponents enemy enemies rival rivals foe foes other another else except
  unless: others != not left right around <foes> actor distinct <assign> repeat - <target>
  says: besides except but apart other others another opponent enemy rival foe else different opposing not rest remaining steal attack they their
another:
  faint: says
  kind: target
  claims: other another
  unless: others != not distinct - repeat
  says: besides except excluding but other others another different rest remaining
this:
  faint: claims says
  kind: target
  claims: this
  unless: this <rule> <until> until modify log
everyone:
  faint: claims says
  kind: target
  claims: everyone everybody
  says: each every all everyone everybody any anyone a an both their they whoever whenever when
all:
  faint: claims says
  kind: target
  claims: all each every
  unless: <for> <with> <comprehension> <rule> len count sum set X
one:
  faint: claims says
  kind: target
  claims: one target choose chosen pick any
  unless: either choose x number any_number up_to
  says: a an one another any target choose chosen pick select choice up other <number> it that the
yours:
  faint: claims says
  kind: target
  claims: friendly allied your yours
  unless: self <rule>
  says: you your yours friendly ally allied own their my me i yourself
may:
  kind: optional
  claims: may optionally
  unless: may up_to any_number either number x choose repeat <activated> modify <flag>
  says: "may can might could wish want choose option optional optionally unless up instead any → to if : x"
up to:
  faint: claims says
  kind: optional
  claims: up any
  unless: number x one some max min
  says: wish like want up may any can most number choose some many x more
a choice:
  kind: choice
  says: or either choose pick select instead unless otherwise may / choice one any a an
a condition:
  faint: says
  kind: condition
  claims: if unless
  unless: <if> <conditional> <comprehension> <rule> <for> either may require or and only min max
  says: "if unless when whenever while only once otherwise else long provided should who that which with without each every for on at ? : until max maximum"
the top:
  faint: claims says
  kind: direction
  claims: top
  unless: top draw arrange <deck> <index> at_random
the bottom:
  kind: direction
  claims: bottom
  unless: bottom - <index>
  says: bottom under beneath underneath
the start:
  faint: claims says
  kind: trigger
  claims: start beginning
  unless: later until play
  says: start beginning begin before first during on each when
the end:
  faint: claims says
  kind: trigger
  claims: end
  unless: later until end <until>
  says: end after finish over done when
more:
  kind: direction
  claims: increase
  unless: gain += + modify set
less:
  kind: direction
  claims: less fewer reduce decrease subtract lose
  unless: lose pay -= - < <= > >= set min least not <flag>
draw:
  kind: thing
  claims: draw
  unless: draw top <deck>
  says: draw card refill deal receive replenish
discard:
  kind: thing
  claims: discard
  unless: discard
  says: discard destroy sacrifice mill kill die lose dump
trash:
  kind: thing
  claims: trash scrap exile banish
  unless: trash
  says: trash scrap exile banish exhaust destroy remove purge sacrifice burn
shuffle:
  kind: thing
  claims: shuffle
  unless: shuffle at_random
  says: shuffle reshuffle random randomly search
reveal:
  kind: thing
  claims: reveal
  unless: reveal look
  says: reveal show visible face flip turn
the most:
  kind: amount
  claims: highest greatest
  unless: most max < <= >= > sorted
the least:
  kind: amount
  claims: fewest lowest
  unless: least min < <= >= > sorted
