"""`rulepress pull`: the only part of Rulepress that uses the network."""
