# Whom a clause is about: people, cards and piles.

who: |
  <person>
  [both] <a:person> [,] and <b:person> => [a, b]
  <a:person> , <b:person> [,] and <c:person> !2 => [a, b, c]
  (you both | you each | both of you | each of you | the two of you) !-1 => both()
  <a:person> or <b:person> => either_of(a, b)
  [the rest of | all of | the (whole | entire) of] <p:owned-pile> ! => mention(p)
  <a:owned-pile> and <b:pile> ! => mention(pool([a, b]))

person: |
  (you | yourself | self) => you
  (me | i | myself) => reading(you, mention(this))
  (your | this) [own] <d:described> => own(d)
  the <acting> <k:kind> => reader(k)
  (the | whoever) [<any-kind> who] ~play <this-card> => reader()
  the <any-kind> (playing | using | who <playing>) <this-card> => reader()
  (the | its | <this-card> 's) (user | caster | bearer | wielder) => reader()
  (the | its | their) (~owner | ~holder | ~controller) => mention(owner_of())
  <c:person-name> 's (~owner | ~holder | ~controller) => mention(owner_of(c))
  the (~owner | ~holder | ~controller) of <c:person> => mention(owner_of(c))
  <this-card> => mention(this)
  <this-card> (from | in) <p:pile> !-1 => mention(this_in(p))
  (we | us | ourselves) => mention(each(generic('teams')))
  (it | they | them | he | she | him | her | he or she | him or her | themselves | itself | themself | himself | herself) => that()
  (each | all | both | every one) of (them | those | these) => that()
  (each | all | both | every one) of (those | these | the <singled>) <k:kind> => that(k)
  (that | those | these | said | such | the said | that same | the same | (the | each) <singled> | each such) <k:kind> => that(k)
  (that one | each one | the same one | the chosen one | those chosen | both) ! => that()
  (that | those) <skipped:@plain> [<skipped:@plain> | <any-kind>] !3 => that()
  the (attacker | actor | aggressor | user) => named('actor')
  [the | our | your] [whole | entire] <k:@single> => mention(each(group(k)))
  the <d:described> => the(d)
  (the <any-kind> | whoever is) (to | on) <o:owner> left => mention(left(o))
  (the <any-kind> | whoever is) (to | on) <o:owner> right => mention(right(o))
  <o:owner-word> left [hand] (neighbour | neighbor) => mention(left(o))
  <o:owner-word> right [hand] (neighbour | neighbor) => mention(right(o))
  (the rest | the (others | other | remainder) | the (remaining | other) @cards | all others) !-1 => mention(rest())
  <coming> !
  <d:leader> !3 => mention(each(d))
  <p:party> => mention(p)

# A description, and how many of those who fit it.
party: |
  (everyone | everybody) [at the table] <d:anybody> => each(d)
  whoever <d:whoever> => each(d)
  (someone | somebody | anyone | anybody | any one person) <d:anybody> => indefinite(d)
  (nobody | no one | none of you) <d:anybody> => nobody(d)
  none of (them | those [<any-kind>]) => nobody(that())
  (each | all | every one) of (you | us) => each(generic('players'))
  <except-word> (you | yourself) , <every-word> <d:described> => each(other(d))
  [all] the rest of (the | your) <d:described> => each(other(d))
  <every-word> [of] [the] [<total>] <d:described> => each(d)
  <every-word> [of] <d:owned> => each(d)
  (a | an | any | target | a target) [single | lone] <d:described> => indefinite(d)
  (another | any other) [one] [target] <d:described> => indefinite(other(d))
  (another | a different one | a second one | another one) !2 => one(other(same_kind()))
  [any | exactly | just | only] <n:count> [single] <d:pool> => some(n, d)
  <n:count> of (them | those | these) => some(n, selection())
  one !3 => some(1, selection())
  (that many | the same number of) <d:pool> => some(earlier(), d)
  half [of] <d:pool> [,] <r:rounding> => some(applied(divided(len(d), 2), 'r'), d)
  all (but | except) <n:count> <d:pool> => some(len(d) - n, d)
  [each of] (up to | at most | no more than | as many as | a maximum of | not more than) <n:count> <d:pool> => up_to(n, d)
  [each of] one or <n:count> <d:described> => up_to(n, d)
  [each of] <any-number-of> <d:pool> => any_number(d)
  as many <d:pool> as <doer> <wishing> => any_number(d)
  (whichever | any) <d:described> <doer> <wishing> => bare(d, 'any')
  some <d:described> !-1 => bare(d, 'any')
  no <d:described> => nobody(d)
  the top [<n:count>] [@cards] (of | from | in | on) <p:pile> !-1 => top(p, n or 1)
  the bottom [<n:count>] [@cards] (of | from | in | on) <p:pile> !-1 => bottom(p, n or 1)
  (a | an | the | <n:count>) @cards (from | off) the top of <p:pile> !-1 => top(p, n or 1)
  (a | an | the | <n:count>) @cards (from | off) the bottom of <p:pile> !-1 => bottom(p, n or 1)
  up to <n:count> @cards (from | off) the top of <p:pile> !-1 => top(p, number(0, n))
  (the | your | their) top [<n:count>] @cards => top(place('deck'), n or 1)
  (the | all | any) <singled> <d:described> => selection(lying_in('anywhere', d))
  [the] <p:@pile> !2 => place(p)
  <d:described> !2 => bare(d)
  <d:owned> !2 => bare(d)

pool: |
  [of the | of | the] [target] <described>
  [of] <owned>
  [of] (them | those | these) => selection()
  of (those | these | the <singled>) <d:described> => selection(lying_in('anywhere', d))
owned: |
  <o:owner-word> [own] <d:described> => owned(d, o)
  <o:person-name> 's <d:described> => owned(d, o)
anybody: |
  [<mod:else>] <mod:qualifier>* => generic('players')
else: |
  else => other(it)
whoever: |
  <p:predication> => where(on(member, 'p'), generic('players'))
total: "@number"
singled: chosen | selected | named | targeted | affected | designated | aforementioned | <spent-word> | @verb | attacked
this-card: this [<card-noun> | @unit | @type | @cards | <skipped:@plain> !4] | @self ! | here !
any-kind: "@role | @people | @type | @cards | @single | one"

described: |
  <mod:adjective>* <k:kind> <mod:qualifier>* => k

adjective: |
  <other-word> [, <other-word>] => other(it)
  (single | target | available | individual | eligible | chosen !) => it
  (friendly | allied | fellow) => side(it, 1)
  (enemy | opposing | rival | hostile | opponent !) => side(it, 0)
  (random | randomly <choosing>) => chosen_by(it, chance)
  <c:@condition> => where(has(member, c))
  non <c:@condition> => where(not has(member, c))
  <r:@marked> ! => where(has(member, r))
  <r:@unmarked> => where(not has(member, r))
  <p:@piled> ! => lying(it, place(p))
  <t:types> ! => where(typed(t))
  (<t:@untype> | non <t:@type>) [,] => where(not typed(t))
  <stat-pair>
  <n:@number> [-] <r:@resource> ! => where(level(member, r) == n)
  (cheapest | lowest cost) => least(it, 'cost')
  (most expensive | highest cost | costliest) => most(it, 'cost')
  <skipped:@plain> !4 => it

stat-pair: |
  <a:@number> (/ | ;) <b:@number> !-3 => where(level(member, paired(0)) == a and level(member, paired(1)) == b)
types: |
  <t:@type> [(, <t:@type>)* [,] (or | and / or | /) [a | an] <t:@type>] => t

kind: |
  <k:@role> | <k:@single> !3 => group(k)
  <k:@people> => generic(k)
  @cards => cards('hand')
  ~permanent => cards('play')
  <t:types> [~token] => where(typed(t), cards('play'))
  <t:types> @cards => where(typed(t), cards('hand'))
  <t:@type> [,] and <t:@type> !2 => where(typed(t), cards('play'))
  (<c:@copy> | ~copy of <c:@copy>) [@cards | ~token] => only(cards('anywhere'), c)
  (<a:@role> | <p:@people>) or <t:@type> | <t:@type> or (<a:@role> | <p:@people>) => pool([group(a) if a else generic(p), where(typed(t), cards('play'))])
  <v:own-value> !2 => pool(v)

qualifier: |
  of <o:owner> [own] (choice | choosing) => chosen_by(it, o)
  of choice => it
  [that | whom | who] you (<choosing> | <wishing>) => chosen_by(it, you)
  [that | whom | who] they (<choosing> | <wishing>) => chosen_by(it, whose())
  [,] <choosing> by <o:person> [,] => chosen_by(it, o)
  , <o:owner-word> (choice | pick) [,] => chosen_by(it, o)
  [,] [<choosing>] (at random | randomly) => chosen_by(it, chance)
  (in the game | at the table | present | aboard | on board | in the (room | party | group | fight)) => it
  (in | of | on | aboard) (the | your) @single => it
  [that ~be | which ~be] <in-play> => in_play(it)
  [that ~be] (in | from | of ! | on | out of | off) <p:pile> !-1 => lying(it, p)
  from (among (them | those [@cards]) | the <singled> @cards | it | them) => lying(it, selection())
  [that | which] <o:person> (~control | ~have <in-play> !-2) => owned(it, o, 'play')
  [that | which] <o:person> (~have in hand | ~be holding) => owned(it, o, 'hand')
  [that | which] <o:person> (~have | ~own) ! => owned(it, o)
  (of yours | under your control) => owned(it, you, 'play')
  [that] you (~cast | ~play | ~buy) ! => owned(it, you)
  (controlled | owned) by <o:person> => owned(it, o, 'play')
  [that | which] you ~do not control => owned(it, generic('rivals'), 'play')
  [,] <except-word> (you | yourself | themselves | itself | <this-card> | the <acting> <any-kind> | your own | yours) [,] => other(it)
  [,] <except-word> (that one | it | them | the first | (that | the chosen) <any-kind> | the target) [,] => other(it)
  [,] <except-word> [a | an] <d:sort> [,] ! => where(not fits(member, lying_in('anywhere', d)))
  [,] <including-word> (you | yourself | your own | themselves | <this-card> | the <acting> <any-kind>) [,] => other(it, 0)
  , (and | which) that ~include you [,] => other(it, 0)
  [,] (you | yourself | the <acting> <any-kind>) (included | among them | too | as well | and all) [,] => other(it, 0)
  [,] (you | yourself) (excluded | excepted) [,] => other(it)
  [,] (except | except for | other than | excluding | but) (those | any | ones | one) <r:relative> [,] => where(not on(member, 'r'))
  (with | who <having> | that <having>) <extreme>
  (named | called) <c:@copy> => only(it, c)
  <r:relative> => where(on(member, 'r'))

leader: |
  (most | highest) <s:stat> => most(generic('players'), s)
  (fewest | least | lowest) <s:stat> => least(generic('players'), s)
extreme: |
  the (most | highest | greatest) <s:stat> => most(it, s)
  the (fewest | least | lowest) <s:stat> => least(it, s)
stat: |
  <r:@resource> [<counter-noun>] => r
  @cards in [their] hand => 'hand'

sort: |
  <mod:adjective>* <k:kind> => k
in-play: in play | on the (board | battlefield | table | field)

relative: |
  (who | that | which) <predication>
  (with | holding | having | carrying | of !) <holdings>
  (without | lacking) <h:holdings> => not h
  whose <r:@resource> [<gauge-noun>] <mod:comparison> => level(it, r)
  costing <price>
  [not not=yes] <own-state> !

price: |
  <mod:exact-bound> [@resource] => level(it, 'cost')
  <mod:split-price> => level(it, 'cost')
split-price: |
  <n:amount> @resource <or-more> => it >= n
  <n:amount> @resource <or-less> => it <= n
  up to <n:count> [@resource] more than <c:person> => it <= level(c, 'cost') + n
  [exactly] <n:count> [@resource] more than <c:person> => it == level(c, 'cost') + n
  (less | fewer) than <c:person> => it < level(c, 'cost')
  more than <c:person> => it > level(c, 'cost')

pile: |
  <owned-pile>
  [the | a] [face (up | down)] <p:@pile> => place(p)
  (play | the (board | battlefield | table | field)) ! => place('play')
  (any | each | all) <p:@pile> => place(p, generic('players'))
  <a:owned-pile> (or | and | and / or) <b:pile> => pool([a, b])
owned-pile: |
  <o:owner> [own | entire | whole] [face (up | down)] <p:@pile> => place(p, o)
  <o:owner> side of (the board | the battlefield | the table | the field) => place('play', o)

possessor: |
  <person> 's
  yours => you
  theirs => that()

owner: |
  <owner-word>
  <person> 's
  [the] <k:@single> ! => mention(each(group(k)))

owner-word: |
  your => you
  my => reading(you, this)
  our => each(generic('teams'))
  (their | its | his | her | his or her) => whose()

# One who can stand before "'s" without the rule for `person` beginning with itself.
person-name: |
  <this-card> => this
  (that | the <singled>) <k:kind> => that(k)
  (your | an | each | the) <k:@people> => generic(k)
