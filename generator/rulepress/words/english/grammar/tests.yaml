# Conditions on an effect, and the events that set a trigger off.

condition: |
  <if-word> <test>
  <unless-word> <t:test> => not t
  (with | at) <t:stock> !2 => lying_in('play', t)
  (without | lacking) <t:stock> !2 => not t
  <except-word> (those | any | anyone | ones) <r:relative> => not on(that(), 'r')
  <rolled> (: | — | = | →) !
  <test> (: !3 | ? !)
  <r:@resource> <n:number> [+] : !-1 => tested(you, r) >= n
  during [a | an | the] <c:@condition> ! => tested(you, c)
  <whose-turn>
  <p:@pile> : => fits(this, place(p, you))
  <s:states-held> : !-2 => on(you, 's')
  (are | is | do | does | ~have) <w:who> <p:asked> ? ! => holds('p')
  (got | ~have [got] | holding) <stock> ? !
  (on | with | for !3) [a | an] [[die | dice] (roll | result | total | score) [of]] [a | an] <rolled> !

test: |
  <fact>
  [either | both] <a:fact> ((, <a:fact> !4)* ([, !3] (and | but | while | or or=yes) | [,] (and | or or=yes) if) <a:fact>)* ! => on(it, 'a')

fact: |
  <w:who> <p:predication> (([,] (and | but | or or=yes)) (<p:predication> | <p:asked> !))* => holds('p')
  neither <w:neither> <p:predication> => holds('p')
  <p:predication> ! => on(unspoken(), 'p')
  <v:amount> <mod:comparison> ! => v
  you [~have | ~do] [<still>] [not deny=yes] [yet | already] <v:done-word> (<mod:bound> | <mod:one-more> another=yes) <d:described> <ago:so-far> !-3 => len(done_to(other(d) if another else d, you, ago))
  [<doer> ~have [<still>] [not deny=yes] [yet]] <c:clause> <ago:so-far> => past(ago) >= 1
  this ~be the <n:ordinal> time you ~have <v:done-word> <d:described> <ago:so-far> !-3 => len(done_to(d, you, ago)) == n
  this ~be the <n:ordinal> <d:sort> you [~have] <v:done-word> <ago:so-far> !-3 => reading(len(done_to(d, you, ago)) == n, len(other(done_to(d, you, ago))) == n - 1)
  <doer> (~have [<still>] [not] [yet] !2 | ~do not) <c:clause> => past()
  <doer> (chose | selected | picked | targeted) [a | an] <d:sort> => fits(that(), lying_in('anywhere', d))
  <mod:bound> <d:described> (~be | ~have been) [not deny=yes] (<spent-word> | @verb) <this-way> !-1 => earlier(lying_in('anywhere', d), 1)
  there ~be more <a:described> than [there ~be] <b:described> => how_many(a) > how_many(b)
  there ~be (fewer | less) <a:described> than [there ~be] <b:described> => how_many(a) < how_many(b)
  <this-card> ~be in <p:owned-pile> !-2 => works_from(p) or fits(mention(this), p)
  <p:owned-pile> (~have | ~contain | ~hold) <mod:bound> <d:described> [in it] [<remaining>] !-1 => len(lying(d, p))
  <this-card> ~be [not deny=yes] (the | your) only <d:described> => reading(len(other(owned(d, you))) < 1, len(owned(d, you)) == 1)
  (either | any | one | at least one) [of (them | (those | these) [<any-kind>]) | <any-kind>] <p:predication> !-1 => len(where(on(member, 'p'), selection())) >= 1
  there ~be [not deny=yes] [still | currently] <h:holdings> [(in | on | at) <w:who>] [<remaining>] !2 => holds('h')
  there ~be [not deny=yes] <h:holdings> <remaining> (in | on | at) <w:who> !2 => holds('h')
  there ~be [not deny=yes] [still | currently] <mod:bound> [more] <d:described> [<remaining>] !-1 => how_many(d)
  <b:bound> <d:described> <p:predication> => on(how_many(where(on(member, 'p'), d)), 'b')
  <h:holdings> [~be] [<remaining>] [(in | on | at) <w:who>] [<remaining>] !3 => holds('h')
  <w:who> <p:bare-states> !2 => holds('p')
  <p:bare-states> !2 => on(unspoken(), 'p')
  <doer> (~roll | ~get) [a | an] <rolled>
  (it | they | the (die | dice)) (~be | ~total | ~add up to | ~come to | ~show | ~come up | ~land on) [a | an] <rolled>
  <s:states-held> ~be ([not deny=yes] (on | active | in (play | effect | use | force)) | off deny=yes) => on(you, 's')
  <mod:bound> <d:described> ~be [not deny=yes] [still] (in | on) <p:pile> !-3 => len(lying(d, p))
  <d:described> ~be [not deny=yes] [still] in <p:owned-pile> !-1 => len(lying(d, p)) >= 1
  <d:described> ~be [not deny=yes] [still] (present | <in-play>) !-1 => how_many(in_play(d)) >= 1
  (it | this [@cards | @unit] | that) ~kill [it | them | (the | that) <any-kind>] ! => level(that(), vital()) < 1
  (it | this [@cards | @unit] | that) ~kill (a | an) <d:sort> ! => level(that(), vital()) < 1 and fits(that(), lying_in('anywhere', d))
  (it | they | that <any-kind>) (~die | ~survive deny=yes) ! => level(that(), vital()) < 1
  <p:pile> ~be [not deny=yes] empty => not p
  <doer> [~have | ~do] [not deny=yes] (<spent-word> | ~draw | ~discard | ~reveal | <trashing>) <mod:bound> <d:described> [<this-way>] !2 => earlier(lying_in('anywhere', d), 1)
  it (~be | 's) [not deny=yes] <o:owner> @period !-1 => is_turn_of(o)
  [it ~be | it ~land on | it ~come up | <doer> (~get | ~flip)] <w:@outcome> => came_up(w)
  <own-test>

whose-turn: |
  (on | during) <o:owner> [own] turn ! => is_turn_of(o)

# How many rounds ago something happened, or '' for ever.
so-far: |
  [yet | already | so far | earlier] [during] this (turn | round) => 0
  [yet | already | so far | earlier] [during] this @period ! => ''
  (last | [on | during | since] your (last | previous)) @period => 1

ordinal: |
  first => 1
  second => 2
  third => 3
one-more: |
  another => it >= 1

neither: |
  <a:person> nor <b:person> => [a, b]

# What is said of `it`.
predication: |
  [<still>] [~do [not deny=yes]] [<still> | ~happen [not deny=yes] to] <having> [not deny=yes] [got] <h:holdings> [<remaining>] => h
  [<still>] [~do not deny=yes] ~control <h:possessions> !-1 => lying_in('play', h)
  [<still>] ~be [not deny=yes] holding <h:possessions> !-1 => lying_in('hand', h)
  [<still>] (~be | 's | ~remain | ~seem | ~feel | ~stand | ~find yourself | ~happen [not deny=yes] to be) [<still>] [(not | no longer | neither) deny=yes] [<still> | yet] [both] [<affected>] <s:states-held> => s
  [<still>] (~be | 's) [not deny=yes] [at | on | down to | up to !] <h:holdings> [<remaining>] !3 => h
  [<still>] (~be | 's) [<still>] [not deny=yes] [a | an] (<d:sort> | <d:described> !) => fits(it, lying_in('anywhere', d))
  [<still>] (~be | 's) [not deny=yes] (in | on) <p:pile> => fits(it, p)
  [<still>] (~be | 's) [<still>] [not deny=yes] <c:@resource> => tested(it, c) >= 1
  [<still>] (~lack | ~be (out of | without | free of | missing) | ~have run out of | ~run out of) <h:holdings> => not h
  [~do [not deny=yes]] <having> more <r:@resource> than <w:who> [~do | ~have] => level(it, r) > level(w, r)
  [~do [not deny=yes]] <having> (fewer | less) <r:@resource> than <w:who> [~do | ~have] => level(it, r) < level(w, r)
  <having> more <r:@resource> than (each | every | all | any) <d:described> !-1 => not len(where(level(it, r) <= level(member, r), d))
  <having> (fewer | less) <r:@resource> than (each | every | all | any) <d:described> !-1 => not len(where(level(it, r) >= level(member, r), d))
  <having> more <r:@resource> than <d:someone> !-1 => len(where(level(it, r) > level(member, r), d)) >= 1
  <having> (fewer | less) <r:@resource> than <d:someone> !-1 => len(where(level(it, r) < level(member, r), d)) >= 1
  [~do [not deny=yes]] <having> more <d:described> than <w:who> [~do | ~have | ~control] => len(owned(d, it)) > len(owned(d, w))
  <having> more <d:described> !3 => len(owned(d, it)) > len(owned(d, you))
  [~do [not deny=yes]] <having> (fewer | less) <d:described> than <w:who> [~do | ~have | ~control] => len(owned(d, it)) < len(owned(d, w))
  [~do [not deny=yes]] <having> <e:extreme> ! => fits(it, applied(peers(it), 'e'))
  [~do not deny=yes] ~cost <p:price> => p
  can [not deny=yes] (afford | pay | spend) <h:holdings> => h
  [<still>] ([~do not not=yes] <own-relative> | ~be not not=yes <own-state>)
  [<still>] (~be | 's) [<still>] [not deny=yes] (<r:@marked> | <r:@unmarked> deny=yes) => has(it, r)

someone: |
  (a | an | at least one) <d:described> => d
  another <d:described> => other(d)
is-held: |
  <s:states-held> => on(you, 's')
asked: |
  <bare-states> | [<having> | got] <holdings> [<remaining>]
bare-states: |
  [not deny=yes] <s:states-held> => s
states-held: |
  [either] <s:state-held> (([,] (and | or or=yes | nor or=yes) | / or=yes | , !) <s:state-held>)* => on(it, 's')
state-held: |
  [a | an | the | in] <c:@condition> [<status-noun>] => tested(it, c)
  [the | a | an] <c:@card> ! => tested(it, c)

still: still | currently | already | now | also | then

holdings: |
  [both | either | neither deny=yes] <h:holding> ((, <h:holding>)* (and | but | , (and | but) !6 | , !7 | [,] (or | nor) or=yes) <h:holding>)* => on(it, 'h')

holding: |
  <mod:bound> [<counter-noun> of] <held> [<on-it>] => tested(it, r)
  <n:amount> <held> <or-more> => tested(it, r) >= n
  <n:amount> <held> <or-less> => tested(it, r) <= n
  [at least] as (many | much) <held> as <n:amount> => tested(it, r) >= n
  more <held> than <n:amount> => tested(it, r) > n
  (fewer | less) <held> than <n:amount> => tested(it, r) < n
  <at-least> <n:amount> <held> <s:scale> => tested(it, r) >= n * s
  [a | an | the] <r:@resource> [<gauge-noun>] [of | at] <mod:exact-bound> => tested(it, r)
  [the | a | an | no deny=yes] <c:@condition> [<status-noun>] => tested(it, c)
  [the] <c:@card> ! => tested(it, c)
  <r:@resource> ! => tested(it, r) >= 1
  <mod:bound> [of (it | them)] !3 => level(it)
  (any | a | an | no deny=yes) <k:@statuses> => any_status(it, k)
  <possession>

held: <r:@resource> [<counter-noun> !] [in (play | hand) !] | <r:@condition> [<counter-noun>] !
on-it: "on (it | them)"
possessions: |
  <h:possession> ([,] (and | or or=yes) <h:possession>)* => on(it, 'h')
possession: |
  <mod:bound> [more] <d:described> => len(owned(d, it))
  <n:number> <d:sort> (<or-less> | <or-more> more=yes) <q:qualifier> => (len(owned(applied(d, 'q'), it)) >= n) if more else (len(owned(applied(d, 'q'), it)) <= n)
  another <d:described> => len(other(owned(d, it))) >= 1
  <c:@copy> [<in-play>] ! => len(owned(copies(c), it, 'play')) >= 1

bound: |
  <plain-bound>
  <n:amount> ! => as_many(it, n)
  (any | a | an | some | even one | at least a) => it >= 1
exact-bound: |
  <plain-bound>
  <n:amount> ! => it == n

plain-bound: |
  <at-least> <n:amount> | <n:amount> <or-more> => it >= n
  <more-than> <n:amount> => it > n
  <at-most> <n:amount> | <n:amount> <or-less> => it <= n
  <less-than> <n:amount> => it < n
  <exactly> <n:amount> => it == n
  or (below | under) <n:amount> => it <= n
  or (above | over) <n:amount> => it >= n
  [between | from] <a:number> (- | to | and | through) <b:number> => a <= it <= b
  [either] <e:equal> (, | or | , or) [a | an] <e:equal> ((, | or | , or) [a | an] <e:equal>)* or=yes => on(it, 'e')
  (multiple | several) => it >= 2
  (no | none | empty | gone | @zero) => it < 1

equal: |
  <n:number> => it == n

comparison: |
  [<still>] (~be | 's | ~stand | ~sit | ~remain | ~total | ~show) [not deny=yes] [<still>] [at] [a] <b:exact-bound> => b
  [~do not deny=yes] (~exceed | ~beat | ~top | ~surpass) <n:amount> => it > n
  [~do not deny=yes] [~have] (~reach | ~meet | ~hit | ~meet or ~beat | ~equal or ~exceed | ~meet or ~exceed) <n:amount> => it >= n
  [~do not deny=yes] (~equal | ~match) <n:amount> => it == n
  [~have] (~fall | ~drop | ~rise | ~go) [to] <exact-bound>
  <exact-bound> !2

stock: |
  <h:holdings> [<remaining>] => on(unspoken(), 'h')
rolled: |
  <mod:exact-bound> => result(1)

event: |
  (when | whenever | each time | every time | any time | if | once | as soon as | on) <happening> ([,] (or | and) [when | whenever | if] <happening>)*
  [immediately | just | right] ([each time] after | after each time) <happening> ([,] or <happening>)* timing=after !
  [immediately | just | right] (before | as) <happening> ([,] or <happening>)* timing=before !
  trigger : <happening> only=trigger
  instead of <happening> timing=instead only=trigger
  [for] the (first | next) time (<in-a-period> [that] <happening> | [that] <happening> ([,] or <happening>)* <in-a-period>)
  (when | whenever | after timing=after | if) <happening> for the first time <in-a-period>
  (at [the] | [the] !2) (start | beginning) of <happening:period> timing=before
  (at [the] | [the] !2) (end | close) of <happening:period> timing=after
  <happening:period> (start timing=before | end timing=after) : !
  <happening:each-turn> (, | : | !3) timing=before !
  the first time [that] <happening> first=yes !2
  (on | during | in | at) <happening:period> !
  (at | on | during) <happening>
  <doer> (~start | ~begin) <happening:period> by timing=before
  <doer> (~end | ~finish) <happening:period> by timing=after
  to (end | finish) <happening:period> , timing=after

# Cards that are described by the event that a trigger waits for.
coming: |
  [each | any | all | every | a | an] <d:sort> [that] <by-whom> !3 => mention(each_time(lying_in('anywhere', d), o))
  <d:sort> [that] <o:person> <v:obtaining> => mention(each_time(lying_in('anywhere', d), o) or bare(owned(d, o)))
  the (first | next) <d:sort> [that] <by-whom> <in-a-period> => mention(each_time(lying_in('anywhere', d), o))
  your (first | next) <d:sort> <in-a-period> => mention(each_time(lying_in('anywhere', d), you))
obtaining: cast | play | buy
by-whom: <o:person> <v:deed-word> | <v:deed-word> [by <o:person>] !
deed-word: "@verb | @step | play | ~draw | ~discard | ~reveal | <trashing>"

happening: <happening:occurrence>
in-a-period: (each | this | in a | per | (in | on | during) (each | each of your | your | a)) <period:@period>
each-turn: |
  (each | every) (<s:@period> | <s:@step> !) => occurrence(s, reading(you, everyone))

occurrence: |
  <clause:clause> !2
  <o:who> ~roll [a | an] <b:exact-bound> => showing(o, applied(rolled(), 'b'))
  <o:who> (~shuffle | ~reshuffle) [(your | their) deck] => reading(occurrence('shuffle', o), occurrence('shuffle', absent, place('deck', o)))
  <o:who> [~have] <way:crossing> [or <way:crossing>] <p:pile> => crossing(o, p)
  [<o:who> (~be | ~get | ~have been)] <s:done-to> ((, | [,] or) <s:done-to>)* => occurrence(s, absent, o or undergoer())
  [<o:who>] <helper>* [~have] [<playing>] <deeds>
  <deeds> (~be | ~have been) <playing> [by <o:who>]
  <period> [~have] (~end | ~finish | ~be over) timing=after !2
  <period> [~have] (~start | ~begin) timing=before !2
  <doer> [~have] (~end | ~finish | ~complete) <period> timing=after !-1
  <doer> [~have] (~start | ~begin) <period> timing=before !-1

crossing: |
  ~enter | ~come into | ~be (put | placed | moved) (into | in | on) => 'pile'
  ~leave | ~be removed from => 'origin'
done-to: |
  discarded => 'discard'
  (trashed | scrapped | banished | exiled) => 'trash'
  revealed => 'reveal'
  <s:@step> | <s:@verb> ! => s

period: |
  (<o:owner> | each of <o:owner> | a | this) [own] (<s:@step> | <s:@period> !) => occurrence(s, o)
  (the | !) (<s:@step> | <s:@period> !) => occurrence(s, reading(absent, you))
  <s:@step> (on | during | in) <o:owner> @period => occurrence(s, o)
  (each | every | any) <o:@role> (<s:@step> | <s:@period> !) => occurrence(s, group(o))
  (each | every | any) (<s:@step> | <s:@period> !) => occurrence(s, everyone)

deeds: |
  [a | an | the | <o:owner>] <s:@step> ((, [a | an] <s:@step>)* ([,] or | [,] and | /) [a | an] <s:@step>)* [~action] [~space] [(on | against | at) <t:who> | <t:who>] => occurrence(s, o, t)
  (any | an | a | <o:owner>) [other] ~action [[,] <except-word> <but:@step> ((, | or | and) <but:@step>)* [,]] !2 => occurrence(absent, o)
