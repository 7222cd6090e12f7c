garden:
  name: Garden die
  colour: "#166534"
  faces: [[], [], leaf, leaf, [leaf, leaf], [1, puddle]]
  icons: {leaf: oak-leaf, puddle: drop}
slow: {color: teal, faces: [0, 0, 1, 1, 2, 3]}
