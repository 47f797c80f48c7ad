stale-lock: >-
  `rulepress.lock` cannot be read, often for a merge conflict. Keep either side, or delete the file and run `rulepress
  accept`.
stale-text: >-
  A rule has changed beneath a text that the checker cannot verify, or a passage that explains it. Reword the text if it
  is now wrong, and run `rulepress accept --id ID`.
stale-unread: >-
  This text is new or reworded, so a change to its rule would go unnoticed. Read the two together, and run `rulepress
  accept`.
stale-waiver: >-
  A waiver is not recorded yet, has lapsed, or waives nothing. Run `rulepress accept --id ID` if its reason holds;
  otherwise delete it.
