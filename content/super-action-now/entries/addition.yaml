ready-made-cards:
  name: The ready-made cards
  text: >-
    Every specific Trait, Power, piece of Swag, Knack, Shortcoming, Drive, GOTCHA! and Hat suggestion on a card is
    ours, as are the examples in these rules. Anything you invent is just as legal and probably funnier.

dealt-characters:
  name: Dealing a character
  text: >-
    In a hurry? Draw two Knacks, two Shortcomings and two GOTCHA!s, and keep one of each. Draw three Powers and three
    Swag, and keep two of each. Draw six specific Traits and keep four. Share 4, 3, 2, 2 and 1 dice among your raw
    Traits. Then explain what on earth you are.

gotcha-dice:
  name: Dice for a GOTCHA!
  text: >-
    Our GOTCHA!s come with dice. When yours goes off, roll them with nobody against you: the victim takes the successes
    as the Inconvenience in bold. If there are none, it just makes a sad noise.

ready-made-characters:
  name: The ready-made characters
  text: All six are ours, built from the cards. Each has a filled-in sheet, and a GOTCHA! on a fold-over slip.

our-scenarios:
  name: The scenarios
  text: Our copy lacks the author's suggested scenarios. These six are ours; his are in the original.

our-odds:
  name: The odds
  text: Every chart, and the advice drawn from it, is ours. The figures are computed exactly from the rules as told here.
