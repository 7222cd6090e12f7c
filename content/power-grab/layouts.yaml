# The edge of every card is bare paper, so a cut that wanders does not show.

power:
  size: poker
  boxes:
    panel: {at: [3.2, 3.2, 57.1, 33], fill: "{{ colour }}", pattern: rays, border: "0.6 #17151f"}
    figure: {icon: "{{ icon }}", at: [20.75, 13.5, 22, 22], colour: white, outline: "0.45 #17151f"}
    name:
      text: "{{ name }}"
      at: [4.8, 4.6, 53.9, 8.4]
      rotate: -2
      fill: "{{ theme.accent }}"
      border: "0.5 #17151f"
      padding: [0, 1.5]
      font: heading
      size: 16
      align: centre
      valign: middle
    family:
      text: "{{ subtitle }}"
      at: [3.2, 31.6, 13, 4.6]
      fill: "#17151f"
      font: heading
      size: 9
      align: centre
      valign: middle
    caption: {text: "*{{ text }}*", at: [3.6, 36.6, 56.3, 8], size: 8, align: centre, valign: middle}
    broad-panel: {at: [3.2, 45, 57.1, 14.2], border: "0.45 #17151f"}
    broad-bar: {at: [3.65, 45.45, 56.2, 4.9], fill: "{{ colour }} 86% white"}
    broad-label: {text: Broad, at: [5, 45.4, 17, 5], font: heading, size: 11.5, valign: middle}
    broad-rule: {text: "{{ rule.broad.short }}", at: [24, 45.4, 34.6, 5], size: 8, align: right, valign: middle}
    broad: {text: "{{ broad }}", at: [5, 50.4, 53.5, 8.4], size: 9, valign: middle}
    focused-panel: {like: broad-panel, at: [3.2, 60, 57.1, 14.2]}
    focused-bar: {like: broad-bar, at: [3.65, 60.45, 56.2, 4.9]}
    focused-label: {like: broad-label, text: Focused, at: [5, 60.4, 17, 5]}
    focused-rule: {like: broad-rule, text: "{{ rule.focused.short }}", at: [24, 60.4, 34.6, 5]}
    focused: {like: broad, text: "{{ focused }}", at: [5, 65.4, 53.5, 8.4]}
    block-panel: {at: [3.2, 75, 57.1, 7.8], border: "0.45 #17151f"}
    block-label:
      text: Villain blocks
      at: [3.2, 75, 13, 7.8]
      fill: "#17151f"
      font: heading
      size: 8.5
      align: centre
      valign: middle
    block: {text: "{{ block }}", at: [17.4, 75.2, 42, 7.4], size: 8, valign: middle}
    foot: {text: "{{ game.title }}", at: [3.4, 82.8, 30, 2.9], size: 6.5, colour: "#5c5866", valign: middle}
    number: {like: foot, text: "No. {{ card.number }}", at: [40.1, 82.8, 20, 2.9], align: right}

# The same card with the picture left to the player.
blank-power:
  like: power
  boxes:
    panel: {at: [3.2, 3.2, 57.1, 15], fill: "{{ theme.colour }}", pattern: rays, border: "0.6 #17151f"}
    figure: false
    name: {at: [4.8, 5.2, 53.9, 11], rotate: -2, fill: white, border: "0.5 #17151f"}
    family: false
    caption:
      text: Name a power above. The rest of the card is optional.
      at: [3.2, 19.2, 57.1, 25]
      border: "0.45 #17151f"
      padding: 1
      size: 7
      colour: "#5c5866"
      align: centre
    broad-bar: {fill: "{{ theme.accent }} 70% white"}
    focused-bar: {fill: "{{ theme.accent }} 70% white"}
    block: false
    number: {text: write your own, at: [35.1, 82.8, 25, 2.9], size: 6.5, colour: "#5c5866", align: right, valign: middle}

scene:
  size: tarot
  boxes:
    panel: {at: [3.2, 3.2, 63.6, 25], fill: "{{ colour }}", pattern: dots, border: "0.6 #17151f"}
    figure: {icon: "{{ icon }}", at: [42.6, 5.2, 21, 21], colour: white, outline: "0.45 #17151f"}
    name:
      text: "{{ name }}"
      at: [5.2, 10.4, 35, 15]
      rotate: -3
      fill: "{{ theme.accent }}"
      border: "0.5 #17151f"
      padding: [0.6, 1.5]
      font: heading
      size: 16
      align: centre
      valign: middle
    scale:
      text: "{{ subtitle }}"
      at: [3.2, 3.2, 24, 5]
      fill: "#17151f"
      font: heading
      size: 9
      align: centre
      valign: middle
    story:
      at: [3.2, 29, 63.6, 64.8]
      border: "0.45 #17151f"
      padding: [1.2, 1.6]
      size: 9
      gap: 1
      stack:
        - {facts: [place, threat, stakes], columns: 1}
        - {text: Obstacle ideas, font: heading, size: 11.5, colour: "{{ colour }} 20% black"}
        - {text: "{{ obstacles }}"}
    suddenly:
      text: "**Suddenly!** {{ drawback }}"
      at: [3.2, 94.6, 63.6, 9.2]
      fill: "{{ theme.accent }} 70% white"
      border: "0.45 #17151f"
      padding: [0.2, 1.6]
      size: 9
      valign: middle
    lucky-break:
      like: suddenly
      text: "**Lucky break!** {{ bonus }}"
      at: [3.2, 104.6, 63.6, 9.2]
      fill: "#d9f2df"
    foot: {text: "{{ game.title }}", at: [3.4, 113.9, 30, 2.9], size: 6.5, colour: "#5c5866", valign: middle}
    number: {like: foot, text: "No. {{ card.number }}", at: [46.6, 113.9, 20, 2.9], align: right}
