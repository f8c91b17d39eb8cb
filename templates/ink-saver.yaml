# Black on white, with rules in place of fills. It loses nothing on a black-and-white printer.
version: 1

colours:
  ink: "#000000"
  muted: "#333333"
  paper: "#ffffff"
  band: "#ffffff"
  band_ink: "#000000"
  band_accent: "#000000"
  rule: "#555555"
  tint: "#ffffff"
  section: "#000000"
  morale: "#000000"
  morale_tint: "#ffffff"
