stale-lock: >-
  `rulepress.lock` cannot be read, often because a merge conflict was left in it. Keep either side of the conflict, or
  delete the file and run `rulepress accept`.
stale-text: >-
  A rule, or something that it calls, has changed beneath a text that the checker cannot verify, or beneath a passage
  that explains it. Read the two together, reword the text if it is now wrong, and run `rulepress accept --id ID`.
stale-unread: >-
  This text is new or reworded since the last `rulepress accept`, so a later change to its rule would go unnoticed.
  Accept it once you have read it against the rule.
stale-waiver: >-
  A waiver is not recorded yet, has lapsed because its text or rule changed, or no longer waives anything. Run
  `rulepress accept --id ID` if its reason holds; otherwise delete it.
