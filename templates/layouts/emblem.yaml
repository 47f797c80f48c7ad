# A large icon and a large name, with little or no text.
# To edit a copy, change or add boxes by name; docs/layouts.md lists every key.
extends: text

boxes:
  index: {hide: true}
  balance: {hide: true}
  name: {size: 21pt, align: center}
  type: {align: center}
  header: {min_height: 14mm}
  window: {max_height: 100%}
  panel: {min_height: 18%}
  text: {size: 10.5pt, align: center}
  text.detail: {size: 10.5pt, align: center}
