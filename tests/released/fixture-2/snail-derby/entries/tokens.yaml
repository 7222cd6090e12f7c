oil: {name: Lavender Oil, count: 62}
