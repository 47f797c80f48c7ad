- id: rulepress-check
  name: rulepress check
  description: Hold a game's words to its rules, run its examples and preflight its print.
  entry: rulepress check
  language: python
  pass_filenames: false
  always_run: true
