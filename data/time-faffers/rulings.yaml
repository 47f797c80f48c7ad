# Where the original is silent or unclear, this edition decides. None of this is the designer's.
# `about` links each ruling from the rules and cards that it bears on.
rulings:
  TF-R1:
    question: How are several dice rolled and read?
    text: >-
      Take the best, and never a total. On an Unopposed roll you may buy dice one at a time. On an Opposed roll
      the actor commits, then the target, and then both roll.
    reason: The rule on injury mentions rolling extra dice, while Opposed dice are set aside beforehand.
    about: [focus-dice, extra-dice, top-die]
  TF-R2:
    question: Does one failed die hurt you on a dangerous task?
    text: No. You are hurt only if you have still not succeeded when you stop adding dice.
    reason: The original speaks of failing even after extra dice. Otherwise, trying harder would be more dangerous.
    about: [hazards]
  TF-R3:
    question: What is the missing exception to the Coup de Grace?
    text: We play with none. The original stops at the word “However,” and the rule is incomplete.
    reason: Whatever we wrote there would be our invention.
    about: [finishing-blow, coup_de_grace]
  TF-R4:
    question: Can a Bank lower your Momentum?
    text: Yes, but you never have to Bank.
    reason: The rule offers a choice, and the new value replaces the old.
    about: [banking, bank]
  TF-R5:
    question: Can you Push a roll and then Bank it?
    text: Yes. The face on the die replaces whatever the Push left you.
    reason: The roll was a success, and a Bank looks only at the die.
    about: [banking, pushing]
  TF-R6:
    question: What does Difficulty 1 cost, and can a penalty make it fail?
    text: It costs a Character 1 Focus and always works.
    reason: There is effort to pay for, but no die for a penalty to change.
    about: [difficulty-one]
  TF-R7:
    question: Which dice keep Momentum alive?
    text: Only those rolled during your own turn. Check as that turn ends. The GM may let you off.
    reason: That is what a turn ordinarily means.
    about: [idle-turn]
  TF-R8:
    question: Which Opposed rolls can be Banked?
    text: Any that you win outright with a die of your own, in defence as well as in attack.
    reason: Nobody succeeds in a tie.
    about: [banking, effect-margin]
  TF-R9:
    question: Can you Push or Retry when you put in no Focus?
    text: No.
    reason: Each of them works on a die, and you have none.
    about: [no-focus, push, retry]
  TF-R10:
    question: Who Pushes first when both sides can?
    text: The actor, then the target, one time each.
    reason: Open bidding would have no natural end.
    about: [pushing]
  TF-R11:
    question: Do modifiers stack, and is a Score held between 1 and 6?
    text: >-
      Different kinds add up, but Advantage and Disadvantage each count only once. A Score can go above 6 or below
      1.
    reason: The original gives one flat figure for any number of circumstances.
    about: [modifiers, circumstances]
  TF-R12:
    question: Does Disadvantage lower the Score of a side with no dice?
    text: Yes, to 0.
    reason: The bonus applies there, and the penalty is given as its twin.
    about: [no-focus, disadvantage]
  TF-R13:
    question: When is someone only defending?
    text: When they say so as they commit Focus. A side that commits none is always only defending.
    reason: Striking back ought to cost something.
    about: [only-defending]
  TF-R14:
    question: Does the margin of a manoeuvre do anything?
    text: >-
      No. Neither side takes hits unless a special reaction says so, and a Melée manoeuvre costs the target
      exactly 1 Focus.
    reason: Manoeuvres have results of their own for success and failure.
    about: [melee-sap, positioning-failure, melee-failure]
  TF-R15:
    question: When is Sapped Focus paid, and does it add up?
    text: >-
      It all comes off the next round's Focus, which cannot go below 0. Dice rolled against the manoeuvre count as
      spent already.
    reason: Focus is handed out by the round.
    about: [melee-sap, sapped]
  TF-R16:
    question: What are Resistant and Immune worth?
    text: >-
      Resistant is −{{ resources.resistance.start }} unless the GM picks another figure for that Enemy. Against
      Immune, the manoeuvre fails and the Focus is still spent.
    reason: The original gives no numbers, so we mirror Vulnerable.
    about: [resist-immune, resistant, immune]
  TF-R17:
    question: Do Enemies have Focus and turns?
    text: >-
      Yes. Each has {{ resources.focus.start }} Focus unless the GM says otherwise, and they all act at the GM's
      place in the round.
    reason: A Melée manoeuvre needs something to take away.
    about: [turn-order, focus-each-round]
  TF-R18:
    question: How much Momentum does a Coup de Grace take, and is it rolled?
    text: One point, in place of the Focus. There is no roll.
    reason: The word “one” can cover both prices, and no Difficulty is named.
    about: [finishing-blow, coup_de_grace]
  TF-R19:
    question: How long does a monster stay Helpless, and is a Fallen mortal dead?
    text: The GM decides both. Nothing gets up on a timer.
    reason: The original puts no figure on it.
    about: [enemy-down, getting-up]
  TF-R20:
    question: How are charges stored, and how many do you start with?
    text: >-
      Each Character has one artefact, holding 0 to {{ resources.charges.max }} Minor Charges, and any more are
      wasted. A Major Rewind takes them all. It starts empty unless the GM says otherwise.
    reason: This follows from its size and the rate of exchange.
    about: [charge-capacity, starting-values]
  TF-R21:
    question: What happens when you Retry the same die again?
    text: >-
      You must keep the newest face. That die has +1 however often it is rerolled, and the +1 is never Banked.
    reason: Each try wipes out the one before.
    about: [retrying, retry]
  TF-R22:
    question: Can you Retry a roll that succeeded?
    text: Yes, any die that you rolled for an action.
    reason: The original lets you wait to see your own damage, which would otherwise be pointless.
    about: [retrying, hindsight]
  TF-R23:
    question: How many dice does one Foresee change?
    text: One. Then work the result out again. A trap's damage dice are not yours, so they can be changed.
    reason: The rule speaks of one die.
    about: [foreseeing, foresee]
  TF-R24:
    question: What about a fall of 25 feet, and which dice does a trap roll?
    text: Count only whole tens of feet. The GM chooses the dice for each trap.
    reason: The rate is given by the ten feet.
    about: [hazard-damage]
  TF-R25:
    question: What are the limits of Stamina?
    text: >-
      It never goes below 0 or above its maximum. The GM decides how much comes back, and when you wake. You may
      use a charge before a knockout takes hold.
    reason: Charges can always wait until the consequences are known.
    about: [character-stamina, recovery, unconscious]
  TF-R26:
    question: How big is the bonus at a change of Mode?
    text: The GM picks any amount up to your Momentum. All of the old Momentum is then lost.
    reason: It is a single favour, and the GM's to give.
    about: [mode-bonus]
  TF-R27:
    question: Which Mode is Positioning in, and how long does it last?
    text: >-
      It is in the Mode of the stunt, and can be Banked there. It serves your next Attack only, after which any
      Momentum from another Mode is lost.
    reason: If the stunt counted as Combat, the Momentum would be gone before you could use it.
    about: [positioning-success, positioned]
  TF-R28:
    question: Does a Cold action cost you the Momentum that you have?
    text: >-
      Not by being Cold, though a change of Mode or an idle turn still does. You can Push it if the GM agrees.
    reason: The rule forbids only the earning.
    about: [cold-actions, cold]
  TF-R29:
    question: Can a Difficulty go above 6?
    text: No. Anything harder is still 6.
    reason: The scale ends there.
    about: [harder]
  TF-R30:
    question: Do modifiers apply to Unopposed rolls?
    text: Yes.
    reason: >-
      The original mentions them only for Opposed rolls, but a Strength in climbing would be useless otherwise.
    about: [modifiers, traits]
  TF-R31:
    question: Is sneaking past a guard Opposed?
    text: Only if the GM has the guard actively work against you. Otherwise use the sample Difficulties.
    reason: The original does it both ways.
    about: [when-unopposed, when-opposed]
  TF-R32:
    question: Does a Major Rewind bring back charges spent in that minute?
    text: No.
    reason: You could then rewind for ever.
    about: [big-rewind, major_rewind]
  TF-R33:
    question: Can you give a mortal a Coup de Grace?
    text: Yes, any Fallen one. Only an Enchanted mortal yields a charge.
    reason: The rule on recharging expects it to be possible.
    about: [recharging]
  TF-R34:
    question: How many actions fit in a turn, and can one die meet several Attacks?
    text: Take as many as you have Focus for. A die is good for a single exchange.
    reason: Focus is spent action by action.
    about: [focus-dice, saved-focus]
  TF-R35:
    question: What does Effect do outside a fight?
    text: Tell the GM the margin, and the GM says what it amounts to.
    reason: The original defines it only as hits.
    about: [effect-margin, contest]
  TF-R36:
    question: How many can play, who starts, when does it end, and what do traits and equipment allow?
    text: >-
      All of that is up to the GM. This kit serves a GM and five Characters, with room for three Strengths and
      three Weaknesses each.
    reason: These are only convenient defaults.
    about: [make-character, traits]
  TF-R37:
    question: What about the slips in the original's lists?
    text: >-
      We give three samples at Difficulty 6, where the original has an empty fourth. We read “leaving” a plinth as
      “leaping”, and “grap” as “grab”.
    reason: The surrounding text makes each one plain.
    about: [judging-difficulty, positioning-kinds]
  TF-R38:
    question: Does defending change your Mode?
    text: Yes, if you put in any Focus. You are then in the Mode of the action that you answered.
    reason: A parry is as much a part of a fight as a thrust, but standing still is no activity at all.
    about: [mode-change, saved-focus]
  TF-R39:
    question: Which Mode are hazards and the Coup de Grace in?
    text: Risking a fall or a trap is Parkour. A Coup de Grace is Combat, so only Combat Momentum can pay for it.
    reason: The original names no Mode for them, and these are the nearest.
    about: [hazards, finishing-blow]
