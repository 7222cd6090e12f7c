finish:
  name: Finishing order
  rows:
    trailing: {range: 0, name: Trailing, tone: bad}
    placed: {range: 1+, name: Placed, tone: good}
sabotage:
  name: Sabotage
  audience: gm
  dice: d2
  rows:
    salt: {range: 1, text: Saltcellar topples.}
    beer: {range: 2, text: Beertrap beckons.}
