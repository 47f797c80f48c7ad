# Facts that must be true between any two actions. `rulepress simulate` plays random games to break them.

invariants:
  down_stands_alone:
    text: A Party Member who is Down has no other Condition.
    holds: not any(has(h, curable + [critical]) for h in hero if has(h, down))
  someone_stands:
    text: The fight never goes on with every Party Member Down.
    holds: not all(has(h, [down, absent]) for h in hero)
  one_boss:
    text: No more than one Hero sits out.
    holds: len(member) >= len(hero) - 1
  out_of_harm:
    text: The Boss player's Hero has no Conditions and takes no turn.
    holds: not any(has(h, status + [spent]) for h in hero if has(h, absent))
  one_mood:
    text: The Boss is never both Enraged and Lowered.
    holds: not (has(boss, enraged) and has(boss, lowered))
  calm_while_charging:
    text: While the Boss is Charged, it is neither Enraged nor Countering.
    holds: not (has(boss, charged) and (has(boss, enraged) or has(boss, countering)))
  fair_rotation:
    text: Nobody is the Boss again until everyone has been the Boss as often.
    holds: max(h.reigns for h in hero) - min(h.reigns for h in hero) <= 1
  stops_on_time:
    text: The Party never has more Defeated Phases than there are players.
    holds: party.defeated <= len(hero)

# Players who pick every action equally often take an age to win, so these ones prefer to attack.
simulation:
  favour:
    strike: 5
