result:
  name: Result
  rows:
    fail: {range: -1 or less}
    tie: {range: 0}
    succeed: {range: 1–2}
    style: {range: 3 or more}
