# What every theme starts from. docs/reference/themes.md describes the keys.
colour: "#24272e"
accent: "#e4e4e7"
icon: book-cover
pattern: plain
fonts: {heading: Literata, body: Literata}

ornaments:
  ground:
    - {shape: square, fill: white}
    - {shape: pattern, stroke: own 72% white, line: 0.14}
  emblem:
    - {shape: icon, fill: deep, scale: 0.72}
  badge:
    - {shape: circle 38, fill: white, stroke: ink, line: 2.4}
  plate:
    - {shape: circle 46, fill: white, stroke: ink, line: 0.45}
  token:
    - {shape: token 47, fill: white, stroke: deep, line: 2}
colours: {frame: none, back-title: none, back-edge: none, panel-icon: deep, token: deep}

low-ink:
  ornaments:
    ground:
      - {shape: pattern, stroke: own 72% white, line: 0.14}
    emblem:
      - {shape: icon, fill: white, stroke: deep, line: 5, scale: 0.8}
    token:
      - {shape: token 47, stroke: deep, line: 2}
  colours: {frame: deep, back-title: deep, back-edge: none, panel-icon: deep, token: deep}

site-pattern: 0
site-font: serif
day:
  paper: white
  page: white
  ink: ink
  muted: "#56535f"
  rule: "#d5d2db"
  line: ink
  shadow: ink
  tint: colour 90% paper
  highlight: accent 72% paper
night:
  paper: "#201e29 5% colour"
  page: "#131219 4% colour"
  ink: "#f1eff5"
  muted: "#bfbbc9"
  rule: paper 17% white
  line: paper 34% white
  shadow: black
  tint: colour 84% paper
  highlight: accent 86% paper
