arlyn: {name: Arlyn Vale, alias: Thistle, look: "Scarred, in a long coat", fight: 3, sneak: 2, talk: 1, strain: 4, heat: 2}
