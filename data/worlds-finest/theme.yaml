# A four-colour comic book: red, blue, yellow and black on newsprint.
theme:
  accent: "#d01f26"
  highlight: "#ffd21f"
  ink: "#16141c"
  paper: "#fffbea"
  frame: bold
  pattern: dots
  icon: domino-mask
  fonts:
    heading: fonts/Bangers-Regular.ttf
