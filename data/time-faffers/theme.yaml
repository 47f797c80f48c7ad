# Sand and lapis.
theme:
  accent: "#1d3f8f"
  highlight: "#d3a03c"
  ink: "#231d1a"
  paper: "#fbf2dc"
  frame: solid
  pattern: rings
  icon: sands-of-time
  fonts:
    heading: fonts/ElMessiri-Bold.ttf
  types:
    Unopposed:
      color: "#1d3f8f"
    Opposed:
      color: "#a3272a"
    Manoeuvre:
      color: "#b4531a"
    No roll:
      color: "#2a2540"
    Momentum:
      color: "#0f6e70"
    Time:
      color: "#94600a"
