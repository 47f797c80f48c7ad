# Whom a clause is about, and how many of them.

who: |
  [both] <person:person> [[,] and <person:person>]
  (you both | you each | both of you | each of you | the two of you) pair=yes !-1
  <person:person> or <person:person> or=yes

person: |
  (you | yourself | self | me | i | myself) scope=self
  (your | this | your own) <kind> scope=self !
  the <acting> <kind> scope=self
  (the | its | this @plain 's) (user | owner | caster | holder | bearer | wielder | controller) scope=self
  (the | whoever) [<kind> who] ~play this [@plain | @unit] scope=self
  the <kind> (playing | using | who <playing>) this [@plain | @unit] scope=self
  (we | us | ourselves) scope=we
  (it | they | them | he | she | him | her | he or she | him or her | themselves | itself | themself) scope=that
  (each | all | both | every one) of (them | those [<kind>] | these [<kind>] | the chosen <kind>) scope=that
  (that | those | these | said | such | the said | the aforementioned | the affected | the designated | that same | the same | the (chosen | selected | named | targeted | affected) | each (chosen | selected | such)) <kind> scope=that
  (that | those) @plain [@plain] scope=that !2
  that @plain <kind> scope=that !
  some <described> scope=some-or-other
  (that one | each one | the same one | the chosen one | those chosen | both) scope=that !
  the <attacker> scope=actor
  [the | our | your] [whole | entire] <kind:@single> scope=the
  the <described> scope=definite
  (everyone | everybody) [else other=yes] [at the table] <qualifier>* scope=every
  <except-word> (you | yourself) , <every-word> <described> scope=every other=yes
  [all] the rest of (the | your) <described> scope=every other=yes
  (all | the) (others | rest) scope=every other=yes
  (someone | somebody | anyone | anybody | any one person) [else other=yes] <qualifier>* scope=one
  (nobody | no one | none of you) <qualifier>* scope=none
  (each | all | every one) of (you | us) scope=every
  <every-word> [of] [your] [<total:@number>] <described> scope=every
  (a | an | any | target | a target) [single | lone] <described> scope=one
  [any | exactly | just | only] <count:number> [single] [of (the | your)] <described> scope=some
  <count:variable> <described> scope=some
  (another | any other) [one] [target] <described> scope=one other=yes
  (another | a different one | a second one | another one) scope=one other=yes same-kind=yes !2
  [each of] (up to | at most | no more than | as many as | a maximum of | not more than) (<count:number> | <count:variable>) [of (the | your)] [target] <described> scope=up_to
  [each of] one or <count:number> <described> scope=up_to
  [each of] <any-number-of> [the | your] [target] <described> scope=any
  as many [of (the | your)] <described> as <doer> <wishing> scope=any
  (whichever | any) <described> <doer> <wishing> scope=one
  no <described> scope=none
  [your] <described> scope=bare !2
  <own-value> scope=bare !3

attacker: attacker | actor | aggressor | user

described: <adjective>* <kind> <qualifier>*

adjective: |
  <other-word> [, <other-word>] other=yes
  (chosen | single | target | available | individual | eligible)
  (friendly | allied | fellow) side=ally
  (enemy | opposing | rival | hostile) side=rival
  <state:@condition>
  non <lacks:@condition>
  <vague:@plain> !4

kind: <kind:@role> | <kind:@single> !3 | <kind:@people> | <own-value> !2 | <unknown:unknown-name> !5

qualifier: |
  of (your | their | its | his or her | <doer> 's) [own] (choice | choosing)
  [that | whom | who] <doer> (<choosing> | <wishing>)
  [,] <choosing> by <doer> [,]
  , (your | their) (choice | pick) [,]
  (in play | in the game | at the table | on the board | present | aboard | on board | in the (room | party | group | fight))
  (in | of | on | aboard) (the | your) @single
  [,] <except-word> (you | yourself | themselves | itself | the <acting> (<apart:kind> | one) | your own | yours) [,] other=yes
  [,] <except-word> (that one | it | them | the first | that <apart:kind> | the chosen <apart:kind> | the target) [,] other=yes
  [,] <including-word> (you | yourself | your own | themselves | the <acting> (<apart:kind> | one)) [,] including=yes
  , (and | which) that ~include you [,] including=yes
  [,] (you | yourself | the <acting> <apart:kind>) (included | among them | too | as well | and all) [,] including=yes
  [,] (you | yourself) (excluded | excepted) [,] other=yes
  [,] (except | except for | other than | excluding | but) (those | any | ones | one) <unless:relative> [,]
  <filter:relative>

relative: |
  (who | that | which) <predication>
  (with | holding | having | carrying) <holdings>
  (without | lacking) <holdings> not=yes
  whose <subject-level:level> <comparison>

possessor: <person> 's | yours scope=self | theirs scope=that

owner: |
  (your | my) scope=self
  our scope=we
  (their | its | his | her | his or her) scope=that
  <person> 's
  the scope=unsaid
  [the] <kind:@single> scope=the !
