# Tokens and tracks, in counts for a GM, five Characters and six Enemies.
tokens:
  stamina:
    count: 5
    shape: square
    size: 14mm
  momentum:
    count: 5
    shape: square
    size: 14mm
  mode_marker:
    name: Mode
    icon: compass
    color: "#1d3f8f"
    count: 5
    size: 17mm
  charges:
    name: Charge
    count: 25
    shape: hex
    size: 17mm
  sapped:
    name: Sapped
    count: 12
    size: 17mm
  advantage:
    value: "+1"
    count: 11
    size: 19mm
  disadvantage:
    value: "−1"
    count: 11
    shape: square
    size: 19mm
  positioned:
    count: 5
    size: 19mm
  unconscious:
    count: 5
    size: 19mm
  helpless:
    count: 6
    shape: square
    size: 19mm
  turn_marker:
    name: Turn
    icon: clockwise-rotation
    color: "#1d3f8f"
    count: 1
    size: 19mm

  # These are ticked or written on a sheet, so they need no token.
  cold: {count: 0}
  fallen: {count: 0}
  destroyed: {count: 0}
  strength: {count: 0}
  weakness: {count: 0}
  vulnerable: {count: 0}
  resistant: {count: 0}
  immune: {count: 0}
  exempt: {count: 0}
  supernatural: {count: 0}
  enchanted: {count: 0}
  flowing: {count: 0}
  parkour: {count: 0}
  combat: {count: 0}
  stealth: {count: 0}
  social: {count: 0}

tracks:
  stamina_track:
    shows: stamina
    spaces: 0-10
    count: 0
  momentum_track:
    shows: momentum
    count: 0
