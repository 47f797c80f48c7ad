# Facts that must be true between any two actions. `rulepress simulate` plays random games to break them.

invariants:
  down_stands_alone:
    text: A Party Member who is Down has no other Condition.
    holds: not any(has(m, down) and has(m, c) for m in member for c in curable + [critical])
  someone_stands:
    text: The fight never goes on with every Party Member Down.
    holds: not all(has(m, down) for m in member)
  one_boss:
    text: No more than one Hero sits out.
    holds: len(member) >= len(hero) - 1
  out_of_harm:
    text: The Boss player's Hero has no Conditions and takes no turn.
    holds: not any(has(h, c) for h in hero if has(h, absent) for c in status + [spent])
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
