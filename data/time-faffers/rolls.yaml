# How a roll is made. Every call of a verb is an event, which conditions.yaml hooks.
verbs:
  score:
    name: Score
    plural: Scores
    bold: false
    icon: rolling-dices
    text: Your highest die plus any modifiers. With no dice, start from 1.
    takes: [dice, subject]
    do: return max(dice + [1]) + self.gear + self.bonus
  throw:
    takes: [dice]
    do: |
      if dice:
          gain(self, rolled)
      return roll(dice, 6)
  finish_roll:
    takes: [winning_dice]       # none, unless the roll succeeded
    says: [finish a roll]
    do: |
      if winning_dice:
          earn(max(die.face for die in winning_dice))

  # Unopposed rolls.
  unopposed:
    takes: [dice, difficulty, mode, subject]
    says: ["roll {dice} dice against the Difficulty"]
    do: |
      enter(mode)
      if difficulty == 1 and self in pc:
          gain(self, focus, dice - 1)       # it costs one Focus, however many were offered
          finish_roll([])
          return 'success'
      thrown = press_on(throw(dice))
      made = score(thrown, subject) >= min(difficulty, 6)
      finish_roll(thrown if made else [])
      return 'success' if made else 'failure'
  press_on:                     # rewinds, then Momentum, then perhaps another die and the same again
    takes: [dice]
    do: |
      faff(dice, [])
      offer_push(dice)
      if self.focus and may(pay(self, focus, 1)):
          return press_on(dice + throw(1))
      return dice

  # Opposed rolls.
  opposed:
    takes: [target, dice, mode, subject]
    says: ["roll {dice} dice against {target}"]
    do: |
      with target:
          answer = commit()
          fights_back = answer > 0 and one(['fight back', 'only defend']) == 'fight back'
      gap = clash(target, dice, answer, mode, subject)
      set(self, effect, gap)
      set(target, effect, -gap if fights_back else 0)
      return verdict(gap)
  verdict:
    takes: [gap]
    do: |
      if gap > 0:
          return 'win'
      return 'loss' if gap < 0 else 'tie'
  commit:                       # the Focus that a defender puts in
    do: |
      if self.focus == 0 or self not in standing:
          return 0
      dice = number(0, self.focus)
      pay(self, focus, dice)
      return dice
  clash:                        # both sides have committed: roll, adjust and compare
    takes: [target, dice, answer, mode, subject]
    do: |
      require(target in others(standing), 'the target is already out of the fight')
      enter(mode)
      mine = throw(dice)
      with target:
          if answer:
              enter(mode)
          theirs = throw(answer)
      trade_rewinds(target, mine, theirs)
      pushed = offer_push(mine)
      with target:
          pushed_back = offer_push(theirs)
      if pushed or pushed_back:
          trade_rewinds(target, mine, theirs)
      gap = margin(target, mine, theirs, subject)
      finish_roll(mine if gap > 0 else [])
      with target:
          finish_roll(theirs if gap < 0 else [])
      return gap
  margin:                       # the actor's Score less the target's
    takes: [target, mine, theirs, subject]
    do: |
      gap = score(mine, subject)
      with target:
          return gap - score(theirs, 'defend')

  # Manoeuvres, Opposed or not. They deal no Effect.
  manoeuvre:
    takes: [target, dice, difficulty, mode, subject]
    says:
      - "try a manoeuvre on {target} with {dice} dice"
      - "{target} faces a manoeuvre"
    do: |
      if difficulty == opposed:
          with target:
              answer = commit()
          made = clash(target, dice, answer, mode, subject) > 0
      else:
          made = unopposed(dice, difficulty, mode, subject) == 'success'
      return 'success' if made else botch(target, subject)
  botch:                        # an Enemy's special reaction hooks this event
    takes: [target, subject]
    says:
      - it fails
      - "a {subject} against {target} fails"
    do: return 'failure'
  ease:
    takes: [who, amount]
    says: ["add {amount} to its roll"]
    do: gain(who, bonus, amount)
  hinder:
    takes: [who, amount]
    says: ["subtract {amount} from its roll"]
    do: lose(who, bonus, amount)

  # Traits. The log remembers the subjects, so any word will do.
  note:
    takes: [who, trait, subject]
    says:
      - "note {subject} under {trait} for {who}"
      - "{who} is {trait} to {subject}"
    do: gain(who, trait)
  listed:
    takes: [trait, subject]
    says:
      - "the action is listed under {trait}"
      - "it is listed under {trait}"
    do: return len(log(note, who=self, trait=trait, subject=subject)) > 0

  # Time-faffing. It comes before any harm is done, so a player always knows what they are undoing.
  faff:
    takes: [mine, theirs]
    do: |
      if self.charges == 0 or not mine + theirs:
          return False
      if not theirs:
          spent = may(retry(mine))
      elif not mine:
          spent = may(foresee(theirs))
      else:
          spent = may(either(retry(mine), foresee(theirs)))
      if spent:
          faff(mine, theirs)
      return spent
  trade_rewinds:                # each side in turn, until neither wants another
    takes: [target, mine, theirs]
    do: |
      faff(mine, theirs)
      with target:
          answered = faff(theirs, mine)
      if answered:
          trade_rewinds(target, mine, theirs)

rules:
  - id: clean-slate
    before: [attempt, contest, attack, melee, positioning, risk_fall, dodge_trap]
    do: set([c for c in everyone if c.bonus or c.effect or c.bankable], [bonus, effect, bankable], 0)
  - id: out-of-stamina
    after: lose(_, stamina)
    if: who.stamina == 0
    do: |
      if who in pc:
          gain(who, unconscious)
      elif has(who, supernatural):
          gain(who, helpless)
      else:
          gain(who, fallen)
