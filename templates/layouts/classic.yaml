# Art above the text. The art gives up some of its height to a long text.
extends: text

boxes:
  text: {size: 9.5pt}
  clause: {size: 9.5pt}
  flavor: {size: 8.5pt}

variants:
  - if: art
    boxes:
      window: {if: art, image: "{{ art }}", pattern: none, spare: false, min_height: 40%, max_height: 48%}
      medal: {hide: true}
  - if: art and card.length > 400
    boxes:
      window: {min_height: 24%}
  - if: card.length < 80
    boxes:
      text: {size: 11pt}
