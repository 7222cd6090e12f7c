# The cards are the rows of the spreadsheets in entries/, which any spreadsheet program opens.
# Every card can have a name, subtitle, text, icon, image, colour, tags and copies. List any other column here.
helper:
  name: Helper
  layout: helper      # from layouts.yaml
  autolink: false
  fields:
    guild: {type: ref, kind: guild, required: false}    # the name of something in entries/guild.yaml
    cost: {type: integer, required: false}              # starting cards have none
    flight: integer

order:
  name: Order
  layout: order
  autolink: false
  fields:
    nectar: integer
    honey: {type: integer, min: 0, max: 20}             # the card shows a jar for each

# These two are not cards. A helper takes its colour from its guild.
guild:
  name: Guild
  autolink: false

keyword:
  name: Keyword
  keyword: {bold: true, colour: "#9c2f22"}    # how these words look wherever a card uses them
