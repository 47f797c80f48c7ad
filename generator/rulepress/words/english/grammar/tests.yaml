# Conditions on an effect, and the events that set a trigger off.

condition: |
  <if-word> <test:test>
  <unless-word> <test:test> not=yes
  (with | at) <test:stock> !2
  (without | lacking) <test:stock> not=yes !2
  <except-word> (those | any | anyone | ones) <test:relative-test> not=yes
  <test:rolled> (: | — | = | →) !
  <test:test> (: !3 | ? !)
  (are | is | do | does | ~have) <test:question> ? !
  (got | ~have [got] | holding) <test:stock> ? !
  (on | with | for !3) [a | an] [[die | dice] (roll | result | total | score) [of]] [a | an] <test:rolled> !

test: "[either | both] <fact:fact> ((, <fact:fact> !4)* ([, !3] (and | but | while | or or=yes) | [,] (and | or or=yes) if) <fact:fact>)*"

fact: |
  <subject:who> <predication>
  <predication> !
  neither <subject:who> nor <subject:who> <predication> not=yes
  <subject-amount:amount> <comparison> !
  there ~be [not not=yes] [still | currently] <holdings> [(in | on | at) <subject:who>] [<remaining>]
  there ~be [not not=yes] [still | currently] <bound:bound> <counted:described> [<remaining>]
  <bound:bound> <counted:described> <filter:predication>
  <holdings> [~be] [<remaining>] [(in | on | at) <subject:who>] [<remaining>] !3
  <subject:who> [not not=yes] <states:states> !2
  [not not=yes] <states:states> !2
  <doer> (~roll | ~get) [a | an] <bound:bound> rolled=yes
  (it | they | the (die | dice)) (~be | ~total | ~add up to | ~come to | ~show | ~come up | ~land on) [a | an] <bound:bound> rolled=yes
  <states:states> ~be ([not not=yes] (on | active | in (play | effect | use | force)) | off not=yes)
  <own-test>

predication: |
  [<still>] [~do [not not=yes]] [<still> | ~happen [not not=yes] to] <having> [not not=yes] [got] <holdings> [<remaining>]
  [<still>] (~be | 's | ~remain | ~seem | ~feel | ~stand | ~find yourself | ~happen [not not=yes] to be) [<still>] [(not | no longer | neither) not=yes] [<still> | yet] [both] [<affected>] <states:states>
  [<still>] (~be | 's) [not not=yes] [at | on | down to | up to !] <holdings> [<remaining>]
  [<still>] (~lack | ~be (out of | without | free of | missing) | ~have run out of | ~run out of) <holdings> not=yes
  [~do [not not=yes]] <having> (more more=yes | fewer | less) <compared:@resource> than <rival:who> [~do | ~have]
  [~do [not not=yes]] <having> the (most more=yes | fewest | least | highest more=yes | lowest) <extreme:@resource>
  can [not not=yes] (afford | pay | spend) <holdings>

still: still | currently | already | now | also | then

holdings: "[both | either | neither not=yes] <holding:holding> ((, <holding:holding>)* (and | but | , (and | but) !6 | [,] (or | nor) or=yes) <holding:holding>)*"

holding: |
  <bound:bound> [<counter-noun> of] <held> [<scale:scale>]
  <bound:split-bound>
  [a | an | the] <noun:@resource> [<gauge-noun>] [of | at] <bound:bound>
  [the | a | an | no none=yes] <noun:@condition> [<status-noun>]
  [the] <noun:@card> !
  [the | a | an] <unknown:unknown-name> !3
  <noun:@resource> !
  <bound:bound> [of (it | them)] !3
  (any | a | an | no none=yes) <class:@statuses>

held: <noun:@resource> [<counter-noun>] | <unknown:unknown-name> !4

split-bound: |
  <limit:amount> <held> (<or-more> op=ge | <or-less> op=le)
  (more op=gt | fewer op=lt | less op=lt) <held> than <limit:amount>

bound: |
  <at-least> <limit:amount> op=ge
  <more-than> <limit:amount> op=gt
  <at-most> <limit:amount> op=le
  <less-than> <limit:amount> op=lt
  <exactly> <limit:amount> op=eq
  <limit:amount> <or-more> op=ge
  <limit:amount> <or-less> op=le
  [between | from] <limit:number> (- | to | and | through) <upper:number> op=between
  [either] <limit:number> ((, | or | , or) [a | an] <also:number>)* op=bare
  <limit:amount> op=bare !4
  (no | none | empty | gone) op=none
  (any | a | an | some | even one | at least a) op=some

comparison: |
  [<still>] (~be | 's | ~stand | ~sit | ~remain | ~total | ~show) [not not=yes] [<still>] [at] [a] <bound:bound>
  [~do not not=yes] (~exceed | ~beat | ~top | ~surpass) <limit:amount> op=gt
  [~do not not=yes] [~have] (~reach | ~meet | ~hit | ~meet or ~beat | ~equal or ~exceed | ~meet or ~exceed) <limit:amount> op=ge
  [~do not not=yes] (~equal | ~match) <limit:amount> op=eq
  [~have] (~fall | ~drop | ~rise | ~go) [to] <bound:bound>
  <bound:bound> !2

stock: <fact:holdings> [<remaining>]
relative-test: <fact:relative>
question: <fact:asked>
asked: <subject:who> ([not not=yes] <states:states> | [<having> | got] <holdings> [<remaining>])
rolled: <fact:rolled-fact>
rolled-fact: <bound:bound> rolled=yes
must-have: <fact:needed>
needed: <subject:who> (must | ~need to | ~have to) <predication> | <subject:who> must not <predication> not=yes

event: |
  (when | whenever | each time | every time | any time | if | once | as soon as | on) <happening> ([,] (or | and) [when | if] <happening>)*
  the (next | first) time [that] <happening>
  [immediately | just | right] after <happening> ([,] or <happening>)* timing=after !
  [immediately | just | right] (before | as) <happening> ([,] or <happening>)* timing=before !
  instead of <happening> timing=instead
  at the (start | beginning) of <happening:period> timing=before
  at the (end | close) of <happening:period> timing=after
  (on | during | in | at) <happening:period> !
  (at | on | during) <happening>

happening: <happening:occurrence>

occurrence: |
  <clause:clause> !2
  [<subject:who>] <helper>* [~have] [<playing>] <deeds>
  <deeds> (~be | ~have been) <playing> [by <subject:who>]
  <period> (~end | ~finish | ~be over) timing=after !2
  <period> (~start | ~begin) timing=before !2

period: (<subject:owner> | each | every | a | this) [own] (<step:@step> | <period:@period> !)

deeds: |
  [a | an | the | <subject:owner>] <step:@step> ((, | [,] or | [,] and) [a | an] <step:@step>)* [~action] [(on | against | at) <object:who> | <object:who>]
  (any | an | a | <subject:owner>) [other] ~action [[,] <except-word> <but:@step> ((, | or | and) <but:@step>)* [,]] any=yes !2
