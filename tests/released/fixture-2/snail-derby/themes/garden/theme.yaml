like: classic
colour: "#166534"
accent: "#fde68a"
icon: snail
pattern: waves
fonts: {heading: Lilita One, body: Literata}
ornaments:
  ground: [{shape: square, fill: own}, {shape: pattern, fill: own 20% white}]
  emblem: [{shape: icon, fill: mark, scale: 0.8, shift: [0.02, 0.02]}]
  badge: [{shape: "M50 2 98 50 50 98 2 50Z", fill: accent, stroke: colour 30% black, line: 3}]
  plate: [{shape: burst 12 40, fill: paper}]
  token: [{shape: token 46, fill: own}]
colours: {frame: deep, back-title: ink, back-edge: opposite, panel-icon: colour, token: lettering}
low-ink:
  ornaments: {badge: [{shape: circle 45, stroke: ink, line: 2}]}
  colours: {frame: ink}
day: {paper: "#fffffe", page: "#f1f5ee", ink: "#101810", muted: "#405040", rule: "#c0d0c0", line: "#203020", shadow: "#a0b0a0", tint: "#e0f0e0", highlight: "#fff0a0"}
night: {page: "#0b120b"}
site-pattern: 0.2
site-font: serif
