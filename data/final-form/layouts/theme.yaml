# The corner shows the d66 roll that picks the card.
extends: emblem

boxes:
  cost: {text: "{{ roll }}"}
