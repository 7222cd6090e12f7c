# A stat block. Shows name, image or icon, subtitle, level and text. Any other field is above the text:
# in the kind's `stats` if it has them, or else in a grid.
size: tarot
boxes:
  page: {fill: "#f8f1df", at: full}
  sky: {fill: "{{ colour }} 20% black", pattern: rays, at: [0, 0, 69.85, 38], unless: image}
  figure: {icon: "{{ icon }}", at: [19.4, 4.2, 31, 31], colour: "#fff7e0", outline: "0.5 {{ colour }} 75% black", unless: image}
  art: {image: "{{ image }}", at: [0, 0, 69.85, 38], if: image}
  band: {fill: "#1d1820", at: [0, 37, 69.85, 13]}
  braid: {fill: "#c9a24b", at: [0, 36.6, 69.85, 0.6]}
  lower-braid: {like: braid, at: [0, 49.8, 69.85, 0.6]}
  title:
    at: [4.5, 37.8, 60.85, 11.4]
    align: centre
    valign: middle
    gap: 0
    stack:
      - {text: "{{ name }}", font: heading, size: 15}
      - {text: "*{{ subtitle }}*", size: 7.5, colour: "#ead9a8"}
  level:
    text: "{{ level }}"
    at: [55.2, 3.8, 11, 12.7]
    shape: hexagon
    fill: "#1d1820"
    border: "0.6 #c9a24b"
    font: heading
    size: 15
    if: level
  body:
    at: [4.5, 52.6, 60.85, 61.4]
    continues: true
    gap: 1.8
    stack:
      - {facts: rest, columns: 3, size: 8, border: "0.2 {{ colour }} 40% black", align: centre}
      - {text: "{{ text }}", size: 9}
      - {text: "*{{ flavour }}{{ flavor }}*", size: 8, colour: "#5b5147"}
  foot: {fill: "{{ colour }} 35% black", at: [0, 115.6, 69.85, 5.05]}
  foot-braid: {like: braid, at: [0, 115.2, 69.85, 0.6]}
