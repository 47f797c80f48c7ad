translation-form: >-
  A term stands in a form that is not picked out. List the form after the term's translated name.
translation-mark: >-
  A translation has lost or gained an icon, citation, value, link or slot.
translation-missing: >-
  A text has no translation, so it prints in the source language. `rulepress translate` adds its entry.
translation-number: >-
  A translation's numbers differ from its source's. One figure in place of another is an error.
translation-stale: >-
  The source has changed since it was translated, or the entry is fuzzy, so the source prints.
translation-term: >-
  A translation lacks one of its source's terms, or has another in its place.
