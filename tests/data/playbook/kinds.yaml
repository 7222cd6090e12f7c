rogue:
  fields: {alias: text, look: text, fight: integer, sneak: integer, talk: integer, strain: integer, heat: integer}
