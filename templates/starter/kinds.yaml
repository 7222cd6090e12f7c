# The kinds of thing in your game. Those of the kind `trick` are the rows of entries/trick.csv, which any
# spreadsheet program opens.
trick:
  name: Trick
  plural: Tricks
  text: Play a trick for the bonus in its corner or for what it says, but not for both.

  # Every entry has a name, and may have text, an icon, a colour and copies. These are the extras for a trick.
  fields:
    bonus: {type: integer, min: 1, max: 3}
    catch: {type: prose, required: false}

  # Where each field goes on the card.
  card:
    badge: bonus
    body: [text]
    callout: catch
