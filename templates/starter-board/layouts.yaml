# How everything is drawn. `at` is [left, top, width, height], in millimetres from the top left corner.
# Boxes are painted in order, and `at: full` covers the whole piece. The rules point at some boxes by name.

helper:
  size: poker
  boxes:
    ground: {at: full, fill: "{{ colour }}"}
    tint: {at: full, fill: "{{ guild.colour }}", if: guild}    # the colour of the guild that this card names
    window: {at: [4, 17, 55.5, 36], gradient: {colours: [white, "#fbe7a6"], to: edge}, radius: 3}
    picture: {icon: "{{ icon }}", at: [17.75, 20, 28, 28], colour: "{{ guild.colour }}", shadow: "0.5 #e3c66f"}
    name: {text: "{{ name }}", at: [5, 4.5, 42, 9.5], font: heading, size: 14, colour: white, valign: middle}
    # `if` leaves this box off a card that has no cost.
    cost: {text: "{{ cost }}", at: [49, 3.2, 10.4, 12], shape: hexagon, fill: "#f6c945", shadow: "0.5 #26222b",
           font: heading, size: 16, align: centre, valign: middle, if: cost}
    rules: {text: "{{ text }}", at: [4, 55, 55.5, 23], fill: white, radius: 3, padding: [3, 2.5, 1.5, 2.5], size: 10.5,
            align: centre, valign: middle}
    flight: {text: ":feathered-wing: {{ flight }}", at: [6, 46.5, 18, 11], fill: "#26222b", radius: 3, font: heading,
             size: 16, align: centre, valign: middle}
    guild: {text: "**{{ guild }}**", at: [19, 79.5, 25.5, 5], size: 8.5, colour: white, align: centre, valign: middle}

order:
  size: poker
  orientation: landscape
  boxes:
    ground: {at: full, fill: "#9c2f22"}
    window: {at: [4, 17, 80.9, 26], gradient: {colours: [white, "#fbe7a6"], to: right}, radius: 3}
    picture: {icon: "{{ icon }}", at: [7, 19, 22, 22], colour: "#9c2f22"}
    name: {text: "{{ name }}", at: [5, 4.5, 60, 9.5], font: heading, size: 14, colour: white, valign: middle}
    price: {text: "{{ nectar }}", at: [74.4, 3.2, 10.4, 12], shape: hexagon, fill: "#f6c945", shadow: "0.5 #26222b",
            font: heading, size: 16, align: centre, valign: middle}
    # One jar for each point of honey.
    honey: {icon: honey-jar, repeat: "{{ honey }}", at: [31, 23.5, 51.5, 13], fill: white, radius: 3, padding: 1.5,
            colour: "#7a4a0c", align: centre}
    reward: {text: "{{ text }}", at: [4, 45, 80.9, 14.5], fill: white, radius: 3, padding: [1, 3], size: 10.5,
             align: centre, valign: middle}

meadow:
  size: 180x230mm
  boxes:
    ground: {at: full, gradient: ["#3d7540", "#24492a"]}
    title: {text: "{{ title }}", at: [10, 8, 160, 17], font: heading, size: 30, colour: "#f6c945", align: centre,
            valign: middle, shadow: "0.6 #17301b"}
    spaces:
      at: [6, 30, 168, 156]
      grid:
        shape: hexagon
        rows: [4, 5, 6, 7, 6, 5, 4]     # how many spaces are in each row
        gap: 1.2
        cells: {fill: "#cfe3a3", padding: 5}
        only:                           # spaces are numbered along the rows, from the top left
          19: {fill: "#f6c945", icon: beehive, colour: "#7a4a0c", padding: 4}
          # prints.yaml has a flower token for each of these.
          1, 4, 7, 16, 22, 24, 27, 34, 37: {fill: "#fbe3ec", icon: daisy, colour: "#c2306b"}
          11, 14, 31: {fill: "#8cc7e8", icon: lily-pads, colour: "#1f6aa5"}
    key:
      at: [10, 192, 160, 29]
      grid:
        columns: 3
        gap: 3
        cells: {fill: "#fdf3d0", radius: 3, padding: 3, size: 12.5, line_height: 1.35}
        only:
          1: {text: "**:beehive: Hive**\nFill an order here."}
          # `:nectar(2):` puts a number on an icon. This one is the game's own, from art/icons/.
          2: {text: "**:daisy: Flower bed**\nLand on a bloom to gain :nectar({{ values.harvest }}): nectar."}
          3: {text: "**:lily-pads: Pond**\nBees fly round it."}

mat:
  size: 170x80mm
  boxes:
    ground: {at: full, fill: "#fdf3d0"}
    edge: {at: [2.5, 2.5, 165, 75], border: "0.6 #7a4a0c", radius: 3}
    deck: {text: ◀ Your deck, at: [6, 5, 40, 8], size: 10, colour: "#7a4a0c", valign: middle}
    discards: {like: deck, text: Your discards ▶, at: [124, 5, 40, 8], align: right}
    title: {text: Nectar, at: [55, 5, 60, 11], font: heading, size: 20, colour: "#7a4a0c", align: centre}
    track:                              # a grid of one row is a track
      at: [6, 17, 158, 21]
      font: heading
      size: 18
      grid:
        shape: hexagon
        columns: "{{ values.most }}"
        gap: 1.2
        cells: {text: "{{ cell.number }}", fill: "#f6c945", border: "0.4 #7a4a0c"}
    turn:
      at: [6, 43, 158, 31]
      grid:
        columns: 3
        gap: 3
        cells: {fill: white, border: "0.4 #7a4a0c", radius: 3, padding: 3, size: 11, valign: top}
        only:
          1: {text: "**Fly**\nPlay each card in turn. Harvest any bloom that you land on."}
          2: {text: "**Spend**\nHire a helper. In the hive, you may fill an order too."}
          3: {text: "**Rest**\nDiscard, and draw {{ values.hand }}. If no bloom is left, turn over every bud."}

disc:                                   # a token
  size: 18x18mm
  shape: circle
  boxes:
    ground: {at: full, fill: "{{ colour }}"}
    picture: {icon: "{{ icon }}", at: [3.5, 3.5, 11, 11]}

box-front:
  size: poker
  boxes:
    ground: {at: full, gradient: {colours: ["#fdf3d0", "#f6c945"], to: edge}}
    comb: {at: [12, 9, 39.5, 45], shape: hexagon, fill: "#7a4a0c", icon: bee, colour: "#fdf3d0", padding: 7}
    title: {text: "{{ title }}", at: [5, 57, 53.5, 15], font: heading, size: 20, align: centre, valign: middle}
    tagline: {text: "*{{ game.tagline }}*", at: [5, 73, 53.5, 9], size: 10, align: centre}

box-back:
  size: poker
  boxes:
    ground: {at: full, fill: "#7a4a0c"}
    words:
      at: [5, 6, 53.5, 77]
      fill: "#fdf3d0"
      radius: 3
      padding: 4
      gap: 3
      align: centre
      valign: middle
      stack:
        - {icon: honey-jar, height: 18, colour: "#7a4a0c"}
        - {text: "Steer your bee from flower to flower, bring nectar home, and sell the most honey.", size: 10}
        - {text: "**{{ game.players }} players**\n{{ game.length }}\n{{ count }} cards", size: 9}

box-spine:
  size: 90x22mm
  boxes:
    ground: {at: full, fill: "#f6c945"}
    title: {text: ":bee: {{ title }}", at: [5, 4, 80, 14], font: heading, size: 18, align: centre, valign: middle}
