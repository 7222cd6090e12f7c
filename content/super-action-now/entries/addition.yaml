# As in ruling.yaml: `text` is for players, and `why` for the list at the back of the book.

quick-start:
  name: The five-minute start
  text: >-
    Take a ready-made character sheet, and the slip with the same name. Read the back of the slip in secret, and fold
    its flap over.[[addition.quick-start]]
  why: Start Here deals out characters, Drives included, and settles the points for you.

dealt-characters:
  name: Dealing a character
  text: >-
    Deal everyone a Knack, a Shortcoming, a secret GOTCHA!, two Powers, two Swag and four specific Traits. Share out
    4, 3, 2, 2 and 1 dice among your raw Traits. Then explain what on earth you are.[[addition.dealt-characters]]
  why: A way to make a character from our decks.

gotcha-dice:
  name: Dice for a GOTCHA!
  text: >-
    If your GOTCHA! is a trap, roll its dice, and the victim takes the successes as Inconvenience. If it is a gift, add
    them to any roll of yours that it helps, until the Scene ends.[[addition.gotcha-dice]]
  why: Gives traps and gifts a size.

ready-made-characters:
  name: The ready-made characters
  text: >-
    Each has a filled-in sheet, and a GOTCHA! on a slip.[[addition.ready-made-characters]]
  why: All six are ours.

introductions:
  name: Our fanfare
  text: Strike a pose, and announce yourself:[[addition.introductions]]
  why: The original has its own set words for announcing a character and a Drive.

ready-made-cards:
  name: The ready-made cards
  text: The Hat deck gives you a head start.[[addition.ready-made-cards]]
  why: Raw Traits and ¡TILT! moves aside, every card is ours, as are the tokens, sheets, pictures, tips and examples.

our-scenarios:
  name: The scenarios
  text: >-
    Pick a scenario card, and read out the white part in your best film-trailer voice. Go round answering its
    questions. *Start small* is your first Scene.[[addition.our-scenarios]]
  why: Our copy lacks the author's, which are in the original.

the-clock:
  name: The clock
  text: "{{ rule.half-time.text }} {{ rule.ending.text }}"
  why: Paces our scenarios to fit a convention slot, and gives everybody a shot at the finish.

crisis-dice:
  name: Dice for a crisis
  text: >-
    The crisis is an NPC that rolls {{ values.crisis-dice }} for everything, and is back unharmed in every Scene. It has
    no Turn but, as an exception, even its enemies may spend theirs setting it on somebody else.[[addition.crisis-dice]]
  why: Makes a crisis worth ganging up on.

our-odds:
  name: The odds
  text: Every chance here is computed from the rules as this edition tells them.[[addition.our-odds]]
  why: The charts and their advice are ours.
