result:
  name: Result
  rows:
    miss: {range: -1 or less}
    hit: {range: 0+}
    critical: {name: Critical}
