tables:
  difficulties:
    name: Sample Difficulties
    columns: [Difficulty, For example]
    rows:
      1: Run flat out. Get up on anything waist-high. Hoist yourself onto what you can reach. Shin up a hanging line.
      2: >-
        Take two steps up a wall to gain a sill. Catch a bough that is out of reach. Use wind, darkness and gossip to
        dodge the sentries. Cross a gap on a generous timber.
      3: >-
        Reach next door's balcony by way of the wall. Cover ten feet from a standstill. Catch the patrol's footsteps
        in time. Slip through between two sweeps of a blade. Rebound from the stonework. Cross the hall by its hanging
        lamp. Be elsewhere when the palm comes down.
      4: >-
        Roll out of a drop from the eaves. Take an alley in one bound, roof to roof. Go clean over a man's head. Travel
        a grove without touching the ground. Keep your speed on a pole's width. Hold your footing with a fresh wound.
        See the little holes before the darts fly.
      5: >-
        Reach the back of a sentry who is paying attention. Talk a stallholder well below his price. Zigzag up or down
        a shaft. Send a stone king off his pedestal. Put your shoulder through a barred door.
      6: Thread a distant window in mid-air. Pass a sentry at arm's length, unseen. Leave a stranger one key the poorer.

# Rulepress works these out by running the scripts in rolls.yaml. For a modifier, or for every margin, ask it:
#   rulepress odds . unopposed --given dice=2 --given difficulty=4 --given mode=parkour --given subject=jump
#       --given self.gear=-1
#   rulepress odds . clash --given target=enemy --given dice=2 --given answer=1 --given mode=combat
#       --given subject=attack
odds:
  success-odds:
    name: Chance of an Unopposed success
    text: That your Score reaches the Difficulty, without Momentum or charges. Each +1 moves you a column left.
    action: unopposed
    who: pc
    given:
      mode: parkour
      subject: jump
    vary:
      - name: Focus
        given: dice
        values: 1-3
      - name: Difficulty
        given: difficulty
        values: 1-6
    only: success
    rows_of: attempt
  opposed-odds:
    name: Chance of winning an Opposed roll
    text: That your Score is higher, for 1 or more Effect, without modifiers, Momentum or charges.
    action: face_off
    who: pc
    given:
      target: enemy
    vary:
      - name: Your Focus
        given: dice
        values: 1-3
      - name: Their Focus
        given: answer
        values: 0-3
    only: win
    rows_of: contest

verbs:
  face_off:                     # an Opposed roll that neither side adjusts
    takes: [target, dice, answer]
    do: return verdict(margin(target, throw(dice), throw(answer), 'attack'))
