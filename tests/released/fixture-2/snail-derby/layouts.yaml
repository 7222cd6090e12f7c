racer:
  size: poker
  orientation: portrait
  shape: rectangle
  boxes:
    gradient: {at: full, fill: "{{ colour }} 85% white", pattern: dots}
    art: {image: art/lawn.png, at: [5, 15, 30, 14], crop: true, focus: top, radius: 2, opacity: 0.9}
    name: {text: "{{ name }}", at: [5, 5, 53, 8], font: heading, size: 12, colour: white, outline: black, align: centre, valign: middle}
    shadow: {icon: coin, repeat: "{{ speed }}", at: [37, 15, 21, 5], color: gold}
    pace: {text: "{{ speed }}", at: [46, 21, 10, 10], shape: circle, border: 0.5 black, rotate: 5, if: {speed: 2+}}
    idle: {like: pace, text: Zzz, size: 7, if: false, unless: {speed: 2+}}
    grid: {facts: [shell, stable], columns: 1, at: [5, 32, 53, 10], size: 7}
    rules:
      at: [5, 43, 53, 38]
      fill: white
      padding: 1
      gap: 1
      continues: true
      stack:
        - {text: "{{ text }}", size: 8}
        - {icon: snail, height: 4}
        - {text: "*{{ quip }}*", size: 7, if: quip}
        - {text: "Stall={{ cell.number }} {{ cell.row }} {{ cell.column }} card={{ card.number }}/{{ card.count }}", size: 7}
veteran:
  like: racer
  boxes:
    art: false
    name: {text: "Veteran {{ name }}"}
reverse:
  boxes:
    words: {text: "Backing {{ name }}", at: [6, 30, 51, 20]}
shared:
  boxes:
    words: {text: "Shared {{ title }}", at: [6, 30, 51, 20]}
disc:
  size: 30x30mm
  shape: circle
  boxes:
    words: {text: "Disc {{ name }}", at: [6, 9, 18, 12], size: 7}
lid:
  boxes:
    words: {text: "Lid holding {{ count }}", at: [6, 30, 51, 20]}
