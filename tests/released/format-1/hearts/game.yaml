title: Hearts
roles:
  suitor: {name: Suitor}
  chaperone: {name: Chaperone, count: 0-2}
resources:
  hope: {name: Hope, of: [suitor, chaperone], start: {suitor: 3, chaperone: 0}, min: -1, max: 9}
verbs:
  sigh:
    takes: [depth]
    do: "  require(depth > 0, 'no 🩷 left, nor 🎲, it\\'s \"over\" \\\\')\n  return"
actions:
  woo:
    by: suitor
    x: 1-3
    needs: True
    text: Send a 🩷 and a 🎲 with your best 🫩 face, Zoë, and don’t look back.
    do: sigh(X)
  pine:
    by: suitor
    text: Gain 3 Hope. 🩷
    do: gain(self, hope, 2)
waivers:
  - {id: pine, code: wording-amount, reason: The third is in the post.}
