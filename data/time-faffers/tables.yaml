tables:
  difficulties:
    name: Sample Difficulties
    columns: [Difficulty, For example]
    rows:
      1: Sprint. Hop onto a table or low wall. Pull yourself up to a ledge or branch. Climb a rope.
      2: >-
        Take a run at a wall and scramble to a ledge. Leap for a high ledge or branch. Get by chattering guards on a
        dark and gusty night. Walk along a broad beam.
      3: >-
        Wall-run to the next balcony. Clear ten feet with no run-up. Hear the guards coming. Dash past a swinging
        blade. Cannon off a wall. Swing from a chandelier. Get out from under a falling tree.
      4: >-
        Land well from a rooftop. Leap between buildings. Vault over somebody. Swing from tree to tree. Run along a
        narrow beam. Stay on your feet when wounded. Spot a dart trap.
      5: >-
        Get behind a watchful guard. Drive a hard bargain in the market. Spring up or down between two close walls.
        Heave over a heavy statue. Break open a door.
      6: Leap a long way into a narrow opening. Sneak by right under a guard's nose. Pick something light from a pocket.

# Rulepress works these out by running the scripts in rolls.yaml. For a modifier, or for every margin, ask it:
#   rulepress odds . unopposed --given dice=2 --given difficulty=4 --given mode=parkour --given subject=jump
#       --given self.gear=-1
#   rulepress odds . clash --given target=enemy --given dice=2 --given answer=1 --given mode=combat
#       --given subject=attack
odds:
  success-odds:
    name: Chance of an Unopposed success
    text: With no modifiers, Momentum or charges. Each +1 moves you one column to the left.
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
  opposed-odds:
    name: Chance of winning an Opposed roll
    text: With no modifiers, Momentum or charges. A tie is not a win.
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

verbs:
  face_off:                     # an Opposed roll that neither side adjusts
    takes: [target, dice, answer]
    do: return verdict(margin(target, throw(dice), throw(answer), 'attack'))
