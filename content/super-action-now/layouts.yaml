# Every card is a comic panel knocked askew, on white to spare the printer. What you roll or pay is the largest thing
# on it, and the rule that you need in play is always at the foot.
panel:
  size: poker
  boxes:
    frame: {fill: white, border: "0.6 #17151f", at: [2.2, 2.2, 59.1, 84.5], radius: 2.5}
    shadow: {fill: "#17151f", at: [6.2, 13.4, 52.5, 30], rotate: -3}
    ground: {fill: "{{ colour }}", pattern: rays, border: "0.6 #17151f", at: [5.2, 12.4, 52.5, 30], rotate: -3}
    figure: {icon: "{{ icon }}", at: [11, 17, 25, 25], colour: white, outline: "0.3 #17151f", rotate: -3}
    name:
      text: "{{ name }}"
      at: [4.6, 4.8, 53, 10.6]
      fill: "{{ theme.accent }}"
      border: "0.6 #17151f"
      padding: [0.4, 1.6]
      rotate: -3
      font: heading
      size: 15
      align: centre
      valign: middle
    dice:
      text: "{{ dice }}"
      at: [39, 27, 20.4, 17.7]
      shape: hexagon
      fill: white
      border: "0.6 #17151f"
      font: heading
      size: 17
      if: dice
    body: {text: "{{ text }}", at: [5.2, 47, 53.1, 23.5], size: 10, valign: middle, align: centre}
    rule:
      text: "{{ card.kind }}"
      at: [4.4, 71.2, 54.7, 9.6]
      fill: "{{ colour }} 86% white"
      radius: 1.5
      padding: [0.4, 1.4]
      size: 9
      align: centre
      valign: middle
    kind: {text: "**{{ card.kind }}** · our addition", at: [4.8, 81.6, 45, 3.6], size: 6.5, colour: "{{ colour }} 30% black", valign: middle}
    number: {like: kind, text: "{{ card.number }}", at: [50, 81.6, 8.7, 3.6], align: right}

raw-trait:
  like: panel
  boxes:
    dice: {text: "{{ die }}", if: die}
    rule: {text: "{{ covers }}"}
    kind: {text: "**{{ card.kind }}**"}

trait:
  like: panel
  boxes:
    ground: {fill: "{{ under.colour }}", pattern: stripes}
    rule: {text: "Under **{{ under.name }}**", fill: "{{ under.colour }} 86% white", size: 11}

power:
  like: panel
  boxes:
    ground: {pattern: zigzag}
    rule: {text: "**Drive Cost**\nWorks {{ values.power-uses }} a Scene", align: left, padding: [0.4, 2.4]}
    cost: {text: "{{ cost }}", at: [46.5, 69.6, 11.6, 11.6], shape: circle, fill: white, border: "0.6 #17151f", font: heading, size: 17}

swag:
  like: panel
  boxes:
    ground: {pattern: lattice}
    body: {at: [5.2, 46.5, 53.1, 20.5], text: "{{ text }}", size: 9.5, valign: middle, align: centre}
    rule:
      at: [4.4, 67.6, 54.7, 13.2]
      fill: "{{ colour }} 86% white"
      radius: 1.5
      padding: [0.4, 1.4]
      align: centre
      valign: middle
      gap: 0
      stack:
        - {text: "**{{ property }}**", size: 9}
        - {text: "Drive Cost **{{ cost }}**", size: 9, if: cost}

hat:
  like: panel
  boxes:
    ground: {pattern: dots}
    figure: {if: dice}
    lone-figure: {like: figure, at: [19, 16.5, 25, 25], if: false, unless: dice}
    rule: {text: "An NPC for this Scene. Best trick:\n**{{ good-at }}**", if: good-at}
    no-rule: {like: rule, text: "No dice. It lasts for this Scene.", if: false, unless: good-at}
    kind: {text: "**Hat · {{ sort }}** · our addition"}

# The same with a shallower picture, for cards that have more to say.
wordy:
  like: panel
  boxes:
    shadow: {at: [6.2, 13.4, 52.5, 23]}
    ground: {at: [5.2, 12.4, 52.5, 23]}
    figure: {at: [22.5, 16.2, 18.5, 18.5]}
    dice: false

# Labels are boxes of their own, so that a blank card keeps them.
task:
  like: wordy
  boxes:
    label: {text: You can, at: [5.2, 38.6, 53.1, 5.4], font: heading, size: 11, colour: "{{ colour }} 20% black", align: centre}
    body:
      at: [5.2, 44.2, 53.1, 26.4]
      align: centre
      stack:
        - {text: "**{{ task }}**", size: 11}
        - {text: "*{{ text }}*", size: 9}

knack:
  like: task
  boxes:
    ground: {pattern: rings}
    rule: {text: "{{ rule.knack-dice.text }} It works {{ odds knack : success }} of the time.", size: 8.5}

shortcoming:
  like: task
  boxes:
    ground: {pattern: waves}
    label: {text: "You can't"}
    kind: {text: "**{{ card.kind }}** · our addition · † our ruling"}
    rule: {text: "{{ ruling.shortcoming-roll.text }} It works {{ odds shortcoming : success }} of the time.", size: 8.5}

drive:
  like: wordy
  boxes:
    body: {text: "“{{ text }}”", at: [5.2, 39, 53.1, 20.5], font: heading, size: 12.5, align: centre, valign: middle}
    rule: {text: "{{ trigger }}", at: [4.4, 65.2, 54.7, 15.6], fill: "{{ colour }} 86% white", radius: 1.5, padding: [0.4, 1.6], size: 9, align: centre, valign: middle}
    label: {text: It triggers, at: [5.2, 60, 53.1, 5], font: heading, size: 10, colour: "{{ colour }} 20% black", align: centre}
    span: {like: kind, text: "**{{ span }}**", at: [33, 81.6, 20, 3.6], align: right}

gotcha:
  like: wordy
  boxes:
    ground: {pattern: checks}
    figure: {at: [14, 16.5, 18.5, 18.5]}
    roll: {text: "{{ dice }}", at: [39, 20, 20.4, 17.7], shape: hexagon, fill: white, border: "0.6 #17151f", font: heading, size: 17}
    label: {text: When, at: [5.2, 38.6, 53.1, 5], font: heading, size: 10, colour: "{{ colour }} 20% black", align: centre}
    body: {text: "**{{ when }}**", at: [5.2, 43.2, 53.1, 8.8], size: 9.5, align: centre}
    shout: {like: label, text: GOTCHA!, at: [5.2, 52, 53.1, 5]}
    effect: {text: "{{ effect }}", at: [5.2, 56.8, 53.1, 14.2], size: 9, align: centre}
    rule: {text: "{{ use }}", size: 8.5}
    kind: {text: "**{{ card.kind }}** · † our addition"}

move:
  like: wordy
  boxes:
    figure: {at: [14, 16.5, 18.5, 18.5]}
    cost: {text: "{{ cost }}", at: [41, 19.5, 17.5, 17.5], shape: circle, fill: white, border: "0.6 #17151f", font: heading, size: 24, padding: [0, 0, 3.5, 0]}
    coin: {text: ¡TILT!, at: [43.5, 30.4, 12.5, 4], font: heading, size: 8, colour: "#17151f", align: centre}
    body:
      at: [5, 39, 53.5, 42]
      align: centre
      valign: middle
      gap: 1.4
      stack:
        - {text: "**{{ text }}**", size: 9.5}
        - {text: "{{ limit }}", size: 8.8, if: limit}
        - {text: "{{ callout }}", size: 8.5, fill: "{{ colour }} 86% white", radius: 1.5, padding: 1.2, if: callout}
    rule: false
    kind: {text: "**{{ card.kind }}** · on anybody's Turn"}
    key: {like: kind, text: † our ruling, at: [40, 81.6, 14, 3.6], if: {name: [Re-roll, Fudge]}}

# What is read out at the start is above the tinted part, which waits for later.
scenario:
  size: index
  boxes:
    frame: {fill: white, border: "0.6 #17151f", at: [2.2, 2.2, 71.8, 122.6], radius: 2.5}
    shadow: {fill: "#17151f", at: [6.2, 7.2, 65, 21], rotate: -2}
    ground: {fill: "{{ colour }}", pattern: rays, border: "0.6 #17151f", at: [5.2, 6.2, 65, 21], rotate: -2}
    figure: {icon: "{{ icon }}", at: [51, 7.2, 17.5, 17.5], colour: white, outline: "0.3 #17151f", rotate: -2}
    name:
      text: "{{ name }}"
      at: [7.5, 9.8, 41, 14.5]
      fill: "{{ theme.accent }}"
      border: "0.6 #17151f"
      padding: [0.4, 1.6]
      rotate: -2
      font: heading
      size: 16
      align: centre
      valign: middle
    body: {text: "**{{ text }}**", at: [5.4, 30.5, 65.4, 16.5], size: 9, valign: middle}
    grudge-label: {text: Grudge, at: [5.4, 47.2, 65.4, 4.4], font: heading, size: 9.5, colour: "{{ colour }} 20% black"}
    grudge: {text: "{{ grudge }}", at: [5.4, 51.4, 65.4, 8.8], size: 9}
    drives-label: {like: grudge-label, text: Tie in your Drive, at: [5.4, 60.4, 65.4, 4.4]}
    drives: {text: "{{ drives }}", at: [5.4, 64.6, 65.4, 8.8], size: 9}
    opening-label: {like: grudge-label, text: Start small, at: [5.4, 73.6, 65.4, 4.4]}
    opening: {text: "{{ opening }}", at: [5.4, 77.8, 65.4, 8.8], size: 9}
    later: {fill: "{{ colour }} 86% white", at: [4, 87.4, 68.2, 32], radius: 1.5}
    crisis-label: {like: grudge-label, text: "The crisis, at half-time", at: [5.4, 88.4, 65.4, 4.4]}
    crisis: {text: "{{ crisis }}", at: [5.4, 92.6, 65.4, 12.8], size: 9}
    ending-label: {like: grudge-label, text: "The ending, in the last Scene", at: [5.4, 105.6, 65.4, 4.4]}
    ending: {text: "{{ ending }}", at: [5.4, 109.8, 65.4, 8.8], size: 9}
    kind: {text: "**{{ card.kind }}** · our addition", at: [4.8, 119.7, 55, 3.6], size: 6.5, colour: "{{ colour }} 30% black", valign: middle}
    number: {like: kind, text: "{{ card.number }}", at: [62, 119.7, 9.4, 3.6], align: right}
